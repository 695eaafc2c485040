"""Frames one at a time, without flicker.

Only whole-picture quantities outlive a frame, never pixels, so nothing that moves can leave a ghost.
"""

import math
import threading
from collections.abc import Callable, Mapping
from numbers import Real
from typing import TypeVar, Unpack

import numpy as np

from pydiff.diffusion.condition import Scene
from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError
from pydiff.inference.enhancer import Enhancer
from pydiff.inference.inputs import edit_any
from pydiff.inference.keywords import OptionValues
from pydiff.inference.options import Options
from pydiff.inference.pipeline import Pipeline, Tone
from pydiff.inference.windows import thinned
from pydiff.media.samples import Pixels, color_of, from_float, has_alpha, to_float

Frame = TypeVar("Frame")

_SCENE_SECONDS = 0.12  # time constant: 98% of a change is followed in half a second
_LEVEL_SECONDS = 0.5
_LEVEL_BAND = 4 / 255  # the furthest that the result's mean is held from its aim; more is no noise
_LEVEL_SPEED, _LEVEL_STEP = 4.5 / 255, 0.25 / 255  # within that band, the most it moves a second, and a frame
_MOST_HELD = 16 / 255  # the most that a frame's mean or spread is changed, at full strength
_GRID = 8
_SAMPLES = 1 << 15
_WHOLE_LAMP, _PART_LAMP = np.log(
    [1.5, 1.15]
)  # jumps in the mean that are cuts, by how widely the light falls


def _blend(old: Pixels, new: Floats, seconds: float, constant: float = _SCENE_SECONDS) -> Floats:
    return (new + math.exp(-seconds / constant) * (old - new)).astype(np.float32)


class _Memory:
    """What is remembered of one shot. `advance` comes before each of its frames."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._vectors: Mapping[int, Floats] = {}
        self._tone: Floats | None = None
        self._level: Floats | None = None
        self._seconds = 0.0

    def advance(self, seconds: float, gain: float) -> None:
        """The scene takes a `gain` on the whole picture at once: to lag it would amplify a lamp's flutter."""
        self._seconds = seconds
        self._scene = self._scene and self._scene.scaled(gain)

    def decide_tone(self, pipeline: Pipeline) -> Tone:
        """Decide a frame's tone, with its scene and corrector vectors drawn towards the last frame's."""
        scene = self._steady(pipeline.canvas.scene)
        tone = pipeline.decide_tone(scene, self._vectors, math.exp(-self._seconds / _SCENE_SECONDS))
        self._vectors = tone.vectors
        return tone

    def _steady(self, scene: Scene) -> Scene:
        if old := self._scene:
            # The old curves are read at the new knots, whose number may differ.
            curves = zip(scene.knots, old.knots, old.ranks, scene.ranks, strict=True)
            ranks = [_blend(np.interp(knots, x, y), new, self._seconds) for knots, x, y, new in curves]
            scene = Scene(_blend(old.mean, scene.mean, self._seconds), scene.knots, ranks)
        self._scene = scene
        return scene

    def hold_tone(self, planes: Floats, visible: Pixels | None, strength: float, seconds: float) -> None:
        """Take out, in place, what noise does to each channel's mean and spread."""
        samples = thinned(planes, _SAMPLES).reshape(len(planes), -1)
        if visible is not None:
            samples = samples[:, thinned(visible, _SAMPLES).ravel()]
        if not samples.size:
            return
        tone = np.stack([samples.mean(1), samples.std(1)])
        self._tone = tone if self._tone is None else _blend(self._tone, tone, seconds)
        aim, spread = self._tone
        old = aim if self._level is None else self._level
        step = min(_LEVEL_SPEED * seconds, _LEVEL_STEP)
        held = _blend(old, aim, seconds, _LEVEL_SECONDS).clip(old - step, old + step)
        band, most = strength * _LEVEL_BAND, strength * _MOST_HELD
        self._level = held.clip(aim - band, aim + band)
        _bend(planes, samples, visible, *(np.stack([self._level, spread]) - tone).clip(-most, most))


def _bend(planes: Floats, samples: Floats, visible: Pixels | None, brighter: Floats, wider: Floats) -> None:
    """Add y (1 − y) (a + b y) to each y, which changes the samples' mean and spread by these amounts.

    Black and white stay where they are, and the limits on a and b keep the curve rising.
    """
    weights, centred = samples * (1 - samples), samples - samples.mean(1, keepdims=True)
    total = weights.mean(1) + 1e-9
    pivot = (weights * samples).mean(1) / total
    lift = (brighter / total).clip(-0.25, 0.25)
    wanted = wider * samples.std(1) - lift * (weights * centred).mean(1)
    slope = (wanted / ((weights * centred * (samples - pivot[:, None])).mean(1) + 1e-4)).clip(-0.5, 0.5)
    for plane, a, b in zip(planes, lift - slope * pivot, slope, strict=True):
        change = plane * (1 - plane) * (a + b * plane)
        plane += change if visible is None else change * visible


def _blocks(planes: Floats) -> Floats:
    """The means of a coarse grid, all above zero."""
    blocks = thinned(planes, 1 << 16)
    for axis in (1, 2):
        parts = np.array_split(blocks, min(_GRID, blocks.shape[axis]), axis)
        blocks = np.stack([part.mean(axis) for part in parts], axis)
    return blocks + np.float32(1e-3)


def _gain(old: Floats, new: Floats) -> float | None:
    """By what factor the light on the whole picture changed between two grids, or `None` at a cut."""
    # A median, which something that moves through a part of the picture does not sway.
    gain = np.quantile(new / old, 0.5, weights=np.minimum(old, old.mean()), method="inverted_cdf")
    before, after = (np.log(grid + new.mean() / 4 + 0.005) for grid in (old * gain, new))
    contrast = np.abs(after - after.mean()).mean()
    jump = new.mean() / old.mean()
    lamp = abs(np.log(gain)) > _WHOLE_LAMP or abs(np.log(jump / gain)) > _PART_LAMP
    if lamp or np.abs(after - before).mean() > np.clip(0.7 * contrast, 0.06, 0.25):
        return None
    return float(np.median([1, gain, jump]))


class Stream:
    """Enhances the frames of one video or camera, in order. Each result depends on no later frame.

    `rate` is the number of frames a second that is assumed where no time is given.
    """

    def __init__(
        self,
        enhancer: Enhancer,
        *,
        rate: float = 30.0,
        **options: Unpack[OptionValues],
    ) -> None:
        if not (_finite(rate) and rate > 0):
            raise InputError(f"rate must be a number above 0, got {rate!r}")
        self._enhancer, self._options, self._period = enhancer, Options(**options), 1 / rate
        self._time = 0.0
        self._last_done: threading.Event | None = None
        self.reset()

    def reset(self) -> None:
        """Forget the frames so far, as happens by itself at a cut."""
        self._memory = _Memory()
        self._shape: tuple[int, ...] = ()
        self._grid: Floats = np.empty(0, np.float32)

    def __call__(self, frame: Frame, time: float | None = None) -> Frame:
        """Enhance the frame taken at `time`, in seconds. Frames are of any kind that an `Enhancer` takes."""
        if not (time is None or _finite(time)):
            raise InputError(f"time must be a finite number of seconds, got {time!r}")
        return edit_any(frame, lambda pixels: self.begin(pixels, time)())

    def begin(self, pixels: Pixels, time: float | None, overlap: int = 1) -> Callable[[], Pixels]:
        """Take an H×W×C frame, and return the work that gives its result, which must be run, on any thread.

        The tone is decided here, in the order of the calls. The work renders it, so `overlap` frames can be
        rendered at once; each then waits for the frame before, whose level its own is held to.
        """
        if self._options.strength == 0:
            return pixels.copy
        # Floats, to hold the level within one integer step; planar, as NumPy is slow across channels.
        samples = np.moveaxis(to_float(np.ascontiguousarray(np.moveaxis(pixels, 2, 0))), 0, 2)
        visible = pixels[..., -1] > 0 if has_alpha(pixels) else None
        planes = _planes(samples)
        grid = _blocks(planes if visible is None else planes * visible)
        time = self._time + self._period if time is None else float(time)
        gain = _gain(self._grid, grid) if pixels.shape == self._shape and time >= self._time else None
        seconds = max(time - self._time, 0)
        if gain is None:
            self.reset()
        else:
            self._memory.advance(seconds, gain)
        self._time, self._shape, self._grid = time, pixels.shape, grid
        memory, pipeline = self._memory, self._enhancer.pipeline(samples, self._options, overlap)
        tone = memory.decide_tone(pipeline)
        last_done, done = self._last_done, threading.Event()
        self._last_done = done

        def work() -> Pixels:
            try:
                result = pipeline.render(tone)
                if last_done:
                    last_done.wait()
                memory.hold_tone(_planes(result), visible, self._options.strength, seconds)
            finally:
                done.set()
            output = np.empty_like(pixels)
            for channel in range(pixels.shape[2]):
                output[..., channel] = from_float(result[..., channel], pixels.dtype)
            return output

        return work


def _finite(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _planes(pixels: Pixels) -> Floats:
    return np.moveaxis(color_of(pixels), 2, 0)
