"""Telling a cut, or a lamp that is switched, from noise, motion and a flutter of the light."""

from typing import NamedTuple

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.inference.windows import thinned
from pydiff.media.samples import Pixels, to_float

_GRID = 8  # blocks a side: each is large enough to average out noise and a frame's worth of a pan
_SAMPLED_PIXELS = 1 << 16
_LARGEST_GAIN = 1.5  # a greater change of the light on the whole picture is a cut
_LARGEST_LOCAL_GAIN = 1.15  # and so is a greater change of the mean by light on a part of it
# The blocks of a new shot differ, in log brightness, by this share of their own contrast, within the limits.
_CUT_SHARE, _CUT_LIMITS = 0.7, (0.06, 0.25)


class Change(NamedTuple):
    """How a frame differs from the one before it in the same shot."""

    gain: float = 1.0
    """The factor on the light of the whole picture."""
    motion: float = 0.0
    """The median change in the log brightness of a block, beside that. It is large when the camera moves."""


def block_means(planes: Pixels) -> Floats:
    """Return the means of a C×H×W frame in a coarse grid, all above zero."""
    blocks = to_float(thinned(planes, _SAMPLED_PIXELS))
    for axis in (1, 2):
        parts = np.array_split(blocks, min(_GRID, blocks.shape[axis]), axis)
        blocks = np.stack([part.mean(axis) for part in parts], axis)
    return blocks + np.float32(1e-3)


def log_brightness(blocks: Pixels, mean: np.floating) -> Pixels:
    """Return the logarithm of `block_means`, with an offset that keeps the noise of black blocks out of it.

    `mean` is that of the frame.
    """
    return np.log(blocks + mean / 4 + 0.005)


def measure_change(old: Floats, new: Floats) -> Change | None:
    """Compare the `block_means` of two frames. Return `None` at a cut."""
    # A median, which something that moves through a part of the picture does not sway.
    gain = np.quantile(new / old, 0.5, weights=np.minimum(old, old.mean()), method="inverted_cdf")
    mean_gain = new.mean() / old.mean()
    if abs(np.log(gain)) > np.log(_LARGEST_GAIN) or abs(np.log(mean_gain / gain)) > np.log(
        _LARGEST_LOCAL_GAIN
    ):
        return None
    before, after = (log_brightness(blocks, new.mean()) for blocks in (old * gain, new))
    contrast = np.abs(after - after.mean()).mean()
    if np.abs(after - before).mean() > np.clip(_CUT_SHARE * contrast, *_CUT_LIMITS):
        return None
    agreed_gain = np.median([1, gain, mean_gain])  # as much as both measures show
    return Change(float(agreed_gain), float(np.median(np.abs((after - before).mean(0)))))
