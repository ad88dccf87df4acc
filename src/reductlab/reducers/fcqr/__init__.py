"""FCQR: screen terms, find the pairs that co-occur, and reduce."""

from reductlab.reducers.fcqr.reducer import FCQR

__all__ = ["FCQR"]
