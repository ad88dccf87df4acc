"""Hydra's part: turning group choices and YAML files into plain dictionaries."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from hydra import compose, initialize
from hydra.core.config_store import ConfigStore
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from reductlab.errors import InputError
from reductlab.folders import config_folder
from reductlab.schema import suggestion

Config = dict[str, Any]
ENTRY = "reductlab_entry"
GROUPS = ("dataset", "vectorizer", "reducer", "classifier", "split", "backend")


class Composer:
    """The user's folder comes first, so a file there wins over a packaged one of the same name."""

    def __init__(self, config_dir: str | None = None) -> None:
        self._folders = [config_folder()]
        if config_dir:
            self._folders.insert(0, Path(config_dir).expanduser().resolve())
            if not self._folders[0].is_dir():
                raise InputError(f"--config-dir {config_dir} is not a folder; check the path.")
        self._options: dict[tuple[str, str], Config] = {}

    @contextlib.contextmanager
    def hydra(self, name: str | None, overrides: list[str]) -> Iterator[DictConfig]:
        """The whole Hydra config, with Hydra initialised meanwhile."""
        # Hydra would search the primary config's folder first, so the primary is a mere pointer.
        ConfigStore.instance().store(ENTRY, {"defaults": [name] if name else []})
        folders = ",".join(
            json.dumps(f"file://{f.as_posix()}", ensure_ascii=False) for f in self._folders
        )
        with initialize(version_base="1.3"):
            try:
                composed = compose(
                    ENTRY, [f"hydra.searchpath=[{folders}]", *overrides], return_hydra_config=True
                )
            except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError) as error:
                cause = " ".join(str(error).split("\n\n")[0].split())
                raise InputError(f"The config cannot be composed: {cause}") from None
            yield composed

    def primary(self, name: str, experiment: str | None) -> Config:
        overrides = [f"experiment={self._known('experiment', experiment)}"] if experiment else []
        with self.hydra(name, overrides) as composed:
            config = _plain(composed)
        hydra = config.pop("hydra")
        if hydra["runtime"]["choices"].get("hydra/launcher", "basic") != "basic":
            raise InputError("Choose hydra/launcher on the command line, not in a config file.")
        for group in GROUPS:
            if not isinstance(config.get(group), dict):
                raise InputError(
                    f"{name}.yaml chooses no {group}. Give it a name other than config, and start "
                    "it with `defaults: [config, _self_]`. Choose options under `defaults`."
                )
            config[group].setdefault("name", hydra["runtime"]["choices"].get(group, group))
        config["sweep"] = {**(hydra["sweeper"].get("params") or {}), **(config.get("sweep") or {})}
        return config

    def option(self, group: str, name: str) -> Config:
        """One file of a group by itself. Composing is slow, so each is read once."""
        if (group, name) not in self._options:
            with self.hydra(None, [f"+{group}={self._known(group, name)}"]) as composed:
                self._options[group, name] = {**_plain(composed).get(group, {}), "name": name}
        return dict(self._options[group, name])

    def names(self, group: str) -> set[str]:
        return {
            file.relative_to(folder / group).with_suffix("").as_posix()
            for folder in self._folders
            for file in (folder / group).rglob("*.yaml")
        }

    def _known(self, group: str, name: str) -> str:
        if name not in self.names(group):
            raise InputError(f"There is no {group}={name}. {suggestion(name, self.names(group))}")
        return name


def resolved(config: Config) -> Config:
    """With `${...}` filled in."""
    try:
        return _plain(OmegaConf.create(config), resolve=True)
    except OmegaConfBaseException as error:
        raise InputError(f"The config cannot be resolved: {str(error).splitlines()[0]}.") from None


def _plain(config: DictConfig, resolve: bool = False) -> Any:
    return OmegaConf.to_container(config, resolve=resolve)
