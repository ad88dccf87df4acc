"""The comparison of two or more methods: the experimental section of a paper."""

from reductlab.report.study.outline import Study

__all__ = ["Study"]
