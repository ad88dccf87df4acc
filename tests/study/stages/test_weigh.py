"""From a split's rows to the numbers that reducers and classifiers get."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from reductlab import InputError, TextVectorizer
from reductlab.columns import fit_frame
from reductlab.datasets import Dataset
from reductlab.study.stages.classify import classifier_input
from reductlab.study.stages.load import counts_tokens, texts_of, tokenize, tokenizing_of
from reductlab.study.stages.reduce import Reduction
from reductlab.study.stages.steps import TableEncoder
from reductlab.support.errors import MissingCorpusError

from helpers import option, problem_of

TEXTS = ["oil oil gas", "corn", "gas corn", "oil zinc", "zinc"]
FOREIGN = "sklearn.feature_extraction.text."
#: The last two rows are tested. `gap` has the mean 3 and the deviation 2.
TABLE = pd.DataFrame(
    {
        "colour": ["red", "blue", "red", "red", "green", None],
        "gap": [1.0, 3.0, 5.0, np.nan, 7.0, np.nan],
        "same": [2.0, 2.0, 2.0, 2.0, 5.0, np.nan],
    }
)


def selected(problem, kind, features, for_tree=False, joined=None):
    """What a classifier gets."""
    model = DecisionTreeClassifier() if for_tree else LinearSVC()
    component = option("classifier", "sklearn.svm.LinearSVC", input=kind)
    return classifier_input(problem, component, Reduction(0, 0, 0, features, joined=joined), model)[
        1:
    ]


def dense(sides):
    return [side.toarray().tolist() for side in sides]


def test_texts_are_weighed_by_their_training_rows():
    problem = problem_of(
        TEXTS, "abbaa", vectorizer=option("vectorizer", "reductlab.TextVectorizer")
    )
    fitted = TextVectorizer().fit(TEXTS[:3])
    assert problem.feature_names.tolist() == ["corn", "gas", "oil"]
    assert (problem.y.tolist(), problem.classes) == ([0, 1, 1], ["a", "b"])
    assert dense(selected(problem, "table", None)) == dense(
        map(fitted.transform, (TEXTS[:3], TEXTS[3:]))
    )
    assert dense(selected(problem, "counts", np.array([2, 0]))) == [
        [[0, 2], [1, 0], [1, 0]],
        [[0, 1], [0, 0]],
    ]
    # Rows have unit length after the selection.
    assert dense(selected(problem, "weights", np.array([1]))) == [[[1], [0], [1]], [[0], [0]]]


def test_a_foreign_vectorizer_is_fitted_on_the_training_texts():
    problem = problem_of(
        TEXTS, "abbaa", vectorizer=option("vectorizer", FOREIGN + "CountVectorizer")
    )
    assert problem.feature_names.tolist() == ["corn", "gas", "oil"] and problem.table.dtype == float
    assert dense(selected(problem, "counts", None))[1] == [[0, 0, 1], [0, 0, 0]]
    hashing = option("vectorizer", FOREIGN + "HashingVectorizer", n_features=2)
    assert problem_of(TEXTS, "abbaa", vectorizer=hashing).feature_names.tolist() == ["0", "1"]
    with pytest.raises(InputError, match="cannot be fitted"):
        problem_of(TEXTS, "abbaa", 2, option("vectorizer", FOREIGN + "CountVectorizer", min_df=9))


def test_only_our_vectorizer_counts_tokens_once_for_all_splits():
    ours = option("vectorizer", "reductlab.TextVectorizer")
    foreign = option("vectorizer", FOREIGN + "CountVectorizer")
    assert counts_tokens(ours) and not counts_tokens(foreign) and tokenizing_of(foreign) is None
    for keys, is_the_same in [({"min_df": 2}, True), ({"tokenizer": "whitespace"}, False)]:
        other = option("vectorizer", "reductlab.TextVectorizer", **keys)
        assert (tokenizing_of(other) == tokenizing_of(ours)) == is_the_same
    dataset = Dataset(TEXTS, list("abbaa"), "mine")
    tokenized = tokenize(dataset, ours)
    assert texts_of(dataset, foreign) == TEXTS and tokenized.counts.matrix.sum() == 9
    assert not tokenized.notes
    (note,) = tokenize(
        Dataset(["石油价格上涨了很多", "小麦今年丰收了啊"], ["a", "b"], "mine"), ours
    ).notes
    assert note.startswith("Warning: ") and "vectorizer.tokenizer=" in note
    with pytest.raises(MissingCorpusError):
        texts_of(Dataset(tokenized.counts, list("abbaa"), "mine", digests=dataset.digests), foreign)


def test_a_very_wide_matrix_keeps_the_columns_that_training_uses(monkeypatch):
    X = sparse.csr_array(([1, 2, 3, 4, 5, 6], ([0, 1, 2, 2, 2, 2], [5, 2, 0, 3, 5, 6])), (3, 7))
    narrow = problem_of(X, "aba", 1)
    assert narrow.columns_in_use is None and narrow.feature_names.tolist() == list("0123456")
    monkeypatch.setattr("reductlab.study.stages.weigh.MAX_IDLE_COLUMNS", 0)
    wide = problem_of(X, "aba", 1, feature_names=np.array(list("abcdefg")))
    assert (wide.columns_in_use.tolist(), wide.feature_names.tolist()) == ([2, 5], ["c", "f"])
    assert dense(selected(wide, "counts", None)) == [[[0, 1], [2, 0]], [[0, 5]]]


def test_a_pair_weighs_as_much_as_the_lesser_of_its_terms():
    X = sparse.csr_array([[3.0, 4, 9], [0, 1, 1], [6, 8, 8]])
    problem, pairs = problem_of(X, "aba", 1), np.array([[0, 2], [1, 1]])
    found = selected(problem, "weights", np.arange(3), joined=pairs)
    assert dense(found) == [[[0.6, 0.8], [0, 1]], [[0.6, 0.8]]]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("is_large", [False, True])
def test_a_table_is_encoded_by_its_training_rows(is_large, monkeypatch):
    if is_large:
        monkeypatch.setattr("reductlab.study.stages.steps.LARGE_TABLE", 12)
        monkeypatch.setattr("reductlab.study.stages.steps.MIN_BATCH_ROWS", 3)
        monkeypatch.setattr("reductlab.study.stages.steps.BATCH_CELLS", 1)
    problem = problem_of(TABLE, "ababab")
    # Red, blue; gap, whether it is missing; same.
    train = [[1, 0, -1, 0, 0], [0, 1, 0, 0, 0], [1, 0, 1, 0, 0], [1, 0, 0, 1, 0]]
    assert dense(selected(problem, "weights", None)) == [train, [[0, 0, 2, 0, 3], [0, 0, 0, 1, 0]]]
    assert dense(selected(problem, "weights", np.array([2, 1])))[1] == [[2, 0, 3], [0, 1, 0]]
    bins, later = selected(problem, "counts", np.array([1]))
    assert (bins @ bins.T).toarray().tolist() == np.eye(4).tolist()
    assert later.toarray().tolist() == [[0] * 4, bins[3].toarray().ravel().tolist()]  # 7 has no bin
    as_read = selected(problem, "table", np.array([2, 0]))
    assert pd.concat(as_read, ignore_index=True).equals(
        TABLE[["colour", "same"]].astype({"colour": object})
    )
    for_tree = selected(problem, "weights", None, for_tree=True)[0]
    assert for_tree.tolist() == train if is_large else sparse.issparse(for_tree)


def test_a_tree_gets_a_large_table_dense_only_if_its_encoding_is_narrow(monkeypatch):
    monkeypatch.setattr("reductlab.study.stages.steps.LARGE_TABLE", 1)
    table = pd.DataFrame({"eight": np.arange(20) % 8, "nine": np.arange(20) % 9, "x": 0})
    problem = problem_of(table.assign(again=table.eight).astype(str), "ab" * 10)
    narrow, wide = (
        selected(problem, "weights", np.array(two), True)[0] for two in ([0, 3], [0, 1])
    )
    assert narrow.dtype == np.float32 and sparse.issparse(wide)


def test_each_column_is_encoded_at_its_own_width():
    table = pd.DataFrame({"one": list("ssss"), "three": list("pqrp"), "x": [0.5, 0.5, 9.5, 9.5]})
    assert TableEncoder("counts").fit(fit_frame(table)).owners_.tolist() == [0, 1, 1, 1, 2, 2]
    assert TableEncoder("weights").fit(fit_frame(table)).owners_.tolist() == [0, 1, 1, 1, 2]
