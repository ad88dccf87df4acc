"""The three reducers that are the greedy search with a measure plugged in."""

from reductlab.reducers.greedy.base import GreedyReducer
from reductlab.reducers.greedy.discernibility import DiscernibilityReducer
from reductlab.reducers.greedy.entropy import EntropyReducer
from reductlab.reducers.greedy.quickreduct import QuickReduct

__all__ = ["DiscernibilityReducer", "EntropyReducer", "GreedyReducer", "QuickReduct"]
