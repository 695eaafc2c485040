"""Metrics that compare an image with its reference.

Every function takes two H×W×3 RGB arrays of one size. Their samples are uint8, uint16, or floats from 0 to 1,
and the two may differ in type. The work is done in float64, on bands of rows to spare memory.
"""

import math
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pydiff.errors import InputError
from pydiff.media.samples import Pixels, full_scale, with_type

Floats = NDArray[np.float64]

_GREY_WEIGHTS = np.array([9798, 19235, 3735], np.int32)  # ITU-R BT.601, in parts of 2**15
_BAND_ROWS = 64  # few enough that the float64 temporaries of a band stay in the processor's cache
_C1, _C2 = 0.01**2, 0.03**2  # SSIM's stabilising constants for samples from 0 to 1 (Wang et al. 2004)
_GAUSSIAN = np.exp(-0.5 * (np.arange(-5, 6) / 1.5) ** 2)  # one side of that paper's 11×11 window, σ = 1.5
_GAUSSIAN /= _GAUSSIAN.sum()


def psnr(a: Pixels, b: Pixels) -> float:
    """Return the peak signal-to-noise ratio in dB, over all channels. It is infinite for equal images."""
    _check(a, b)
    error = sum(float(np.square(x - y).sum()) for x, y in _bands(a, b)) / a.size
    return 10 * math.log10(1 / error) if error else math.inf


def ssim(a: Pixels, b: Pixels) -> float:
    """Return the field's usual SSIM: the mean over R, G and B, with an 11×11 Gaussian window of σ 1.5."""
    _check(a, b)
    return _ssim(a, b, down=_GAUSSIAN, across=_GAUSSIAN, variance_factor=1)


def paper_ssim(a: Pixels, b: Pixels) -> float:
    """Return SSIM as the PyDiff paper's code computes it. Give it RGB images, like the other metrics.

    That code converts BGR arrays to 8-bit grey as if they were RGB, so red and blue exchange their weights.
    It then marks the grey image's last axis as channels, so scikit-image's flat window is 7 high and 1 wide.
    """
    _check(a, b)
    greys = _grey(a[..., ::-1]), _grey(b[..., ::-1])
    # The factor n / (n - 1) gives the sample variances that scikit-image uses by default.
    return _ssim(*greys, down=np.full(7, 1 / 7), across=np.ones(1), variance_factor=7 / 6)


def gt_mean(output: Pixels, reference: Pixels) -> NDArray[np.uint8]:
    """Return `output` scaled to the reference's mean, clipped and truncated to uint8, as the paper does.

    The name is short for "ground-truth mean". No user has a reference, so this serves for scoring only.
    """
    _check(output, reference)
    output_mean, reference_mean = (
        x.mean(dtype=np.float64) / full_scale(x.dtype) for x in (output, reference)
    )
    gain = (reference_mean / output_mean if output_mean > 0 else 1) * (255 / full_scale(output.dtype))
    result = np.empty(output.shape, np.uint8)
    for top in range(0, len(output), _BAND_ROWS):
        rows = slice(top, top + _BAND_ROWS)
        # The nudge keeps rounding error from truncating an exact level to the one below.
        result[rows] = np.clip(output[rows] * np.float64(gain) + 1e-4, 0, 255)
    return result


def _check(a: Pixels, b: Pixels) -> None:
    if a.shape != b.shape or a.ndim != 3 or a.shape[2] != 3 or not a.size:
        raise InputError(f"Expected two H×W×3 images of one size, got shapes {a.shape} and {b.shape}")
    for image in (a, b):
        if image.dtype not in (np.uint8, np.uint16) and image.dtype.kind != "f":
            raise InputError(f"Expected uint8, uint16 or float samples, got {image.dtype}")
        if not np.isfinite([image.min(), image.max()]).all():
            raise InputError("The image has samples that are not finite")


def _bands(a: Pixels, b: Pixels, overlap: int = 0) -> Iterator[tuple[Floats, Floats]]:
    """Yield the same rows of both images, from 0 to 1. Neighbouring bands share `overlap` rows."""
    for top in range(0, len(a) - overlap, _BAND_ROWS):
        rows = slice(top, top + _BAND_ROWS + overlap)
        yield a[rows] / np.float64(full_scale(a.dtype)), b[rows] / np.float64(full_scale(b.dtype))


def _grey(image: Pixels) -> NDArray[np.uint8]:
    """8-bit grey, rounded exactly as by OpenCV's `COLOR_RGB2GRAY`."""
    weighted = with_type(image, np.uint8) @ _GREY_WEIGHTS
    return ((weighted + 2**14) >> 15).astype(np.uint8)


def _ssim(a: Pixels, b: Pixels, down: Floats, across: Floats, variance_factor: float) -> float:
    """Mean SSIM (Wang et al. 2004) over every whole placement of a separable window."""
    height, width = a.shape[:2]
    if height < len(down) or width < len(across):
        raise InputError(f"SSIM needs at least {len(across)}×{len(down)} pixels, got {width}×{height}")

    def blur(x: Floats) -> Floats:
        # Both passes run down the first axis, where the products are long and contiguous.
        for window in (down, across):
            x = np.ascontiguousarray(x)
            x = np.einsum("...k,k", sliding_window_view(x, len(window), axis=0), window).swapaxes(0, 1)
        return x

    total, count = 0.0, 0
    for x, y in _bands(a, b, overlap=len(down) - 1):
        mean_x, mean_y = blur(x), blur(y)
        product, squares = mean_x * mean_y, mean_x**2 + mean_y**2
        covariance = variance_factor * (blur(x * y) - product)
        variances = variance_factor * (blur(x * x + y * y) - squares)
        scores = (2 * product + _C1) * (2 * covariance + _C2) / ((squares + _C1) * (variances + _C2))
        total, count = total + float(scores.sum()), count + scores.size
    return total / count
