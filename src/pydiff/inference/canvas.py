"""One picture as the sampler sees it: its pyramid, its scene, and the condition in any window."""

import threading
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pydiff.diffusion.condition import make_condition
from pydiff.diffusion.resize import Floats, downsample
from pydiff.diffusion.schedule import Step
from pydiff.inference.hooks import Hooks
from pydiff.media.samples import Pixels, full_scale, to_float
from pydiff.spec import ModelSpec

_STRIP = 1 << 18  # pixels converted at a time: the whole picture is never held as floats
_MEASURED = 1 << 22  # more pixels than this tell the scene and the corrector nothing new


class Window(NamedTuple):
    rows: slice
    columns: slice

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows.stop - self.rows.start, self.columns.stop - self.columns.start

    def coarser(self, factor: int) -> "Window":
        return Window(*(slice(side.start // factor, -(-side.stop // factor)) for side in self))

    def crop(self, image: Pixels) -> Pixels:
        return image[..., self.rows, self.columns]


def strips(height: int, width: int, multiple: int = 1) -> list[Window]:
    step = max(_STRIP // width // multiple, 1) * multiple
    return [Window(slice(y, min(y + step, height)), slice(0, width)) for y in range(0, height, step)]


def thinned(image: Pixels, most: int = _MEASURED) -> Pixels:
    """Every nth row and column, so that about `most` pixels or fewer remain."""
    stride = int(np.ceil(np.sqrt(image.shape[-2] * image.shape[-1] / most)))
    return image[..., ::stride, ::stride]


class Canvas:
    """`pixels` is 1×H×W or 3×H×W, of any sample type; `visible` is False where it is transparent."""

    def __init__(
        self,
        spec: ModelSpec,
        pixels: Pixels,
        visible: NDArray[np.bool_] | None = None,
        hooks: Hooks | None = None,
    ) -> None:
        self.spec, self.hooks = spec, hooks or Hooks()
        self.scene_scale = spec.scene_scale(max(pixels.shape[1:]))
        margins = [(-side % spec.pad // 2, (-side % spec.pad + 1) // 2) for side in pixels.shape[1:]]
        self.picture = Window(*(slice(a, a + n) for (a, _), n in zip(margins, pixels.shape[1:], strict=True)))
        """Where the picture lies on the canvas, which may be padded."""
        self._places = [
            np.pad(np.arange(side, dtype=np.float32) / side, margin, "reflect")
            for side, margin in zip(pixels.shape[1:], margins, strict=True)
        ]
        if np.any(margins):
            pixels = np.pad(pixels, [(0, 0), *margins], "reflect")
            visible = visible if visible is None else np.pad(visible, margins, "reflect")
        self._pixels, self._visible = pixels, visible
        self._levels: dict[int, Floats] = {}
        self._building = threading.RLock()
        self.scene = self.hooks.scene(
            spec.measure(self._samples(), 256 if pixels.dtype == np.uint8 else 65536)
        )
        self.statistics = self.scene.statistics()[None]

    def whole(self, scale: int = 1) -> Window:
        return Window(*(slice(0, side) for side in self._pixels.shape[1:])).coarser(scale)

    def source(self, window: Window) -> Floats:
        """The picture's own samples in 0..1, with as many channels as it has."""
        return to_float(np.ascontiguousarray(window.crop(self._pixels)))

    def low(self, scale: int, window: Window) -> Floats:
        """The low image ↓ scale, as 3×H×W in [-1, 1]."""
        if scale > 1:
            with self._building:
                return window.crop(self._level(scale))
        return self._signed(np.ascontiguousarray(self._filled(window)))

    def condition(self, step: Step, window: Window) -> Floats:
        parts = self.spec.denoisers[self.spec.denoiser_at(step.t)].condition
        places = (place[:: step.scale][side] for place, side in zip(self._places, window, strict=True))
        return make_condition(self.low(step.scale, window), self.scene, parts, *places)

    def _level(self, scale: int) -> Floats:
        if scale not in self._levels:
            factor = 2 if scale % 2 == 0 else scale
            level = np.empty((3, *self.whole(scale).shape), np.float32)
            for strip in strips(*self.whole(scale // factor).shape, factor):
                if scale == factor:  # so that only the shrunk samples are converted
                    coarse = self._signed(downsample(self._filled(strip), factor, self.spec.resizing))
                else:
                    coarse = downsample(self.low(scale // factor, strip), factor, self.spec.resizing)
                strip.coarser(factor).crop(level)[:] = coarse
            self._levels[scale] = level
        return self._levels[scale]

    def _filled(self, window: Window) -> Pixels:
        samples = window.crop(self._pixels)
        if self._visible is None:
            return samples
        return np.where(window.crop(self._visible), samples, self._filling * full_scale(samples.dtype))

    def _signed(self, samples: Pixels) -> Floats:
        """From the picture's own range and channels to 3×H×W in [-1, 1]."""
        low = np.multiply(samples, 2 / full_scale(self._pixels.dtype), dtype=np.float32)
        low -= 1
        return low if len(low) == 3 else low.repeat(3, axis=0)

    @cached_property
    def _filling(self) -> Floats:
        """The visible mean, which stands in for whatever colour transparent pixels hide."""
        assert self._visible is not None
        total = sum(
            self.source(strip).sum((1, 2), np.float64, where=strip.crop(self._visible), keepdims=True)
            for strip in strips(*self.whole().shape)
        )
        return np.asarray(total / np.count_nonzero(self._visible), np.float32)

    def _samples(self) -> Floats:
        """The visible pixels at the scene's scale, as 3×N in 0..1."""
        scale = self.scene_scale
        window = self.picture.coarser(scale)
        samples = (thinned(self.low(scale, window)) + 1) / 2
        if self._visible is None:
            return samples.reshape(3, -1)
        shares = [
            downsample(strip.crop(self._visible).astype(np.float32), scale, "smooth")
            for strip in strips(*self.whole().shape, scale)
        ]
        share = thinned(window.crop(np.concatenate(shares)))
        return samples[:, share >= share.max() / 2]
