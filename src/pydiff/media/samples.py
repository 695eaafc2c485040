"""Sample types. The depth of an array comes from its type, never from its values."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Pixels = NDArray[Any]


def full_scale(dtype: DTypeLike) -> int:
    """Return the value of white."""
    dtype = np.dtype(dtype)
    return 1 if dtype.kind == "f" else 2 ** (8 * dtype.itemsize) - 1


def to_float(array: Pixels) -> NDArray[np.float32]:
    """Return samples as float32 in 0..1. A float32 array is returned as it is, not copied."""
    if array.dtype.kind == "f":
        return array.astype(np.float32, copy=False)
    return np.divide(array, np.float32(full_scale(array.dtype)), dtype=np.float32)


def from_float(array: Pixels, dtype: DTypeLike) -> Pixels:
    """Return samples in 0..1 as `dtype`, clipped and rounded."""
    result = np.clip(array, 0, 1)
    if np.dtype(dtype).kind != "f":
        result = to_float(result)
        result *= full_scale(dtype)
        np.rint(result, out=result)
    return result.astype(dtype, copy=False)


def store(array: NDArray[np.float32], black: int, *, out: Pixels) -> None:
    """Round samples that are within `black` and 1 to the type and range of `out`. `array` is overwritten."""
    scale = full_scale(out.dtype) / (1 - black)
    array *= scale
    if out.dtype.kind == "f":
        np.subtract(array, black * scale, out=out, casting="unsafe")
    else:
        array += 0.5 - black * scale  # the cast rounds down
        out[:] = array.astype(out.dtype)  # a cast straight into interleaved samples is slower


def row_bands(array: Pixels) -> list[slice]:
    """Return runs of rows of about a megapixel, for work whose temporaries should not be full size."""
    rows = max(1, 2**20 // array.shape[1])
    return [slice(top, top + rows) for top in range(0, len(array), rows)]


def with_type(array: Pixels, dtype: DTypeLike) -> Pixels:
    """Return the same picture at another depth."""
    if array.dtype == dtype:
        return array
    result = np.empty(array.shape, dtype)
    for band in row_bands(array):
        result[band] = from_float(to_float(array[band]), dtype)
    return result


def has_alpha(array: Pixels) -> bool:
    """Return whether the last channel is alpha."""
    return array.ndim == 3 and array.shape[2] in (2, 4)


def is_transparent(array: Pixels) -> bool:
    """Return whether any pixel is less than opaque."""
    return has_alpha(array) and bool(array[..., -1].min() < full_scale(array.dtype))


def fill_low_bits(array: Pixels, bits: int) -> None:
    """Scale samples of `bits` bits, which a decoder shifted up to 16, so that white is 65535. In place."""
    if 8 < bits < 16:
        for band in row_bands(array):
            array[band] |= array[band] >> bits


def unpremultiply(array: Pixels) -> None:
    """Divide the colours by the alpha channel, if there is one. In place."""
    for band in row_bands(array) if has_alpha(array) else ():
        values = to_float(array[band])
        color, alpha = values[..., :-1], values[..., -1:]
        np.divide(color, alpha, out=color, where=alpha > 0)
        array[band] = from_float(values, array.dtype)


def color_of(array: Pixels) -> Pixels:
    """Return a view of the colour channels: H×W×1 for grey, else H×W×3."""
    array = np.atleast_3d(array)
    return array[..., :-1] if has_alpha(array) else array
