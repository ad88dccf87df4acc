"""Neighbourhood rough sets: rows are compared by their distances, and no number is binned."""

from reductlab.reducers.neighborhood.reducer import NeighborhoodReducer

__all__ = ["NeighborhoodReducer"]
