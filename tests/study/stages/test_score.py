"""Scores against scikit-learn's."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from reductlab.study.stages.score import relevant_features, score

from helpers import option

N_CLASSES = 4
CLASSES = st.integers(0, N_CLASSES - 1)
LABEL_SETS = st.lists(st.integers(0, 1), min_size=N_CLASSES, max_size=N_CLASSES)


@pytest.mark.parametrize("label", [CLASSES, LABEL_SETS], ids=["one label", "several"])
@settings(max_examples=25)
@given(data=st.data())
def test_scores_agree_with_scikit_learn(label, data):
    rows = data.draw(st.lists(st.tuples(label, label), min_size=1, max_size=6).filter(np.any))
    truth, predicted = np.array(rows).swapaxes(0, 1)
    occurring = np.unique(rows if truth.ndim == 1 else np.nonzero(rows)[-1])
    found = score(truth, predicted, N_CLASSES)

    def expected(labels, average=None):
        return metrics.precision_recall_fscore_support(
            truth, predicted, labels=labels, average=average, zero_division=0
        )

    by_class = found.precision, found.recall, found.f1, found.support
    np.testing.assert_allclose(by_class, expected(range(N_CLASSES)))
    assert (found.macro_precision, found.macro_f1) == pytest.approx(
        expected(occurring, "macro")[::2]
    )
    assert found.micro_f1 == pytest.approx(expected(occurring, "micro")[2])
    assert found.correct.tolist() == [ours == theirs for ours, theirs in rows]
    assert found.accuracy == found.correct.mean()


def test_relevant_words_are_stemmed_as_the_terms_are():
    words = frozenset(["running", "oils"])
    stemming = option("vectorizer", "reductlab.TextVectorizer", stemmer="porter")
    foreign = option("vectorizer", "sklearn.feature_extraction.text.CountVectorizer")
    assert relevant_features(words, stemming) == {"run", "oil"}
    assert relevant_features(frozenset(["corns"]), stemming) == {"corn"}
    assert relevant_features(words, foreign) == relevant_features(words, None) == words
