"""With no reducer or classifier named, the data set decides while the run is planned."""

import numpy as np
import pandas as pd
import pytest
import yaml
from scipy import sparse
from sklearn.datasets import dump_svmlight_file

import reductlab
from reductlab import FCQR, ImprovedQuickReduct, InputError, TextVectorizer
from reductlab.datasets import Dataset
from reductlab.datasets.formats import arff

from helpers import news, plan, write

CORPUS, TERMS, TABLE = ("fcqr", "svm"), ("fuzzy_boundary", "svm"), ("validated", "trees")


def methods(made):
    return [(cell.reducer.name, cell.classifier.name) for cell in made.cells]


def replayed(made, *overrides):
    write("again/resolved_config.yaml", made.stored_config)
    return plan(*overrides, config_dir="again", config_name="resolved_config")


def own_texts():
    return Dataset(news().text.tolist(), news().label.tolist(), "mine")


def own_table():
    return Dataset(pd.DataFrame({"x": np.arange(20.0)}), ["a", "b"] * 10, "mine")


def write_libsvm(path, density):
    X = sparse.random_array((60, 200), density=density, rng=0, format="csr")
    dump_svmlight_file(X, np.arange(60) % 2, path)


@pytest.mark.parametrize(
    ("words", "expected", "tokenizer"),
    [
        ("", CORPUS, "letters"),
        ("dataset=sogou", CORPUS, "chinese"),
        ("dataset=sentence_polarity vectorizer=stemmed", CORPUS, "letters"),
        ("dataset=text_table dataset.path=t.csv", TERMS, "words"),
        ("dataset=text_folders dataset.path=t vectorizer=bigrams", TERMS, "words"),
        ("dataset=text_table dataset.path=t.csv dataset.tokenizer=letters", TERMS, "letters"),
        ("dataset=text_table dataset.path=t.csv reducer=fcqr", CORPUS, "words"),
        ("dataset=table dataset.path=t.csv", TABLE, "words"),
        ("dataset=wine reducer=auto", TABLE, "letters"),
        ("dataset=wine classifier=svm", ("validated", "svm"), "letters"),
        ("dataset=wine reducer=entropy", ("entropy", "trees"), "letters"),
        ("experiment=thresholds dataset=wine ~sweep out=null", CORPUS, "letters"),
    ],
)
def test_the_data_set_decides_and_the_stored_config_names_it(words, expected, tokenizer):
    made = plan(*words.split())
    stored = yaml.safe_load(made.stored_config)
    assert (
        methods(made) == [expected] == [(stored["reducer"]["name"], stored["classifier"]["name"])]
    )
    assert made.cells[0].vectorizer.arguments["tokenizer"] == tokenizer
    assert replayed(made) == made


def test_a_sweep_over_kinds_of_data(monkeypatch):
    made = plan("dataset=r8,wine,text_table", "dataset.path=t.csv", "reducer.max_features=5")
    assert methods(made) == [CORPUS, TABLE, TERMS]
    assert {cell.reducer.arguments["max_features"] for cell in made.cells} == {5}
    assert methods(replayed(made, "dataset=iris,r52")) == [TABLE, CORPUS]
    monkeypatch.setitem(reductlab.study.config.methods.FOR_TABLES, "reducer", "entropy")
    assert replayed(made) == made


def test_auto_among_swept_reducers():
    cells = plan("dataset=r8,wine", "reducer=auto,fcqr").cells
    assert [cell.swept["reducer"] for cell in cells] == ["fcqr", "validated", "fcqr"]
    stored = yaml.safe_load(plan("dataset=wine", "reducer=auto,none").stored_config)
    assert stored["sweep"] == {"reducer": ["validated", "none"]}


def test_an_option_of_ones_own_may_be_named_auto():
    options = "options: {reducer: {auto: {_target_: reductlab.EntropyReducer}}}\n"
    write("c/mine.yaml", "defaults: [config, _self_]\n" + options)
    made = plan("reducer=auto,none", config_dir="c", config_name="mine")
    assert made.cells[0].reducer.target == "reductlab.EntropyReducer"
    assert replayed(made) == made


def test_a_users_own_data_set_files():
    write("c/dataset/mails.yaml", "_target_: reductlab.datasets.load_text_table\npath: m.csv\n")
    write("c/dataset/texts.yaml", f"_target_: {__name__}.own_texts\n")
    write("c/dataset/rows.yaml", f"_target_: {__name__}.own_table\n")
    made = plan("dataset=mails,texts,rows", config_dir="c")
    assert methods(made) == [TERMS, TERMS, TABLE]
    assert {cell.vectorizer.arguments["tokenizer"] for cell in made.cells} == {"words"}


def test_only_files_that_stay_sparse_get_the_methods_for_terms(monkeypatch):
    monkeypatch.setattr(arff, "MAX_FILLED_CELLS", 100)
    write_libsvm("sparse.txt", 0.02)
    write_libsvm("full.svm", 1.0)
    head = "@relation r\n" + "".join(f"@attribute w{i} numeric\n" for i in range(40))
    head += "@attribute class {a,b}\n@data\n"
    write("sparse.arff", head + "".join(f"{{{i} 1, 40 {'ab'[i % 2]}}}\n" for i in range(40)))
    write("full.arff", head + "".join(f"{f'{i},' * 40}{'ab'[i % 2]}\n" for i in range(40)))
    made = plan("dataset=table", "dataset.path=sparse.txt,full.svm,sparse.arff,full.arff")
    assert methods(made) == [TERMS, TABLE, TERMS, TABLE]
    assert replayed(made) == made


def test_results_name_what_ran_on_each_data_set():
    news().to_csv("news.csv", index=False)
    words = "dataset=iris,text_table dataset.path=news.csv backend.n_jobs=1 out=o"
    reductlab.run(*words.split())
    cells = pd.read_csv("o/results.csv")
    assert list(zip(cells.reducer, cells.classifier, strict=True)) == [TABLE, TERMS]
    assert cells.accuracy.min() > 0.6


def test_a_files_keys_reach_the_method_that_the_data_chooses():
    start = "defaults: [config, {override dataset: wine}, _self_]\n"
    write("c/sized.yaml", start + "reducer: {max_features: 3}\n")
    write("c/named.yaml", start + "reducer: {_target_: reductlab.EntropyReducer, name: mine}\n")
    write("c/wrong.yaml", start + "reducer: {min_sigma: 3}\n")
    sized, named = (
        plan(config_dir="c", config_name=n).cells[0].reducer for n in ("sized", "named")
    )
    assert (sized.name, sized.arguments["max_features"]) == ("validated", 3)
    assert (named.name, named.target) == ("mine", "reductlab.EntropyReducer")
    with pytest.raises(InputError, match="add reducer=fcqr"):
        plan(config_dir="c", config_name="wrong")


def test_a_key_that_the_default_lacks_names_its_owner():
    with pytest.raises(InputError, match=r"validated has no key min_correlation.*add reducer=fcqr"):
        plan("dataset=wine", "reducer.min_correlation=0.2")
    with pytest.raises(InputError, match=r"trees has no key C.*add classifier=svm"):
        plan("dataset=wine", "classifier.C=2")
    with pytest.raises(InputError, match="Did you mean max_features"):
        plan("dataset=wine", "reducer.max_feature=2")


def test_old_configs_keep_their_methods():
    write("c/old.yaml", "defaults: [config, _self_]\nformat_version: 2\n")
    made = plan("dataset=text_table", "dataset.path=t.csv", config_dir="c", config_name="old")
    (cell,) = made.cells
    assert methods(made) == [CORPUS]
    assert cell.reducer.arguments["budget"] == "cut"
    assert cell.vectorizer.arguments["tokenizer"] == "letters"


def test_a_budget_is_fitted_unless_an_experiment_says_otherwise():
    assert FCQR().budget == ImprovedQuickReduct().budget == "fit"
    assert plan("reducer.max_features=9").cells[0].reducer.arguments["budget"] == "fit"
    cells = plan("experiment=paper/lexicon").cells
    assert {cell.reducer.arguments.get("budget") for cell in cells} == {"cut", None}


def test_only_a_size_that_is_left_open_depends_on_the_classifier():
    def n_reducers(*words):
        return len(
            {cell.reducer for cell in plan("dataset=wine", "classifier=svm,nb", *words).cells}
        )

    assert n_reducers() == 2
    assert n_reducers("reducer.max_features=3") == n_reducers("reducer=neighborhood") == 1


def test_each_classifier_gets_the_size_that_it_needs():
    X = np.random.default_rng(0).normal(size=(300, 3))
    pd.DataFrame(X, columns=list("abc")).assign(label=X[:, 0] * X[:, 1] > 0).to_csv(
        "t.csv", index=False
    )
    write("c/classifier/blind.yaml", "_target_: sklearn.dummy.DummyClassifier\n")
    words = "dataset=table dataset.path=t.csv classifier=blind,knn backend.n_jobs=1"
    assert reductlab.run(*words.split(), config_dir="c").cells.n_features.tolist() == [1, 2]


def test_no_pure_block_is_named_as_the_cause(cli):
    rows = pd.DataFrame({"sex": list("fm") * 200, "label": list("ab") * 160 + list("ba") * 40})
    rows.to_csv("t.csv", index=False)
    words = ["dataset=table", "dataset.path=t.csv", "backend.n_jobs=1"]
    status = reductlab.run(*words, "reducer=fcqr").cells.status[0]
    assert "no block is pure" in status and "reducer=validated" in status
    assert reductlab.run(*words).selected.feature.tolist() == ["sex"]
    rows.assign(label=list("ab") * 200).to_csv("t.csv", index=False)
    status = reductlab.run(*words, "reducer=fcqr", "reducer.min_df=999").cells.status[0]
    assert "reducer.min_df=999" in status and "pure" not in status


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Error 404, v2 at 3.5", ["3.5", "404", "at", "error", "v2"]),
        ("Ошибка 404, Größe v2 3.5", ["3.5", "404", "größe", "v2", "ошибка"]),
        ("हिन्दी 北京a1", ["a1", "हिन्दी", "京", "北"]),
    ],
)
def test_words_are_letters_and_digits_in_any_script(text, terms):
    assert TextVectorizer(tokenizer="words").fit([text]).terms_.tolist() == terms


def test_a_table_with_a_label_that_every_row_has():
    rows = [f"{n % 2},{n % 3},{'xy'[n % 2]};z" for n in range(40)]
    write("t.csv", "\n".join(["a,b,tags", *rows]))
    keys = ["dataset=table", "dataset.path=t.csv", "dataset.label_separator=';'", "reducer=none"]
    assert reductlab.run(*keys).cells.accuracy.tolist() == [1]
