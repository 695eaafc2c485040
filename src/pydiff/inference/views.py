"""The networks, resizing and noise that the sampler is handed, for a canvas or for windows of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pydiff.backends.protocol import Backend
from pydiff.diffusion.resize import Floats, enlarge
from pydiff.diffusion.sampler import Estimate
from pydiff.diffusion.schedule import Step
from pydiff.inference.canvas import Canvas, Window, strips, thinned

_NOISE_BLOCK = 64


@dataclass(frozen=True)
class View:
    """The sampler's `Model` for a window of a canvas, or for all of it."""

    canvas: Canvas
    backend: Backend
    seed: int
    window: Window | None = None

    def denoise(self, step: Step, noisy: Floats) -> Floats:
        return Views([self]).denoise(step, noisy[None])[0]

    def pads(self, step: Step) -> tuple[tuple[int, int], ...]:
        """The picture is mirrored past its edges, so that the network's own padding draws no frame on it."""
        spec = self.canvas.spec
        network = spec.denoisers[spec.denoiser_at(step.t)]
        pads = []
        for side, length in zip(self.place(step), self.canvas.whole(step.scale).shape, strict=True):
            before, after = network.border * (side.start == 0), network.border * (side.stop == length)
            pads.append((before, after + -(side.stop - side.start) % network.multiple))
        return tuple(pads)

    def correct(self, step: Step, clean: Floats) -> Floats:
        canvas = self.canvas
        vector = canvas.hooks.vector(
            step, self.backend("describe", thinned(clean)[None], *self.context(step))
        )
        parts = [
            self.backend("correct", part.crop(clean)[None], vector)[0] for part in strips(*clean.shape[1:])
        ]
        return np.concatenate(parts, axis=1)

    def enlarge(self, step: Step, previous: Estimate) -> Floats:
        height, width = self.place(step).shape
        larger = enlarge(previous.clean, previous.step.scale // step.scale, self.canvas.spec.resizing)
        return larger[..., :height, :width]

    def noise(self, step: Step) -> Floats:
        """Drawn in blocks that are seeded by their place, so every tile sees the same noise."""
        window, size = self.place(step), _NOISE_BLOCK
        rows, columns = (range(side.start, side.stop) for side in window.coarser(size))

        def block(*place: int) -> Floats:
            return np.random.default_rng([self.seed, step.t, *place]).standard_normal(
                (3, size, size), np.float32
            )

        field = np.block([[block(y, x) for x in columns] for y in rows])
        height, width = window.shape
        return field[:, window.rows.start % size :, window.columns.start % size :][:, :height, :width]

    def zeros(self, step: Step) -> Floats:
        return np.zeros((3, *self.place(step).shape), np.float32)

    def place(self, step: Step) -> Window:
        return self.window or self.canvas.whole(step.scale)

    def context(self, step: Step) -> tuple[Floats, Floats]:
        return np.array([step.signal], np.float32), self.canvas.statistics


@dataclass(frozen=True)
class Views:
    """The local part of a `Model` for windows of one shape and padding, as a batch: arrays are N×3×H×W."""

    views: Sequence[View]

    def denoise(self, step: Step, noisy: Floats) -> Floats:
        first = self.views[0]
        canvas, pads = first.canvas, first.pads(step)
        images = noisy, stack([canvas.condition(step, view.place(step)) for view in self.views])
        padded = (np.pad(x, [(0, 0), (0, 0), *pads], "symmetric") if np.any(pads) else x for x in images)
        context = (x.repeat(len(noisy), axis=0) for x in first.context(step))
        output = first.backend(f"denoiser{canvas.spec.denoiser_at(step.t)}", *padded, *context)
        return Window(*(slice(at, at + n) for (at, _), n in zip(pads, noisy.shape[2:], strict=True))).crop(
            output
        )

    def enlarge(self, step: Step, previous: Estimate) -> Floats:
        return self.views[0].enlarge(step, previous)

    def noise(self, step: Step) -> Floats:
        return stack([view.noise(step) for view in self.views])

    def zeros(self, step: Step) -> Floats:
        return stack([view.zeros(step) for view in self.views])


def stack(images: Sequence[Floats]) -> Floats:
    """With no copy of a single image."""
    return images[0][None] if len(images) == 1 else np.stack(images)
