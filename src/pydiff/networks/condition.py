"""The condition for a whole picture in torch, for graphs that hold it.

It is `diffusion/condition.py` in operations that can be traced at any size; a test holds the two together.
Every tensor keeps at least two axes, since OpenCV 4 has no scalars and takes a vector for a column.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from pydiff.diffusion.condition import FLOOR, RANKS, REPORTED, SPREAD, Part


class GraphScene:
    """The scene of 3×N samples in 0..1, by their quantiles or by their histogram at 8 bits."""

    def __init__(self, samples: Tensor, quantiles: bool) -> None:
        self._mean, self._by_quantiles = samples.mean(1, keepdim=True), quantiles
        if quantiles:
            ranks = torch.from_numpy(RANKS)[None]
            places = (ranks[0] * (samples.shape[1] - 1)).round().long()
            spread = (ranks - 0.5) * (SPREAD * self._mean.mean(0, keepdim=True) + FLOOR)
            self._knots, self._ranks = _sorted(samples).index_select(1, places) + spread, ranks.expand(3, -1)
        else:
            counts = torch.zeros(3, 256).scatter_add(1, _codes(samples), torch.ones_like(samples))
            above = counts.cumsum(1) - counts.gather(1, _codes(samples.amin(1, keepdim=True)))
            self._knots = (torch.arange(256) / 255).expand(3, -1)
            self._ranks = (255 * above.clamp(min=0) / above[:, -1:].clamp(min=1)).round() / 255

    def statistics(self) -> Tensor:
        reported = torch.from_numpy(REPORTED.astype(np.float32)).expand(3, -1)
        quantiles = _interpolate(reported, self._ranks, self._knots).mean(0, keepdim=True)
        mean = self._mean.mean(0, keepdim=True) + FLOOR
        relative = torch.cat([self._mean.reshape(1, 3) + FLOOR, quantiles.relu() + 0.05 * mean], dim=1) / mean
        return torch.cat([mean, relative], dim=1).log()

    def condition(self, low: Tensor, parts: Sequence[Part], rows: Tensor, columns: Tensor) -> Tensor:
        planes = [low]
        if "equalised" in parts:
            samples = (low[0].flatten(1) + 1) / 2
            if self._by_quantiles:
                ranks = _interpolate(samples, self._knots, self._ranks)
            else:
                ranks = self._ranks.gather(1, _codes(samples))
            planes.append(2 * ranks.reshape(low.shape) - 1)
        if "position" in parts:
            waves = [
                wave(place) for place in (columns[None, :], rows[:, None]) for wave in (torch.sin, torch.cos)
            ]
            planes += [4 * wave.expand_as(low[:, :1]) - 1 for wave in waves]
        return torch.cat(planes, dim=1)


def _sorted(samples: Tensor) -> Tensor:
    """Sort each row. ONNX does so by TopK, and OpenCV 4 needs its k to be less than the row's length."""
    longer = torch.cat([samples, torch.full((len(samples), 1), 2.0)], dim=1)
    return longer.topk(samples.shape[1], largest=False).values


def _codes(samples: Tensor) -> Tensor:
    return (255 * samples).round().long()


def _interpolate(x: Tensor, knots: Tensor, values: Tensor) -> Tensor:
    """`np.interp` for each row, as a sum of ramps."""
    widths, rises = (row[:, 1:] - row[:, :-1] for row in (knots, values))
    ramps = ((x[:, :, None] - knots[:, None, :-1]) / widths[:, None].clamp(min=1e-12)).clamp(0, 1)
    return values[:, :1] + (ramps * rises[:, None]).sum(2)
