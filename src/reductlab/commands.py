"""What each command does. Every function returns the exit status."""

import shlex
import tempfile
from datetime import datetime
from pathlib import Path

import yaml

from reductlab import output, roughset
from reductlab.console import say
from reductlab.datasets.aptemod import pack_counts
from reductlab.errors import InputError
from reductlab.folders import cache_folder
from reductlab.report.comparison import combined
from reductlab.report.render import render
from reductlab.report.terminal import print_summary
from reductlab.results import Results
from reductlab.study.cache import STAGES, Cache
from reductlab.study.composer import Composer
from reductlab.study.launcher import LauncherBackend
from reductlab.study.overrides import parse_override
from reductlab.study.plan import make_plan
from reductlab.study.run import run_study

RUNS = Path("reports/runs")


def run(
    overrides: list[str], multirun: bool, config_dir: str | None, config_name: str, cfg: str | None
) -> int:
    composer = Composer(config_dir)
    for_hydra = [text for text in overrides if text.lstrip("+").startswith(("hydra/", "hydra."))]
    parsed = [parse_override(text, multirun) for text in overrides if text not in for_hydra]
    if for_hydra and not any("hydra/launcher=" in text for text in for_hydra):
        raise InputError(f"{for_hydra[0]} needs a hydra/launcher. For the result folder, set out.")
    plan = make_plan(composer, config_name, parsed)
    if cfg:
        print(yaml.safe_dump(plan.config, sort_keys=False, allow_unicode=True), end="")
        return 0
    output.check_writable(Path(plan.settings.out or RUNS).expanduser())
    backend = plan.backend.build()
    if for_hydra:
        backend = LauncherBackend(composer, for_hydra, Path(plan.settings.out or RUNS).expanduser())
    options = ["-m"] * multirun + (["--config-dir", config_dir] if config_dir else [])
    options += ["--config-name", config_name] if config_name != "config" else []
    kept = [text for text in overrides if not text.startswith("out=")]
    results = run_study(plan, backend, shlex.join(["reductlab", *options, *kept]))
    folder = _out_folder(plan.settings.out)
    stored = results.to_files()
    output.publish(folder, stored, keep_others=True)  # safe even if drawing fails
    return _report(folder, results, stored)


def report(folder: str) -> int:
    _report(Path(folder), Results.load(folder), {})
    return 0


def compare(folders: list[str], out: str | None) -> int:
    if out and Path(out).resolve() in {Path(folder).resolve() for folder in folders}:
        raise InputError(f"--out {out} is one of the folders to compare; name a new folder.")
    results = combined(folders)
    for note in results.meta["notes"]:
        say(note)
    _report(_out_folder(out), results, results.to_files())
    return 0


def cache(action: str) -> int:
    store = Cache(cache_folder())
    print(store.folder)
    for stage in STAGES:
        files = store.files(stage)
        size = sum(file.stat().st_size for file in files) / 1e6
        for file in files if action == "clear" else ():
            file.unlink(missing_ok=True)
        print(
            f"{stage:<10}{len(files):>7} entries{size:>9.1f} MB{' removed' * (action == 'clear')}"
        )
    return 0


def reducts(overrides: list[str], config_dir: str | None, limit: int, rules: bool) -> int:
    parsed = [parse_override(text, multirun=False) for text in overrides]
    cell = make_plan(Composer(config_dir), "config", parsed).cells[0]
    dataset = cell.dataset.build()
    if not hasattr(dataset.samples, "columns"):
        raise InputError("An exhaustive search needs a table: set dataset=table dataset.path=FILE.")
    for note in dataset.notes:
        say(note)
    X, y, names = dataset.samples, dataset.labels, dataset.samples.columns
    y = y if dataset.y.ndim == 1 else [";".join(sorted(labels)) for labels in y]
    reading = {k: v for k, v in cell.reducer.arguments.items() if k in {"discretize", "n_bins"}}
    shortest = roughset.shortest_reduct(X, y, **reading)
    print(f"dependency: {roughset.dependency(X, y, **reading):.4f}")
    print("core:", ", ".join(names[roughset.core(X, y, **reading)]) or "none")
    print("shortest:", ", ".join(names[list(shortest)]))
    for rule in roughset.decision_rules(X, y, shortest, **reading) if rules else ():
        print(rule)
    found = roughset.all_reducts(X, y, limit=limit, **reading)
    print(f"{len(found)} reducts:")
    for reduct in found:
        print(" ", ", ".join(names[list(reduct)]))
    return 0


def pack_reuters(archive: str, destination: str) -> int:
    pack_counts(Path(archive), Path(destination))
    return 0


def _out_folder(out: str | None) -> Path:
    if out:
        return Path(out).expanduser()
    RUNS.mkdir(parents=True, exist_ok=True)
    return RUNS / Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M%S}-", dir=RUNS)).name


def _report(folder: Path, results: Results, stored: dict[str, bytes]) -> int:
    """Draw the report, publish it beside `stored`, and print the summary."""
    document, files = render(results)
    output.publish(folder, stored | files, keep_others=not stored)
    print_summary(document, results, folder)
    return 1 if len(results.failed) else 0
