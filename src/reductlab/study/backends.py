"""The path by which configs name the backends."""

from reductlab.study.execution.backends import Backend, DaskBackend, LocalBackend

__all__ = ["Backend", "DaskBackend", "LocalBackend"]
