"""The pyramid's ↓ and ↑ by whole factors, on the last two axes of NumPy arrays."""

from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Resizing: TypeAlias = Literal["nearest", "smooth"]
"""`smooth` averages areas going down and is bilinear going up."""


def downsample(image: NDArray[Any], factor: int, resizing: Resizing) -> Floats:
    """↓ factor, of samples of any type and layout. Sides round up."""
    if resizing == "nearest" or factor == 1:
        return image[..., ::factor, ::factor].astype(np.float32, copy=False)
    for axis in (-2, -1):
        image = image.swapaxes(axis, 0)
        total = image[::factor].astype(np.float32)
        for phase in range(1, min(factor, len(image))):
            part = image[phase::factor]
            total[: len(part)] += part
        if rest := len(image) % factor:
            total[-1] *= factor / rest
        # Whole rows add fast in any layout. Columns need planes, and by then half the work is gone.
        image = np.ascontiguousarray(total.swapaxes(0, axis))
    image *= 1 / factor**2
    return image


def enlarge(image: Floats, factor: int, resizing: Resizing) -> Floats:
    """↑ factor."""
    for axis in (-1, -2):
        shape = list(image.shape)
        shape[axis] *= factor
        larger = np.empty(shape, image.dtype)
        # One run over all the lines is much faster. What it mixes up at their ends is put right below.
        source, target = (x.reshape(-1, *shape[len(shape) + axis + 1 :]) for x in (image, larger))
        slope = source[1:] - source[:-1]
        for phase in range(factor):
            offset = 0.0 if resizing == "nearest" else (phase + 0.5) / factor - 0.5
            inner, edge = (slice(1, None), 0) if offset < 0 else (slice(None, -1), -1)
            np.add(source[inner], offset * slope, out=target[phase::factor][inner])
            larger.swapaxes(axis, 0)[phase::factor][edge] = image.swapaxes(axis, 0)[edge]
        image = larger
    return image
