"""Measuring a picture's colour cast. Samples are 3×N in 0..1, and results have one row for each channel."""

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.inference.curves import GAMMA, expose, gain_between, lift, luma

_FIT_ROUNDS = 10  # each leaves half of the error or less
_LARGEST_TINT_GAIN = 16
_DARK = 0.02  # added before a logarithm, since darker samples have no reliable colour
_CLIPPED = 0.97
# Colours are measured as natural logarithms of ratios between gamma-encoded channels.
_LAMP_GREENNESS = 0.2  # fluorescent and sodium lamps are up to this green; foliage is at 0.5 and more
_LAMP_BLUENESS = 0.15  # cool LEDs and shade are about this blue; a clear sky is at 0.4 and more
_NEUTRAL_SHARE = 0.03  # the weight of "no cast", which wins where nothing has a lamp's colour
_MOST_STOPS = 2.5  # more would only amplify the noise of a channel that the lamp does not emit


def tint_gains(result: Floats, low: Floats) -> Floats:
    """Return the gains for `lift` that give `result` the colour balance of `low`, at its own brightness."""
    wanted = low.mean(1, keepdims=True) + 1e-6
    wanted = (wanted * (result.mean() / wanted.mean())).clip(0, 1)
    gains = np.ones_like(wanted)
    for _ in range(_FIT_ROUNDS):
        gains *= gain_between(lift(result, gains).mean(1, keepdims=True), wanted)
        gains = gains.clip(1 / _LARGEST_TINT_GAIN, _LARGEST_TINT_GAIN)
    return gains


def white_balance_stops(samples: Floats) -> Floats:
    """Return by how many stops to expose each channel, so that the light in a picture becomes neutral.

    This is the grey-world estimate, over the surfaces that could be grey under some lamp. Brighter ones count
    for more, and clipped ones for nothing.
    """
    brightness = luma(samples)
    red, green, blue = np.log(samples + _DARK)
    greenness, blueness = green - (0.6 * red + 0.4 * blue), np.maximum(blue - red, 0)
    unlike_a_lamp = np.square(greenness / _LAMP_GREENNESS) + np.square(blueness / _LAMP_BLUENESS)
    lit = brightness * np.clip((1 - samples.max(0)) / (1 - _CLIPPED), 0, 1) + 1e-9
    weights = lit / (1 + unlike_a_lamp)
    neutral = _NEUTRAL_SHARE * ((brightness + _DARK) * lit).sum()
    stops = np.zeros((3, 1), np.float32)
    # `expose` changes bright surfaces by less than it is asked, so a second round takes out what is left.
    # More rounds would tint the shadows with the lamp's opposite.
    for _ in range(2):
        light = ((expose(samples, stops) + _DARK) * weights).sum(1, keepdims=True) + neutral
        stops += GAMMA * np.log2(luma(light) / light)
    return stops.clip(-_MOST_STOPS, _MOST_STOPS)
