"""Downsampling and enlarging by whole factors, on the last two axes of NumPy arrays."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]
type Resizing = Literal["nearest", "smooth"]
"""`smooth` averages areas going down and is bilinear going up."""


def downsample(image: NDArray[Any], factor: int, resizing: Resizing) -> Floats:
    """Return the …×H×W image, of any sample type and layout, `factor` times smaller. Sides round up."""
    if resizing == "nearest" or factor == 1:
        return image[..., ::factor, ::factor].astype(np.float32, copy=False)
    for axis in (-2, -1):
        image = image.swapaxes(axis, 0)
        # Converting the first two lines as they are added saves a pass.
        paired = len(image) % factor != 1
        first = image[::factor]
        total = np.add(first, image[1::factor], dtype=np.float32) if paired else first.astype(np.float32)
        for phase in range(1 + paired, min(factor, len(image))):
            part = image[phase::factor]
            total[: len(part)] += part
        if rest := len(image) % factor:
            total[-1] *= factor / rest
        # Rows add fast in any memory layout, and columns only in separate planes. So rows go first.
        image = np.ascontiguousarray(total.swapaxes(0, axis))
    image *= 1 / factor**2
    return image


def enlarge(image: Floats, factor: int, resizing: Resizing) -> Floats:
    """Return the …×H×W image with `factor` times as many rows and columns."""
    if resizing == "nearest":
        return image.repeat(factor, -1).repeat(factor, -2)
    for axis in (-1, -2):
        shape = list(image.shape)
        shape[axis] *= factor
        larger = np.empty(shape, image.dtype)
        # Treating all rows, or all planes, as one long run is much faster. It mixes the end of each with the
        # start of the next, so the edges are copied afterwards.
        source, target = (x.reshape(-1, *shape[len(shape) + axis + 1 :]) for x in (image, larger))
        slope = source[1:] - source[:-1]
        # Each pixel becomes `factor` of them, which lie in pairs at equal distances before and after it.
        for before in range(factor // 2):
            after, distance = factor - 1 - before, 0.5 - (before + 0.5) / factor
            change = np.multiply(slope, distance, out=slope if factor < 4 else None)
            np.subtract(source[1:], change, out=target[before::factor][1:])
            np.add(source[:-1], change, out=target[after::factor][:-1])
            larger.swapaxes(axis, 0)[before] = image.swapaxes(axis, 0)[0]
            larger.swapaxes(axis, 0)[after - factor] = image.swapaxes(axis, 0)[-1]
        if factor % 2:
            target[factor // 2 :: factor] = source
        image = larger
    return image
