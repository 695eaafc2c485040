"""Kinds of denoiser that only models stored by earlier releases use.

`grid` and `tone` serve the pyramid's top; `detail` serves its fine steps.
"""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.networks.layers import (
    INSIDE,
    PixelMLP,
    brighten,
    conv3x3,
    embed_step,
    exposure_of,
    log_odds,
    per_pixel,
    pooled,
    soften,
    two_layers,
    upsample,
    zeroed,
)
from pydiff.networks.unet import UNet, unet_conv
from pydiff.spec import GridSpec, UNetSpec

_GRID_PLANES = 8
_GRID_SIDE = 48  # of the square view that a `grid` denoiser takes of any thumbnail


def _tone_planes(noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
    """The exposed low image, its log-odds, x_t, and the rest of the condition."""
    exposed = brighten(condition[:, :3], exposure_of(statistics))
    # x_t is weighted by √ᾱ, its worth as an estimate, so that pure noise does not reach the network.
    planes = exposed, log_odds(INSIDE * exposed), noisy * level[:, None, None, None], condition[:, 3:]
    return torch.cat(planes, dim=1)


def _apply_tone(low: Tensor, tone: Tensor, statistics: Tensor) -> Tensor:
    """`low` with the gain and the offset that the six planes of `tone` stand for."""
    gain, offset = (tone / 4).chunk(2, dim=1)
    # Gains below 1 are all but cut off and the offset fades with the gain. So a wide range of outputs
    # means "leave this alone", and a well-lit photo needs no precise answer.
    gain = F.leaky_relu(gain + log_odds(exposure_of(statistics)), 1 / 32).clamp(-1, 5)
    return brighten(low, gain.tanh()) + offset * (4 * gain.mean(1, keepdim=True)).clamp(0, 1)


def _transfer_tone(
    noisy: Tensor, low: Tensor, level: Tensor, statistics: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Give the low image the tone of x_t, which is the step above's estimate upsampled. Both are N×3×H×W.

    Returns that image, which has all the low image's detail and noise; and, at half size, the tone that it
    was given and the amounts for `brighten` that did so.
    """
    exposed = per_pixel(lambda x: INSIDE * brighten(x, exposure_of(statistics)[..., 0]), low)
    tone = per_pixel(lambda x: INSIDE * (x / level[:, None, None]).clamp(-1, 1), F.avg_pool2d(noisy, 2))
    # `tone` has been through ↑2 and ↓2, so the low image goes the same way before they are compared.
    gain = per_pixel(lambda x, y: brighten(x, -y), tone, soften(F.avg_pool2d(exposed, 2)))
    return per_pixel(lambda x, y: brighten(x, y) / INSIDE, exposed, upsample(gain)), tone, gain


class GridDenoiser(nn.Module):
    """For the top of the pyramid: the clean image is the low one with a gain and an offset at each pixel.

    A per-pixel MLP maps each colour. All it knows of other pixels is one vector for the scene and a coarse
    grid, which is too smooth to draw a halo along an edge.
    """

    def __init__(self, spec: GridSpec) -> None:
        super().__init__()
        inputs, last = 6 + spec.channels, spec.widths[-1]
        # A grid is all border: zeros there would paint a frame on a flat picture.
        halvings = [conv3x3(a, b, 2, "replicate") for a, b in pairwise((inputs, *spec.widths))]
        self.encoder = nn.ModuleList([*halvings, conv3x3(last, last, 1, "replicate")])
        self.grid = nn.Conv2d(last, _GRID_PLANES, 1)
        self.dropout = nn.Dropout(spec.dropout)
        self.mlp = PixelMLP(inputs + _GRID_PLANES, spec.mlp, 6)
        self.summary = two_layers(last + 1 + STATISTICS, 128, sum(self.mlp.sizes))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        planes = _tone_planes(noisy, condition, level, statistics)
        x = planes.contiguous(memory_format=torch.channels_last)
        x = F.avg_pool2d(F.interpolate(x, 2 * _GRID_SIDE, mode="bilinear"), 2)  # so that every pixel counts
        for layer in self.encoder:
            x = layer(x).relu_()
        vector = self.summary(torch.cat([self.dropout(pooled(x)), embed_step(level, statistics)], dim=1))
        grid = F.interpolate(self.grid(x).float().contiguous(), planes.shape[2:], mode="bilinear")
        return _apply_tone(condition[:, :3], self.mlp(torch.cat([planes, grid], dim=1), vector), statistics)


class ToneDenoiser(nn.Module):
    """For the top of the pyramid: the clean image is the low one with a gain and an offset at each pixel.

    The U-Net says where each pixel is; a per-pixel MLP, modulated by the whole scene, maps its colour.
    """

    def __init__(self, spec: UNetSpec, width: int = 48) -> None:
        super().__init__()
        inputs = 6 + spec.channels
        self.stem = unet_conv(inputs, spec.widths[0], spec)
        self.unet = UNet(spec, 1 + STATISTICS)
        self.mlp = PixelMLP(inputs + spec.widths[0], width, 6)
        self.summary = two_layers(spec.widths[-1] + 1 + STATISTICS, 128, sum(self.mlp.sizes))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        x, features = _tone_planes(noisy, condition, level, statistics), embed_step(level, statistics)
        local, lowest = self.unet(self.stem(x.contiguous(memory_format=torch.channels_last)), features)
        vector = self.summary(torch.cat([pooled(lowest), features], dim=1))
        x = torch.cat([x.to(local.dtype), local.contiguous()], dim=1)
        return _apply_tone(condition[:, :3], self.mlp(x, vector), statistics)


class DetailDenoiser(nn.Module):
    """For the levels below: x_t gives the tone, and the low image the octave of detail that x_t lacks."""

    def __init__(self, spec: UNetSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.side = unet_conv(6, spec.widths[0], spec)
        self.unet = UNet(spec, 2)
        self.head = zeroed(unet_conv(spec.widths[0], 12, spec))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        prior, tone, gain = _transfer_tone(noisy, condition[:, :3], level, statistics)
        fine = torch.cat([prior, condition[:, 3:]], dim=1) if self.stem.in_channels > 3 else prior
        x = self.stem(fine) + self.side(torch.cat([tone, gain], dim=1))
        x, _ = self.unet(x, embed_step(level, statistics)[:, :2])
        return per_pixel(torch.add, prior, F.pixel_shuffle(self.head(x).float() * 0.125, 2))
