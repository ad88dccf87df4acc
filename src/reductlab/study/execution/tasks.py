"""A unit of work that any backend can run: it carries its data, and touches no disk."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from reductlab.study.config.component import Component
from reductlab.study.execution.isolation import Failure, Limits, run_stage
from reductlab.study.execution.keys import code_version
from reductlab.study.stages.classify import Prediction, classify
from reductlab.study.stages.reduce import Reduction, reduce
from reductlab.study.stages.weigh import Problem

#: What became of each key of a task.
Outcome = dict[str, Reduction | Prediction | Failure]


@dataclass(frozen=True)
class Task:
    """One reduction, unless it is already known, and the classifiers that share it."""

    problem: Problem
    key: str
    reducer: Component
    export: bool
    reduction: Reduction | None
    classifiers: dict[str, Component]
    limits: Limits
    code: str

    def failed(self, failure: Failure) -> Outcome:
        return dict.fromkeys(self.classifiers if self.reduction else [self.key], failure)


def run_task(task: Task) -> Outcome:
    return {key: result for outcome in run_stages(task) for key, result in outcome.items()}


def run_stages(task: Task) -> Iterator[Outcome]:
    """Each stage's outcome as soon as it is there."""
    if task.code != code_version():
        message = "A worker has other versions of reductlab or its libraries; install the same."
        yield task.failed(Failure.saying(f"failed: {message}"))
        return
    reduction: Reduction | Failure | None = task.reduction
    if reduction is None:
        stage = partial(reduce, task.problem, task.reducer, task.export)
        reduction = run_stage(stage, task.reducer, task.limits)
        yield {task.key: reduction}
    if isinstance(reduction, Reduction):
        for key, classifier in task.classifiers.items():
            prediction = partial(classify, task.problem, classifier, reduction)
            yield {key: run_stage(prediction, classifier, task.limits)}
