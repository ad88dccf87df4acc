"""Hand-made result folders of format 2, and their reports as a reader of the files finds them."""

import csv
import html
import json
import re
import shutil
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from reductlab.cli import main

STORED = Path(__file__).parent / "stored"
USUAL = {
    "dataset": "d", "reducer": "fcqr", "classifier": "svm", "seed": 0, "fold": 0, "status": "ok",
    "n_train": 600, "n_test": 400, "n_features_in": 12_000, "n_features": 100, "accuracy": 0.9,
    "macro_f1": 0.8, "macro_precision": 0.8, "reduce_seconds": 1.0, "train_seconds": 0.0,
    "predict_seconds": 0.0,
}  # fmt: skip


def around(mean, s=0):
    """Three scores from 0 to 1, with this mean and this sample deviation in percent."""
    return [(mean + step * s) / 100 for step in (-1, 0, 1)]


def splits(**columns):
    """A row for each seed. A list has one value a seed, and anything else holds for all."""
    n_seeds = max((len(v) for v in columns.values() if isinstance(v, list)), default=1)
    return [
        {"seed": seed} | {k: v[seed] if isinstance(v, list) else v for k, v in columns.items()}
        for seed in range(n_seeds)
    ]


def redrawn(folder, rows, axes, classes=(), selected=(), details=None, **record):
    """Stores the rows, and runs `reductlab report` on them."""
    folder, details = Path(folder), details or {}
    folder.mkdir(exist_ok=True)
    rows = [USUAL | row for row in rows]
    rows = [{"data_hash": f"{r['dataset']}#", "split_hash": f"s{r['seed']}"} | r for r in rows]
    tables = {
        "results": pd.DataFrame(rows).rename_axis("cell").reset_index(),
        "classes": pd.DataFrame(
            classes, columns=["cell", "class", "precision", "recall", "f1", "support"]
        ),
        "selected": pd.DataFrame(
            selected, columns=["selection", "step", "feature", "paired_with", "gain"]
        ),
    }
    for name, table in (tables | details).items():
        table.to_csv(folder / f"{name}.csv", index=False)
    np.savez(folder / "predictions.npz")
    has_parts = isinstance(axes, dict)
    like = STORED / ("v2_parts" if has_parts else "v2_single")
    shutil.copy(like / "resolved_config.yaml", folder)
    usual = {"format_version": 2, "command": "reductlab", "details": list(details)}
    record = usual | {"axes": axes if has_parts else {"": axes}} | record
    (folder / "run.json").write_text(json.dumps(record))
    return Report(folder)


class Report:
    """Figures are built but not painted, which would take most of the time."""

    def __init__(self, folder):
        self.folder, self._figures = folder, []

        def keep(figure, file, **_):
            file.write(str(len(self._figures)).encode())
            self._figures.append(figure)

        def leave_blank(canvas):
            canvas.figure.set_dpi(10)
            canvas.renderer = canvas.get_renderer()

        with (
            mock.patch.object(Figure, "savefig", keep),
            mock.patch.object(FigureCanvasAgg, "draw", leave_blank),
        ):
            assert main(["report", str(folder)]) == 0

    def figure(self, name):
        return self._figures[int(self.text(f"figures/{name}.pdf"))]

    def text(self, name="README.md"):
        return (self.folder / name).read_text("utf-8")

    def frame(self, name):
        return pd.read_csv(self.folder / name)

    def columns(self, name, *columns):
        """Some columns of a table, as rows of text."""
        header, *rows = self._csv(name)
        return [[row[header.index(column)] for column in columns] for row in rows]

    def check(self, name, expected):
        """`expected` has a line a row, `|` between cells, and a `!` before a cell in bold."""
        rows = [[cell.strip() for cell in line.split("|")] for line in expected.strip().split("\n")]
        assert self._markdown(name) == rows
        assert self._csv(name) == [[cell.removeprefix("!") for cell in row] for row in rows]
        # LaTeX sets a number and what follows it in two columns, so whole rows are compared.
        assert self._latex(name) == ["".join(row).replace(" ", "") for row in rows[1:]]

    def _markdown(self, name):
        lines = [line for line in self.text(f"tables/{name}.md").splitlines() if line[:1] == "|"]
        del lines[1]
        cells = [line[2:-2].split(" | ") for line in lines]
        marked = [[re.sub(r"^\*\*(.*)\*\*$", r"!\1", cell) for cell in row] for row in cells]
        return [[html.unescape(cell.replace("\\", "")) for cell in row] for row in marked]

    def _csv(self, name):
        rows = csv.reader(self.text(f"tables/{name}.csv").splitlines())
        return [[cell.removeprefix("'") for cell in row] for row in rows]

    def _latex(self, name):
        text = "".join(
            re.findall(r"\\midrule(.*?)\\bottomrule", self.text(f"tables/{name}.tex"), re.S)
        )
        for command, meaning in {r"\textbf": "!", r"\pm": "±", r"\dag": "†"}.items():
            text = text.replace(command, meaning)
        layout = r"\\(midrule|,|multicolumn\{2\}\{c\}|rightskip=0pt plus 1fil\\relax|allowbreak)"
        rows = re.sub(layout, "", text).split("\\\\\n")[:-1]
        return [re.sub(r"[\\{}$&\s]", "", row) for row in rows]
