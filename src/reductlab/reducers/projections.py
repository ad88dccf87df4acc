"""Rivals that select nothing, put together from scikit-learn."""

from sklearn.decomposition import TruncatedSVD
from sklearn.manifold import LocallyLinearEmbedding
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import Normalizer

from reductlab.schema import Count, Seed


def keep_all() -> None:
    """No reducer: the classifier sees every feature."""


def lle(
    n_components: Count = 100, n_neighbors: Count = 30, n_lsa: Count = 200, random_state: Seed = 0
) -> Pipeline:
    """Locally linear embedding. It cannot read sparse input, so it works on `n_lsa` LSA axes."""
    return make_pipeline(
        TruncatedSVD(n_lsa, random_state=random_state),
        Normalizer(),
        LocallyLinearEmbedding(
            n_neighbors=n_neighbors, n_components=n_components, random_state=random_state
        ),
    )
