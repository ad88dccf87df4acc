"""Selection by chance."""

from scipy import sparse
from sklearn.utils import check_random_state

from reductlab.arrays import Ints
from reductlab.reducers.baselines.base import Baseline
from reductlab.roughset.table import DecisionTable


class RandomChoice(Baseline):
    """Columns drawn uniformly: the floor for every other method.

    Parameters
    ----------
    max_features : int or None
        Keep this many columns. None ranks them all.
    discretize : {"auto", "presence", "categorical", "quantile", "uniform", "supervised"}
        How values become categories. With "auto", sparse input means presence, floats are binned by
        quantile, and other values stand as they are.
    n_bins : int
        Bins for "quantile" and "uniform".
    random_state : int, RandomState or None
        Seeds the draw.
    """

    def _best_columns(self, table: DecisionTable, labels: sparse.csr_array, k: int) -> Ints:
        return check_random_state(self.random_state).permutation(table.n_attributes)[:k]
