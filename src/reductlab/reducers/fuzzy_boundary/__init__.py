"""The fuzzy-boundary reducer, our extension of the paper."""

from reductlab.reducers.fuzzy_boundary.reducer import FuzzyBoundaryReducer

__all__ = ["FuzzyBoundaryReducer"]
