"""Tables from OpenML, among them the twenty from UCI that rough-set papers use most."""

import re
import uuid
from pathlib import Path
from typing import Any, NamedTuple

import sklearn.datasets

from reductlab.columns.keys import as_list
from reductlab.datasets.dataset import Dataset
from reductlab.datasets.table import load_table
from reductlab.support.arguments import Count
from reductlab.support.errors import InputError, MissingCorpusError
from reductlab.support.folders import data_folder, offline


class _Usual(NamedTuple):
    """Weka's edition of a table. OpenML has several of one name, so a download is checked."""

    n_rows: int
    n_features: int
    version: int = 1


USUAL = {
    "anneal": _Usual(898, 38), "audiology": _Usual(226, 69), "autos": _Usual(205, 25),
    "breast-w": _Usual(699, 9), "colic": _Usual(368, 22, 2), "credit-a": _Usual(690, 15),
    "credit-g": _Usual(1000, 20), "dermatology": _Usual(366, 34), "diabetes": _Usual(768, 8),
    "ecoli": _Usual(336, 7), "glass": _Usual(214, 9), "heart-statlog": _Usual(270, 13),
    "hepatitis": _Usual(155, 19), "ionosphere": _Usual(351, 34), "segment": _Usual(2310, 19),
    "sonar": _Usual(208, 60), "vehicle": _Usual(846, 18), "vote": _Usual(435, 16),
    "wine": _Usual(178, 13), "zoo": _Usual(101, 16),
}  # fmt: skip
_ON_OPENML = {"credit-a": "credit-approval"}
#: OpenML leaves these out, and Weka's files have them.
_IDENTIFIERS = {"zoo": ["animal"]}
#: What the config passes if it was given no name.
_UNNAMED = "openml"


def load_openml(
    table: str | None = None,
    id: Count | None = None,
    version: Count | None = None,
    label: str | int | None = None,
    drop: str | int | list[str | int] | None = None,
    interpret: bool = True,
) -> Dataset:
    """A table from OpenML. A copy `uci/NAME.arff` in the data folder goes first.

    Parameters
    ----------
    table : str or None
        Its name. In a config this is `dataset.name`.
    id : int or None
        Its number, in place of a name.
    version : int or None
        Of a name. None takes the usual edition of a UCI table, and else the earliest active one.
    label : column or None
        The column of classes. None takes OpenML's target.
    drop : column or list of columns
        Columns to leave out.
    interpret : bool
        As in `load_table`.
    """
    if id is not None:
        return _loaded(_downloaded(f"id_{id}", data_id=id), label, as_list(drop), interpret)
    if table in (None, _UNNAMED) or not re.fullmatch(r"\w[\w .()+-]*", str(table)):
        raise InputError("Name a table of OpenML, such as dataset.name=sonar or dataset.id=40.")
    name = next((ours for ours, theirs in _ON_OPENML.items() if theirs == table), str(table))
    usual = USUAL.get(name.lower())
    if version in (None, usual and usual.version) and (copy := _copy_of(name)):
        local = load_table(str(copy), label, drop=drop, interpret=interpret)
        present = [c for c in _IDENTIFIERS.get(name, ()) if c in local.origin.used_columns]
        return (
            load_table(str(copy), label, drop=[*as_list(drop), *present], interpret=interpret)
            if present
            else local
        )
    version = version or (usual and usual.version)
    stem = f"{name}_v{version}" if version else name
    file = _downloaded(stem, name=_ON_OPENML.get(name, name), version=version or "active")
    dataset = _loaded(file, label, as_list(drop), interpret)
    shape = dataset.n_samples, len(dataset.origin.columns) - 1
    if usual and version == usual.version and shape != (usual.n_rows, usual.n_features):
        raise InputError(
            f"OpenML's {name} has {shape[0]} rows and {shape[1]} features, where the usual table "
            f"has {usual.n_rows} and {usual.n_features}. Choose one with dataset.id, or save the "
            f"usual one as uci/{name}.arff in the folder that REDUCTLAB_DATA names."
        )
    return dataset


def _copy_of(name: str) -> Path | None:
    wanted = {f"{spelling}.arff".lower() for spelling in (name, _ON_OPENML.get(name, name))}
    files = sorted((data_folder() / "uci").glob("*"))
    return next((file for file in files if file.name.lower() in wanted), None)


def _loaded(file: Path, label: str | int | None, drop: list[str | int], interpret: bool) -> Dataset:
    dataset = load_table(str(file), -1 if label is None else label, drop=drop, interpret=interpret)
    dataset.source = f"OpenML {file.stem}"
    return dataset


def _downloaded(stem: str, **which: Any) -> Path:
    """As Parquet with the target last, so that it is typed like any file and needs no network."""
    file = data_folder() / "openml" / f"{stem}.parquet"
    if file.exists():
        return file
    fix = "Go online, or save the table as uci/NAME.arff in the folder that REDUCTLAB_DATA names."
    if offline():
        raise MissingCorpusError(
            f"The table is not in the data folder, and REDUCTLAB_OFFLINE is set. {fix}"
        )
    try:
        found = sklearn.datasets.fetch_openml(**which, as_frame=True, cache=False)
    except OSError as error:
        raise MissingCorpusError(f"OpenML's {stem} cannot be fetched ({error}). {fix}") from None
    except ValueError as error:
        raise InputError(f"OpenML gives no table {stem}: {error} Check the name or id.") from None
    if found.target is None or found.target.ndim != 1:
        raise InputError(f"OpenML's {stem} has no single target; save it, and use dataset=table.")
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{uuid.uuid4().hex}.partial")
    found.data.join(found.target).to_parquet(partial, index=False)
    return partial.replace(file)
