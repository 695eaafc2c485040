"""More or less denoising than the model chose, and denoising alone. Images are C×H×W in 0..1.

All use the guided filter (He, Sun and Tang 2013), with its coefficients on a grid of square cells.
"""

import numpy as np

from pydiff.diffusion.resize import Floats, downsample, enlarge
from pydiff.inference.curves import gain_between, lift

_GRAIN_CELL = 4  # pixels a side; the filter then averages over about 12, which holds a camera's grain
_BLOTCH_CELL = 8  # the same for the blotches of colour noise
ALIGNMENT = _BLOTCH_CELL
"""Tiles must start on multiples of this, so that their cells agree."""
MARGIN = 3 * _GRAIN_CELL + 3 * _BLOTCH_CELL
"""How far away a pixel can change a result: the filter reads three cells, and may run once with each size."""

_EDGE_VARIANCE = 0.025**2  # a neighbourhood that varies more than this holds an edge or real texture
_BLACK_LEVEL = 4 / 255  # below this, a result is brighter by an offset rather than by a gain


def with_grain(result: Floats, low: Floats, amount: float) -> Floats:
    """Return `result` with `amount` of the noise that the model took out of `low`, at the result's tone."""
    # The model's tone curve makes this gain a local function of the result. What is left over is the grain.
    log_gain = np.log(gain_between(result, low, _BLACK_LEVEL))
    grain = log_gain - _guided_filter(log_gain, result, _GRAIN_CELL)
    return (result + amount * grain * result * (1 - result)).clip(0, 1)  # `lift`, to first order


def without_noise(low: Floats, result: Floats, gain: float, amount: float) -> Floats:
    """Return `low` less `amount` of its noise, given `result`, a denoised copy of `lift(low, gain)`."""
    # Where `lift` flattened the highlights, undoing it would magnify the model's errors.
    slope = np.square(gain - (gain - 1) * result) / gain
    removed = (low - lift(result, 1 / gain)) * np.minimum(slope, 1)
    return (low - amount * (removed - _guided_filter(removed, result, _BLOTCH_CELL))).clip(0, 1)


def smoothed(result: Floats, amount: float) -> Floats:
    """Return `result` less `amount` of its faint texture and remaining noise. Its edges are kept."""
    return (result + amount * (_guided_filter(result, result, _GRAIN_CELL) - result)).clip(0, 1)


def _guided_filter(image: Floats, guide: Floats, cell: int) -> Floats:
    """Return the part of `image` that is, in each neighbourhood, a linear function of `guide`."""
    guide_mean = _local_mean(guide, cell)
    guide_variance = _local_mean(guide * guide, cell) - guide_mean * guide_mean
    mean, covariance = guide_mean, guide_variance
    if image is not guide:
        mean = _local_mean(image, cell)
        covariance = _local_mean(image * guide, cell) - mean * guide_mean
    # This parts edges from grain more sharply than the usual cov / (var + ε), which leaves a glow.
    slope: Floats = covariance * guide_variance
    slope /= np.square(guide_variance) + _EDGE_VARIANCE**2
    return _to_pixels(slope, cell, guide) * guide + _to_pixels(mean - slope * guide_mean, cell, guide)


def _local_mean(image: Floats, cell: int) -> Floats:
    """Average over more cells than `_to_pixels` spreads a fit to, so that no fit is used across an edge."""
    return _blur(_blur(downsample(image, cell, "smooth")))


def _blur(cells: Floats) -> Floats:
    """Apply the 3×3 binomial filter."""
    padded = np.pad(cells, [(0, 0), (1, 1), (1, 1)], "edge")
    rows = padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]
    return (rows[..., :-2] + 2 * rows[..., 1:-1] + rows[..., 2:]) / 16


def _to_pixels(cells: Floats, cell: int, like: Floats) -> Floats:
    return enlarge(cells, cell, "smooth")[:, : like.shape[1], : like.shape[2]]
