"""One picture as the networks see it: padded, at every scale of the pyramid, and measured."""

import threading

import numpy as np
from numpy.typing import NDArray

from pydiff.diffusion.condition import luma
from pydiff.diffusion.resize import Floats, downsample
from pydiff.inference.threads import run_in_parallel
from pydiff.inference.windows import MEASURED_PIXELS, Pads, Window, mirrored, strips, thinned
from pydiff.media.samples import Pixels, full_scale, to_float, with_type
from pydiff.spec import ModelSpec


class Canvas:
    """A picture, mirrored outwards as far as the model's `pad` asks. Threads may share one.

    `planes` is C×H×W of any sample type: grey or RGB, then perhaps alpha. Fully transparent pixels count in
    no statistic. The full-size picture is never held as floats; windows of it are converted when asked for.
    `workers` is the number of threads that may work on the picture at once.
    """

    def __init__(self, spec: ModelSpec, planes: Pixels, workers: int = 1) -> None:
        self.spec, self._planes, self.workers = spec, planes, workers
        self.long_side: int = max(planes.shape[1:])
        self.colours = 3 if len(planes) >= 3 else 1
        """How many of the planes are not alpha."""
        visible = planes[-1] > 0 if len(planes) > self.colours else None
        if visible is not None and visible.all():
            visible = None
        self.grey = self.colours == 1 or _is_grey(planes[:3], visible)
        pixels = planes[: 1 if self.grey else 3]

        margins = [(-side % spec.pad // 2, (-side % spec.pad + 1) // 2) for side in planes.shape[1:]]
        sides = list(zip(planes.shape[1:], margins, strict=True))
        self._picture = Window(*(slice(before, before + side) for side, (before, _) in sides))
        self._positions = [np.pad(np.arange(n, dtype=np.float32) / n, pad, "reflect") for n, pad in sides]
        if np.any(margins):
            pixels = np.pad(pixels, [(0, 0), *margins], "reflect")
            visible = visible if visible is None else np.pad(visible, margins, "reflect")
        self._pixels, self._visible = pixels, visible
        self._filling = None if visible is None else self._visible_mean(visible)
        self._levels: dict[int, Floats] = {}
        self._building = threading.Lock()

        scale = spec.scene_scale(self.long_side)
        samples = self.samples(self.low(scale, self.whole(scale)), scale)
        self.scene = spec.measure(samples, 256 if planes.dtype == np.uint8 else 65536)
        """The statistics of the whole picture."""

    def whole(self, scale: int = 1) -> Window:
        """Return the window of the whole canvas at `scale`."""
        return Window.whole(*self._pixels.shape[1:]).coarser(scale)

    def source(self, window: Window) -> Floats:
        """Return the picture's own samples in `window`, in 0..1: 1×H×W if it is grey, or else 3×H×W."""
        return to_float(np.ascontiguousarray(window.crop(self._pixels)))

    def low(self, scale: int, window: Window, pads: Pads = ((0, 0), (0, 0))) -> Floats:
        """Return `window` of the low-light image downsampled by `scale`, as 3×H×W in [-1, 1].

        It is mirrored outwards by `pads`.
        """
        if scale == 1:
            return self._signed(mirrored(self._filled(window), pads))
        with self._building:
            level = self._level(scale)
        return mirrored(window.crop(level), pads)

    def luma(self, scale: int, window: Window, pads: Pads) -> Floats:
        """Return the `luma` of what `low` does, 1×H×W, without converting three planes to floats first."""
        if scale > 1 or self.grey:
            return luma(self.low(scale, window, pads))
        red, green, blue = self._filled(window)
        total = np.multiply(green, 2, dtype=np.float32)
        total += red
        total += blue
        total *= 0.5 / full_scale(self._pixels.dtype)
        total -= 1
        return mirrored(total[None], pads)

    def positions(self, scale: int, window: Window) -> list[Floats]:
        """Return where the rows and the columns of `window` at `scale` lie in the picture, from 0 to 1."""
        return [places[::scale][side] for places, side in zip(self._positions, window, strict=True)]

    def samples(self, image: Floats, scale: int, most: int = MEASURED_PIXELS) -> Floats:
        """Return up to about `most` of the pixels of `image` that count in statistics, as 3×N in 0..1.

        `image` is 3×H×W in [-1, 1], and covers the canvas at `scale`. Padding is left out, and so are pixels
        that are mostly transparent.
        """
        window = self._picture.coarser(scale)
        samples = (thinned(window.crop(image), most) + 1) / 2
        if self._visible is None:
            return samples.reshape(3, -1)
        opacities = [
            downsample(strip.crop(self._visible).astype(np.float32), scale, "smooth")
            for strip in strips(*self.whole().shape, scale)
        ]
        opacity = thinned(window.crop(np.concatenate(opacities)), most)
        return samples[:, opacity >= opacity.max() / 2]

    def new_output(self, floats: bool) -> Pixels:
        """Return an unfilled C×H×W array for the canvas: planes of `floats`, or else like the picture."""
        planes, shape = self._planes, self.whole().shape
        if floats or planes.flags.c_contiguous:  # as tensors are
            return np.empty((len(planes), *shape), np.float32 if floats else planes.dtype)
        return np.moveaxis(np.empty((*shape, len(planes)), planes.dtype), 2, 0)

    def to_picture(self, output: Pixels) -> Pixels:
        """Turn `new_output`'s array, with its colours filled in, into the H×W×C result.

        The padding is cut off. Alpha and the fully transparent pixels are copied from the picture.
        """
        output = self._picture.crop(output)
        output[self.colours :] = with_type(self._planes[self.colours :], output.dtype)
        if self._visible is not None:
            np.copyto(output, with_type(self._planes, output.dtype), where=~self._picture.crop(self._visible))
        result = np.moveaxis(output, 0, 2)
        return result.copy(order="K") if self.spec.pad > 1 else result

    def _level(self, scale: int) -> Floats:
        if scale not in self._levels:
            factor = 2 if scale % 2 == 0 else scale
            level = np.empty((3, *self.whole(scale).shape), np.float32)
            finer = None if scale == factor else self._level(scale // factor)

            def fill(strip: Window) -> None:
                if finer is None:  # downsample first, so that fewer samples are converted
                    coarse = self._signed(downsample(self._filled(strip), factor, self.spec.resizing))
                else:
                    coarse = downsample(strip.crop(finer), factor, self.spec.resizing)
                strip.coarser(factor).crop(level)[:] = coarse

            run_in_parallel(fill, strips(*self.whole(scale // factor).shape, factor), self.workers)
            self._levels[scale] = level
        return self._levels[scale]

    def _filled(self, window: Window) -> Pixels:
        """The picture's samples, with the visible mean in place of the colours that transparency hides."""
        samples = window.crop(self._pixels)
        if self._visible is None or self._filling is None:
            return samples
        return np.where(window.crop(self._visible), samples, self._filling * full_scale(samples.dtype))

    def _signed(self, samples: Pixels) -> Floats:
        """Convert from the picture's own range and channels to 3×H×W in [-1, 1]."""
        low = np.multiply(samples, 2 / full_scale(self._pixels.dtype), dtype=np.float32)
        low -= 1
        return low if len(low) == 3 else low.repeat(3, axis=0)

    def _visible_mean(self, visible: NDArray[np.bool_]) -> Floats:
        total = sum(
            self.source(strip).sum((1, 2), np.float64, where=strip.crop(visible), keepdims=True)
            for strip in strips(*self.whole().shape)
        )
        return np.asarray(total / (np.count_nonzero(visible) or 1), np.float32)


def _is_grey(planes: Pixels, visible: Pixels | None) -> bool:
    first_row = Window.whole(1, planes.shape[2])  # which settles it for nearly every colour picture
    for strip in [first_row, *strips(*planes.shape[1:])]:
        red, green, blue = strip.crop(planes)
        coloured = (red != green) | (green != blue)
        if (coloured if visible is None else coloured & strip.crop(visible)).any():
            return False
    return True
