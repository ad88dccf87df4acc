"""A run's results as users get them: the stored tables, and the model of any cell."""

from typing import TYPE_CHECKING, Self

from reductlab.store import StoredRun

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline


class Results(StoredRun):
    """What `reductlab.run` returns, and what `Results.load` reads from a result folder."""

    @classmethod
    def of(cls, run: StoredRun) -> Self:
        return cls(**vars(run))

    def pipeline(self, cell: int | None = None, all_rows: bool = False) -> "Pipeline":
        """A cell as a fitted scikit-learn pipeline, which takes raw texts or a DataFrame.

        It is fitted anew from the stored config, on the cell's training rows, and so gives the
        stored test score. If the data has changed since, this raises `InputError`.

        Parameters
        ----------
        cell : int or None
            A number from `cells.cell`. None takes the best on validation.
        all_rows : bool
            Keep the selection, and fit the classifier on all labelled rows, as `reductlab predict`
            does. A source's own test rows never train.
        """
        from reductlab.study.serving.model import (
            refitted,  # it loads Hydra, which reading does not need
        )

        return refitted(self, cell, all_rows=all_rows).pipeline
