"""The path by which configs name the splitter."""

from reductlab.study.stages.split import Split, Splitter, folds

__all__ = ["Split", "Splitter", "folds"]
