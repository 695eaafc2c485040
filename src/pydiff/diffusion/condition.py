"""The condition c: the low-light image, its histogram equalisation and the position encoding.

Whatever depends on the whole picture is measured once, as a `Scene`. The rest is per pixel, so a tile or a
training patch gets the condition that it would have as a part of the whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from pydiff.diffusion.process import Array
from pydiff.diffusion.resize import Floats

type Part = Literal["low", "equalised", "position"]
CHANNELS: dict[Part, int] = {"low": 3, "equalised": 3, "position": 4}
STATISTICS = 11  # the length of `Scene.statistics`: one mean, three channels and seven quantiles

FLOOR = 1e-4  # keeps the logarithm of black finite
SPREAD = 0.2  # the least range, as a share of the mean, that equalisation stretches to the whole
RANKS = np.linspace(0, 1, 33, dtype=np.float32)  # the quantiles at which that equalisation has its knots
REPORTED = np.array([0.03, 0.125, 0.25, 0.5, 0.75, 0.9, 0.97])  # the quantiles that the networks are told


@dataclass(frozen=True)
class Scene:
    """What is known of the whole picture: each channel's mean, and its equalisation curve."""

    mean: Floats
    knots: Sequence[Floats]
    """Rising sample values, one array a channel."""
    ranks: Sequence[Floats]
    """What each knot is mapped to, in 0..1."""

    @classmethod
    def from_histogram(cls, samples: Floats, levels: int) -> Scene:
        """Measure 3×N samples in 0..1 that have `levels` possible values, with the paper's equalisation."""
        knots, ranks = [], []
        for channel in samples:
            values, counts = np.unique(channel, return_counts=True)
            above = np.cumsum(counts) - counts[0]
            knots.append(values)
            ranks.append((np.round((levels - 1) * above / max(above[-1], 1)) / (levels - 1)).astype("f"))
        return cls(samples.mean(1, dtype=np.float64).astype("f"), knots, ranks)

    @classmethod
    def from_quantiles(cls, samples: Floats) -> Scene:
        """Measure 3×N samples in 0..1, with an equalisation whose slope is limited.

        The exact one would turn the rounding errors of a flat wall into a pattern.
        """
        mean = samples.mean(1)
        quantiles = np.sort(samples)[:, np.round(RANKS * (samples.shape[1] - 1)).astype(int)]
        return cls(mean, list(quantiles + (RANKS - 0.5) * (SPREAD * mean.mean() + FLOOR)), [RANKS] * 3)

    def scaled(self, factor: float) -> Scene:
        """Return the scene of the same picture times `factor`."""
        return replace(self, mean=self.mean * factor, knots=[knots * factor for knots in self.knots])

    def statistics(self) -> Floats:
        """Return the log mean; then, relative to it, the channels' log means and the log quantiles."""
        curves = zip(self.ranks, self.knots, strict=True)
        quantiles = np.mean([np.interp(REPORTED, ranks, knots) for ranks, knots in curves], axis=0)
        mean = self.mean.mean() + FLOOR
        # A twentieth of the mean is added so that the logarithm of a black quantile stays near the others.
        relative = np.concatenate([self.mean + FLOOR, quantiles.clip(0) + 0.05 * mean]) / mean
        return np.log(np.concatenate([[mean], relative])).astype(np.float32)


def luma(image: Array) -> Array:
    """Return the brightness (R + 2G + B) / 4 of …×3×H×W floats, as …×1×H×W."""
    red, green, blue = (image[..., at : at + 1, :, :] for at in range(3))
    return (red + blue) / 4 + green / 2


def make_condition(low: Floats, scene: Scene, parts: Sequence[Part], rows: Floats, columns: Floats) -> Floats:
    """Return the condition, C×H×W, with the planes that `parts` names.

    `low` is all or part of the low-light image, 3×H×W in [-1, 1]. `rows` and `columns` say where each of its
    rows and columns lies in the whole picture, from 0 to 1.
    """
    planes = [low]
    if "equalised" in parts:
        curves = zip(low, scene.knots, scene.ranks, strict=True)
        planes.append(np.stack([np.interp(plane, 2 * x - 1, 2 * y - 1) for plane, x, y in curves]))
    if "position" in parts:  # Eq. 12, with the authors' amplitude
        waves = [wave(place) for place in (columns[None, :], rows[:, None]) for wave in (np.sin, np.cos)]
        planes.append(4 * np.stack(np.broadcast_arrays(*waves)) - 1)
    return low if len(planes) == 1 else np.concatenate(planes, dtype=np.float32)
