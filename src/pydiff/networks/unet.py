"""Small U-Net denoisers: the paper's design at compact size, and two that start from a closed-form guess."""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.networks.layers import (
    INSIDE,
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
from pydiff.spec import UNetSpec


def _modulate(features: Tensor, vector: Tensor) -> Tensor:
    scale, shift = vector[:, :, None, None].chunk(2, dim=1)
    return torch.addcmul(shift, features, 1 + scale)


def _double(image: Tensor) -> Tensor:
    return F.interpolate(image, scale_factor=2.0, mode="bilinear")


def _soften(image: Tensor) -> Tensor:
    """What ↑2 and then ↓2 do to an image."""
    taps = image.new_tensor([1 / 8, 3 / 4, 1 / 8])
    with torch.autocast(image.device.type, enabled=False):
        return F.conv2d(
            F.pad(image, (1, 1, 1, 1), "replicate"), taps.outer(taps).expand(3, 1, 3, 3), groups=3
        )


def _conv(inputs: int, outputs: int, spec: UNetSpec) -> nn.Conv2d:
    # A thumbnail is all border: zeros there would paint a frame on a flat picture.
    return nn.Conv2d(inputs, outputs, 3, padding=1, padding_mode="replicate" if spec.stride == 1 else "zeros")


class _Stage(nn.Module):
    """A scale and shift from the noise level and the statistics, then residual blocks."""

    def __init__(self, width: int, blocks: int, inputs: int, spec: UNetSpec) -> None:
        super().__init__()
        self.modulation = two_layers(inputs, 32, 2 * width)
        self.blocks = nn.ModuleList(
            nn.Sequential(_conv(width, width, spec), nn.ReLU(inplace=True), zeroed(_conv(width, width, spec)))
            for _ in range(blocks)
        )

    def forward(self, x: Tensor, features: Tensor) -> Tensor:
        x = _modulate(x, self.modulation(features))
        for block in self.blocks:
            x = x + block(x)
        return x


class _UNet(nn.Module):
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
            x = self.up[level](skips[level] + _double(self.narrow[level](x)), features)
        return x, skips[-1]


class DirectDenoiser(nn.Module):
    """x_t and the condition in, the prediction out, as in the paper."""

    def __init__(self, spec: UNetSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3 + spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.unet = _UNet(spec, 1 + STATISTICS)
        self.head = zeroed(_conv(spec.widths[0], 12, spec))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        x = torch.cat([noisy, brighten(condition[:, :3], exposure_of(statistics)), condition[:, 3:]], dim=1)
        x, _ = self.unet(self.stem(x), describe_step(level, statistics))
        return F.pixel_shuffle(self.head(x).float(), 2)


class ToneDenoiser(nn.Module):
    """For the top of the pyramid: the clean image is the low one with a gain and an offset at each pixel.

    The U-Net says where each pixel is; a per-pixel MLP, modulated by the whole scene, maps its colour.
    """

    def __init__(self, spec: UNetSpec, width: int = 48) -> None:
        super().__init__()
        inputs = 6 + spec.channels
        self.stem = _conv(inputs, spec.widths[0], spec)
        self.unet = _UNet(spec, 1 + STATISTICS)
        self.mlp = PixelMLP(inputs + spec.widths[0], width, 6)
        self.summary = two_layers(spec.widths[-1] + 1 + STATISTICS, 128, sum(self.mlp.sizes))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        x, features = tone_planes(noisy, condition, level, statistics), describe_step(level, statistics)
        local, lowest = self.unet(self.stem(x.contiguous(memory_format=torch.channels_last)), features)
        vector = self.summary(torch.cat([pooled(lowest), features], dim=1))
        x = torch.cat([x.to(local.dtype), local.contiguous()], dim=1)
        return apply_tone(condition[:, :3], self.mlp(x, vector), statistics)


class DetailDenoiser(nn.Module):
    """For the levels below: x_t gives the tone, and the low image the octave of detail that x_t lacks."""

    def __init__(self, spec: UNetSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.side = _conv(6, spec.widths[0], spec)
        self.unet = _UNet(spec, 2)
        self.head = zeroed(_conv(spec.widths[0], 12, spec))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        low, half = condition[:, :3], F.avg_pool2d(noisy, 2)
        exposed = planar(lambda x: INSIDE * brighten(x, exposure_of(statistics)[..., 0]), low)
        tone = planar(lambda x: INSIDE * (x / level[:, None, None]).clamp(-1, 1), half)
        # `tone` has been through ↑2 and ↓2, so the low image goes the same way before they are compared.
        gain = planar(lambda x, y: brighten(x, -y), tone, _soften(F.avg_pool2d(exposed, 2)))
        prior = planar(lambda x, y: brighten(x, y) / INSIDE, exposed, _double(gain))
        fine = torch.cat([prior, condition[:, 3:]], dim=1) if self.stem.in_channels > 3 else prior
        x = self.stem(fine) + self.side(torch.cat([tone, gain], dim=1))
        x, _ = self.unet(x, describe_step(level, statistics)[:, :2])
        return planar(torch.add, prior, F.pixel_shuffle(self.head(x).float() * 0.125, 2))
