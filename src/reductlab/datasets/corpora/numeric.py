"""Named tables of numbers: those that come with scikit-learn, and scikit-feature's."""

from typing import Literal

import sklearn.datasets

from reductlab.datasets.dataset import Dataset
from reductlab.datasets.matrices import pixel_table
from reductlab.datasets.table import load_table, with_probes
from reductlab.support.arguments import CountOrZero
from reductlab.support.errors import MissingCorpusError
from reductlab.support.folders import data_folder


def load_bundled(
    table: Literal["iris", "wine", "breast_cancer"], probes: CountOrZero = 0
) -> Dataset:
    """A numeric table that needs no download.

    Parameters
    ----------
    table : {"iris", "wine", "breast_cancer"}
        Which one.
    probes : int
        Shuffled copies to add of each column, as in `load_table`.
    """
    bunch = getattr(sklearn.datasets, f"load_{table}")(as_frame=True)
    labels = bunch.target_names[bunch.target].tolist()
    return with_probes(Dataset(bunch.data, labels, f"scikit-learn {table}"), probes)


def load_digits() -> Dataset:
    """1,797 digits of 8 by 8 pixels, as a table with one column a pixel."""
    digits = sklearn.datasets.load_digits()
    return pixel_table(digits.images, digits.target, "scikit-learn digits", None)


def load_matrix(matrix: str) -> Dataset:
    """One of scikit-feature's tables, from your own copy.

    Parameters
    ----------
    matrix : str
        Its name, such as "ORL". The file is `matrices/NAME.mat` in the data folder.
    """
    file = data_folder() / "matrices" / f"{matrix}.mat"
    if not file.exists():
        raise MissingCorpusError(
            f"matrices/{file.name} is not in the folder that REDUCTLAB_DATA names. It comes with "
            "the scikit-feature collection."
        )
    return load_table(str(file), format="matlab")
