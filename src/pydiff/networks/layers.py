"""What the compact networks share.

Tone is handled by one closed-form curve, `brighten`, so that the small networks learn only what it misses.
"""

from collections.abc import Callable
from typing import Any, Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS

INSIDE = 31 / 32  # keeps `brighten` off its fixed points, so that black and white can move
_UNIT = 1 / 32  # the step of int8 activations, which then span 0 to 8
_LARGEST_WEIGHT = 63  # AVX2 adds two 8-bit products in 16 bits, which full weights would overflow


def brighten(image: Tensor, amount: Tensor) -> Tensor:
    """A gain on the shadows that rolls off towards white; both arguments and the result are in [-1, 1].

    This is tanh(atanh(image) + atanh(amount)), so amounts compose and `-amount` undoes `amount`.
    """
    return (image + amount) / (1 + image * amount)


def log_odds(image: Tensor) -> Tensor:
    """atanh, in which `brighten` is a sum, from operations that every back end does fast."""
    return ((1 + image) / (1 - image)).log() / 2


def exposure_of(statistics: Tensor) -> Tensor:
    """The amount that brings the picture's mean to 7/16 of white; 0 if it is brighter than that."""
    mean = 2 * statistics[:, :1, None, None].exp().clamp(2**-10, 7 / 16) - 1
    return brighten(-mean, torch.full_like(mean, -1 / 8))


def embed_statistics(statistics: Tensor) -> Tensor:
    """Return a scene's N×11 statistics, shifted and scaled so that each is of about unit size."""
    mean, colour, quantiles = statistics.split([1, 3, STATISTICS - 4], dim=1)
    return torch.cat([mean + 2, 4 * colour, quantiles], dim=1)


def embed_step(level: Tensor, statistics: Tensor) -> Tensor:
    """Return N×12 values of about unit size: log A_t for N values of √ᾱ_t, then the scene's statistics."""
    level = level.float()[:, None]
    amplification = ((1 - level) * (1 + level)).clamp(min=2**-14).log() / 2 - level.log()
    return torch.cat([amplification / 4, embed_statistics(statistics)], dim=1)


def upsample(image: Tensor) -> Tensor:
    """Return the N×C×H×W image at twice its size, bilinearly."""
    return F.interpolate(image, scale_factor=2.0, mode="bilinear")


def undo_upsampling(noisy: Tensor, level: Tensor) -> Tensor:
    """Return exactly the N×3×H×W estimate of which `noisy` is the bilinear `upsample` times `level`."""
    halved = filtered(noisy, [-1 / 4, 3 / 4, 3 / 4, -1 / 4], stride=2)
    return per_pixel(lambda x: x / level[:, None, None], halved)


def soften(image: Tensor) -> Tensor:
    """Return the N×3×H×W image as it would be after upsampling by 2 and downsampling again."""
    return filtered(image, [1 / 8, 3 / 4, 1 / 8])


def filtered(image: Tensor, taps: list[float], stride: int = 1) -> Tensor:
    """Return the N×3×H×W image through a separable filter of three or four taps, in float32."""
    kernel = image.new_tensor(taps).outer(image.new_tensor(taps)).expand(3, 1, -1, -1)
    with torch.autocast(image.device.type, enabled=False):
        return F.conv2d(F.pad(image, (1, 1, 1, 1), "replicate"), kernel, stride=stride, groups=3)


def zero_sum(kernels: Tensor) -> Tensor:
    """Return filters that give 0 on a flat area. They amplify, as detail is small beside the picture."""
    return 4 * (kernels - kernels.mean((2, 3), keepdim=True))


def conv3x3(
    inputs: int,
    outputs: int,
    stride: int = 1,
    pad: Literal["zeros", "replicate"] = "zeros",
    kind: type[nn.Conv2d] = nn.Conv2d,
) -> nn.Conv2d:
    """Return a 3×3 convolution whose initial weights keep the variance of its input."""
    layer = kind(inputs, outputs, 3, stride, 1, padding_mode=pad)
    nn.init.kaiming_normal_(layer.weight, 1)
    return layer


def zeroed[Layer: nn.Module](layer: Layer) -> Layer:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def two_layers(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), zeroed(nn.Linear(hidden, outputs)))


def per_pixel(function: Callable[..., Tensor], *images: Tensor) -> Tensor:
    """A per-pixel function of flattened planes. Unflattened, OpenVINO would loop over three channels."""
    return function(*(image.flatten(2) for image in images)).reshape(images[0].shape)


class Int8Conv(nn.Conv2d):
    """A convolution of values from 0 to 8, in integers, which OpenVINO runs in int8.

    Every back end rounds alike. Training keeps the ceiling and leaves out the rounding, which is too fine to
    learn from.
    """

    def forward(self, input: Tensor) -> Tensor:
        if self.training:
            return super().forward(F.hardtanh(input, 0, 255 * _UNIT))
        units = self.weight.detach().abs().amax((1, 2, 3)).clamp(min=1e-6) / _LARGEST_WEIGHT
        weight = (self.weight / units[:, None, None, None]).round() * units[:, None, None, None]
        if torch.jit.is_tracing():  # type: ignore[attr-defined]
            # OpenVINO knows the rounding by these names, which the ONNX exporter lacks.
            zeros = torch.zeros(self.out_channels, dtype=torch.int32)
            weight = torch.fake_quantize_per_channel_affine(weight, units, zeros, 0, -127, 127)
            rounded = torch.fake_quantize_per_tensor_affine(input, _UNIT, 0, 0, 255)
        else:
            rounded = (input / _UNIT).round().clamp(0, 255) * _UNIT
        return self._conv_forward(rounded, weight, self.bias)


class PixelMLP(nn.Module):
    """Two hidden layers at each pixel, scaled and shifted by one vector, which also shifts the output.

    The vector is folded into the weights, which spares a pass over the pixels for each layer.
    """

    def __init__(self, inputs: int, width: int, outputs: int) -> None:
        super().__init__()
        self.hidden: Any = nn.ModuleList([nn.Linear(inputs, width), nn.Linear(width, width)])
        self.head = zeroed(nn.Linear(width, outputs, bias=False))
        self.sizes = [width] * 4 + [outputs]

    def forward(self, image: Tensor, vector: Tensor) -> Tensor:
        parts = vector[:, :, None].split(self.sizes, dim=1)
        x = image.contiguous().flatten(2)
        for layer, scale, shift in zip(self.hidden, parts[0:4:2], parts[1:4:2], strict=True):
            x = torch.baddbmm(layer.bias[:, None] + shift, layer.weight * (1 + scale), x).relu_()
        x = torch.bmm(self.head.weight.expand(x.shape[0], -1, -1), x).float() + parts[4].float()
        return x.reshape(image.shape[0], -1, image.shape[2], image.shape[3])


def unit_size(features: Tensor) -> Tensor:
    """Return the features divided by their root mean square over the channels."""
    features = features.float()
    return features * (features.square().mean(1, keepdim=True) + 1e-6).rsqrt()


def pooled(features: Tensor) -> Tensor:
    """Return the mean of N×C×H×W features over the picture, at unit size."""
    return unit_size(features.float().mean((2, 3)))
