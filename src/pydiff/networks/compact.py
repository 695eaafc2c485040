"""The compact denoisers and corrector.

Tone is handled by one closed-form curve, `brighten`, so that the small networks learn only what it misses.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, TypeVar

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.spec import CompactDenoiserSpec

Layer = TypeVar("Layer", bound=nn.Module)

_INSIDE = 31 / 32  # keeps `brighten` off its fixed points, so that black and white can move


def brighten(image: Tensor, amount: Tensor) -> Tensor:
    """A gain on the shadows that rolls off towards white; both arguments and the result are in [-1, 1].

    This is tanh(atanh(image) + atanh(amount)), so amounts compose and `-amount` undoes `amount`.
    """
    return (image + amount) / (1 + image * amount)


def _log_odds(image: Tensor) -> Tensor:
    """atanh, in which `brighten` is a sum, from operations that every engine does fast."""
    return ((1 + image) / (1 - image)).log() / 2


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


def _zeroed(layer: Layer) -> Layer:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), _zeroed(nn.Linear(hidden, outputs)))


def _modulate(features: Tensor, vector: Tensor) -> Tensor:
    scale, shift = vector[:, :, None, None].chunk(2, dim=1)
    return torch.addcmul(shift, features, 1 + scale)


def _planar(function: Callable[..., Tensor], *images: Tensor) -> Tensor:
    """A per-pixel function of flattened planes. Unflattened, the engine would loop over three channels."""
    return function(*(image.flatten(2) for image in images)).reshape(images[0].shape)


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
    """What lies between a stem and a head. It has no normalisation over space, so it can be tiled exactly."""

    def __init__(self, spec: CompactDenoiserSpec, features: int) -> None:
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


class _PixelMLP(nn.Module):
    """Two hidden layers at each pixel, scaled and shifted by one vector, which also shifts the output.

    The vector is folded into the weights, which spares a pass over the pixels for each layer.
    """

    def __init__(self, inputs: int, width: int, outputs: int) -> None:
        super().__init__()
        self.hidden: Any = nn.ModuleList([nn.Linear(inputs, width), nn.Linear(width, width)])
        self.head = _zeroed(nn.Linear(width, outputs, bias=False))
        self.sizes = [width] * 4 + [outputs]

    def forward(self, image: Tensor, vector: Tensor) -> Tensor:
        parts = vector[:, :, None].split(self.sizes, dim=1)
        x = image.contiguous().flatten(2)
        for layer, scale, shift in zip(self.hidden, parts[0:4:2], parts[1:4:2], strict=True):
            x = torch.baddbmm(layer.bias[:, None] + shift, layer.weight * (1 + scale), x).relu()
        x = torch.bmm(self.head.weight.expand(x.shape[0], -1, -1), x).float() + parts[4].float()
        return x.reshape(image.shape[0], -1, image.shape[2], image.shape[3])


class DirectDenoiser(nn.Module):
    """x_t and the condition in, the prediction out, as in the paper."""

    def __init__(self, spec: CompactDenoiserSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3 + spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.unet = _UNet(spec, 1 + STATISTICS)
        self.head = _zeroed(_conv(spec.widths[0], 12, spec))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        x = torch.cat([noisy, brighten(condition[:, :3], _exposure(statistics)), condition[:, 3:]], dim=1)
        x, _ = self.unet(self.stem(x), _features(level, statistics))
        return F.pixel_shuffle(self.head(x).float(), 2)


class ToneDenoiser(nn.Module):
    """For the top of the pyramid: the clean image is the low one with a gain and an offset at each pixel.

    The U-Net says where each pixel is; a per-pixel MLP, modulated by the whole scene, maps its colour.
    """

    def __init__(self, spec: CompactDenoiserSpec, width: int = 48) -> None:
        super().__init__()
        inputs = 6 + spec.channels
        self.stem = _conv(inputs, spec.widths[0], spec)
        self.unet = _UNet(spec, 1 + STATISTICS)
        self.mlp = _PixelMLP(inputs + spec.widths[0], width, 6)
        self.summary = _mlp(spec.widths[-1] + 1 + STATISTICS, 128, sum(self.mlp.sizes))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        low, exposure, features = condition[:, :3], _exposure(statistics), _features(level, statistics)
        exposed = brighten(low, exposure)
        # x_t is weighted by √ᾱ, its worth as an estimate, so that pure noise does not reach the network.
        planes = exposed, _log_odds(_INSIDE * exposed), noisy * level[:, None, None, None], condition[:, 3:]
        x = torch.cat(planes, dim=1)
        local, lowest = self.unet(self.stem(x.contiguous(memory_format=torch.channels_last)), features)
        scene = lowest.float().mean((2, 3))
        scene = scene * (scene.square().mean(1, keepdim=True) + 1e-6).rsqrt()
        vector = self.summary(torch.cat([scene, features], dim=1))
        x = torch.cat([x.to(local.dtype), local.contiguous()], dim=1)
        gain, offset = (self.mlp(x, vector) / 4).chunk(2, dim=1)
        # Gains below 1 are all but cut off and the offset fades with the gain. So a wide range of outputs
        # means "leave this alone", and a well-lit photo needs no precise answer.
        gain = F.leaky_relu(gain + _log_odds(exposure), 1 / 32).clamp(-1, 5)
        return brighten(low, gain.tanh()) + offset * (4 * gain.mean(1, keepdim=True)).clamp(0, 1)


class DetailDenoiser(nn.Module):
    """For the levels below: x_t gives the tone, and the low image the octave of detail that x_t lacks."""

    def __init__(self, spec: CompactDenoiserSpec) -> None:
        super().__init__()
        self.stem = nn.Conv2d(spec.channels, spec.widths[0], 4, stride=2, padding=1)
        self.side = _conv(6, spec.widths[0], spec)
        self.unet = _UNet(spec, 2)
        self.head = _zeroed(_conv(spec.widths[0], 12, spec))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        low, half = condition[:, :3], F.avg_pool2d(noisy, 2)
        exposed = _planar(lambda x: _INSIDE * brighten(x, _exposure(statistics)[..., 0]), low)
        tone = _planar(lambda x: _INSIDE * (x / level[:, None, None]).clamp(-1, 1), half)
        # `tone` has been through ↑2 and ↓2, so the low image goes the same way before they are compared.
        gain = _planar(lambda x, y: brighten(x, -y), tone, _soften(F.avg_pool2d(exposed, 2)))
        prior = _planar(lambda x, y: brighten(x, y) / _INSIDE, exposed, _double(gain))
        fine = torch.cat([prior, condition[:, 3:]], dim=1) if self.stem.in_channels > 3 else prior
        x = self.stem(fine) + self.side(torch.cat([tone, gain], dim=1))
        x, _ = self.unet(x, _features(level, statistics)[:, :2])
        return _planar(torch.add, prior, F.pixel_shuffle(self.head(x).float() * 0.125, 2))


class CompactCorrector(nn.Module):
    """A per-pixel MLP, modulated by one vector that describes the whole picture."""

    def __init__(self, width: int = 16) -> None:
        super().__init__()
        self.probe = nn.Conv2d(3, 2 * width, 1)
        self.mlp = _PixelMLP(3, width, 3)
        self.summary = _mlp(2 * width + 1 + STATISTICS, 64, sum(self.mlp.sizes))

    def describe(self, clean: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        colours = self.probe(clean[..., ::2, ::2]).relu().mean((2, 3))
        return self.summary(torch.cat([colours, _features(level, statistics)], dim=1))

    def forward(self, clean: Tensor, vector: Tensor) -> Tensor:
        return clean + self.mlp(clean, vector) / 8
