"""Putting a design together from a composed config and the overrides.

A *group* is a place in the pipeline, such as `reducer`. An *option* is one choice for it, such as
`fcqr`, with its keys. A key's value comes from the last of these that sets it: the option's own
file, the other YAML files, and the overrides in their order.
"""

from collections.abc import Sequence
from typing import Any

from omegaconf import MISSING

from reductlab.datasets.discovery import files_named
from reductlab.migration import with_old_defaults
from reductlab.store.record import Readings
from reductlab.study.config.component import CALL_KEYS, keys_of, with_defaults
from reductlab.study.config.composer import Composed
from reductlab.study.config.design import PATH, READING, Design, applies
from reductlab.study.config.overrides import Edits, Override, sweep_override
from reductlab.study.config.settings import Structure
from reductlab.study.config.tree import ABSENT, GROUPS, Tree, assigned
from reductlab.support.arguments import suggestion
from reductlab.support.errors import InputError

#: A design holds these in fields of its own, and gets its format as it is stored.
_NOT_SETTINGS = {*GROUPS, READING, "readings", "sweep", "options", "group_values", "format_version"}


class Assembly:
    """What is set on a group holds for each of its options that has the key."""

    def __init__(self, composed: Composed, overrides: Sequence[Override]) -> None:
        self._composed, self._composer, self._config = composed, composed.composer, composed.config
        self._structure = Structure.of(composed.config)
        stored = self._structure.group_values
        self._is_replay = stored is not None
        self._group_values = self._set_by_files() if stored is None else stored

        self.edits = Edits()
        params = composed.hydra["sweeper"].get("params") or {}
        hydras_sweep = {key.lstrip("+"): values for key, values in params.items()}
        for key, values in (hydras_sweep | (self._structure.sweep or {})).items():
            self.edits.add(sweep_override(key, values))
        for override in overrides:
            self.edits.add(override)
        self._sweep_the_control()
        self.readings = self._sweep_the_readings()
        #: For each group, the options in use by name.
        self.options = {group: self._options_in_use(group) for group in GROUPS}
        self._sweep_the_files()

    def design(self) -> Design:
        edits = self.edits
        settings = {key: value for key, value in self._config.items() if key not in _NOT_SETTINGS}
        group_values = dict(self._group_values)
        for key, value in edits.values.items():
            if _group_of(key):
                group_values[key] = value
            elif key not in GROUPS:
                settings = assigned(settings, key, value)
        for removal in edits.removals:
            group_values.pop(removal.key, None)
        options: dict[str, dict[str, Tree]] = {group: {} for group in GROUPS}
        for group, in_use in self.options.items():
            for name, option in in_use.items():
                options[group][name] = edits.without_removed({group: option})[group]
        settings = edits.without_removed(settings)
        return Design(settings, options, edits.axes, group_values, self.readings)

    def keys_to_check(self) -> list[str]:
        """The group keys that were set by hand, and so must belong to some option in use."""
        keys = [*self.edits.values, *self.edits.axes, *self.readings.choices]
        for key in self._group_values:
            # A file's key may lapse once the command line chooses another option.
            may_lapse = self._is_replay or _group_of(key) in self.edits.values
            if not may_lapse and not applies(key, self._config):
                keys.append(key)
        return [key for key in keys if _group_of(key)]

    def can_remove(self, removal: Override) -> bool:
        ended_a_sweep = removal not in self.edits.removals
        if ended_a_sweep or removal.key in self.edits.values:
            return True
        trees = [self._config, self.edits.values]
        for group, in_use in self.options.items():
            trees += [{group: option} for option in in_use.values()]
        return any(removal.would_remove(tree) for tree in trees)

    def _set_by_files(self) -> Tree:
        """What files set on top of the chosen options, such as `reducer: {max_features: 25}`."""
        return {
            f"{group}.{key}": self._config[group][key]
            for group in GROUPS
            for key in self._keys_on_top(group)
            if key not in ("_target_", "name")
        }

    def _keys_on_top(self, group: str) -> list[str]:
        node = self._config.get(group)
        if not isinstance(node, dict) or node["name"] not in self._composer.files(group):
            return []  # no option's file lies beneath it
        if self._composed.choices.get(group):
            return list(self._composed.without_options.get(group) or ())
        # The config spells the option out, so only a difference from its file shows what was set.
        option = self._with_defaults(group, self._composer.option(group, node["name"]))
        return [key for key, value in node.items() if option.get(key, ABSENT) != value]

    def _sweep_the_control(self) -> None:
        values, axes = self.edits.values, self.edits.axes
        comparison = self._config.get("comparison") or {}
        control = values.get("comparison.control", comparison.get("control"))
        adds_control = values.get("comparison.adds_control", comparison.get("adds_control"))
        if adds_control and control and "reducer" in axes and control not in axes["reducer"]:
            axes["reducer"] = [control, *axes["reducer"]]

    def _sweep_the_readings(self) -> Readings:
        """All are swept, unless some are named. A design without readings ignores their names."""
        values, axes, declared = self.edits.values, self.edits.axes, self._structure.readings
        several = axes.pop(READING, None)
        one = values.pop(READING, self._config.get(READING))
        if not declared.table:
            return declared
        axes[READING] = several or ([one] if one else list(declared.table))
        _check_readings(declared, axes[READING])
        # A choice that the user has set or swept is settled for all readings.
        still_open = {k: why for k, why in declared.choices.items() if k not in {*values, *axes}}
        table = {name: [declared.of(name)[key] for key in still_open] for name in declared.table}
        return Readings(choices=still_open, table=table)

    def _sweep_the_files(self) -> None:
        """A pattern or a folder becomes the list of its files, which is what gets stored."""
        if len(self.options["dataset"]) > 1:
            return
        (dataset,) = self.options["dataset"].values()
        paths = self.edits.axes.get(PATH, [dataset.get("path")])
        if not all(isinstance(path, str) and "${" not in path for path in paths):
            return
        files: list[str] = []
        is_expanded = False
        for path in paths:
            found = None if path == MISSING else files_named(path, dataset["_target_"])
            files += found or [path]
            is_expanded |= bool(found)
        if is_expanded:
            self.edits.axes[PATH] = list(dict.fromkeys(files))
            self.edits.values.pop(PATH, None)

    def _options_in_use(self, group: str) -> dict[str, Tree]:
        if group in self.edits.axes:
            names = self.edits.axes[group]
        elif group in self.readings.choices:
            names = [self.readings.of(name)[group] for name in self.readings.table]
        elif group in self.edits.values:
            names = [self.edits.values[group]]
        elif isinstance(chosen := self._config.get(group), dict):
            return {str(chosen["name"]): self._overridden(group, chosen)}
        else:
            raise InputError(
                f"The config chooses no {group}. Give your file a name other than config, and "
                "start it with `defaults: [config, _self_]`. Choose options under `defaults`."
            )
        return {
            name: self._overridden(group, self._from_files(group, name)) for name in map(str, names)
        }

    def _from_files(self, group: str, name: str) -> Tree:
        """The option as the YAML files leave it."""
        written_in_config = self._structure.options.get(group, {})
        if name in written_in_config:
            option = {"name": name, **written_in_config[name]}
            not_written = {
                key: value
                for key, value in self._group_values.items()
                if key.split(".")[1] not in option
            }
            return _with_values(group, option, not_written)
        chosen = self._config.get(group)
        is_chosen = isinstance(chosen, dict) and chosen["name"] == name
        if is_chosen and (self._is_replay or name not in self._composer.files(group)):
            return self._config[group]
        return _with_values(group, self._composer.option(group, name), self._group_values)

    def _overridden(self, group: str, option: Tree) -> Tree:
        """With the overrides, and with its target's defaults for the keys that nothing sets."""
        option = _with_values(group, option, self.edits.values)
        # The defaults of one target or one list of arguments would not suit the next.
        if f"{group}._target_" in self.edits.axes or f"{group}._args_" in self.edits.axes:
            return option
        return self._with_defaults(group, option)

    def _with_defaults(self, group: str, option: Tree) -> Tree:
        config = with_old_defaults({group: option}, self._structure.defaults_of)
        return with_defaults(group, config[group])


def check_keys(assemblies: Sequence[Assembly], overrides: Sequence[Override]) -> None:
    """Each key must belong to at least one option that the run uses."""
    for key in dict.fromkeys(key for assembly in assemblies for key in assembly.keys_to_check()):
        group, argument = key.split(".")[:2]
        options = [option for each in assemblies for option in each.options[group].values()]
        known = {name for option in options for name in keys_of(group, option)}
        if argument not in known:
            names = ",".join(dict.fromkeys(str(option["name"]) for option in options))
            hint = suggestion(argument, known - {"_target_", "name", *CALL_KEYS})
            raise InputError(f"{group}={names} has no key {argument}. {hint}")
    names_a_reading = any(override.key == READING for override in overrides)
    if names_a_reading and not any(assembly.readings.table for assembly in assemblies):
        raise InputError("This run declares no readings; try experiment=paper/readings/accuracy.")
    for removal in overrides:
        if removal.is_removal and not any(each.can_remove(removal) for each in assemblies):
            wanted = "".join(f" with the value {value!r}" for value in removal.values)
            raise InputError(
                f"~{removal.key} removes nothing: there is no such key{wanted}. "
                "`--cfg job` lists the keys."
            )


def _check_readings(readings: Readings, names: list[Any]) -> None:
    for name, values in readings.table.items():
        if len(values) != len(readings.choices):
            raise InputError(
                f"readings.table.{name} has {len(values)} values; give one for each of the "
                f"{len(readings.choices)} choices."
            )
    for name in names:
        if name not in readings.table:
            hint = suggestion(str(name), readings.table)
            raise InputError(f"There is no {READING}={name}. {hint}")


def _with_values(group: str, option: Tree, values: Tree) -> Tree:
    """With those of `values` whose keys the option has."""
    config = {group: option}
    # The target decides which other keys apply, so it goes first.
    for key in sorted(values, key=lambda key: key != f"{group}._target_"):
        if _group_of(key) == group and applies(key, config):
            config = assigned(config, key, values[key])
    return config[group]


def _group_of(key: str) -> str | None:
    """The group of a key such as `reducer.min_df`."""
    group, dot, _ = key.partition(".")
    return group if dot and group in GROUPS else None
