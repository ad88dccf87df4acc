"""`resolved_config.yaml`: writing a grid so that it needs no other file, and reading format 1."""

from pathlib import Path

from omegaconf import OmegaConf

from reductlab.store import FORMAT_VERSION
from reductlab.study.config.composer import Composer
from reductlab.study.config.grid import Grid
from reductlab.study.config.targets import WORKBENCH_KEYS
from reductlab.study.config.tree import Tree
from reductlab.support.console import say

FORMAT1_PARTS = Path(__file__).with_name("format1")


def as_config(grid: Grid) -> Tree:
    config = {**grid.settings, "sweep": grid.axes}
    if grid.readings.table:
        config["readings"] = grid.readings.model_dump()
    swept_options = {}
    for group, nodes in grid.options.items():
        if group in grid.axes or group in grid.readings.choices:
            swept_options[group] = nodes
        else:
            config[group] = next(iter(nodes.values()))
    return config | {"options": swept_options, "carried_over": grid.carried_over}


def whole_config(root: Grid, parts: dict[str, Grid]) -> Tree:
    config = {"format_version": FORMAT_VERSION, **as_config(root)}
    if parts:
        config["part_configs"] = {name: as_config(grid) for name, grid in parts.items()}
    return config


def as_yaml(config: Tree) -> str:
    # OmegaConf reads more forms of numbers than PyYAML does, and so knows which text to quote.
    return OmegaConf.to_yaml(OmegaConf.create(config))


def format1_options(
    recorded: dict[str, dict[str, Tree]], composer: Composer, carried: Tree
) -> dict[str, dict[str, Tree]]:
    """The swept options of a format-1 config, rebuilt from its record of their arguments.

    The record has the first cell's values in place of `${...}`, and lacks `input` and the like.
    Those come from the option's file, if that still names the same target.
    """
    options: dict[str, dict[str, Tree]] = {}
    for group, nodes in recorded.items():
        for name, arguments in nodes.items():
            node = _file_of(composer, group, name, arguments)
            if not node and "input" in WORKBENCH_KEYS.get(group, ()):
                say(
                    f"This config does not record the input of {group}={name}, so it gets weights. "
                    "If it read counts, copy its YAML file beside the config."
                )
            for key, value in arguments.items():
                written = carried.get(f"{group}.{key}", node.get(key))
                node[key] = written if "${" in repr(written) else value
            options.setdefault(group, {})[name] = node
    return options


def format1_own_options(
    recorded: dict[str, dict[str, Tree]], composer: Composer
) -> dict[str, dict[str, Tree]]:
    """Those without a file. With parts, the record of the others mixes the parts' values."""
    return {
        group: {
            name: node for name, node in nodes.items() if not _file_of(composer, group, name, node)
        }
        for group, nodes in recorded.items()
    }


def _file_of(composer: Composer, group: str, name: str, recorded: Tree) -> Tree:
    node = composer.option(group, name) if name in composer.names(group) else {}
    return node if node.get("_target_") == recorded["_target_"] else {}
