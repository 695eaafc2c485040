"""Rectangles of a picture, and ways to visit a large one in parts."""

from typing import NamedTuple

import numpy as np

from pydiff.media.samples import Pixels

_STRIP_PIXELS = 1 << 18  # three float32 planes of this size take 3 MB, and so stay in the CPU's cache
MEASURED_PIXELS = 1 << 22  # more pixels than this tell the scene and the corrector nothing new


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


def strips(height: int, width: int, multiple: int = 1) -> list[Window]:
    """Cut a picture into full-width strips that each start on a row divisible by `multiple`."""
    rows = max(_STRIP_PIXELS // width // multiple, 1) * multiple
    return [Window(slice(y, min(y + rows, height)), slice(0, width)) for y in range(0, height, rows)]


def thinned(image: Pixels, most: int = MEASURED_PIXELS) -> Pixels:
    """Return a view of every nth row and column of …×H×W, so that about `most` pixels or fewer remain."""
    stride = int(np.ceil(np.sqrt(image.shape[-2] * image.shape[-1] / most)))
    return image[..., ::stride, ::stride]
