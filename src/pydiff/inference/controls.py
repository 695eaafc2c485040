"""The user's controls, applied per pixel to the model's result. Images here are C×H×W in 0..1."""

from dataclasses import dataclass

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.diffusion.sampler import Estimate
from pydiff.inference.canvas import Canvas
from pydiff.inference.options import Options
from pydiff.inference.tiling import Tile
from pydiff.inference.windows import thinned

_GAMMA = 2.2


def lift(image: Floats, gain: Floats | float) -> Floats:
    """Multiply the shadows by `gain` and roll off towards white, so that nothing clips."""
    return gain * image / (1 + (gain - 1) * image)


def tint_gains(result: Floats, low: Floats) -> Floats:
    """Return the gains for `lift` that give `result` the colour balance of `low`; both are 3×N×1."""
    wanted = low.mean((1, 2), keepdims=True) + 1e-6
    wanted *= result.mean() / wanted.mean()
    gains = np.ones_like(wanted)
    for _ in range(20):
        gains = (gains * wanted / (lift(result, gains).mean((1, 2), keepdims=True) + 1e-6)).clip(1 / 16, 16)
    return gains


@dataclass(frozen=True)
class Grade:
    """The controls, with what they need to know of the whole picture."""

    options: Options
    tint: Floats | None = None
    margin = 0

    def apply(self, canvas: Canvas, tile: Tile, clean: Floats) -> Floats:
        """Return the inner part of a tile in 0..1, given the model's estimate of its outer part."""
        options, clean = self.options, tile.trim(clean)
        result: Floats = (clean.mean(0, keepdims=True) if canvas.grey else clean) * 0.5 + 0.5
        if self.tint is not None:
            result = lift(result, self.tint)
        if options.exposure > 0:
            result = lift(result**_GAMMA, 2**options.exposure) ** (1 / _GAMMA)
        elif options.exposure < 0:
            result = result * 2 ** (options.exposure / _GAMMA)
        if options.strength < 1:
            source = canvas.source(tile.inner)
            result = source + options.strength * (result - source)
        return result


def measure_grade(canvas: Canvas, estimate: Estimate, options: Options) -> Grade:
    """Fit the controls to a picture, given the sampler's estimate of it at any scale."""
    if not options.keep_color or canvas.grey:
        return Grade(options)
    scale = estimate.step.scale
    images = estimate.clean, canvas.low(scale, canvas.whole(scale))
    return Grade(options, tint_gains(*((thinned(image, 1 << 14) + 1) / np.float32(2) for image in images)))
