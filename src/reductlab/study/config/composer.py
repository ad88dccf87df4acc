"""Hydra's part: turning group choices and YAML files into plain trees."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self

import yaml
from hydra import compose, initialize_config_module
from hydra.core.config_store import ConfigStore
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.plugins import Plugins
from hydra.core.utils import JobRuntime
from hydra.errors import HydraException
from hydra.version import VersionBase
from omegaconf import DictConfig, OmegaConf
from omegaconf.basecontainer import BaseContainer
from omegaconf.errors import OmegaConfBaseException

from reductlab.migration import with_current_targets
from reductlab.study.config.tree import GROUPS, Tree
from reductlab.support.arguments import suggestion
from reductlab.support.errors import InputError
from reductlab.support.folders import config_folder

#: Hydra would search the primary config's folder first, so the primary is a mere pointer.
ENTRY = "reductlab_entry"
#: An option without keys. What its group holds all the same was set by another file.
BLANK = "reductlab_blank"


@dataclass(frozen=True)
class Composed:
    """A primary config with its experiment, and apart from it Hydra's own node."""

    name: str
    overrides: tuple[str, ...]
    config: Tree
    hydra: Tree


@dataclass(frozen=True)
class Composer:
    """A file in an earlier folder wins over one of the same name in a later folder."""

    folders: tuple[Path, ...]
    _options: dict[tuple[str, str], Tree] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, config_dir: str | None = None) -> Self:
        if not config_dir:
            return cls((config_folder(),))
        users_folder = Path(config_dir).expanduser().resolve()
        if not users_folder.is_dir():
            raise InputError(f"--config-dir {config_dir} is not a folder; check the path.")
        return cls((users_folder, config_folder()))

    def preferring(self, folder: Path) -> Self:
        """With `folder` searched just before the packaged one."""
        return type(self)((*self.folders[:-1], folder, self.folders[-1]))

    @property
    def search_path(self) -> str:
        places = [f"file://{folder.as_posix()}" for folder in self.folders]
        return f"hydra.searchpath={json.dumps(places, ensure_ascii=False)}"

    @contextlib.contextmanager
    def hydra(self, name: str | None, overrides: Sequence[str]) -> Iterator[DictConfig]:
        """The whole Hydra config, with Hydra initialised meanwhile."""
        unset_folders = {"run": {"dir": ""}, "sweep": {"dir": ""}}
        defaults = ["_self_", name] if name else ["_self_"]
        # This package holds no configs. Naming none would have Hydra inspect the stack, slowly.
        start = partial(initialize_config_module, __package__, "reductlab", version_base="1.3")
        with _callers_hydra_set_aside(), start():
            ConfigStore.instance().store(ENTRY, {"defaults": defaults, "hydra": unset_folders})
            try:
                composed = compose(ENTRY, [self.search_path, *overrides], return_hydra_config=True)
            except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError) as error:
                cause = " ".join(str(error).split("\n\n")[0].split())
                raise InputError(f"The config cannot be composed: {cause}") from None
            yield composed

    def primary(self, name: str, experiment: str | None, for_hydra: Sequence[str] = ()) -> Composed:
        overrides = list(for_hydra)
        if experiment:
            overrides.append(f"experiment={self._known('experiment', experiment)}")
        config = self._tree(name, overrides)
        hydra = config.pop("hydra")
        for group in GROUPS:
            if isinstance(config.get(group), dict):
                config[group].setdefault("name", hydra["runtime"]["choices"].get(group, group))
        return Composed(name, tuple(overrides), config, hydra)

    def keys_set_beside_options(self, composed: Composed) -> dict[str, list[str]]:
        """For each group that was chosen by name, the keys that other files set on it."""
        chosen = [group for group in GROUPS if composed.hydra["runtime"]["choices"].get(group)]
        blanks = [f"{group}={BLANK}" for group in chosen]
        with _callers_hydra_set_aside():
            for group in chosen:
                ConfigStore.instance().store(BLANK, {}, group=group)
            config = self._tree(composed.name, [*composed.overrides, *blanks])
        return {group: list(config.get(group) or {}) for group in chosen}

    def option(self, group: str, name: str) -> Tree:
        """One file of a group by itself. Composing is slow, so each is read once."""
        if (group, name) not in self._options:
            file_name = f"{group}/{self._known(group, name)}.yaml"
            file = next(
                folder / file_name for folder in self.folders if (folder / file_name).exists()
            )
            node = _self_contained(file) or self._tree(None, [f"+{group}={name}"]).get(group, {})
            self._options[group, name] = {**node, "name": name}
        return dict(self._options[group, name])

    def names(self, group: str) -> set[str]:
        return {
            file.relative_to(folder / group).with_suffix("").as_posix()
            for folder in self.folders
            for file in (folder / group).rglob("*.yaml")
        }

    def _tree(self, name: str | None, overrides: Sequence[str]) -> Any:
        with self.hydra(name, overrides) as composed:
            return with_current_targets(OmegaConf.to_container(composed))

    def _known(self, group: str, name: str) -> str:
        if name not in self.names(group):
            raise InputError(f"There is no {group}={name}. {suggestion(name, self.names(group))}")
        return name


def _self_contained(file: Path) -> Any:
    """A packaged option that draws on no other file needs no composing. None for any other."""
    if not file.is_relative_to(config_folder()):
        return None
    node = OmegaConf.to_container(OmegaConf.load(file))
    return None if "defaults" in (node or ()) else node


@contextlib.contextmanager
def _callers_hydra_set_aside() -> Iterator[None]:
    """Hydra keeps its state in singletons, and `reductlab.run` may be called from a Hydra app."""
    Plugins.instance()  # they register their configs once, and that has to last
    hydra, runtime, store = GlobalHydra.instance(), JobRuntime(), ConfigStore.instance()
    parts = [hydra, runtime, store, VersionBase.instance(), HydraConfig.instance()]
    states, resolvers = [vars(part).copy() for part in parts], dict(BaseContainer._resolvers)
    hydra.clear()
    runtime.conf = OmegaConf.create()
    store.repo = {
        name: node.copy() if isinstance(node, dict) else node for name, node in store.repo.items()
    }
    try:
        yield
    finally:
        GlobalHydra.set_instance(hydra)
        for part, state in zip(parts, states, strict=True):
            vars(part).update(state)
        BaseContainer._resolvers.update(resolvers)  # Hydra overwrites `now`, for one
