"""A sweep's advice as sentences, and the command that runs the winner."""

import shlex
from dataclasses import dataclass, field

import pandas as pd

from reductlab.analysis.advice import Advice, Effect
from reductlab.analysis.axes import NOT_APPLICABLE, PATH, Axes, shown
from reductlab.analysis.samples import Sample, in_percent
from reductlab.report.document import Block, Bullets, Code, Folded, Table
from reductlab.report.wording import counted, listed
from reductlab.store import RunRecord, StoredRun

MAX_TIES_NAMED = 5
#: With more data sets, each one's advice is folded away.
MAX_UNFOLDED = 3
#: Keys that every option of a group has.
_COMMON_KEYS = ("name", "input", "tokenizer", "size_of", "per_file")


@dataclass
class Advised:
    blocks: list[Block] = field(default_factory=list)
    summary: list[str | Table | Code] = field(default_factory=list)


def advice(results: StoredRun, axes: Axes) -> Advised:
    cells, record = axes.as_text(results.cells), results.record
    metric, advised = record.validation.metric, Advised()
    is_joined = "run" in axes.swept
    keys = ["run", *axes.settings] if is_joined else axes.settings
    if not axes.settings or f"validation_{metric}" not in cells:
        return advised
    is_folded = cells.dataset.nunique() > MAX_UNFOLDED
    for dataset, of_dataset in cells.groupby("dataset", sort=False):
        found = Advice(of_dataset, keys, metric)
        if len(found.settings) < 2:
            continue
        best = _best(str(dataset), found, record.validation.folds)
        notes = [_ties(found), *_effects(found), *_edges(found), _smallest(found, record)]
        finished = of_dataset[of_dataset.status == "ok"]
        if len(others := finished.reducer[finished[f"validation_{metric}"].isna()]):
            notes.append(
                f"This leaves out {listed(others)}, with nothing to choose and so without "
                "validation; validation.every_method=true takes every method in."
            )
        command = []
        if not is_joined and "part" not in of_dataset:
            winner = results.cells.loc[found.best_cells.index[0]]
            command = [Code(_command({key: shown(winner[key]) for key in axes.swept}, record))]
        if is_folded:
            text = " ".join([best, *notes, *(f"To run it: {code.text}" for code in command)])
            advised.blocks.append(Folded(f"{dataset}: {_setting(found.best, keys)}", text))
        else:
            advised.blocks += [best, Bullets(notes), *command]
            advised.summary += [best, *notes, *command]
    return advised


def _best(dataset: str, found: Advice, n_folds: int) -> str:
    chosen = in_percent(found.choices_by_split())
    n_agreeing = chosen.index.isin(found.best_cells.index).sum()
    often = f" (chosen in {n_agreeing} of {len(chosen)} splits)" if len(chosen) > 1 else ""
    score = Sample.of(chosen, found.metric).estimate().plus_minus(2)
    return (
        f"Best on {dataset} by {n_folds}-fold {found.metric} within the training rows: "
        f"{_setting(found.best, found.keys)}{often}. With each split's own choice, test "
        f"{found.metric} is {score}% with {chosen.n_features.mean():,.0f} features."
    )


def _ties(found: Advice) -> str:
    within = f"within one standard error ({100 * found.noise:.2f} points)"
    if found.ties.empty:
        return f"No other setting ties with it {within}."
    names = [_setting(tie, found.keys) for _, tie in found.ties.head(MAX_TIES_NAMED).iterrows()]
    if len(found.ties) > MAX_TIES_NAMED:
        names.append(f"and {len(found.ties) - MAX_TIES_NAMED:,} more")
    return f"It ties with {counted(len(found.ties), 'setting')}, {within}: {'; '.join(names)}."


def _effects(found: Advice) -> list[str]:
    effects = {key: found.effect(key) for key in found.keys if key != "run"}
    by_effect = {kind: [key for key in effects if effects[key] is kind] for kind in Effect}
    sentences = []
    if keys := sorted(by_effect[Effect.MATTERS], key=found.spread, reverse=True):
        moves = [f"{key} ({100 * found.spread(key):.1f} points)" for key in keys]
        sentences.append(f"What matters: {listed(moves)}.")
    if keys := by_effect[Effect.WITHIN_NOISE]:
        sentences.append(f"{listed(keys)} moved the score by less than that error.")
    if keys := by_effect[Effect.NOTHING]:
        sentences.append(f"{listed(keys)} did nothing: every value gave the same score and size.")
    return sentences


def _edges(found: Advice) -> list[str]:
    return [
        f"Warning: the best {key}, {found.best[key]}, is the {edge} that was tried. On the grid's "
        "edge, a value beyond it may be better."
        for key in found.keys
        if "." in key and (edge := found.edge(key))
    ]


def _smallest(found: Advice, record: RunRecord) -> str:
    points, whole = record.validation.within, found.all_features
    reference = found.best if whole is None else whole
    smallest = found.smallest_within(points, reference)
    within = f"within {points:g} {'point' if points == 1 else 'points'}"
    if whole is not None and smallest.n_features == whole.n_features:
        return f"No smaller subset comes {within} of all features."
    text = (
        f"The smallest subset {within} of {'the best' if whole is None else 'all features'} is "
        f"{_setting(smallest, found.keys)}, with {smallest.n_features:,.0f} features."
    )
    hint = " To compare with all features, sweep reducer=none with validation.every_method=true."
    return text + hint if whole is None else text


def _setting(values: pd.Series, keys: list[str]) -> str:
    return " ".join(f"{key}={values[key]}" for key in keys if values[key] != NOT_APPLICABLE)


def _command(values: dict[str, str], record: RunRecord) -> str:
    """The run's own command, with one value for each swept key."""
    if PATH in values:  # the file has named the data set, and no option has that name
        values = {key: value for key, value in values.items() if key != "dataset"}
    words, typed_keys = [], set()
    for word in shlex.split(record.command):
        key = word.lstrip("+").partition("=")[0].removeprefix("sweep.")
        typed_keys.add(key)
        if key not in values and _applies(key, values, record):
            words.append(word)
    if "seed" not in record.swept_keys:
        words = [word for word in words if word not in ("-m", "--multirun")]
    for key, value in values.items():
        if value != NOT_APPLICABLE:
            words.append(f"{key}={value}")
        elif key not in typed_keys:  # a file sweeps it, for other options than the winner's
            words.append(f"~{key}")
    return shlex.join(words)


def _applies(key: str, values: dict[str, str], record: RunRecord) -> bool:
    group, *steps = key.split(".")
    keys = record.option_keys.get(group, {}).get(values.get(group, ""))
    return keys is None or not steps or steps[0] in (*keys, *_COMMON_KEYS)
