"""A small U-Net denoiser: the paper's design at compact size, which can predict the noise at any scale."""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.networks.layers import (
    brighten,
    embed_step,
    exposure_of,
    two_layers,
    upsample,
    zeroed,
)
from pydiff.spec import UNetSpec


def _modulate(features: Tensor, vector: Tensor) -> Tensor:
    scale, shift = vector[:, :, None, None].chunk(2, dim=1)
    return torch.addcmul(shift, features, 1 + scale)


def unet_conv(inputs: int, outputs: int, spec: UNetSpec) -> nn.Conv2d:
    # A thumbnail is all border: zeros there would paint a frame on a flat picture.
    return nn.Conv2d(inputs, outputs, 3, padding=1, padding_mode="replicate" if spec.stride == 1 else "zeros")


class _Stage(nn.Module):
    """A scale and shift from the noise level and the statistics, then residual blocks."""

    def __init__(self, width: int, blocks: int, inputs: int, spec: UNetSpec) -> None:
        super().__init__()
        self.modulation = two_layers(inputs, 32, 2 * width)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                unet_conv(width, width, spec), nn.ReLU(inplace=True), zeroed(unet_conv(width, width, spec))
            )
            for _ in range(blocks)
        )

    def forward(self, x: Tensor, features: Tensor) -> Tensor:
        x = _modulate(x, self.modulation(features))
        for block in self.blocks:
            x = x + block(x)
        return x


class UNet(nn.Module):
    """What lies between a stem and a head. It has no normalisation over space, so it can be tiled exactly."""

    def __init__(self, spec: UNetSpec, features: int) -> None:
        super().__init__()
        widths = spec.widths
        changes = list(pairwise(widths))
        self.down = nn.ModuleList(
            _Stage(w, n, features, spec) for w, n in zip(widths, spec.down, strict=True)
        )
        self.up = nn.ModuleList(_Stage(w, n, features, spec) for w, n in zip(widths, spec.up, strict=False))
        self.narrow = nn.ModuleList(nn.Conv2d(wide, thin, 1) for thin, wide in changes)
        self.widen = nn.ModuleList(nn.Conv2d(thin, wide, 2, stride=2) for thin, wide in changes)

    def forward(self, x: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        """The features of the finest level, and of the lowest."""
        skips = [self.down[0](x.contiguous(memory_format=torch.channels_last), features)]
        for level, widen in enumerate(self.widen, start=1):
            skips.append(self.down[level](widen(skips[-1]), features))
        x = skips[-1]
        for level in reversed(range(len(self.up))):
            x = self.up[level](skips[level] + upsample(self.narrow[level](x)), features)
        return x, skips[-1]


class DirectDenoiser(nn.Module):
    """x_t and the condition in, the prediction out, as in the paper."""

    def __init__(self, spec: UNetSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3 + spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.unet = UNet(spec, 1 + STATISTICS)
        self.head = zeroed(unet_conv(spec.widths[0], 12, spec))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        x = torch.cat([noisy, brighten(condition[:, :3], exposure_of(statistics)), condition[:, 3:]], dim=1)
        x, _ = self.unet(self.stem(x), embed_step(level, statistics))
        return F.pixel_shuffle(self.head(x).float(), 2)
