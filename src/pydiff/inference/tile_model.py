"""What the sampler calls: the networks, the resizing and the noise, on NumPy arrays and a back end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pydiff.backends.protocol import Backend
from pydiff.diffusion.condition import Scene, luma, make_condition
from pydiff.diffusion.resize import Floats, enlarge
from pydiff.diffusion.sampler import Estimate
from pydiff.diffusion.schedule import Step
from pydiff.inference.canvas import Canvas
from pydiff.inference.plan import Stage
from pydiff.inference.windows import Pads, Window, mirrored, strips, thinned

_NOISE_BLOCK = 64  # pixels a side; large enough that seeding a generator costs less than drawing from it


@dataclass(frozen=True)
class TileModel:
    """The sampler's `LocalModel` for one stage, on a batch of windows of a canvas. Images are N×3×H×W.

    The windows have one shape, and touch the same edges of the canvas.
    """

    backend: Backend
    canvas: Canvas
    scene: Scene
    statistics: Floats
    """`scene.statistics()`, computed once for all tiles."""
    stage: Stage
    windows: Sequence[Window]
    seed: int

    def denoise(self, step: Step, noisy: Floats) -> Floats:
        pads = self._pads()
        conditions = stack([self._condition(window) for window in self.windows])
        return self._run("denoiser", mirrored(noisy, pads), mirrored(conditions, pads), pads)

    def add_octave(self, coarse: Floats) -> Floats:
        """Return the step's clean estimate, given the last one, in one call. `stage.octave` must hold.

        The result is that of `enlarge`, `denoise` and clipping, without their passes over the picture.
        """
        pads = self._pads()
        # Past an odd side, the mirror passes through the middle of the last coarse pixel.
        halves = [(before // 2, after // 2) for before, after in pads]
        (height, width), scale = self.windows[0].shape, self.stage.step.scale
        padded = partial(mirrored, pads=halves, skipped=(height % 2, width % 2))
        if not self.stage.denoiser.adds_luma:
            lows = stack([self.canvas.low(scale, window, pads) for window in self.windows])
            return self._run("octave", padded(coarse), lows, pads)
        lows = stack([self.canvas.luma(scale, window, pads) for window in self.windows])
        detail = self._run("octave", padded(luma(coarse)), lows, pads)
        clean = enlarge(coarse, 2, "smooth")[..., :height, :width]  # five times as fast as in a graph
        clean += detail
        return clean.clip(-1, 1, out=clean)

    def _run(self, kind: str, image: Floats, condition: Floats, pads: Pads) -> Floats:
        """Call the stage's network of this kind on padded inputs, and cut the padding off its output."""
        count, (height, width) = len(image), self.windows[0].shape
        level = np.full(count, self.stage.step.signal, np.float32)
        statistics = self.statistics[None].repeat(count, 0)
        output = self.backend(f"{kind}{self.stage.index}", image, condition, level, statistics)
        (top, _), (left, _) = pads
        return output[..., top : top + height, left : left + width]

    def enlarge(self, step: Step, previous: Estimate) -> Floats:
        height, width = self.windows[0].shape
        larger = enlarge(previous.clean, previous.step.scale // step.scale, self.canvas.spec.resizing)
        return larger[..., :height, :width]

    def noise(self, step: Step) -> Floats:
        return stack([_noise(self.seed, step.t, window) for window in self.windows])

    def zeros(self, step: Step) -> Floats:
        return np.zeros((len(self.windows), 3, *self.windows[0].shape), np.float32)

    def _condition(self, window: Window) -> Floats:
        scale, parts = self.stage.step.scale, self.stage.denoiser.condition
        low = self.canvas.low(scale, window)
        return make_condition(low, self.scene, parts, *self.canvas.positions(scale, window))

    def _pads(self) -> Pads:
        """Return how many rows, and columns, are mirrored before and after each window.

        At the canvas's edges, the network's own zero padding would otherwise draw a frame on the picture.
        """
        denoiser, pads = self.stage.denoiser, []
        for side, length in zip(self.windows[0], self.canvas.whole(self.stage.step.scale).shape, strict=True):
            before, after = denoiser.border * (side.start == 0), denoiser.border * (side.stop == length)
            pads.append((before, after + -(side.stop - side.start) % denoiser.multiple))
        return pads


def describe(backend: Backend, estimate: Estimate, statistics: Floats) -> Floats:
    """Return the vector by which the corrector describes a whole 3×H×W estimate."""
    level = np.array([estimate.step.signal], np.float32)
    return backend("describe", thinned(estimate.clean)[None], level, statistics[None])


def correct(backend: Backend, estimate: Estimate, vector: Floats) -> Estimate:
    """Return the 3×H×W estimate with its colours corrected, pixel by pixel, as `vector` says."""
    clean = estimate.clean
    parts = [backend("correct", strip.crop(clean)[None], vector)[0] for strip in strips(*clean.shape[1:])]
    return estimate._replace(clean=np.concatenate(parts, axis=1).clip(-1, 1))


def crop_estimate(estimate: Estimate, windows: Sequence[Window]) -> Estimate:
    """Return the windows of an estimate of 3×H×W arrays as one batch."""
    arrays = (array for array in estimate[1:] if array is not None)
    return Estimate(estimate.step, *(stack([window.crop(array) for window in windows]) for array in arrays))


def stack(images: Sequence[Floats]) -> Floats:
    """Do what `np.stack` does, but without copying a single image."""
    return images[0][None] if len(images) == 1 else np.stack(images)


def _noise(seed: int, t: int, window: Window) -> Floats:
    """Draw standard normal noise in blocks that are seeded by their place, so that all tiles agree on it."""
    size = _NOISE_BLOCK
    rows, columns = (range(side.start, side.stop) for side in window.coarser(size))

    def block(row: int, column: int) -> Floats:
        return np.random.default_rng([seed, t, row, column]).standard_normal((3, size, size), np.float32)

    field = np.block([[block(row, column) for column in columns] for row in rows])
    height, width = window.shape
    return field[:, window.rows.start % size :, window.columns.start % size :][:, :height, :width]
