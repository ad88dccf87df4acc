"""From a finished run to a working classifier."""

from reductlab.study.serving.model import Model, refitted

__all__ = ["Model", "refitted"]
