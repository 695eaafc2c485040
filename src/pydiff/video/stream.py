"""Enhancing frames one at a time, with less noise than each has alone and without flicker."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Unpack

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError
from pydiff.inference.enhancer import Enhancer
from pydiff.inference.inputs import edit_any
from pydiff.inference.keywords import OptionValues
from pydiff.inference.options import Options
from pydiff.inference.windows import Window
from pydiff.media.samples import Pixels, color_of, has_alpha
from pydiff.video.cuts import Change, block_means, measure_change
from pydiff.video.flicker import DriftMeter, LevelSmoother, ToneSmoother, smoothing_pace
from pydiff.video.letterbox import Letterbox
from pydiff.video.planes import join_frame, split_frame
from pydiff.video.settings import is_finite


class PendingFrame(NamedTuple):
    """A frame whose tone has been decided. Its result is `finish(render())`."""

    render: Callable[[], Pixels]
    """Does most of the work. Several frames may render at once, on any threads."""
    finish: Callable[[Pixels], Pixels]
    """Must be called in the order of the frames."""


class _Shot(NamedTuple):
    """What is remembered from one cut to the next."""

    layout: tuple[tuple[int, ...], Window]
    """The shape of its frames, and the window inside their borders."""
    denoise: Callable[[Floats], Floats] | None
    tone: ToneSmoother
    levels: LevelSmoother
    drift: DriftMeter


class Stream:
    """Enhances the frames of one video or camera, in order. Each result depends on no later frame.

    `rate` is the number of frames a second that is assumed where no time is given. `temporal` averages noise
    over consecutive frames. `options` are those of an `Enhancer`.
    """

    def __init__(
        self,
        enhancer: Enhancer,
        *,
        rate: float = 30.0,
        temporal: bool = True,
        **options: Unpack[OptionValues],
    ) -> None:
        if not (is_finite(rate) and rate > 0):
            raise InputError(f"rate must be a number above 0, got {rate!r}")
        self._enhancer, self._options, self._period = enhancer, Options(**options), 1 / rate
        # The controls that keep a part of the input, or of its grain, keep as much of the unfiltered frame.
        self._filter_share = self._options.strength * min(self._options.denoise, 1)
        self._new_filter = _filter_class() if temporal and self._filter_share else None
        self._time = 0.0
        self.reset()

    def reset(self) -> None:
        """Forget the frames so far, as happens by itself at a cut."""
        self._shot: _Shot | None = None
        self._blocks: Floats = np.empty(0, np.float32)
        self._letterbox = Letterbox()

    def __call__[Picture](self, frame: Picture, time: float | None = None) -> Picture:
        """Enhance the frame taken at `time`, in seconds. Frames are of any kind that an `Enhancer` takes."""
        if not (time is None or is_finite(time)):
            raise InputError(f"time must be a finite number of seconds, got {time!r}")

        def enhance(pixels: Pixels) -> Pixels:
            pending = self.begin(pixels, time)
            return pending.finish(pending.render())

        return edit_any(frame, enhance)

    def begin(self, pixels: Pixels, time: float | None, overlap: int = 1) -> PendingFrame:
        """Take the next H×W×C frame, and do the part of the work that depends on the frames before it.

        `overlap` is the number of frames that the caller will render at once.
        """
        options = self._options
        if options.strength == 0:
            return PendingFrame(pixels.copy, lambda result: result)
        window = self._letterbox.find(pixels) if options.borders else Window.whole(*pixels.shape[:2])
        workers = max(self._enhancer.workers // overlap, 1)
        samples = pixels[window]
        if self._new_filter:
            samples = np.moveaxis(split_frame(samples, workers), 0, 2)
        visible = samples[..., -1] > 0 if has_alpha(pixels) else None
        planes = _colour_planes(samples) if visible is None else _colour_planes(samples) * visible

        time = self._time + self._period if time is None else float(time)
        seconds, self._time = time - self._time, time
        shot, change = self._follow_shot(planes, (pixels.shape, window), seconds)
        seconds, pace = max(seconds, 0), smoothing_pace(change.motion)
        level_pace = max(pace, shot.drift.pace(self._blocks, seconds))
        if shot.denoise:
            samples = _blended(samples, shot.denoise(planes), self._filter_share, visible)
        pipeline = self._enhancer.pipeline(samples, options, workers)
        tone = shot.tone.decide_tone(pipeline, pace * seconds, change.gain)

        def finish(result: Pixels) -> Pixels:
            curves = shot.levels.fit(_colour_planes(result), visible, seconds, level_pace)
            output = np.empty_like(pixels) if window.shape == pixels.shape[:2] else pixels.copy(order="K")
            join_frame(np.moveaxis(result, 2, 0), curves, visible, workers, out=output[window])
            return output

        return PendingFrame(partial(pipeline.render, tone, floats=True), finish)

    def _follow_shot(
        self, planes: Pixels, layout: tuple[tuple[int, ...], Window], seconds: float
    ) -> tuple[_Shot, Change]:
        """Return the shot that a frame belongs to, and how it differs from the last frame of that shot."""
        last_blocks, self._blocks = self._blocks, block_means(planes)
        shot = self._shot
        if (
            shot
            and shot.layout == layout
            and seconds >= 0
            and (change := measure_change(last_blocks, self._blocks))
        ):
            return shot, change
        levels = LevelSmoother(0 if self._options.denoise_only else self._options.strength)
        denoise = self._new_filter() if self._new_filter else None
        self._shot = _Shot(layout, denoise, ToneSmoother(), levels, DriftMeter())
        return self._shot, Change()


def _filter_class() -> Callable[[], Callable[[Floats], Floats]] | None:
    """Return `TemporalFilter`, or `None` with a warning without OpenCV, since a stream needs no extra."""
    try:
        from pydiff.video.temporal import TemporalFilter
    except ModuleNotFoundError:
        message = "Averaging noise over time needs the extra 'video'; install it, or pass temporal=False"
        warnings.warn(message, stacklevel=3)
        return None
    return TemporalFilter


def _colour_planes(pixels: Pixels) -> Floats:
    return np.moveaxis(color_of(pixels), 2, 0)


def _blended(samples: Floats, planes: Floats, share: float, visible: Pixels | None) -> Floats:
    """Return H×W×C `samples` with their visible colours moved towards C×H×W `planes` by `share`."""
    if visible is None and share == 1:
        return np.moveaxis(planes, 0, 2)
    result = samples.copy(order="K")
    colours = _colour_planes(result)
    colours += np.float32(share) * (planes - colours) * (True if visible is None else visible)
    return result
