"""Sample types. The depth of an array comes from its type, never from its values."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Pixels = NDArray[Any]


def full_scale(dtype: DTypeLike) -> int:
    """The value of white."""
    dtype = np.dtype(dtype)
    return 1 if dtype.kind == "f" else 2 ** (8 * dtype.itemsize) - 1


def to_float(array: Pixels) -> NDArray[np.float32]:
    """Samples as float32 in 0..1. A float32 array is returned as it is, not copied."""
    if array.dtype.kind == "f":
        return array.astype(np.float32, copy=False)
    return np.divide(array, np.float32(full_scale(array.dtype)), dtype=np.float32)


def from_float(array: Pixels, dtype: DTypeLike) -> Pixels:
    """Samples in 0..1 as `dtype`, clipped and rounded."""
    result = np.clip(array, 0, 1)
    if np.dtype(dtype).kind != "f":
        result = to_float(result)
        result *= full_scale(dtype)
        np.rint(result, out=result)
    return result.astype(dtype, copy=False)


def row_bands(array: Pixels) -> list[slice]:
    """Runs of rows of about a megapixel, for work whose temporaries should not be full size."""
    rows = max(1, 2**20 // array.shape[1])
    return [slice(top, top + rows) for top in range(0, len(array), rows)]


def with_type(array: Pixels, dtype: DTypeLike) -> Pixels:
    """The same picture at another depth."""
    if array.dtype == dtype:
        return array
    result = np.empty(array.shape, dtype)
    for band in row_bands(array):
        result[band] = from_float(to_float(array[band]), dtype)
    return result


def has_alpha(array: Pixels) -> bool:
    return array.ndim == 3 and array.shape[2] in (2, 4)


def color_of(array: Pixels) -> Pixels:
    """A view of the colour channels: H×W×1 for grey, else H×W×3."""
    array = np.atleast_3d(array)
    return array[..., :-1] if has_alpha(array) else array
