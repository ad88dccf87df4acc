"""The decorator behind every compiled kernel, and the form in which kernels take a matrix."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from reductlab.arrays import Floats, Ints, Matrix

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, without the GIL, and keep the machine code if a folder allows it."""
    try:
        return cast(Function, numba.njit(function, cache=True, nogil=True, error_model="numpy"))
    except RuntimeError:  # neither the package nor the home folder is writable
        return cast(Function, numba.njit(function, nogil=True, error_model="numpy"))


def raw(X: Matrix) -> tuple[Ints, Ints, Floats]:
    """A CSR or CSC matrix's three arrays, with fixed index types so that kernels compile once."""
    return X.indptr.astype(np.int64), np.require(X.indices, np.int32), X.data
