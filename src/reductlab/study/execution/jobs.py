"""The path by which the runner imports this backend."""

from reductlab.study.execution.backends import JobsBackend

__all__ = ["JobsBackend"]
