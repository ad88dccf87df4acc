"""The fuzzy-boundary reducer against the best usual selector in each cell, and its ablation.

    python experiments/fuzzy_boundary.py

The grid is conf/experiment/fuzzy_boundary.yaml beside this file. Results go to
reports/fuzzy_boundary.
"""

import argparse
from pathlib import Path

import pandas as pd

import reductlab

CONFIGS = Path(__file__).with_name("conf")
#: The defaults were tuned on validation folds of the first two groups. The third had no say.
GROUPS = {
    "main": ["r8", "r52", "sogou", "ag_news"],
    "further": ["movie_reviews", "questions", "subjectivity"],
    "unseen": ["polarity", "pros_cons", "brown"],
}
RIVALS = ["chi2", "information_gain", "cmim", "l1_svm", "svm_rfe"]


def measured(corpus: str, n_folds: int, overrides: list[str]) -> pd.DataFrame:
    """Scores in % on the standard split, or else on validation folds within its training rows."""
    words = ["experiment=fuzzy_boundary", f"dataset={corpus}", f"validation.folds={n_folds}"]
    cells = reductlab.run(*words, *overrides, config_dir=CONFIGS).cells
    prefix = "validation_" if n_folds else ""
    return pd.DataFrame(
        {
            "method": cells.reducer,
            "corpus": corpus,
            "size": cells["reducer.max_features"].astype("Int64"),
            "seconds": cells.reduce_seconds,
            "accuracy": 100 * cells[f"{prefix}accuracy"],
            "macro_f1": 100 * cells[f"{prefix}macro_f1"],
        }
    )


def summarised(table: pd.DataFrame) -> str:
    """Each cell's accuracies, then each method's lead over the best rival of a cell."""
    scores = table.dropna(subset="size").pivot(index=["corpus", "size"], columns="method")
    leads = scores.accuracy.sub(scores.accuracy[RIVALS].max(axis=1), axis=0)
    f1_leads = scores.macro_f1.sub(scores.macro_f1[RIVALS].max(axis=1), axis=0)
    summary = pd.DataFrame({"mean": leads.mean(), "worst": leads.min(), "f1": f1_leads.mean()})
    return f"{scores.accuracy.round(2).to_string()}\n\n{summary.round(2).to_string()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="key=value")
    parser.add_argument("--folds", type=int, default=0, help="use validation folds, for tuning")
    parser.add_argument("--out", type=Path, default=Path("reports/fuzzy_boundary"))
    options = parser.parse_args()
    tables = []
    for corpus in (corpus for names in GROUPS.values() for corpus in names):
        try:
            tables.append(measured(corpus, options.folds, options.overrides))
        except reductlab.InputError as error:
            print(f"Skipping {corpus}: {error}")
    table = pd.concat(tables)
    options.out.mkdir(parents=True, exist_ok=True)
    table.to_csv(options.out / "results.csv", index=False, float_format="%.4g")
    for group, names in GROUPS.items():
        if len(rows := table[table.corpus.isin(names)]):
            print(f"\n{group}\n{summarised(rows)}")


if __name__ == "__main__":
    main()
