"""The compact denoisers and corrector.

Tone is handled by one closed-form curve, `brighten`, so that the small networks learn only what it misses.
"""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.spec import CompactDenoiserSpec

_INSIDE = 31 / 32  # keeps `brighten` off its fixed points, so that black and white can move


def brighten(image: Tensor, amount: Tensor) -> Tensor:
    """A gain on the shadows that rolls off towards white; both arguments and the result are in [-1, 1].

    This is tanh(atanh(image) + atanh(amount)), so amounts compose and `-amount` undoes `amount`.
    """
    return (image + amount) / (1 + image * amount)


def _exposure(statistics: Tensor) -> Tensor:
    """The amount that brings the picture's mean to 7/16 of white; 0 if it is brighter than that."""
    mean = 2 * statistics[:, :1, None, None].exp().clamp(2**-10, 7 / 16) - 1
    return brighten(-mean, torch.full_like(mean, -1 / 8))


def _features(level: Tensor, statistics: Tensor) -> Tensor:
    """The log of the amplification and the statistics, each of about unit size."""
    level = level.float()[:, None]
    amplification = ((1 - level) * (1 + level)).clamp(min=2**-14).log() / 2 - level.log()
    mean, colour, quantiles = statistics.split([1, 3, STATISTICS - 4], dim=1)
    return torch.cat([amplification / 4, mean + 2, 4 * colour, quantiles], dim=1)


def _zeroed(layer: nn.Conv2d | nn.Linear) -> nn.Module:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), _zeroed(nn.Linear(hidden, outputs)))


def _modulate(features: Tensor, vector: Tensor) -> Tensor:
    scale, shift = vector[:, :, None, None].chunk(2, dim=1)
    return features * (1 + scale) + shift


def _double(image: Tensor) -> Tensor:
    return F.interpolate(image, scale_factor=2.0, mode="bilinear")


def _soften(image: Tensor) -> Tensor:
    """What ↑2 and then ↓2 do to an image."""
    taps = image.new_tensor([1 / 8, 3 / 4, 1 / 8])
    with torch.autocast(image.device.type, enabled=False):
        return F.conv2d(
            F.pad(image, (1, 1, 1, 1), "replicate"), taps.outer(taps).expand(3, 1, 3, 3), groups=3
        )


def _conv(inputs: int, outputs: int, spec: CompactDenoiserSpec) -> nn.Conv2d:
    # A thumbnail is all border: zeros there would paint a frame on a flat picture.
    return nn.Conv2d(inputs, outputs, 3, padding=1, padding_mode="replicate" if spec.stride == 1 else "zeros")


class _Stage(nn.Module):
    """A scale and shift from the noise level and the statistics, then residual blocks."""

    def __init__(self, width: int, blocks: int, inputs: int, spec: CompactDenoiserSpec) -> None:
        super().__init__()
        self.modulation = _mlp(inputs, 32, 2 * width)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                _conv(width, width, spec), nn.ReLU(inplace=True), _zeroed(_conv(width, width, spec))
            )
            for _ in range(blocks)
        )

    def forward(self, x: Tensor, features: Tensor) -> Tensor:
        x = _modulate(x, self.modulation(features))
        for block in self.blocks:
            x = x + block(x)
        return x


class _UNet(nn.Module):
    """Everything after the stem. It has no normalisation over space, so it can be tiled exactly."""

    def __init__(self, spec: CompactDenoiserSpec, features: int, outputs: int) -> None:
        super().__init__()
        widths = spec.widths
        changes = list(pairwise(widths))
        self.down = nn.ModuleList(
            _Stage(w, n, features, spec) for w, n in zip(widths, spec.down, strict=True)
        )
        self.up = nn.ModuleList(_Stage(w, n, features, spec) for w, n in zip(widths, spec.up, strict=False))
        self.narrow = nn.ModuleList(nn.Conv2d(wide, thin, 1) for thin, wide in changes)
        self.widen = nn.ModuleList(nn.Conv2d(thin, wide, 2, stride=2) for thin, wide in changes)
        self.head = _zeroed(_conv(widths[0], outputs * spec.stride**2, spec))
        self.stride = spec.stride

    def forward(self, x: Tensor, features: Tensor) -> Tensor:
        skips = [self.down[0](x.contiguous(memory_format=torch.channels_last), features)]
        for level, widen in enumerate(self.widen, start=1):
            skips.append(self.down[level](widen(skips[-1]), features))
        x = skips.pop()
        for level in reversed(range(len(self.up))):
            x = self.up[level](skips[level] + _double(self.narrow[level](x)), features)
        x = self.head(x).float()
        return F.pixel_shuffle(x, self.stride) if self.stride > 1 else x


class DirectDenoiser(nn.Module):
    """x_t and the condition in, the prediction out, as in the paper."""

    def __init__(self, spec: CompactDenoiserSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3 + spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.unet = _UNet(spec, 1 + STATISTICS, 3)

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        x = torch.cat([noisy, brighten(condition[:, :3], _exposure(statistics)), condition[:, 3:]], dim=1)
        return self.unet(self.stem(x), _features(level, statistics))


class ToneDenoiser(nn.Module):
    """For the top of the pyramid: the clean image is the low one with a gain and an offset at each pixel."""

    def __init__(self, spec: CompactDenoiserSpec) -> None:
        super().__init__()
        self.stem = _conv(3 + spec.channels, spec.widths[0], spec)
        self.unet = _UNet(spec, 1 + STATISTICS, 6)

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        low, exposure = condition[:, :3], _exposure(statistics)
        # x_t is weighted by √ᾱ, its worth as an estimate, so that pure noise does not reach the network.
        x = torch.cat([brighten(low, exposure), noisy * level[:, None, None, None], condition[:, 3:]], dim=1)
        gain, offset = (self.unet(self.stem(x), _features(level, statistics)) / 4).chunk(2, dim=1)
        # Gains below 1 are all but cut off and the offset fades with the gain. So a wide range of outputs
        # means "leave this alone", and a well-lit photo needs no precise answer.
        gain = F.leaky_relu(gain + exposure.atanh(), 1 / 32).clamp(-1, 5)
        return brighten(low, gain.tanh()) + offset * (4 * gain.mean(1, keepdim=True)).clamp(0, 1)


class DetailDenoiser(nn.Module):
    """For the levels below: x_t gives the tone, and the low image the octave of detail that x_t lacks."""

    def __init__(self, spec: CompactDenoiserSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.side = _conv(6, spec.widths[0], spec)
        self.unet = _UNet(spec, 2, 3)

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        exposed = _INSIDE * brighten(condition[:, :3], _exposure(statistics))
        tone = _INSIDE * (F.avg_pool2d(noisy, 2) / level[:, None, None, None]).clamp(-1, 1)
        # `tone` has been through ↑2 and ↓2, so the low image goes the same way before they are compared.
        gain = brighten(tone, -_soften(F.avg_pool2d(exposed, 2)))
        prior = brighten(exposed, _double(gain)) / _INSIDE
        fine = torch.cat([prior, condition[:, 3:]], dim=1) if self.stem.in_channels > 3 else prior
        x = self.stem(fine) + self.side(torch.cat([tone, gain], dim=1))
        return prior + self.unet(x, _features(level, statistics)[:, :2]) / 8


class CompactCorrector(nn.Module):
    """A per-pixel MLP, modulated by one vector that describes the whole picture."""

    def __init__(self, width: int = 32) -> None:
        super().__init__()
        self.probe = nn.Conv2d(3, width, 1)
        self.summary = _mlp(width + 1 + STATISTICS, 64, 4 * width)
        self.hidden = nn.ModuleList([nn.Conv2d(3, width, 1), nn.Conv2d(width, width, 1)])
        self.head = _zeroed(nn.Conv2d(width, 3, 1))

    def describe(self, clean: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        colours = self.probe(clean).relu().mean((2, 3))
        return self.summary(torch.cat([colours, _features(level, statistics)], dim=1))

    def forward(self, clean: Tensor, vector: Tensor) -> Tensor:
        x = clean
        for layer, part in zip(self.hidden, vector.chunk(2, dim=1), strict=True):
            x = F.silu(_modulate(layer(x), part))
        return clean + self.head(x).float() / 8
