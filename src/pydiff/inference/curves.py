"""The per-pixel curves behind the controls. Images are C×H×W and gamma-encoded, in 0..1.

Every curve rises, has a bounded slope, and keeps black and white where they are. So none can clip, reverse
two tones or draw a halo.
"""

import numpy as np

from pydiff.diffusion.resize import Floats

GAMMA = 2.2
_LUMA_WEIGHTS = (0.2126, 0.7152, 0.0722)  # BT.709
_SHADOW_GAIN = 2.4  # on the darkest tones at `shadows` = 1; no tone's slope then falls below 0.65
_CONTRAST_SLOPE = 1.7  # at the pivot at `contrast` = 1, about that of a photo editor's strongest S-curve
_TINY = 1e-6  # keeps a division by black finite


def lift(image: Floats, gain: Floats | float) -> Floats:
    """Multiply the shadows by `gain` and roll off towards white. `1 / gain` undoes it.

    This multiplies the odds, y / (1 − y), by `gain`.
    """
    return gain * image / (1 + (gain - 1) * image)


def gain_between(start: Floats, end: Floats, floor: float = 1e-3) -> Floats:
    """Return the gain with which `lift` takes `start` to `end`. `floor` keeps it finite and above 0."""
    return np.divide((end + floor) * (1 + floor - start), (start + floor) * (1 + floor - end))


def luma(image: Floats) -> Floats:
    """Return the brightness of each pixel, without the channel axis."""
    if len(image) == 1:
        return image[0]
    red, green, blue = _LUMA_WEIGHTS
    return red * image[0] + green * image[1] + blue * image[2]


def expose(image: Floats, stops: Floats | float) -> Floats:
    """Multiply the light by 2 to the power of `stops`, and by less and less towards white."""
    # This is `lift` on the squares, which stand in for linear light since powers are several times slower.
    gain = 4 ** (stops / GAMMA)
    return image * np.sqrt(gain / (1 + (gain - 1) * np.square(image)))


def open_shadows(image: Floats, amount: float) -> Floats:
    """Brighten the dark tones, or darken them if `amount` < 0. One factor a pixel keeps its colour."""
    darkness = 1 - image.max(0)
    return image * _SHADOW_GAIN ** (amount * darkness * darkness * darkness)


def add_contrast(image: Floats, amount: float, pivot: float) -> Floats:
    """Apply an S-curve that leaves the tone `pivot` where it is. `-amount` undoes `amount`."""
    offset = image - pivot
    share_of_range = np.maximum(offset / (1 - pivot), offset / -pivot)
    slope = _CONTRAST_SLOPE**amount
    return pivot + slope * offset / (1 + (slope - 1) * share_of_range)


def saturate(image: Floats, amount: float) -> Floats:
    """Multiply each pixel's distance from grey by 1 + `amount`, and by less near the edge of the gamut."""
    grey = luma(image)
    colour = image - grey
    if amount <= 0:
        return grey + (1 + amount) * colour
    share_of_gamut = np.maximum(colour.max(0) / (1 + _TINY - grey), -colour.min(0) / (grey + _TINY))
    return grey + colour * ((1 + amount) / (1 + amount * share_of_gamut))
