"""La, Cao and Xu (2019): Dimensionality Reduction by Feature Co-Occurrence based Rough Set."""

from reductlab.papers.fcqr.outline import document

__all__ = ["document"]
