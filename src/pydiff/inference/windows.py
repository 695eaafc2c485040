"""Rectangles of a picture, and ways to visit a large one in parts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pydiff.media.samples import Pixels

_STRIP_PIXELS = 1 << 18  # three float32 planes of this size take 3 MB, and so stay in the CPU's cache
MEASURED_PIXELS = 1 << 22  # more pixels than this tell the scene and the corrector nothing new

type Pads = Sequence[tuple[int, int]]
"""How many rows, and then columns, are added before and after a picture."""


class Window(NamedTuple):
    """A rectangle. Both slices have a start and a stop."""

    rows: slice
    columns: slice

    @classmethod
    def whole(cls, height: int, width: int) -> Window:
        return cls(slice(0, height), slice(0, width))

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows.stop - self.rows.start, self.columns.stop - self.columns.start

    def coarser(self, factor: int) -> Window:
        """Return the window that covers this one in the picture downsampled by `factor`."""
        if factor == 1:
            return self
        return Window(*(slice(side.start // factor, -(-side.stop // factor)) for side in self))

    def relative_to(self, outer: Window) -> Window:
        """Return this window in the coordinates of a crop by `outer`."""
        return Window(*(slice(a.start - b.start, a.stop - b.start) for a, b in zip(self, outer, strict=True)))

    def crop(self, image: Pixels) -> Pixels:
        """Return a view of this window in an array whose last two axes are H×W."""
        return image[..., self.rows, self.columns]


def mirrored(image: Pixels, pads: Pads, skipped: Sequence[int] = (0, 0)) -> Pixels:
    """Return the …×H×W image as one contiguous array, padded with its mirror image.

    Edges are repeated, as in NumPy's `symmetric` mode, except the last line of an axis whose `skipped` is 1.
    """
    if not any(map(any, pads)):
        return np.ascontiguousarray(image)
    sides = list(zip(image.shape[-2:], pads, skipped, strict=True))
    result = np.empty((*image.shape[:-2], *(n + sum(pad) for n, pad, _ in sides)), image.dtype)
    Window(*(slice(pad[0], pad[0] + n) for n, pad, _ in sides)).crop(result)[:] = image
    for axis, (length, (before, after), skip) in zip((-2, -1), sides, strict=True):
        lines, period = result.swapaxes(axis, 0), 2 * length - skip
        for place in (*range(-before, 0), *range(length, length + after)):
            lines[before + place] = lines[before + min(place % period, (-1 - place) % period)]
    return result


def strips(height: int, width: int, multiple: int = 1) -> list[Window]:
    """Cut a picture into full-width strips that each start on a row divisible by `multiple`."""
    rows = max(_STRIP_PIXELS // width // multiple, 1) * multiple
    return [Window(slice(y, min(y + rows, height)), slice(0, width)) for y in range(0, height, rows)]


def thinned(image: Pixels, most: int = MEASURED_PIXELS) -> Pixels:
    """Return a view of every nth row and column of …×H×W, so that about `most` pixels or fewer remain."""
    stride = int(np.ceil(np.sqrt(image.shape[-2] * image.shape[-1] / most)))
    return image[..., ::stride, ::stride]
