"""Following the borders of a video, such as black bars, so that they do not come and go with the noise."""

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.inference.borders import find_picture
from pydiff.inference.windows import Window, thinned
from pydiff.media.samples import Pixels, to_float

_SEARCH_INTERVAL = 10  # frames between searches for a further border inside a known one
_JITTER = 2  # lines by which compression can move the edge that is found
_SAMPLED_PIXELS = 1 << 11  # of each strip
_COLOUR_TOLERANCE = 2 / 255
_INTACT_SHARE = 0.85  # of a strip that must keep its colour; the rest may be subtitles or a logo


class Letterbox:
    """Keeps the window of the picture while the strips round it keep their colour.

    So the bars also outlast a fade to black, in which `find_picture` alone would see none.
    """

    def __init__(self) -> None:
        self._shape: tuple[int, ...] = ()
        self._window = self._candidate = Window.whole(0, 0)
        self._colours: list[Floats] = []
        self._frames = 0

    def find(self, pixels: Pixels) -> Window:
        """Return the window inside the borders of the next frame, which is H×W×C."""
        self._frames += 1
        intact = pixels.shape == self._shape and self._is_intact(pixels)
        if intact and self._colours and self._frames % _SEARCH_INTERVAL:
            return self._window
        found, last_found = find_picture(pixels), self._candidate
        self._candidate, moves = found, _inward_moves(self._window, found)
        if intact:  # a further border must be found twice in a row
            confirmed = np.abs(_inward_moves(last_found, found)).max() <= _JITTER
            changed = confirmed and moves.max() > _JITTER and moves.min() >= -_JITTER
        else:
            changed = pixels.shape != self._shape or np.abs(moves).max() > _JITTER
        if changed:
            self._shape, self._window = pixels.shape, found
        if changed or not intact:
            self._colours = [np.median(strip, (1, 2), keepdims=True) for strip in self._strips(pixels)]
        return self._window

    def _strips(self, pixels: Pixels) -> list[Floats]:
        """Return samples of each strip outside the window, as C×H×W."""
        rows, columns = self._window
        strips = (
            pixels[: rows.start],
            pixels[rows.stop :],
            pixels[rows, : columns.start],
            pixels[rows, columns.stop :],
        )
        return [to_float(thinned(np.moveaxis(x, 2, 0), _SAMPLED_PIXELS)) for x in strips if x.size]

    def _is_intact(self, pixels: Pixels) -> bool:
        return all(
            np.mean(np.abs(strip - colour).max(0) <= _COLOUR_TOLERANCE) >= _INTACT_SHARE
            for strip, colour in zip(self._strips(pixels), self._colours, strict=True)
        )


def _inward_moves(old: Window, new: Window) -> Pixels:
    """Return by how many lines each of the four edges moves inwards from one window to another."""
    return np.array([(b.start - a.start, a.stop - b.stop) for a, b in zip(old, new, strict=True)])
