"""Images as tables with one numeric column a pixel."""

import numpy as np
import pandas as pd
import sklearn.datasets

from reductlab.datasets.dataset import Dataset
from reductlab.datasets.files import existing
from reductlab.datasets.formats.npz import read_arrays
from reductlab.support.arrays import Array, Bools
from reductlab.support.errors import InputError


def load_digits() -> Dataset:
    """1,797 digits of 8 by 8 pixels, as a table with one column a pixel."""
    digits = sklearn.datasets.load_digits()
    return pixel_table(digits.images, digits.target, "scikit-learn digits", None)


def load_npz(
    path: str, images: str = "X", label: str = "y", test_path: str | None = None
) -> Dataset:
    """Read images as a table with one column a pixel.

    Parameters
    ----------
    path : str
        An archive from `numpy.savez`.
    images : str
        The array of shape (n, height, width), with optional channels, or (n, m).
    label : str
        The array of n classes.
    test_path : str or None
        A second file that holds the test rows.
    """
    parts = [read_arrays(name, images, label) for name in (path, test_path) if name]
    if len({pixels.shape[1:] for pixels, _ in parts}) > 1:
        raise InputError("The training and test images differ in shape; resize one set.")
    pixels, labels = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    is_test = np.arange(len(labels)) >= len(parts[0][1]) if test_path else None
    return pixel_table(pixels, labels, existing(path).name, is_test)


def pixel_table(pixels: Array, labels: Array, source: str, is_test: Bools | None) -> Dataset:
    shape = pixels.shape[1:]
    names = ["pixel_" + "_".join(map(str, place)) for place in np.ndindex(shape)]
    frame = pd.DataFrame(pixels.reshape(len(pixels), -1).astype(float), columns=names)
    image_shape = shape if len(shape) > 1 else None
    return Dataset(frame, labels.astype(str).tolist(), source, is_test, image_shape=image_shape)
