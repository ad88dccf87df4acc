"""From a request to its plan, all checked before any work starts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from reductlab.study.config import hydra_node, stored
from reductlab.study.config.assembly import Assembly, check_keys
from reductlab.study.config.component import Component, start_anew
from reductlab.study.config.composer import Composed, Composer
from reductlab.study.config.grid import Grid
from reductlab.study.config.interpolation import Pinner
from reductlab.study.config.launcher import launcher_of
from reductlab.study.config.overrides import Override, is_for_hydra, parse_override
from reductlab.study.config.plan import Cell, Plan
from reductlab.study.config.request import Request
from reductlab.study.config.settings import CellSettings, RunSettings, Structure
from reductlab.study.config.targets import with_defaults
from reductlab.study.config.tree import ABSENT, GROUPS, Frozen, Tree
from reductlab.support.arguments import suggestion
from reductlab.support.errors import InputError

#: These keys belong to the run that has parts, and not to its parts.
_ROOT_KEYS = {"out", "title", "report", "parts", "part_overrides"}


@dataclass(frozen=True)
class Composition:
    """A request's grids, with `${...}` still in them."""

    composer: Composer
    primary: Composed
    root: Grid
    parts: dict[str, Grid]


def make_plan(request: Request) -> Plan:
    composition = compose(request)
    pin = Pinner(composition.primary.hydra)
    root = composition.root.pinned(pin)
    parts = {name: grid.pinned(pin) for name, grid in composition.parts.items()}
    grids = parts or {"": root}
    config = _whole_run_config(root)
    cells = tuple(cell for part, grid in grids.items() for cell in grid.cells(part))
    settings = RunSettings.of(config)
    _check_control(settings.comparison.control, cells)
    return Plan(
        cells=cells,
        settings=settings,
        backend=Component.checked("backend", config["backend"], seed=0),
        axes=Frozen({part: list(grid.axes) for part, grid in grids.items()}),
        readings=Frozen(
            {part: grid.readings for part, grid in grids.items() if grid.readings.table}
        ),
        launcher=launcher_of(composition.composer, composition.primary),
        stored_config=stored.as_yaml(stored.whole_config(root, parts) | {"out": None}),
    )


def compose(request: Request) -> Composition:
    start_anew(Path.cwd())
    composer = Composer.of(request.config_dir)
    for_hydra = [text for text in request.overrides if is_for_hydra(text)]
    for_us = [text for text in request.overrides if not is_for_hydra(text)]
    experiment, for_us = _experiment_apart(for_us)
    hydra_node.refuse_overrides(for_hydra)
    primary = composer.primary(request.config_name.removesuffix(".yaml"), experiment, for_hydra)
    hydra_node.refuse_settings(primary.hydra)
    primary.hydra["job"]["override_dirname"] = ",".join(sorted(for_us))
    multirun = request.multirun or hydra_node.asks_for_multirun(primary.hydra)
    overrides = [parse_override(text, multirun) for text in for_us]

    root = _assembly(composer, primary, overrides)
    grid = _with_folder(root.grid(), primary, overrides, request.multirun or bool(root.edits.axes))
    structure = Structure.of(grid.settings)
    if not structure.parts:
        check_keys([root], overrides)
        return Composition(composer, primary, grid, {})
    shared = [override for override in overrides if override.key not in _ROOT_KEYS]
    parts = {name: _part(composer, primary, structure, name, shared) for name in structure.parts}
    check_keys(list(parts.values()), shared)
    # On record for a part that a replay may add.
    recorded = [text for text, each in zip(for_us, overrides, strict=True) if each in shared]
    settings = grid.settings | {"part_overrides": structure.part_overrides + recorded}
    settings.pop("part_configs", None)
    grids = {name: part.grid() for name, part in parts.items()}
    return Composition(composer, primary, replace(grid, settings=settings), grids)


def _check_control(control: str | None, cells: Sequence[Cell]) -> None:
    reducers = {cell.reducer.name for cell in cells}
    if control is not None and len(reducers) > 1 and control not in reducers:
        hint = suggestion(control, reducers)
        raise InputError(f"comparison.control={control} is none of the swept reducers. {hint}")


def _experiment_apart(overrides: list[str]) -> tuple[str | None, list[str]]:
    experiment, others = None, []
    for text in overrides:
        if text.lstrip("+~").partition("=")[0] != "experiment":
            others.append(text)
            continue
        override = parse_override(text, multirun=True)
        if override.is_sweep:
            raise InputError("Experiments cannot be swept. Run each, then use `reductlab compare`.")
        experiment = None if override.is_removal else override.values[0]
    return experiment, others


def _assembly(composer: Composer, composed: Composed, overrides: Sequence[Override]) -> Assembly:
    config, structure = dict(composed.config), Structure.of(composed.config)
    config["sweep"] = hydra_node.sweep_of(composed.hydra) | (structure.sweep or {})
    set_by_files = {} if structure.carried_over is not None else _set_by_files(composer, composed)
    if structure.swept_options and structure.parts:
        config["options"] = stored.format1_own_options(structure.swept_options, composer)
    elif structure.swept_options:
        config["options"] = stored.format1_options(structure.swept_options, composer, set_by_files)
    return Assembly(composer, config, overrides, set_by_files)


def _set_by_files(composer: Composer, composed: Composed) -> Tree:
    """What YAML files set on top of the chosen options, such as `reducer: {max_features: 25}`."""
    is_plain = composed.name == "config" and not composed.overrides and len(composer.folders) == 1
    if is_plain:
        return {}
    keys_by_group = composer.keys_set_beside_options(composed)
    values: Tree = {}
    for group in GROUPS:
        node: Any = composed.config.get(group)
        if not isinstance(node, dict) or node["name"] not in composer.names(group):
            continue
        if group in keys_by_group:
            keys = keys_by_group[group]
        else:  # written out in full, so only a difference shows what was set
            option = with_defaults(group, composer.option(group, node["name"]))
            keys = [key for key, value in node.items() if option.get(key, ABSENT) != value]
        values |= {f"{group}.{key}": node[key] for key in keys if key not in {"_target_", "name"}}
    return values


def _part(
    composer: Composer, primary: Composed, root: Structure, name: str, overrides: list[Override]
) -> Assembly:
    if name in root.part_configs:
        return Assembly(composer, root.part_configs[name], overrides, {})
    whole = Structure.of(primary.config)
    if whole.format_version == 1:
        composer = composer.preferring(stored.FORMAT1_PARTS)
    part = composer.primary("config", name)
    hydra_node.refuse_settings(part.hydra)
    if whole.format_version == 1:
        part.config["validation"]["every_method"] = True
    if fileless := stored.format1_own_options(whole.swept_options, composer):
        part.config["options"] = fileless
    shared = [parse_override(text, multirun=True) for text in root.part_overrides]
    return _assembly(composer, part, [*shared, *overrides])


def _with_folder(grid: Grid, primary: Composed, overrides: list[Override], is_sweep: bool) -> Grid:
    """`out` wins over Hydra's folders, unless a file sets it and the command line sets those."""
    folder = hydra_node.folder_of(primary.hydra, is_sweep)
    typed_folder = any(text.partition("=")[0].endswith(".dir") for text in primary.overrides)
    typed_out = any(override.key == "out" for override in overrides)
    if folder and (not grid.settings.get("out") or (typed_folder and not typed_out)):
        return replace(grid, settings=grid.settings | {"out": folder})
    return grid


def _whole_run_config(root: Grid) -> Tree:
    """The first point's config, once its keys for the whole run are known to be the same in all."""
    points = root.points()
    first, _ = next(points)
    CellSettings.of(first)
    written = root.settings | {"backend": root.options["backend"]}
    referring = [key for key in ("out", "title", "backend") if "${" in repr(written.get(key))]
    if referring:
        for config, _ in points:
            for key in referring:
                if config[key] != first[key]:
                    raise InputError(
                        f"{key} holds for the whole run, but refers to a key that is swept. "
                        "Leave that key out of it."
                    )
    return first
