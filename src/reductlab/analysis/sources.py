"""Where data sets come from. Variants of one source are not independent of each other."""

import pandas as pd

from reductlab.analysis.axes import PATH
from reductlab.store import StoredRun

REUTERS, SOGOU = "Reuters-21578", "Sogou"
#: The corpora that several data sets are cut from, by how their recorded source starts.
_CORPORA = {"ApteMod": REUTERS, "Reuters SGML": REUTERS, "SogouC": SOGOU}
#: Every generator records this, so their names must tell them apart.
_GENERATED = "synthetic"


def corpus_of(source: str) -> str | None:
    return next((name for start, name in _CORPORA.items() if source.startswith(start)), None)


def sources(results: StoredRun) -> pd.Series:
    """For each cell, a name that all sizes, subsets and other variants of its data share."""
    cells = results.cells
    facts = {data.data_hash: data for data in results.record.datasets.values()}
    paths = cells[PATH] if PATH in cells else pd.Series(None, cells.index, object)
    first_sizes: dict[tuple[str, str], int] = {}

    def source(name: str, data_hash: str, path: object) -> str:
        data = facts.get(data_hash)
        if pd.notna(path):
            return str(path)
        if data is None or data.source == _GENERATED:
            return name
        # Two files may both be called train.csv. Under two names, the rows must agree in number.
        n_rows = first_sizes.setdefault((data.source, name), data.n_samples)
        return corpus_of(data.source) or f"{data.source} ({n_rows} rows)"

    return pd.Series(map(source, cells.dataset, cells.data_hash, paths), cells.index, object)
