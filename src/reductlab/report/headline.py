"""The sentences that open a single run's report."""

import numpy as np
import pandas as pd

from reductlab.analysis.samples import Sample
from reductlab.analysis.statistics import Estimate
from reductlab.report.style import METRIC_NAMES
from reductlab.report.wording import counted, paragraph
from reductlab.store import StoredRun


def headline(results: StoredRun) -> list[str]:
    """Nothing for a sweep, for a run with a failed split, or for a folder without baselines."""
    if "headline" not in results.details or len(results.failed):
        return []
    cells = results.cells
    splits = cells[["cell", "data_hash", "split_hash", "n_train", "n_test"]]
    models = dict(iter(results.details["headline"].merge(splits).groupby("model")))
    run, guess = models["run"], models["guess"]
    metric = METRIC_NAMES[run.metric.iloc[0]]
    over = f" over {len(cells)} splits" if len(cells) > 1 else ""
    features = counted(round(cells.n_features_in.mean()), "feature")
    whole = _shown(models["all features"])
    sentences = [
        paragraph(
            f"Test {metric}{over}: {_shown(run, with_interval=True)}, with "
            f"{cells.n_features.mean():,.0f} of {features}.",
            f"The same classifier on all features: {whole}.",
            f"Always guessing the largest class, {guess.about.mode()[0]}: {_shown(guess)}.",
        ),
        _against_guessing("This model", run, guess, results),
        _rare_class(cells, guess),
    ]
    if (without := models.get("without")) is not None:
        names = without.about.iloc[0]
        subject = "Each of the columns" if "', '" in names else "The column"
        sentences.append(
            paragraph(
                f"{subject} {names} all but gives the label away. Without that, the same method's "
                f"test {metric} is {_shown(without, with_interval=True)}.",
                _against_guessing("That", without, guess, results),
                "A column that is known only after the label belongs in dataset.drop.",
            )
        )
    return list(filter(None, sentences))


def _estimate(model: pd.DataFrame) -> Estimate:
    """In percent. Several splits give the interval that one takes from its test rows."""
    found = Sample.of(model, "score").estimate()
    ends = found[1:3] if found.has_interval else (model.low.iloc[0], model.high.iloc[0])
    low, high = np.clip(ends, 0, 1)
    return Estimate(100 * found.mean, 100 * low, 100 * high, np.nan)


def _shown(model: pd.DataFrame, with_interval: bool = False) -> str:
    if len(failures := model.status[model.status != "ok"]):
        return f"not known ({failures.iloc[0].split('. ')[0].removesuffix('.')})"
    found = _estimate(model)
    interval = f" (95% interval {found.low:.1f} to {found.high:.1f})" if with_interval else ""
    return f"{found.mean:.1f}%{interval}"


def _against_guessing(
    who: str, model: pd.DataFrame, guess: pd.DataFrame, results: StoredRun
) -> str:
    if (model.status != "ok").any():
        return ""
    if (guess.score == 1).all():
        return f"{who} cannot be told from guessing, since every test row has that class."
    # The largest class may have become scarce in the test rows, and then a die does better.
    data = next(iter(results.record.datasets.values()))
    chance = max(_estimate(guess).mean, 0 if data.multi_label else 100 / data.n_classes)
    found = _estimate(model)
    if found.mean <= chance:
        return f"{who} does no better than guessing."
    if found.low <= chance:
        return f"{who} does no better than guessing, as far as these test rows can tell."
    return ""


def _rare_class(cells: pd.DataFrame, guess: pd.DataFrame) -> str:
    if "rare_class" not in cells:
        return ""
    cells = cells.dropna(subset="rare_class")
    share, recall = (cells.n_train_rare / cells.n_train).mean(), cells.rare_recall.mean()
    opening = f"The rare class {cells.rare_class.iloc[0]!r} has {share:.1%} of the training rows"
    if np.isnan(recall):
        return f"{opening} and no test row, so the scores say nothing about it."
    return (
        f"{opening}. The model finds {recall:.1%} of it (recall), and is right in "
        f"{cells.rare_precision.mean():.1%} of the rows that it names so (precision). Its plain "
        f"accuracy is {cells.accuracy.mean():.1%}, where guessing has {guess.accuracy.mean():.1%} "
        "and finds none."
    )
