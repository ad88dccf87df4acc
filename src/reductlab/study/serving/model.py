"""A stored cell, fitted anew as a scikit-learn pipeline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import FunctionTransformer, Normalizer

from reductlab.datasets import Dataset
from reductlab.reducers.base import BaseReducer
from reductlab.store import StoredRun
from reductlab.study.config.component import Input
from reductlab.study.config.plan import Cell
from reductlab.study.execution.cache import Cache
from reductlab.study.execution.isolation import repeatably
from reductlab.study.execution.trials import Evaluation, prepare
from reductlab.study.refit import PATH_KEYS, stored_plan, where_the_data_is
from reductlab.study.runner import run_plan
from reductlab.study.serving.choice import chosen_cell, has_to_choose
from reductlab.study.serving.steps import KeptColumns, SchemaStep
from reductlab.study.stages.classify import (
    classifier_input,
    expecting_new_categories,
    input_names,
    trained,
)
from reductlab.study.stages.encoding import Binner, Standardiser
from reductlab.study.stages.estimators import estimator_for
from reductlab.study.stages.reduce import Reduction, fit_reducer
from reductlab.study.stages.score import score
from reductlab.study.stages.weigh import Problem, fitted_vectorizer, weigh
from reductlab.support.arrays import as_array
from reductlab.support.console import say
from reductlab.support.errors import InputError
from reductlab.support.folders import cache_folder
from reductlab.support.interrupts import interruptible
from reductlab.text.counts import TokenCounts

Steps = list[tuple[str, Any]]
#: Scores are stored with six digits.
STORED_PRECISION = 1e-5


@dataclass(frozen=True)
class Model:
    pipeline: Pipeline
    cell: Cell
    #: The data that it was trained on.
    dataset: Dataset
    #: The training file and any test file.
    files: tuple[Path, ...] = ()


@interruptible()
def refitted(results: StoredRun, number: int | None, overrides: Sequence[str] = ()) -> Model:
    row, choice = chosen_cell(results if number is not None else _validated(results), number)
    if len(results.cells) > 1:
        say(choice)
    evaluation, files = _evaluation_of(results, row, overrides)
    cell, dataset = evaluation.cell, evaluation.loaded.dataset
    problem = weigh(evaluation.loaded, evaluation.split, cell.vectorizer)
    with repeatably(cell.reducer):
        reducer, reduction = fit_reducer(problem, cell.reducer)
    classifier = estimator_for(problem, cell.classifier, by_name=True)
    train, test = classifier_input(problem, cell.classifier, reduction, classifier)
    names = np.array(dataset.classes, object)
    y = problem.y if dataset.is_multi_label else names[problem.y]
    with repeatably(cell.classifier), expecting_new_categories():
        classifier = trained(classifier, train, y, input_names(problem, reduction))
        predicted = classifier.predict(test)
    numbered = predicted if dataset.is_multi_label else np.searchsorted(names, predicted)
    accuracy = score(dataset.targets[evaluation.split.test], numbered, len(names)).accuracy
    if abs(accuracy - row.accuracy) > STORED_PRECISION:
        say(
            f"Warning: the refit scores {accuracy:.2%} where the run stored {row.accuracy:.2%}. "
            "`reductlab verify` says what has changed."
        )
    steps = _features(evaluation, problem, reducer, reduction)
    if not sparse.issparse(train) and not isinstance(train, pd.DataFrame):
        steps.append(("dense", FunctionTransformer(as_array)))
    return Model(Pipeline([*steps, ("classifier", classifier)]), cell, dataset, files)


def _validated(results: StoredRun) -> StoredRun:
    """A run validates only the methods that have a setting to choose. Here all compete."""
    scores = results.ok.get(f"validation_{results.record.validation.metric}")
    is_complete = scores is not None and scores.notna().all()
    if is_complete or not results.record.validation.folds or not has_to_choose(results):
        return results
    say("Validating every method, to choose among them. --cell names one instead.")
    plan = stored_plan(results, ["validation.every_method=true", "backend=local"])
    with where_the_data_is(plan, results):
        fresh = run_plan(plan, results.record.command).cells
    validation = fresh.filter(like="validation_").set_axis(results.cells.index)
    return replace(results, cells=results.cells.assign(**validation))


def _evaluation_of(
    results: StoredRun, row: pd.Series, overrides: Sequence[str]
) -> tuple[Evaluation, tuple[Path, ...]]:
    """The cell on its split, and the files that it read."""
    plan = stored_plan(results, overrides)
    # Rows are numbered cell by cell, and each cell's splits start with fold 0.
    position = int((results.cells.fold[results.cells.cell <= row.cell] == 0).sum()) - 1
    if position >= len(plan.cells) or plan.cells[position].reducer.name != row.reducer:
        raise InputError("results.csv does not match the stored config; run that config again.")
    plan = replace(plan, cells=(replace(plan.cells[position], n_validation_folds=0),))
    with where_the_data_is(plan, results):
        trials = prepare(plan, Cache(cache_folder() if plan.settings.cache else None)).trials
        paths = (plan.cells[0].dataset.arguments.get(key) for key in PATH_KEYS)
        files = tuple(Path(path).expanduser().resolve() for path in paths if isinstance(path, str))
    evaluation = trials[min(row.fold, len(trials) - 1)].test
    dataset = evaluation.loaded.dataset
    if (dataset.fingerprint, evaluation.split.fingerprint) != (row.data_hash, row.split_hash):
        raise InputError(
            f"The training data in {dataset.source} has changed since the run, so the model would "
            "not be the one that was scored. Restore the data, or run the config again."
        )
    return evaluation, files


def _features(
    evaluation: Evaluation, problem: Problem, reducer: Any, reduction: Reduction
) -> Steps:
    """The steps from raw input to what the classifier was trained on."""
    cell, is_table = evaluation.cell, isinstance(problem.table, pd.DataFrame)
    kind = cell.reducer.input if reduction.is_projection else cell.classifier.input
    steps = _reading(evaluation, problem, reduction, kind)
    scaling: Steps = [] if is_table or kind != "weights" else [("normalizer", Normalizer())]
    if reduction.is_projection:
        steps += [*scaling, *_encoding(problem.table, kind)]
        if reduction.needs_dense_input:
            steps.append(("array", FunctionTransformer(as_array)))
        steps += [("reducer", reducer), ("projected", FunctionTransformer(as_array))]
        is_scaled = not is_table and cell.classifier.input == "weights"
        return [*steps, ("rescaler", Normalizer())] if is_scaled else steps
    if reduction.features is None:
        return [*steps, *scaling, *_encoding(problem.table, kind)]
    columns = np.sort(reduction.features)
    is_own = isinstance(reducer, BaseReducer) and not is_table
    steps.append(("reducer", reducer if is_own else KeptColumns(columns).fit()))
    if is_table:
        return steps + _encoding(problem.table.iloc[:, columns], kind)
    return steps + scaling


def _reading(evaluation: Evaluation, problem: Problem, reduction: Reduction, kind: Input) -> Steps:
    loaded = evaluation.loaded
    if loaded.dataset.is_text:
        vectorizer = fitted_vectorizer(loaded.samples, evaluation.split, evaluation.cell.vectorizer)
        if kind == "counts" and isinstance(loaded.samples, TokenCounts):
            vectorizer.set_params(tf="raw", idf="none", norm=None)
            vectorizer.fit(loaded.samples[evaluation.split.train])
        return [("vectorizer", vectorizer)]
    if not isinstance(problem.table, pd.DataFrame):
        in_use = problem.columns_in_use
        columns = np.arange(problem.table.shape[1]) if in_use is None else in_use
        return [("columns", KeptColumns(columns).fit())]
    needed = problem.table.columns
    if reduction.features is not None:
        needed = needed[reduction.features]
    return [("reader", SchemaStep(loaded.dataset.schema.of(needed)).fit(problem.table))]


def _encoding(table: Any, kind: Input) -> Steps:
    if not isinstance(table, pd.DataFrame) or kind == "table":
        return []
    return [("encoder", (Binner() if kind == "counts" else Standardiser()).fit(table))]
