"""What the compact networks share.

Tone is handled by one closed-form curve, `brighten`, so that the small networks learn only what it misses.
"""

from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS

INSIDE = 31 / 32  # keeps `brighten` off its fixed points, so that black and white can move
_UNIT = 1 / 32
_LARGEST_WEIGHT = 63  # AVX2 adds two 8-bit products in 16 bits, which full weights would overflow


def brighten(image: Tensor, amount: Tensor) -> Tensor:
    """A gain on the shadows that rolls off towards white; both arguments and the result are in [-1, 1].

    This is tanh(atanh(image) + atanh(amount)), so amounts compose and `-amount` undoes `amount`.
    """
    return (image + amount) / (1 + image * amount)


def log_odds(image: Tensor) -> Tensor:
    """atanh, in which `brighten` is a sum, from operations that every engine does fast."""
    return ((1 + image) / (1 - image)).log() / 2


def exposure_of(statistics: Tensor) -> Tensor:
    """The amount that brings the picture's mean to 7/16 of white; 0 if it is brighter than that."""
    mean = 2 * statistics[:, :1, None, None].exp().clamp(2**-10, 7 / 16) - 1
    return brighten(-mean, torch.full_like(mean, -1 / 8))


def describe_step(level: Tensor, statistics: Tensor) -> Tensor:
    """The log of the amplification and the statistics, each of about unit size."""
    level = level.float()[:, None]
    amplification = ((1 - level) * (1 + level)).clamp(min=2**-14).log() / 2 - level.log()
    mean, colour, quantiles = statistics.split([1, 3, STATISTICS - 4], dim=1)
    return torch.cat([amplification / 4, mean + 2, 4 * colour, quantiles], dim=1)


def zeroed[Layer: nn.Module](layer: Layer) -> Layer:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def two_layers(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), zeroed(nn.Linear(hidden, outputs)))


def planar(function: Callable[..., Tensor], *images: Tensor) -> Tensor:
    """A per-pixel function of flattened planes. Unflattened, the engine would loop over three channels."""
    return function(*(image.flatten(2) for image in images)).reshape(images[0].shape)


class IntegerConv(nn.Conv2d):
    """A convolution of values from 0 to 8, in integers, which the engine runs on its 8-bit units.

    Every back end rounds alike. Training keeps the ceiling and leaves out the rounding, which is too fine to
    learn from.
    """

    def forward(self, input: Tensor) -> Tensor:
        if self.training:
            return super().forward(F.hardtanh(input, 0, 255 * _UNIT))
        units = self.weight.detach().abs().amax((1, 2, 3)).clamp(min=1e-6) / _LARGEST_WEIGHT
        weight = (self.weight / units[:, None, None, None]).round() * units[:, None, None, None]
        if torch.jit.is_tracing():  # type: ignore[attr-defined]
            # The engine knows the rounding by these names, which the ONNX exporter lacks.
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


def tone_planes(noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
    """What a network for the pyramid's top sees: six planes more than the condition has."""
    exposed = brighten(condition[:, :3], exposure_of(statistics))
    # x_t is weighted by √ᾱ, its worth as an estimate, so that pure noise does not reach the network.
    planes = exposed, log_odds(INSIDE * exposed), noisy * level[:, None, None, None], condition[:, 3:]
    return torch.cat(planes, dim=1)


def apply_tone(low: Tensor, tone: Tensor, statistics: Tensor) -> Tensor:
    """`low` with the gain and the offset that the six planes of `tone` stand for."""
    gain, offset = (tone / 4).chunk(2, dim=1)
    # Gains below 1 are all but cut off and the offset fades with the gain. So a wide range of outputs
    # means "leave this alone", and a well-lit photo needs no precise answer.
    gain = F.leaky_relu(gain + log_odds(exposure_of(statistics)), 1 / 32).clamp(-1, 5)
    return brighten(low, gain.tanh()) + offset * (4 * gain.mean(1, keepdim=True)).clamp(0, 1)


def pooled(features: Tensor) -> Tensor:
    """The mean over the picture, at unit size."""
    scene = features.float().mean((2, 3))
    return scene * (scene.square().mean(1, keepdim=True) + 1e-6).rsqrt()
