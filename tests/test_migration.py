"""An old config plans the cells that it did, whatever has become of the defaults."""

import copy
import inspect
import re
import shutil
from pathlib import Path

import pytest
import yaml

import reductlab
from reductlab import FCQR, InputError, datasets, migration
from reductlab.reducers import baselines
from reductlab.study.config import composer
from reductlab.study.config.component import locate
from reductlab.study.config.settings import CellSettings, RunSettings
from reductlab.study.stages.split import Splitter
from reductlab.support.folders import config_folder

from helpers import plan, write

STORED = Path(__file__).with_name("stored")
NOW = migration.defaults_of(migration.FORMAT_VERSION)
ADVICE = "Old configs would change. The head of migration/formats.yaml says which line to add."


def packaged(path):
    return yaml.safe_load((config_folder() / f"{path}.yaml").read_text())


def targets():
    """Those that conf/ names, and every public estimator and loader."""
    text = "".join(file.read_text() for file in config_folder().rglob("*.yaml"))
    found = {*re.findall(r"_target_: (reductlab[\w.]+)", text), *NOW["targets"]}
    for module in (reductlab, baselines, datasets):
        for name in module.__all__:
            public = getattr(module, name)
            is_concrete = hasattr(public, "fit") and name != "Baseline"
            if is_concrete or name.startswith(("load_", "make_")):
                found.add(f"{module.__name__}.{name}")
    return sorted(found)


@pytest.mark.parametrize("target", targets())
def test_no_key_or_default_of_a_target_changes_unrecorded(target):
    parameters = dict(inspect.signature(locate(target)).parameters)
    parameters.pop("random_state", None)
    defaults = {n: "???" if p.default is p.empty else p.default for n, p in parameters.items()}
    defaults = {n: list(v) if isinstance(v, tuple) else v for n, v in defaults.items()}
    recorded = NOW["targets"].get(target, {"the target": "is absent"})
    assert repr(sorted(defaults.items())) == repr(sorted(recorded.items())), ADVICE
    by_position = [n for n, p in parameters.items() if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert by_position == list(recorded)[: len(by_position)], ADVICE


def test_no_setting_or_file_of_conf_changes_unrecorded():
    config = packaged("config")
    chosen = {group: name for entry in config.pop("defaults")[1:] for group, name in entry.items()}
    assert chosen == NOW["choices"] | {"experiment": None}, ADVICE
    settings = CellSettings.of(config).model_dump() | RunSettings.of(config).model_dump()
    assert settings == NOW["settings"], ADVICE
    assert {path: packaged(path) for path in NOW["files"]} == NOW["files"], ADVICE
    assert list(migration._formats()) == list(range(1, migration.FORMAT_VERSION + 1))
    assert len(NOW["paths"]) == len(NOW["targets"])  # no two have the same last name


def old(version, text="", *overrides):
    write("old/old.yaml", f"defaults: [config, _self_]\nformat_version: {version}\n{text}\n")
    return plan(*overrides, config_dir="old", config_name="old")


def replayed(made):
    write("again/resolved_config.yaml", made.stored_config)
    return plan(config_dir="again", config_name="resolved_config")


def change_the_defaults(monkeypatch):
    conf = Path(shutil.copytree(config_folder(), "conf")).resolve()
    primary = (conf / "config.yaml").read_text()
    for before, after in {"r8": "r52", "svm": "tree", "folds: 3": "folds: 4"}.items():
        primary = primary.replace(before, after)
    (conf / "config.yaml").write_text(primary)
    for path, line in {
        "reducer/fcqr": "n_pairs: 9",
        "reducer/iqr": "min_df: 9",
        "vectorizer/tfidf": "tf: log",
        "split/holdout": "group_duplicates: true",
    }.items():
        write(conf / f"{path}.yaml", f"{(conf / f'{path}.yaml').read_text()}{line}\n")
    monkeypatch.setattr(composer, "config_folder", lambda: conf)
    signature = inspect.signature(FCQR)
    parameters = [
        parameter.replace(default="fit") if name == "budget" else parameter
        for name, parameter in signature.parameters.items()
    ]
    changed = signature.replace(parameters=parameters)
    monkeypatch.setattr(FCQR, "__signature__", changed, raising=False)


def test_old_configs_lean_on_neither_conf_nor_signatures(monkeypatch):
    def plans():
        yield old(1, "parts: [paper/equal_size]", "seed=0", "classifier=nb")
        yield old(2, "sweep: {reducer: [fcqr, iqr]}")
        yield old(2, "sweep: {reducer._target_: [reductlab.FCQR, reductlab.QuickReduct]}")
        for folder in ("v1", "v1_texts", "v2"):
            yield plan(config_dir=STORED / folder, config_name="resolved_config")

    before = list(plans())
    change_the_defaults(monkeypatch)
    (today,) = plan().cells
    assert (today.dataset.name, today.reducer.arguments["budget"]) == ("r52", "fit")
    assert list(plans()) == before
    assert list(map(replayed, before)) == before


def test_each_format_keeps_its_own_defaults():
    def cell(version):
        text = "sweep: {split.max_train: [10, 20], reducer: [fcqr, iqr]}"
        return old(version, text, "dataset=table", "dataset.path=t.csv").cells[0]

    first, second = cell(1), cell(2)
    assert (first.dataset.arguments["label"], second.dataset.arguments["label"]) == (-1, None)
    assert (first.settings.timed, second.settings.timed) == (False, True)
    assert (first.n_validation_folds, second.n_validation_folds) == (3, 0)
    # This one was stored before there was a key `every_method`.
    assert plan(config_dir=STORED / "v2", config_name="resolved_config").cells[0].n_validation_folds


def test_format_1_parts_are_frozen():
    cells = old(1, "parts: [paper/projections]").cells
    assert {cell.reducer.arguments.get("max_features") for cell in cells} == {50, None}


def test_format_1_records_own_values_but_not_those_of_its_first_part():
    recorded = "{reducer: {fcqr: {_target_: reductlab.FCQR, max_features: 25, n_pairs: 7}}}"
    text = f"parts: [paper/equal_size, paper/accuracy]\nswept_options: {recorded}"
    cells = old(1, text, "seed=0", "reducer=fcqr", "classifier=nb", "dataset=r8").cells
    arguments = [cell.reducer.arguments for cell in cells]
    assert [(each["max_features"], each["n_pairs"]) for each in arguments] == [(25, 7), (None, 7)]


def test_a_nested_target_gets_its_old_defaults_by_any_path():
    steps = "[{_target_: reductlab.gone.FCQR, _args_: [9]}, {_target_: sklearn.svm.SVC}]"
    option = f"{{_target_: sklearn.pipeline.make_pipeline, _args_: {steps}}}"
    (cell,) = old(2, f"options: {{classifier: {{mine: {option}}}}}", "classifier=mine").cells
    assert cell.classifier.arguments["_args_"][0]["budget"] == "cut"
    assert cell.classifier.build()[0].max_features == 9


def test_one_line_gives_null_its_old_meaning(monkeypatch):
    formats = copy.deepcopy(migration._formats())
    splitter = f"{Splitter.__module__}.Splitter"
    formats[3]["null_was"] = {"settings": {"timeout": 9}, "targets": {splitter: {"max_train": 50}}}
    monkeypatch.setattr(migration, "_formats", lambda: formats)
    monkeypatch.setattr(migration, "defaults_of", migration.defaults_of.__wrapped__)
    swept = "sweep: {split.max_train: [null, 20]}"
    made = old(2, swept)
    assert [cell.split.arguments["max_train"] for cell in made.cells] == [50, 20]
    assert made.cells[0].settings.timeout == 9 and replayed(made) == made
    current = old(3, swept).cells[0]
    assert current.split.arguments["max_train"] is current.settings.timeout is None


def test_old_targets_are_renamed_in_a_users_files_and_overrides():
    write("own/split/mine.yaml", "_target_: reductlab.study.splits.Splitter\nkind: kfold\n")
    write("own/study.yaml", "defaults: [config, {override split: mine}]\n")
    backend = "backend._target_=reductlab.study.backends.LocalBackend"
    for words, name in [(["split=mine", backend], "config"), ([], "study")]:
        made = plan(*words, config_dir="own", config_name=name)
        assert made.cells[0].split.build() == Splitter("kfold")
        assert not re.search(r"study\.(splits|backends)", made.stored_config)


def test_values_that_format_2_carried_over_reach_another_option():
    (cell,) = plan("reducer=iqr", config_dir=STORED / "v2", config_name="resolved_config").cells
    assert cell.reducer.arguments["max_features"] == 8


@pytest.mark.parametrize(
    ("version", "message"),
    [("99\ndefaults_of: 1", "newer reductlab"), (0, "not allowed"), ("old", "not allowed")],
)
def test_an_unknown_format_is_refused(version, message):
    with pytest.raises(InputError, match=message):
        old(version)
