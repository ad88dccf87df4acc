"""All that the results and configs of earlier releases need. No other module knows the past."""

from typing import Any

RENAMED_TARGETS = {
    "reductlab.study.splits.Splitter": "reductlab.study.stages.split.Splitter",
    "reductlab.study.backends.LocalBackend": "reductlab.study.execution.backends.LocalBackend",
    "reductlab.study.backends.DaskBackend": "reductlab.study.execution.backends.DaskBackend",
}


def with_current_targets(tree: Any) -> Any:
    """A copy in which no value is the old name of a `_target_`."""
    if isinstance(tree, dict):
        return {key: with_current_targets(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [with_current_targets(item) for item in tree]
    return RENAMED_TARGETS.get(tree, tree) if isinstance(tree, str) else tree
