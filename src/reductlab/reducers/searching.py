"""What the reducers that search for a crisp reduct share: a choice of engine."""

from abc import abstractmethod

from scipy import sparse

from reductlab.reducers.base import BaseReducer
from reductlab.roughset.plain import EngineName, engine_named
from reductlab.roughset.search import Engine, Found
from reductlab.roughset.table import DecisionTable


class SearchingReducer(BaseReducer):
    """Subclasses fill in `_search`.

    Attributes
    ----------
    n_operations_ : int or None
        The attribute values that the plain engine read. None with the tuned one.
    """

    engine: EngineName = "tuned"

    @abstractmethod
    def _search(self, table: DecisionTable, labels: sparse.csr_array, engine: Engine) -> Found:
        """As `_select`."""

    def _select(self, table: DecisionTable, labels: sparse.csr_array) -> Found:
        engine = engine_named(self.engine)
        found = self._search(table, labels, engine)
        self.n_operations_ = engine.n_operations
        return found
