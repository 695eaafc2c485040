"""A picture's noise at full size, which the thumbnail has lost, and which tells of the camera and its gain.

It is arithmetic alone, for NumPy arrays and torch tensors alike.
"""

from pydiff.diffusion.process import Array

GRAIN = 18
BLOCK = 8  # the side of the squares in which it is measured

_LEVEL = 1 / 255


def measure_grain(low: Array) -> list[Array]:
    """`GRAIN` positive numbers for 3×H×W samples in 0..1, each of about unit size in a dark picture.

    For shadows, midtones and highlights: the noise in brightness and in colour, over two octaves, and the
    level. Then each channel's share of black.
    """
    half, finest = _octave(low)
    quarter, coarser = _octave(half)
    sizes = []
    for detail, halvings in ((finest, 2), (coarser, 1)):
        red, green, blue = detail[0], detail[1], detail[2]
        for energy in (detail.mean(0) ** 2, ((red - green) ** 2 + (blue - green) ** 2) / 2):
            sizes.append((_halved(energy, halvings) / _LEVEL**2 + 0.05) ** 0.5)
    level = _halved(quarter.mean(0), 1)
    tone = (level / (_mean(level) + 1e-4) + 0.01) ** 2
    numbers = []
    for weights in (1 / (1 + 16 * tone**2), tone / (1 + tone**2), tone**2 / (4 + tone**2)):
        # A harmonic mean, in which flat blocks count and edges hardly do.
        numbers += [0.6 / (_mean(1 / size, weights) + 0.01) for size in sizes]
        numbers.append(_mean(level, weights) / (10 * _LEVEL) + 0.01)
    return numbers + [(30 * _mean(1.0 * (low[i] < _LEVEL / 2)) + 0.03) ** 0.2 for i in range(3)]


def _octave(image: Array) -> tuple[Array, Array]:
    """The mean of each 2×2 block, and its chequered part, which no edge along an axis has."""
    top, bottom = image[..., :-1:2, :], image[..., 1::2, :]
    total, difference = top + bottom, top - bottom
    return (total[..., :-1:2] + total[..., 1::2]) / 4, difference[..., :-1:2] - difference[..., 1::2]


def _halved(image: Array, times: int) -> Array:
    return _halved(_octave(image)[0], times - 1) if times else image


def _mean(values: Array, weights: Array = 1) -> Array:
    """0 for a picture too small to hold a block."""
    return (weights * values).sum() / ((weights + 0 * values).sum() + 1e-6)
