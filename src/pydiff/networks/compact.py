"""The compact preset's networks: one for tone, one for detail, and the corrector."""

from itertools import pairwise
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.networks.layers import (
    IntegerConv,
    PixelMLP,
    apply_tone,
    brighten,
    describe_step,
    exposure_of,
    planar,
    pooled,
    tone_planes,
    two_layers,
    zeroed,
)
from pydiff.spec import GRID_SIDE, GatedSpec, GridSpec

_GRID_PLANES = 8


def _conv(
    inputs: int,
    outputs: int,
    stride: int = 1,
    pad: Literal["zeros", "replicate"] = "zeros",
    kind: type[nn.Conv2d] = nn.Conv2d,
) -> nn.Conv2d:
    layer = kind(inputs, outputs, 3, stride, 1, padding_mode=pad)
    nn.init.kaiming_normal_(layer.weight, 1)
    return layer


class GridDenoiser(nn.Module):
    """For the top of the pyramid: the clean image is the low one with a gain and an offset at each pixel.

    A per-pixel MLP maps each colour. All it knows of other pixels is one vector for the scene and a coarse
    grid, which is too smooth to draw a halo along an edge.
    """

    def __init__(self, spec: GridSpec) -> None:
        super().__init__()
        inputs, last = 6 + spec.channels, spec.widths[-1]
        # A grid is all border: zeros there would paint a frame on a flat picture.
        halvings = [_conv(a, b, 2, "replicate") for a, b in pairwise((inputs, *spec.widths))]
        self.encoder = nn.ModuleList([*halvings, _conv(last, last, 1, "replicate")])
        self.grid = nn.Conv2d(last, _GRID_PLANES, 1)
        self.dropout = nn.Dropout(spec.dropout)
        self.mlp = PixelMLP(inputs + _GRID_PLANES, spec.mlp, 6)
        self.summary = two_layers(last + 1 + STATISTICS, 128, sum(self.mlp.sizes))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        planes = tone_planes(noisy, condition, level, statistics)
        x = planes.contiguous(memory_format=torch.channels_last)
        x = F.avg_pool2d(F.interpolate(x, 2 * GRID_SIDE, mode="bilinear"), 2)  # so that every pixel counts
        for layer in self.encoder:
            x = layer(x).relu_()
        vector = self.summary(torch.cat([self.dropout(pooled(x)), describe_step(level, statistics)], dim=1))
        grid = F.interpolate(self.grid(x).float().contiguous(), planes.shape[2:], mode="bilinear")
        return apply_tone(condition[:, :3], self.mlp(torch.cat([planes, grid], dim=1), vector), statistics)


class GatedDenoiser(nn.Module):
    """For the levels below: x_t, plus the octave of the low image that x_t lacks.

    Linear filters take that octave apart, and a small network only says how much of each part to keep: none
    of noise, and of detail as much as the tone asks. So no channel is spent on carrying the picture, and
    where the low image is flat nothing is added.
    """

    def __init__(self, spec: GatedSpec) -> None:
        super().__init__()
        parts = spec.widths[0]
        self.low_parts, self.noisy_parts = (nn.Conv2d(3, parts, 4, 2, bias=False) for _ in range(2))
        self.low_context, self.noisy_context = (nn.Conv2d(3, parts, 2, 2, bias=False) for _ in range(2))
        self.step = nn.Linear(2, parts)
        kind = IntegerConv if spec.gate_bits == 8 else nn.Conv2d
        self.layers = nn.ModuleList(_conv(a, b, kind=kind) for a, b in pairwise(spec.widths))
        self.gate = kind(spec.widths[-1], parts, 1)
        self.head = zeroed(nn.Conv2d(parts, 12, 2, bias=False))
        zeroed(self.noisy_parts)

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        exposed = planar(lambda x: brighten(x, exposure_of(statistics)[..., 0]), condition)
        low, tone = (x.contiguous(memory_format=torch.channels_last) for x in (exposed, noisy))
        parts = self._analyse(low, _zero_sum(self.low_parts.weight))
        context = self._analyse(low, self.low_context.weight) + self._analyse(tone, self.noisy_context.weight)
        x = (
            parts.abs() + context + self.step(describe_step(level, statistics)[:, :2])[..., None, None]
        ).relu()
        for layer in self.layers:
            x = layer(x).relu_()
        # The second term takes away whatever x_t has of this octave already, such as its own noise.
        x = parts * (1 + self.gate(x)) + self._analyse(tone, _zero_sum(self.noisy_parts.weight))
        octave = F.pixel_shuffle(F.conv2d(x, self.head.weight / 8).float(), 2)
        return planar(lambda x, y: x / level[:, None, None] + y, noisy, octave)

    def _analyse(self, image: Tensor, kernels: Tensor) -> Tensor:
        """At the corners of the 2×2 blocks, so that the head's four taps surround each block."""
        margin = kernels.shape[-1] // 2
        if self.training:  # otherwise the edges are margins, and are thrown away
            return F.conv2d(F.pad(image, (margin,) * 4, "replicate"), kernels, stride=2)
        return F.conv2d(image, kernels, stride=2, padding=margin)


def _zero_sum(kernels: Tensor) -> Tensor:
    return 4 * (kernels - kernels.mean((2, 3), keepdim=True))


class CompactCorrector(nn.Module):
    """A per-pixel MLP, modulated by one vector that describes the whole picture."""

    def __init__(self, width: int = 16) -> None:
        super().__init__()
        self.probe = nn.Conv2d(3, 2 * width, 1)
        self.mlp = PixelMLP(3, width, 3)
        self.summary = two_layers(2 * width + 1 + STATISTICS, 64, sum(self.mlp.sizes))

    def describe(self, clean: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        colours = self.probe(clean[..., ::2, ::2]).relu().mean((2, 3))
        return self.summary(torch.cat([colours, describe_step(level, statistics)], dim=1))

    def forward(self, clean: Tensor, vector: Tensor) -> Tensor:
        return clean + self.mlp(clean, vector) / 8
