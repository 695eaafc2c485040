"""Averaging noise over time: a recursive filter along the motion, with no look-ahead."""

import cv2
import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.inference.windows import thinned
from pydiff.media.samples import Pixels
from pydiff.video.mismatch import CELL_HALVINGS, MismatchDetector, halve
from pydiff.video.motion import estimate_flow, mean_of, resize_flow, warp, warp_sharply

_LEAST_WEIGHT = 0.1  # of a new frame; errors of alignment add up over about ten frames at most
_NO_HISTORY = 10.0  # the variance given to what enters at the frame's edge, so that the new frame prevails
_DEEPEST_CLIP = 0.8  # standard deviations: the mean of the negative half of Gaussian noise on black
# Rounding to 8 bits makes the clipping look deeper than it is, by about this over the noise's standard
# deviation. The factor is fitted: at a quarter, faint shot noise no longer turns the shadows too dark.
_ROUNDING_BIAS = 0.25 / 255**2
_SAMPLED_PIXELS = 1 << 14
# The variance that interpolation is charged with, over that of the detail which cubic adds to linear. It is
# above 1 because the error has the same sign in every frame, and so adds up faster than noise does.
_INTERPOLATION_ERROR = 5
_FLOW_SIDE = 320  # pixels; frames are halved at least once, and until their long side is no more than this


class TemporalFilter:
    """Takes the frames of one shot in order, and returns each averaged with those before it.

    The average is moved along the optical flow, and blended with the new frame by a Kalman gain for each
    cell of `mismatch.py`. Real change counts as process noise, so there the new frame replaces the average.
    """

    def __init__(self) -> None:
        self._average: Floats | None = None
        self._detector = MismatchDetector()
        self._clip_depth = 0.0

    def __call__(self, frame: Floats) -> Floats:
        """Return a less noisy version of a C×H×W frame in 0..1. Every frame must have the same shape."""
        if self._average is None:
            self._average = frame.copy()
            self._variance: Floats = np.ones_like(halve(frame[0], CELL_HALVINGS))
            return frame
        frame = _unclipped(frame, self._clip_depth)
        average, variance, error = self._aligned(self._average, frame)
        self._clip_depth = _clip_depth(frame, average, self._detector.shadow_noise)
        difference = np.subtract(average, frame, out=average)
        mismatch = self._detector(frame, difference, variance, error)

        # Variances are in units of one frame's noise, in which the new variance equals the gain.
        predicted = variance + mismatch
        self._variance = np.maximum(predicted / (predicted + 1), _LEAST_WEIGHT)
        difference *= cv2.resize(1 - self._variance, frame.shape[:0:-1])
        self._average = average = np.add(frame, difference, out=difference)
        return average.clip(0, 1)

    def _aligned(self, average: Floats, frame: Floats) -> tuple[Floats, Pixels, Pixels]:
        """Return the average, moved onto `frame` and given its exposure.

        With it come two variances for each cell: that of its noise, and that of the error of interpolation.
        """
        grey = mean_of(average)
        old, new, factor = _thumbnail(grey), _thumbnail(mean_of(frame)), 2 ** _halvings(grey)
        flow = estimate_flow(new, old * np.float32(new.mean() / old.mean()))
        moved, detail = warp_sharply(average, grey, resize_flow(flow, factor, grey.shape))
        moved *= _exposure_ratio(new, warp(old, flow))
        cell_flow = resize_flow(flow, factor / 2**CELL_HALVINGS, self._variance.shape)
        variance = warp(self._variance, cell_flow, outside=_NO_HISTORY)
        return moved, variance, _INTERPOLATION_ERROR * halve(np.square(detail, out=detail), CELL_HALVINGS)


def _halvings(grey: Floats) -> int:
    return max(int(np.ceil(np.log2(max(grey.shape) / _FLOW_SIDE))), 1)


def _thumbnail(grey: Floats) -> Pixels:
    """Return an H×W image at the size at which motion is estimated, and above 0 so that it can divide."""
    return halve(grey, _halvings(grey)).clip(0) + 1e-4


def _exposure_ratio(new: Pixels, old: Pixels) -> float:
    """Return the factor on the light between two aligned thumbnails, from their brighter half."""
    new, old = (cv2.blur(image, (5, 5))[::3, ::3] for image in (new, old))
    bright = new + old >= np.median(new + old)
    return float(np.median(new[bright] / old[bright]))


def _unclipped(frame: Floats, depth: float) -> Floats:
    """Return `frame` with its samples of 0 lowered by `depth`, the mean of what clipping took from them.

    Clipped noise has a mean above 0, so a plain average would turn black into grey.
    """
    if not depth:
        return frame
    _, lowering = cv2.threshold(frame.reshape(-1, frame.shape[2]), 0, depth, cv2.THRESH_BINARY_INV)
    result: Pixels = lowering.reshape(frame.shape)
    return np.subtract(frame, result, out=result)


def _clip_depth(frame: Floats, average: Floats, noise: float) -> float:
    """Estimate the `depth` for `_unclipped`. `noise` is at least the standard deviation near black.

    Noise is symmetric: on a level m, it falls below 0 by as much as it rises above 2m.
    """
    samples, levels = thinned(frame, _SAMPLED_PIXELS), thinned(average, _SAMPLED_PIXELS)
    excess = (samples - 2 * levels.clip(0)).clip(0, 3 * noise).sum()  # more than that is motion
    clipped = np.count_nonzero(samples <= 0)
    if not (clipped and noise):
        return 0.0
    return min(max(float(excess / clipped) - _ROUNDING_BIAS / noise, 0), _DEEPEST_CLIP * noise)
