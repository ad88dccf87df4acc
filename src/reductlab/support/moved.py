"""Modules that have moved since a release. Their old paths still import."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

#: Each old module, with the modules that now hold its names.
MOVED = {
    "arrays": ["support.arrays"],
    "commands": ["cli.commands"],
    "console": ["support.console"],
    "errors": ["support.errors"],
    "folders": ["support.folders"],
    "imports": ["support.imports"],
    "interrupts": ["support.interrupts"],
    "jit": ["support.jit"],
    "moved": ["support.moved"],
    "request": ["study.config.request"],
    "schema": ["support.arguments"],
    "sharing": ["support.sharing"],
    "workbench": ["cli.workbench"],
    "output": ["store.folder"],
    "datasets.aptemod": ["datasets.corpora.aptemod"],
    "datasets.download": ["datasets.corpora.download"],
    "datasets.reuters_sgml": ["datasets.corpora.reuters_sgml"],
    "datasets.sogou": ["datasets.corpora.sogou"],
    "datasets.synthetic": ["datasets.corpora.synthetic"],
    "datasets.topics": ["datasets.corpora.topics"],
    "datasets.delimited": ["datasets.formats.delimited", "datasets.formats.splitting"],
    "datasets.svmlight": ["datasets.formats.svmlight", "datasets.table"],
    "datasets.sheets": [
        "datasets.formats",
        "datasets.formats.sheet",
        "datasets.formats.source",
        "columns.cells",
        "columns.sheet",
    ],
    "datasets.numbers": ["columns.numbers"],
    "reducers.cooccurrence": ["reducers.fcqr.cooccurrence"],
    "reducers.screening": ["reducers.fcqr.screening"],
    "reducers.boundary_search": ["reducers.fuzzy_boundary.search"],
    "reducers.graded_boundary": ["reducers.fuzzy_boundary.graded_boundary"],
    "reducers.term_merit": ["reducers.fuzzy_boundary.term_merit"],
    "report.statistics": ["analysis.statistics"],
    "roughset.cuts": ["roughset.tables.cuts"],
    "roughset.discretize": ["roughset.tables.discretize"],
    "roughset.partition": ["roughset.tables.partition"],
    "roughset.table": ["roughset.tables.table"],
    "roughset.curve_gains": ["roughset.kernels.curve_gains"],
    "roughset.dependency_gains": ["roughset.kernels.dependency_gains"],
    "roughset.merging": ["roughset.kernels.merging"],
    "roughset.scan": ["roughset.kernels.scan"],
    "roughset.trace": ["roughset.kernels.trace"],
    "roughset.plain": ["roughset.kernels.plain"],
    "roughset.plain.dense": ["roughset.kernels.plain.dense"],
    "roughset.plain.engine": ["roughset.kernels.plain.engine"],
    "roughset.plain.matrix": ["roughset.kernels.plain.matrix"],
    "roughset.discernibility": ["roughset.search.discernibility"],
    "roughset.ensembles": ["roughset.search.ensembles"],
    "roughset.exhaustive": ["roughset.search.exhaustive"],
    "roughset.lem2": ["roughset.rules.lem2"],
    "study.plan": ["study.config.plan", "study.config.planner"],
    "study.problem": ["study.stages.weigh"],
    "study.tasks": ["study.execution.tasks"],
}


class MovedModules(MetaPathFinder, Loader):
    """Python asks it first, or a moved package's files would be loaded again under old names."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        return ModuleSpec(name, self) if package == "reductlab" and module in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        places = MOVED[module.__name__.partition(".")[2]]
        homes = [import_module(f"reductlab.{place}") for place in places]
        if len(homes) == 1:
            sys.modules[module.__name__] = homes[0]
            return
        for home in homes:
            vars(module).update({k: v for k, v in vars(home).items() if not k.startswith("__")})
