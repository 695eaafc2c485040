"""The user's controls: what they measure of the whole picture, and the order in which they are applied."""

import math
from dataclasses import dataclass, replace

import numpy as np

from pydiff.diffusion.condition import Scene
from pydiff.diffusion.resize import Floats, downsample
from pydiff.diffusion.sampler import Estimate
from pydiff.diffusion.schedule import Step
from pydiff.inference import curves, grain
from pydiff.inference.canvas import Canvas
from pydiff.inference.colour_cast import tint_gains, white_balance_stops
from pydiff.inference.options import Options
from pydiff.inference.tiling import Tile
from pydiff.inference.windows import Window

_MEASURED_SAMPLES = 1 << 13
_PIVOTS = 0.15, 0.7  # a pivot nearer to black or white would squeeze half the S-curve into a few levels
_WELL_LIT_MEAN = 0.4  # typical of the pictures that the denoisers are trained to make


@dataclass(frozen=True)
class Grade:
    """The controls, with what they need to know of the whole picture. `measure_grade` makes one."""

    options: Options
    working_gain: float = 1.0
    """By how much `own_tone` brightened the picture."""
    tint: Floats | None = None
    """The gains of `keep_color`, 3×1×1."""
    stops: Floats | float = 0.0
    """The exposure; with `white_balance`, that of each channel, 3×1×1."""
    pivot: float = 0.5
    """The tone that `contrast` leaves where it is."""

    @property
    def margin(self) -> int:
        """How many pixels beyond a tile's inner part `apply` reads."""
        return grain.MARGIN if self.options.denoise != 1 or self.options.denoise_only else 0

    @property
    def is_neutral(self) -> bool:
        """Whether `apply` changes nothing but the range."""
        options = self.options
        changes = self.margin, np.any(self.stops), options.shadows, options.contrast, options.saturation
        return not any(changes) and self.tint is None and options.strength == 1

    def apply(self, canvas: Canvas, tile: Tile, clean: Floats) -> Floats:
        """Return the inner part of a tile in 0..1, given the model's estimate of its outer part in [-1, 1].

        The result is 1×H×W for a grey picture, and otherwise 3×H×W.
        """
        options = self.options
        if self.margin:
            result = tile.trim(self._denoised(canvas, tile.outer, _unit_range(clean, canvas)))
        else:
            result = _unit_range(tile.trim(clean), canvas)
        if self.tint is not None:
            result = curves.lift(result, self.tint)
        result = _brightened(result, self.stops, options.shadows)
        if options.contrast:
            result = curves.add_contrast(result, options.contrast, self.pivot)
        if options.saturation and not canvas.grey:
            result = curves.saturate(result, options.saturation)
        if options.strength < 1:
            source = canvas.source(tile.inner)
            result = source + options.strength * (result - source)
        return result

    def _denoised(self, canvas: Canvas, window: Window, result: Floats) -> Floats:
        amount = self.options.denoise
        if amount > 1:
            result = grain.smoothed(result, amount - 1)
            if not self.options.denoise_only:
                return result
        low = _unit_range(canvas.low(1, window), canvas)
        if self.options.denoise_only:
            return grain.without_noise(low, result, self.working_gain, min(amount, 1))
        return grain.with_grain(result, low, 1 - amount)


def own_tone(canvas: Canvas, scene: Scene, step: Step) -> Estimate:
    """Return the picture itself in place of the estimate at `step`, for `denoise_only`.

    It is brightened, since the denoisers expect a well-lit estimate. `Grade.apply` undoes that.
    """
    factor = math.gcd(step.scale, 4)  # brightening before the last halvings keeps a lamp from spreading
    low = canvas.low(step.scale // factor, canvas.whole(step.scale // factor)) * 0.5 + 0.5
    clean = 2 * downsample(curves.lift(low, _working_gain(scene)), factor, canvas.spec.resizing) - 1
    return Estimate(step, clean, step.signal * clean, clean)


def measure_grade(canvas: Canvas, scene: Scene, estimate: Estimate, options: Options) -> Grade:
    """Fit the controls to a picture, given the sampler's estimate of it at any scale."""
    grade = Grade(options, _working_gain(scene) if options.denoise_only else 1.0, stops=options.exposure)
    if not (options.keep_color or options.white_balance or options.contrast):
        return grade

    scale = estimate.step.scale
    images = estimate.clean, canvas.low(scale, canvas.whole(scale))
    result, low = (canvas.samples(image, scale, _MEASURED_SAMPLES) for image in images)
    if options.denoise_only:
        result = low
    pivot = curves.luma(_brightened(result, options.exposure, options.shadows)).mean()
    grade = replace(grade, pivot=float(pivot.clip(*_PIVOTS)))
    if options.keep_color and not canvas.grey:
        tint = tint_gains(result, low)
        grade, result = replace(grade, tint=tint[..., None]), curves.lift(result, tint)
    if options.white_balance and not canvas.grey:
        stops = options.exposure + options.white_balance * white_balance_stops(result)
        grade = replace(grade, stops=stops[..., None])
    return grade


def _working_gain(scene: Scene) -> float:
    mean = scene.mean.mean(keepdims=True)
    return curves.gain_between(mean, np.maximum(mean, _WELL_LIT_MEAN)).item()


def _brightened(image: Floats, stops: Floats | float, shadows: float) -> Floats:
    if np.any(stops):
        image = curves.expose(image, stops)
    return curves.open_shadows(image, shadows) if shadows else image


def _unit_range(image: Floats, canvas: Canvas) -> Floats:
    """Convert from 3×H×W in [-1, 1] to 0..1, and to one channel if the picture is grey."""
    result = 0.5 * (image.mean(0, keepdims=True) if canvas.grey else image)
    result += 0.5
    return result
