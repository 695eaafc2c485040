"""Measures of one image that need no reference. They describe a picture; they do not rank methods."""

import math

import numpy as np

from pydiff.evaluation.scores import Scores
from pydiff.media.samples import Pixels, to_float

_LUMA = np.array([0.299, 0.587, 0.114], np.float32)  # ITU-R BT.601
_BLACK_PERCENTILE = 1  # not the minimum, which one dead pixel would set
_NOISE_BLOCK = 8  # 8×8 wavelet coefficients, or 16×16 pixels: small enough to fit between most edges


def measure(image: Pixels) -> Scores:
    """Return the measures of an H×W×3 RGB array of uint8, uint16 or floats from 0 to 1.

    `clipping` and `relative_noise` are percentages. The others are in 8-bit levels, from 0 to 255.
    """
    levels = np.clip(to_float(image), 0, 1) * np.float32(255)
    luma = levels @ _LUMA
    brightness, noise = float(luma.mean(dtype=np.float64)), _noise(levels)
    return {
        "brightness": brightness,
        "black_level": float(np.percentile(luma, _BLACK_PERCENTILE)),
        "clipping": 100 * float((levels >= 254.5).any(axis=2).mean()),
        "contrast": float(luma.std(dtype=np.float64)),
        "colourfulness": _colourfulness(levels),
        "noise": noise,
        "relative_noise": 100 * noise / brightness if brightness else 0.0,
    }


def _colourfulness(levels: Pixels) -> float:
    """Hasler and Süsstrunk's (2003) measure: σ + 0.3 μ, over the two opponent colour channels."""
    red, green, blue = np.moveaxis(levels, 2, 0)
    opponents = red - green, (red + green) / 2 - blue
    spread = math.hypot(*(channel.std(dtype=np.float64) for channel in opponents))
    return spread + 0.3 * math.hypot(*(channel.mean(dtype=np.float64) for channel in opponents))


def _noise(levels: Pixels) -> float:
    """The noise's standard deviation, estimated from the finest diagonal Haar wavelet coefficients.

    Smooth shading leaves these at zero, and white noise gives them its own deviation. Taking the median over
    blocks keeps edges and patches of texture out of the estimate.
    """
    even = levels[: len(levels) // 2 * 2, : levels.shape[1] // 2 * 2]
    if not even.size:
        return 0.0
    diagonal = (even[::2, ::2] - even[::2, 1::2] - even[1::2, ::2] + even[1::2, 1::2]) / 2
    side = min(_NOISE_BLOCK, *diagonal.shape[:2])
    rows, columns = len(diagonal) // side, diagonal.shape[1] // side
    blocks = diagonal[: rows * side, : columns * side].reshape(rows, side, columns, side * 3)
    return math.sqrt(np.median(np.square(blocks).mean(axis=(1, 3))))
