"""Removing flicker, by smoothing whole-picture quantities over the frames of one shot."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pydiff.diffusion.condition import Scene
from pydiff.diffusion.resize import Floats
from pydiff.inference.pipeline import Pipeline, Tone
from pydiff.inference.windows import thinned
from pydiff.media.samples import Pixels
from pydiff.video.cuts import log_brightness

_FAST_SECONDS = 0.12  # a time constant: 98% of a change is followed in half a second
_SLOW_SECONDS = 0.5  # the time constant of the result's mean, in which the eye sees flicker first
_LARGEST_LAG = 4 / 255  # of that mean behind its fast average; a greater change is not noise
_MEAN_SPEED, _MEAN_STEP = 4.5 / 255, 0.25 / 255  # within that lag, the most it moves a second, and a frame
_LARGEST_CORRECTION = 16 / 255  # of a frame's mean or standard deviation
_SAMPLED_PIXELS = 1 << 15
_BRISK_MOTION = 0.02  # the `Change.motion` that doubles the pace; noise alone gives half of it or less
_BRISK_DRIFT = 0.022  # the same for a `DriftMeter`'s measure
_LARGEST_DRIFT_PACE = 6  # more gains little, and lets the levels of a slow pan jitter


def smoothing_pace(motion: float) -> float:
    """Return the factor by which smoothing is hastened at this `Change.motion`.

    When the camera moves fast, the picture's levels really change, and holding them would make it pulse.
    """
    return 1 + (motion / _BRISK_MOTION) ** 4


def _smoothed(old: Pixels, new: Floats, seconds: float, time_constant: float = _FAST_SECONDS) -> Floats:
    """Return the exponential moving average `old`, updated after this many seconds."""
    return (new + math.exp(-seconds / time_constant) * (old - new)).astype(np.float32)


class DriftMeter:
    """Notices a slow pan, or something that crosses the picture, which both really change the levels.

    From one frame to the next they change no more than noise does. But against a recent average their change
    adds up, and that of noise does not.
    """

    def __init__(self) -> None:
        self._average: Floats | None = None

    def pace(self, blocks: Floats, seconds: float) -> float:
        """Return a `smoothing_pace` from the `block_means` of a frame `seconds` after the last."""
        pattern = log_brightness(blocks.mean(0), blocks.mean())
        self._average = pattern if self._average is None else _smoothed(self._average, pattern, seconds)
        drift = float(np.std(pattern - self._average))  # a change of the light on all blocks adds nothing
        return min(1 + (drift / _BRISK_DRIFT) ** 4, _LARGEST_DRIFT_PACE)


class ToneSmoother:
    """Steadies what the model is told about the whole picture: its `Scene`, and the corrector's vectors."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._vectors: Mapping[int, Floats] = {}

    def decide_tone(self, pipeline: Pipeline, seconds: float, gain: float) -> Tone:
        """Return the tone of a frame that comes `seconds` after the last, with `gain` times its light."""
        scene = pipeline.canvas.scene
        if self._scene:
            old = self._scene.scaled(gain)  # at once: a lag would amplify a lamp's flutter
            # The old curves are read at the new knots, whose number may differ.
            curves = zip(scene.knots, old.knots, old.ranks, scene.ranks, strict=True)
            ranks = [_smoothed(np.interp(knots, x, y), new, seconds) for knots, x, y, new in curves]
            scene = Scene(_smoothed(old.mean, scene.mean, seconds), scene.knots, ranks)
        tone = pipeline.decide_tone(scene, self._vectors, math.exp(-seconds / _FAST_SECONDS))
        self._scene, self._vectors = scene, tone.vectors
        return tone


class LevelCurve(NamedTuple):
    """The tone curve y + y (1 − y) (a + b y), which leaves black and white where they are."""

    a: float
    b: float

    def apply(self, y: Floats) -> Floats:
        """Return new samples for those in `y`, which are in 0..1."""
        result = y * -self.b  # Horner's rule, in place
        for coefficient in (self.b - self.a, 1 + self.a):
            result += coefficient
            result *= y
        return np.minimum(result, 1, out=result)  # which rounding could pass


class LevelSmoother:
    """Steadies the mean and standard deviation of each channel of the results.

    `strength`, from 0 to 1, scales the largest correction.
    """

    def __init__(self, strength: float) -> None:
        self._strength = strength
        self._moments: Floats | None = None
        self._mean: Floats | None = None

    def fit(self, planes: Floats, visible: Pixels | None, seconds: float, pace: float) -> list[LevelCurve]:
        """Return a curve for each plane of a C×H×W result that comes `seconds` after the last.

        `pace` is the `smoothing_pace`. Only the pixels that the H×W mask `visible` selects, if there is one,
        are measured; if it selects none, there are no curves.
        """
        samples = thinned(planes, _SAMPLED_PIXELS).reshape(len(planes), -1)
        if visible is not None:
            samples = samples[:, thinned(visible, _SAMPLED_PIXELS).ravel()]
        if not samples.size:
            return []
        step, seconds = pace * min(_MEAN_SPEED * seconds, _MEAN_STEP), pace * seconds
        moments: Floats = np.stack([samples.mean(1), samples.std(1)])
        self._moments = moments if self._moments is None else _smoothed(self._moments, moments, seconds)
        mean, deviation = self._moments
        last = mean if self._mean is None else self._mean
        lag = self._strength * _LARGEST_LAG
        slow_mean = _smoothed(last, mean, seconds, _SLOW_SECONDS).clip(last - step, last + step)
        self._mean = slow_mean.clip(mean - lag, mean + lag)
        limit = self._strength * _LARGEST_CORRECTION
        changes = (np.stack([self._mean, deviation]) - moments).clip(-limit, limit)
        return _fit_curves(samples, *changes)


def _fit_curves(samples: Floats, mean_change: Floats, deviation_change: Floats) -> list[LevelCurve]:
    """Return the curve that makes these changes to each row of `samples`.

    The limits on the lift and the slope keep it rising.
    """
    weights, centred = samples * (1 - samples), samples - samples.mean(1, keepdims=True)
    total = weights.mean(1) + 1e-9
    pivot = (weights * samples).mean(1) / total  # a slope about this level leaves the mean alone
    lift = (mean_change / total).clip(-0.25, 0.25)
    wanted = deviation_change * samples.std(1) - lift * (weights * centred).mean(1)
    slope = (wanted / ((weights * centred * (samples - pivot[:, None])).mean(1) + 1e-4)).clip(-0.5, 0.5)
    return [LevelCurve(float(a), float(b)) for a, b in zip(lift - slope * pivot, slope, strict=True)]
