"""The tables of the paper's report. Each function takes the cells of one part."""

from collections.abc import Callable

import pandas as pd

from reductlab.analysis.statistics import paired_bootstrap, plus_minus
from reductlab.papers.fcqr.claims import Check, against, corrected, time_savings
from reductlab.papers.fcqr.parts import SIZE, Parts, protocol
from reductlab.report.document import Table
from reductlab.report.style import label


def decision_table(parts: Parts) -> list[Table]:
    for dataset, facts in parts.results.meta["datasets"].items():
        if excerpt := facts.get("excerpt"):
            rows = [[row, *marks.split(), decision] for row, marks, decision in excerpt["rows"]]
            frame = pd.DataFrame(rows, columns=["(document)", *excerpt["terms"], "(class)"])
            caption = (
                f"Table 1. A corner of the decision table of {dataset}: FCQR's first terms, and "
                "the first training document that holds each. 1 means present."
            )
            return [Table("table1_decision_table", caption, frame)]
    return []


def feature_counts(rows: pd.DataFrame) -> Table:
    def count(own: pd.DataFrame) -> str:
        return f"{own.n_features.mean():,.0f} ({(own.n_features_in / own.n_features).mean():,.0f}x)"

    frame = _pivot(rows, ["dataset"], "reducer", count)
    vocabulary = rows.groupby("dataset", sort=False).n_features_in.mean()
    frame.insert(1, "all terms", vocabulary.map("{:,.0f}".format).to_numpy())
    caption = (
        "Table 2. Terms kept, and the reduction factor, on each corpus's standard split (random "
        "halves where it has none)."
    )
    return Table("table2_feature_counts", caption, frame)


def precision_by_class(parts: Parts) -> Table:
    rows = parts.fcqr("accuracy")
    by_class = rows.merge(parts.results.classes, on="cell")
    scores = pd.concat(
        [
            by_class.assign(precision=100 * by_class.precision),
            rows.assign(**{"class": "(mean of classes)"}, precision=rows.macro_precision),
            rows.assign(**{"class": "(overall)"}, precision=rows.accuracy),
        ]
    )
    scores = pd.concat(own for _, own in scores.groupby("dataset", sort=False))
    frame = _pivot(
        scores, ["dataset", "class"], "classifier", lambda own: plus_minus(own.precision)
    )
    caption = (
        "Table 3. Test precision (%) after FCQR. Overall precision counts documents, and so equals "
        f"accuracy. {protocol(rows)}"
    )
    return Table("table3_precision", caption, frame)


def accuracy(rows: pd.DataFrame, name: str, size: str) -> Table:
    frame = _pivot(rows, ["dataset", "reducer"], "classifier", lambda own: plus_minus(own.accuracy))
    terms = rows.groupby(["dataset", "reducer"], sort=False).n_features.mean()
    frame.insert(2, "terms", terms.map("{:,.0f}".format).to_numpy())
    return Table(name, f"Test accuracy (%) at {size}. {protocol(rows)}", frame)


def total_time(rows: pd.DataFrame) -> Table:
    frame = _pivot(
        rows, ["dataset", "classifier"], "reducer", lambda own: plus_minus(own.total_seconds, 3)
    )
    savings = {
        (ours.dataset.iloc[0], label(ours.classifier.iloc[0])): plus_minus(
            time_savings(ours, theirs)
        )
        for _, ours, theirs in against(rows, ["dataset", "classifier"], ("quickreduct",))
    }
    frame["saved (%)"] = [
        savings.get(key, "-") for key in zip(frame.dataset, frame.classifier, strict=True)
    ]
    caption = (
        f"Seconds for reduction, training and prediction, each cell run alone. {protocol(rows)}"
    )
    return Table("total_time", caption, frame)


def by_size(rows: pd.DataFrame) -> Table:
    def score(own: pd.DataFrame) -> str:
        short = own.n_features.mean() < 0.97 * own[SIZE].iloc[0]
        return plus_minus(own.accuracy) + (f" ({own.n_features.mean():.0f})" if short else "")

    sized = rows.assign(size=rows[SIZE].map("{:.0f} terms".format))
    caption = (
        "SVM test accuracy (%) by budget. A reducer that stops short of it has its mean size in "
        f"parentheses. {protocol(rows)}"
    )
    return Table("accuracy_by_size", caption, _pivot(sized, ["dataset", "reducer"], "size", score))


def pair_ablation(parts: Parts) -> list[Table]:
    rows = parts["curves"]
    rows = rows[[f"cell_{cell}" in parts.results.bits for cell in rows.cell]]
    found = [
        Check("", f"{ours.dataset.iloc[0]}, {ours[SIZE].iloc[0]:.0f} terms", lead, "points")
        for _, ours, theirs in against(rows, ["dataset", SIZE], ("fcqr_no_pairs",))
        if abs(ours.n_features.mean() / theirs.n_features.mean() - 1) < 0.05
        for lead in [paired_bootstrap(parts.results, ours, theirs)]
    ]
    caption = "What pairs add to SVM accuracy, at the budgets that both variants of FCQR fill."
    return [Table("pair_ablation", caption, checks(corrected(found)).iloc[:, 1:])] if found else []


def multi_label(rows: pd.DataFrame) -> Table:
    def score(own: pd.DataFrame) -> str:
        means = own[["micro_f1", "macro_f1", "n_features"]].mean()
        return "{:.1f} / {:.1f} ({:,.0f})".format(*means)

    caption = "Micro-F1 / macro-F1 (%) and terms, with one-vs-rest SVMs on the standard splits."
    return Table("multi_label", caption, _pivot(rows, ["reducer"], "dataset", score))


def checks(found: list[Check]) -> pd.DataFrame:
    rows = [
        {
            "check": check.group,
            "case": check.what,
            "measured (95% interval)": check.measured,
            "test": f"p = {check.found.p:.3f}"
            if check.threshold is None
            else f"> {check.threshold}",
            "holds": "yes" if check.holds else "no",
        }
        for check in found
    ]
    return pd.DataFrame(rows).replace("p = 0.000", "p < 0.001")


def _pivot(
    rows: pd.DataFrame, index: list[str], column: str, describe: Callable[[pd.DataFrame], str]
) -> pd.DataFrame:
    lines = [
        {
            key: value if key == "class" else label(value)
            for key, value in zip(index, values, strict=True)
        }
        | {label(name): describe(cell) for name, cell in own.groupby(column, sort=False)}
        for values, own in rows.groupby(index, sort=False)
    ]
    return pd.DataFrame(lines).fillna("-")
