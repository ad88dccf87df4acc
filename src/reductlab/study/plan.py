"""From a command line to the list of cells, all checked before any work starts."""

import copy
import json
import math
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from reductlab.errors import InputError
from reductlab.schema import suggestion
from reductlab.study.components import Component, keys_of, with_defaults
from reductlab.study.composer import GROUPS, Composer, Config, resolved
from reductlab.study.overrides import MAX_CELLS, Override, parse_override
from reductlab.study.settings import Settings

WHOLE_RUN_KEYS = {"backend", "out", "cache", "validation", "parts", "sweep"}


@dataclass(frozen=True, eq=False)
class Cell:
    """One point of the grid. `swept` holds the values of the swept keys that apply to it."""

    part: str
    swept: Config
    settings: Settings
    dataset: Component
    vectorizer: Component
    reducer: Component
    classifier: Component
    split: Component


@dataclass(frozen=True)
class Plan:
    cells: list[Cell]
    settings: Settings
    backend: Component
    config: Config
    #: The swept keys of each part.
    axes: dict[str, list[str]]


def make_plan(composer: Composer, config_name: str, overrides: list[Override]) -> Plan:
    experiments = [override for override in overrides if override.key == "experiment"]
    if any(override.is_sweep for override in experiments):
        raise InputError("Experiments cannot be swept. Run each, then use `reductlab compare`.")
    name = experiments[-1].values[0] if experiments else None
    overrides = [override for override in overrides if override.key != "experiment"]
    root = _Grid(composer, composer.primary(config_name, name), overrides)
    settings, config = Settings.of(root.settings()), root.stored()
    grids = {"": root}
    if settings.parts:
        shared = [parse_override(text, multirun=True) for text in settings.part_overrides]
        grids = {
            part: _Grid(composer, composer.primary("config", part), shared + overrides)
            for part in settings.parts
        }
        config["part_overrides"] = settings.part_overrides + [
            f"{o.key}={','.join(map(json.dumps, o.values))}" for o in overrides if o.key != "out"
        ]
    _check_keys(list(grids.values()))
    cells = [cell for part, grid in grids.items() for cell in grid.cells(part)]
    config["swept_options"] = _swept_options(cells, grids)
    backend = Component.checked("backend", config["backend"], settings.seed)
    return Plan(cells, settings, backend, config, {part: list(g.axes) for part, g in grids.items()})


class _Grid:
    """A config as choices of options, values set on top of them, and swept axes.

    A key such as `reducer.max_features` applies to those of the swept options that have it.
    """

    def __init__(self, composer: Composer, config: Config, overrides: list[Override]) -> None:
        self._composer, self._config = composer, config
        self.axes = {key: _listed(key, values) for key, values in config["sweep"].items()}
        self._inherited: Config = {}
        for group in GROUPS:  # what the YAML sets on one option carries over to another
            if (name := config[group]["name"]) in composer.names(group):
                pure = with_defaults(group, composer.option(group, name))
                for key, value in config[group].items():
                    if key != "_target_" and pure.get(key, ...) != value:
                        self._inherited[f"{group}.{key}"] = value
        self._values: Config = {}
        for override in overrides:
            if override.is_sweep:
                self.axes[override.key] = override.values
            else:
                self.axes.pop(override.key, None)
                self._values[override.key] = override.values[0]
        if math.prod(map(len, self.axes.values())) > MAX_CELLS:
            raise InputError(f"The sweep has over {MAX_CELLS:,} cells; sweep fewer values.")
        for key in self.axes:
            if key.split(".")[0] in WHOLE_RUN_KEYS:
                raise InputError(
                    f"{key} holds for a whole run and cannot be swept; give one value."
                )

    def settings(self) -> Config:
        return self._at({})[0]

    def stored(self) -> Config:
        """A config that repeats this run."""
        config = self.settings()
        for group in GROUPS:
            if group not in self.axes:
                config[group] = with_defaults(group, config[group])
            else:  # keep what was meant for other options too
                for key, value in (self._inherited | self._values).items():
                    if key.startswith(f"{group}."):
                        _assign(config, key, value)
        return config | {"sweep": self.axes, "out": None}

    def cells(self, part: str) -> list[Cell]:
        cells = {}
        for values in product(*self.axes.values()):
            config, swept = self._at(dict(zip(self.axes, values, strict=True)))
            config = _resolved(config)
            settings = Settings.of(config)
            components = (Component.checked(g, config[g], settings.seed) for g in GROUPS[:-1])
            cells[json.dumps(swept)] = Cell(part, swept, settings, *components)
        return list(cells.values())

    def _at(self, point: Config) -> tuple[Config, Config]:
        config, values = copy.deepcopy(self._config), self._values | point
        for group in values.keys() & set(GROUPS):
            config[group] = copy.deepcopy(self._composer.option(group, str(values[group])))
        for key, value in (self._inherited | values).items():
            if key not in GROUPS and _applies(key, config):
                _assign(config, key, value)
        return config, {key: value for key, value in point.items() if _applies(key, config)}

    def keys_set(self) -> list[str]:
        """What was set by hand. An experiment's keys may lapse once another option is chosen."""
        inherited = [key for key in self._inherited if key.split(".")[0] not in self._values]
        return [*self._values, *self.axes, *inherited]

    def options(self, group: str) -> list[Config]:
        names = self.axes.get(group, [self._values[group]] if group in self._values else [])
        return [self._composer.option(group, str(name)) for name in names] or [self._config[group]]


def _check_keys(grids: list[_Grid]) -> None:
    """Each key must belong to at least one option that the run uses."""
    for key in dict.fromkeys(key for grid in grids for key in grid.keys_set()):
        group, *rest = key.split(".")
        if group in GROUPS and rest:
            nodes = [node for grid in grids for node in grid.options(group)]
            known = set().union(*(keys_of(group, node) for node in nodes))
            if rest[0] not in known:
                names = ",".join(dict.fromkeys(node["name"] for node in nodes))
                hint = suggestion(rest[0], known - {"_target_", "name"})
                raise InputError(f"{group}={names} has no key {rest[0]}. {hint}")


def _applies(key: str, config: Config) -> bool:
    group, *rest = key.split(".")
    return group not in GROUPS or not rest or rest[0] in keys_of(group, config[group])


def _assign(config: Config, key: str, value: Any) -> None:
    *parents, last = key.split(".")
    for parent in parents:
        config = config.setdefault(parent, {})
        if not isinstance(config, dict):
            raise InputError(f"There is no key {key}: {parent} takes a value, not further keys.")
    config[last] = value


def _listed(key: str, values: Any) -> list[Any]:
    if values == []:
        raise InputError(f"sweep.{key} is empty; list at least one value.")
    return values if isinstance(values, list) else parse_override(f"{key}={values}", True).values


def _resolved(config: Config) -> Config:
    """Resolving is slow, and most cells share the few nodes that need it."""
    waiting = {key: node for key, node in config.items() if "${" in json.dumps(node)}
    mentioned = {
        key: node for key, node in config.items() if key in json.dumps([*waiting.values()])
    }
    return config | _resolved_json(json.dumps(mentioned | waiting))


@cache
def _resolved_json(config: str) -> Config:
    return resolved(json.loads(config))


def _swept_options(cells: list[Cell], grids: dict[str, _Grid]) -> Config:
    """The full settings of the options that a stored config would only name."""
    options: Config = {}
    for cell in cells:
        for group in GROUPS[:-1]:
            if group in grids[cell.part].axes or cell.part:
                component = getattr(cell, group)
                swept = {key.removeprefix(f"{group}.") for key in cell.swept} | {"random_state"}
                arguments = {k: v for k, v in component.arguments.items() if k not in swept}
                node = {"_target_": component.target, **arguments}
                options.setdefault(group, {}).setdefault(component.name, node)
    return options
