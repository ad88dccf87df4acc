"""Images as tables with one numeric column a pixel."""

import zipfile

import numpy as np
import pandas as pd
import sklearn.datasets

from reductlab.arrays import Array, Bools
from reductlab.datasets.dataset import Dataset
from reductlab.datasets.files import existing
from reductlab.errors import InputError


def load_digits() -> Dataset:
    digits = sklearn.datasets.load_digits()
    return _pixel_table(digits.images, digits.target, "scikit-learn digits", None)


def load_npz(
    path: str, images: str = "X", label: str = "y", test_path: str | None = None
) -> Dataset:
    """`images` names an array of shape (n, height, width), with optional channels, or (n, m)."""
    parts = [_arrays(name, images, label) for name in (path, test_path) if name]
    if len({pixels.shape[1:] for pixels, _ in parts}) > 1:
        raise InputError("The training and test images differ in shape; resize one set.")
    pixels, labels = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    is_test = np.arange(len(labels)) >= len(parts[0][1]) if test_path else None
    return _pixel_table(pixels, labels, existing(path).name, is_test)


def _arrays(path: str, images: str, label: str) -> tuple[Array, Array]:
    try:
        with np.load(existing(path)) as file:
            names = {name.casefold(): name for name in file} | {name: name for name in file}
            found = [names.get(key) or names.get(key.casefold()) for key in (images, label)]
            if None in found:
                raise InputError(
                    f"Set dataset.images and dataset.label to arrays of {path}: {list(file)}."
                )
            pixels, labels = (file[name] for name in found)
    except InputError:
        raise
    except (ValueError, TypeError, EOFError, zipfile.BadZipFile):
        raise InputError(f"{path} is not an .npz of plain arrays; use numpy.savez.") from None
    if pixels.dtype.kind not in "biuf" or not 2 <= pixels.ndim <= 4 or labels.size != len(pixels):
        raise InputError(
            f"{path}: {images} has shape {pixels.shape} and {label} has {labels.shape}. Save one "
            "numeric image and one label for each sample."
        )
    if np.isinf(pixels).any():
        raise InputError(f"{path}: {images} holds infinity; replace it with a number or NaN.")
    return pixels, labels.ravel()


def _pixel_table(pixels: Array, labels: Array, source: str, is_test: Bools | None) -> Dataset:
    shape = pixels.shape[1:]
    names = ["pixel_" + "_".join(map(str, place)) for place in np.ndindex(shape)]
    frame = pd.DataFrame(pixels.reshape(len(pixels), -1).astype(float), columns=names)
    image_shape = shape if len(shape) > 1 else None
    return Dataset(frame, labels.astype(str).tolist(), source, is_test, image_shape=image_shape)
