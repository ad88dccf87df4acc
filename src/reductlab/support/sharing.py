"""Doing once the steps that several fits on the same data have in common.

A step names itself and all that its result depends on. While a `SharedWork` is active, a step that
comes again takes the earlier result, and `clock` moves on by the time that this result took.
"""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from time import perf_counter
from typing import Any, TypeVar

from reductlab.support.jit import compile_seconds

Result = TypeVar("Result")


@dataclass(frozen=True)
class _Done:
    result: Any
    seconds: float


class SharedWork:
    """Results must not be changed by those who take them."""

    def __init__(self) -> None:
        #: For each step, by what they depend on, the latest last.
        self.done: defaultdict[str, dict[Hashable, _Done]] = defaultdict(dict)
        self.spared_seconds = 0.0


class Same:
    """Lets an object that has no hash, such as a matrix, stand in a key for itself alone."""

    def __init__(self, thing: object) -> None:
        self._thing = thing

    def __hash__(self) -> int:
        return id(self._thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other._thing is self._thing


_active: ContextVar[SharedWork | None] = ContextVar("shared work", default=None)


@contextlib.contextmanager
def sharing(work: SharedWork | None) -> Iterator[None]:
    """With None, every step in the block is done anew."""
    token = _active.set(work)
    try:
        yield
    finally:
        _active.reset(token)


def shared(
    step: str,
    key: Hashable,
    compute: Callable[[], Result],
    *,
    keep: int = 2,
    is_usable: Callable[[Result], bool] = lambda result: True,
) -> Result:
    """`compute()`, or one of the step's latest `keep` results if it has this key and is usable."""
    work = _active.get()
    if work is None:
        return compute()
    known = work.done[step]
    done = known.pop(key, None)
    if done and is_usable(done.result):
        charge(done.seconds)
    else:
        while len(known) >= keep:
            del known[next(iter(known))]
        start = clock()
        done = _Done(compute(), clock() - start)
    known[key] = done
    return done.result


def charge(seconds: float) -> None:
    """Count the time of work that was done earlier."""
    if work := _active.get():
        work.spared_seconds += seconds


def clock() -> float:
    """Seconds that run as if nothing were shared, and as if every kernel were compiled already."""
    work = _active.get()
    return perf_counter() - compile_seconds() + (work.spared_seconds if work else 0.0)


def seed_key(random_state: object) -> Hashable:
    """For a step that draws. Only a number gives the same draws again."""
    return random_state if isinstance(random_state, int) else object()
