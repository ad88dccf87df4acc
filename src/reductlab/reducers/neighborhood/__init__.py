"""Neighbourhood rough sets: rows are compared by their distances, and no number is binned."""

from reductlab.reducers.neighborhood.reducer import NeighborhoodReducer
from reductlab.reducers.neighborhood.validated import ValidatedReducer

__all__ = ["NeighborhoodReducer", "ValidatedReducer"]
