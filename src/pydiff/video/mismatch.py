"""Telling noise from real change, in the difference between a frame and the average of earlier ones.

The work is done on *cells*, one for every 4×4 pixels. The noise level is measured afresh from each
difference, on the assumption that at least a third of the picture has been aligned.
"""

from typing import NamedTuple

import cv2
import numpy as np

from pydiff.media.samples import Pixels

CELL_HALVINGS = 2

_SAMPLED_CELLS = 2000  # for the quantiles
_BINS = 4  # noise grows with the light, so it is measured apart in each quarter of the cells by brightness
_NOISE_RANK = int(0.3 * _SAMPLED_CELLS / _BINS)  # the cells above this quantile may hold motion
_LARGEST_BIN_RATIO = 2  # a bin with more noise than this many times the median is filled by a moving object
_BLACK, _WHITE = 0.25 / 255, 0.98  # cells beyond these are clipped, and show no noise
_COARSE_NOISE_LIMIT = 6  # blurred noise has at most this many times the energy of its own 3×3 high-pass
_WIDE_NOISE_LIMIT = 0.3  # the most of its energy that noise keeps when it is averaged over 5×5 cells
_LARGEST_NOISE_RISE = 1.5  # in energy, over the recent peak
_NOISE_DECAY = 0.9  # of that peak in a frame; it outlasts the frames in which a codec repeats the noise
_TINY = 1e-12


class _Test(NamedTuple):
    """How one measure of the difference, as a multiple of its level in noise, becomes a mismatch."""

    threshold: float
    """Noise alone seldom exceeds this. It is higher for measures that sum fewer independent samples."""
    slope: float


_TESTS = (
    _Test(1.35, 2),  # the energy in 3×3 cells, for misaligned detail
    _Test(3, 0.5),  # the energy in one cell, for rain, sparks and stars
    _Test(2.6, 0.5),  # the energy of the cells' means, for the edges of faint objects
    _Test(7, 0.3),  # the energy of the mean of 5×5 cells, for shadows and changes of light
)


def halve(image: Pixels, times: int) -> Pixels:
    """Return an H×W image blurred and halved in size this many times."""
    for _ in range(times):
        image = cv2.pyrDown(image)
    return image


class MismatchDetector:
    """Measures the noise of one shot's frames, in order, and what in each differs by more than that."""

    def __init__(self) -> None:
        self.shadow_noise = 0.0
        """The standard deviation of the last frame's noise in its darkest cells."""
        self._recent_noise: Pixels | None = None

    def __call__(self, frame: Pixels, difference: Pixels, variance: Pixels, error: Pixels) -> Pixels:
        """Return the variance of each cell's real change, as a multiple of that of a frame's noise.

        `difference` is between the average and the new `frame`, and both are C×H×W. `variance` is that of
        the average's noise in each cell, also as a multiple. `error` is a variance, in sample values, that
        the average is known to have beside its noise.
        """
        cells, means = (np.stack([halve(plane, CELL_HALVINGS) for plane in x]) for x in (frame, difference))
        scale = 1 / (1 + variance)  # the difference holds the noise of the frame and of the average
        spot = scale * halve(np.einsum("chw,chw->hw", difference, difference), CELL_HALVINGS)
        coarse = scale * _blur(np.square(means).sum(0), 3)
        wide = scale * sum(np.square(_blur(mean, 5)) for mean in means)
        energies = _blur(spot, 3), spot, coarse, wide
        texture = _blur(np.sum([np.square(cell - _blur(cell, 3)) for cell in cells], 0), 3)

        brightness = _blur(cells.mean(0), 3)
        bins = _bins_by_brightness(brightness)
        quantiles = np.sort([x.ravel()[bins] for x in (*energies, texture)])[..., _NOISE_RANK]
        by_bin = np.minimum(quantiles[0], _LARGEST_BIN_RATIO * np.median(quantiles[0])) + _TINY
        profile = by_bin / by_bin.mean()
        noise = self._plausible(np.median(quantiles / profile, 1))
        self.shadow_noise = float(np.sqrt(noise[0] * profile[0] / len(frame)))

        local = np.interp(brightness, brightness.ravel()[bins].mean(1), profile).astype(np.float32)
        mismatch = np.zeros_like(local)
        for test, energy, level in zip(_TESTS, energies, noise.tolist(), strict=True):
            mismatch = np.maximum(mismatch, test.slope * (energy / (level * local + _TINY) - test.threshold))
        return mismatch / scale + len(frame) * error / (float(noise[0]) * local + _TINY)

    def _plausible(self, levels: Pixels) -> Pixels:
        """Return each test's energy in noise, given its measured level and then that of the frame's texture.

        If nothing is aligned, the whole difference passes for strong noise. But noise does not rise at a
        stroke, and what there is of it must be in the frame too.
        """
        detail, spot, coarse, wide, texture = levels
        coarse = min(coarse, _COARSE_NOISE_LIMIT * texture)
        noise = np.array([detail, spot, coarse, min(wide, _WIDE_NOISE_LIMIT * coarse)])
        recent = noise if self._recent_noise is None else self._recent_noise
        self._recent_noise = np.maximum(noise, _NOISE_DECAY * recent)
        return np.minimum(noise, _LARGEST_NOISE_RISE * recent)


def _blur(image: Pixels, side: int) -> Pixels:
    return cv2.blur(image, (side, side))


def _bins_by_brightness(brightness: Pixels) -> Pixels:
    """Return the flat indices of a sample of the unclipped cells, in equal rows from dark to bright."""
    values = brightness.ravel()
    indices = np.flatnonzero((values > _BLACK) & (values < _WHITE))
    indices = indices if len(indices) else np.arange(len(values))
    indices = indices[np.linspace(0, len(indices) - 1, _SAMPLED_CELLS, dtype=int)]
    return indices[np.argsort(values[indices])].reshape(_BINS, -1)
