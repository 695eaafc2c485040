"""MobileNetV3-Small (Howard et al. 2019) as a frozen feature extractor, with its batch norms folded in."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

MAP_CHANNELS = 48
VECTOR_CHANNELS = 576

_IMAGENET_MEAN, _IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_BATCH_NORM_EPSILON = 1e-5  # torch's default, with which the weights were trained


class _Shape(NamedTuple):
    """One inverted residual block, as a row of the paper's Table 2."""

    name: str
    """In timm's checkpoint."""
    kernel: int
    expanded: int
    squeezed: int
    """The width of its squeeze-and-excitation, or 0 if it has none."""
    outputs: int
    stride: int


_RELU_BLOCKS = (
    _Shape("0.0", 3, 16, 8, 16, 2),
    _Shape("1.0", 3, 72, 0, 24, 2),
    _Shape("1.1", 3, 88, 0, 24, 1),
)
_STRIDE_16_BLOCKS = (
    _Shape("2.0", 5, 96, 24, 40, 2),
    _Shape("2.1", 5, 240, 64, 40, 1),
    _Shape("2.2", 5, 240, 64, 40, 1),
    _Shape("3.0", 5, 120, 32, 48, 1),
    _Shape("3.1", 5, 144, 40, MAP_CHANNELS, 1),
)
_STRIDE_32_BLOCKS = (
    _Shape("4.0", 5, 288, 72, 96, 2),
    _Shape("4.1", 5, 576, 144, 96, 1),
    _Shape("4.2", 5, 576, 144, 96, 1),
)
_BLOCKS = _RELU_BLOCKS + _STRIDE_16_BLOCKS + _STRIDE_32_BLOCKS


class _Block(nn.Module):
    def __init__(self, inputs: int, shape: _Shape) -> None:
        super().__init__()
        width, kernel = shape.expanded, shape.kernel
        self.activation = nn.ReLU(inplace=True) if shape in _RELU_BLOCKS else nn.Hardswish(inplace=True)
        self.expand = nn.Conv2d(inputs, width, 1) if width != inputs else None
        self.depthwise = nn.Conv2d(width, width, kernel, shape.stride, kernel // 2, groups=width)
        self.squeeze = nn.Conv2d(width, shape.squeezed, 1) if shape.squeezed else None
        self.excite = nn.Conv2d(shape.squeezed, width, 1) if shape.squeezed else None
        self.project = nn.Conv2d(width, shape.outputs, 1)
        self.residual = shape.stride == 1 and inputs == shape.outputs

    def forward(self, features: Tensor) -> Tensor:
        x = self.activation(self.expand(features)) if self.expand else features
        x = self.activation(self.depthwise(x))
        if self.squeeze and self.excite:
            x = x * F.hardsigmoid(self.excite(self.squeeze(x.mean((2, 3), keepdim=True)).relu()))
        return self.project(x) + features if self.residual else self.project(x)


class MobileNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(3, 16, 3, 2, 1)
        inputs = [16, *(shape.outputs for shape in _BLOCKS)]
        self.blocks = nn.ModuleList(_Block(inputs[index], shape) for index, shape in enumerate(_BLOCKS))
        self.last = nn.Conv2d(inputs[-1], VECTOR_CHANNELS, 1)
        self.requires_grad_(False)

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """Return the features at stride 16, and the pooled last ones, of N×3×H×W images in [-1, 1]."""
        x = F.hardswish(self.stem(to_imagenet_range(image)))
        maps = [x := block(x) for block in self.blocks]
        return maps[-len(_STRIDE_32_BLOCKS) - 1], F.hardswish(self.last(x)).float().mean((2, 3))


def to_imagenet_range(image: Tensor) -> Tensor:
    """Return N×3×H×W images in [-1, 1] as networks that were trained on ImageNet take them."""
    mean, std = (image.new_tensor(values)[:, None, None] for values in (_IMAGENET_MEAN, _IMAGENET_STD))
    # Arithmetic is fastest on whole planes, and convolutions on interleaved ones.
    return ((image.contiguous() + (1 - 2 * mean)) / (2 * std)).contiguous(memory_format=torch.channels_last)


def from_timm(checkpoint: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Return `MobileNet`'s weights, given those of timm's `mobilenetv3_small_100`."""
    layers = {"stem": ("conv_stem", "bn1"), "last": ("blocks.5.0.conv", "blocks.5.0.bn1")}
    weights = {}
    for index, shape in enumerate(_BLOCKS):
        ours, theirs = f"blocks.{index}", f"blocks.{shape.name}"
        names = {"expand": "conv_pw", "depthwise": "conv_dw", "project": "conv_pwl"}
        if index == 0:  # the first block does not expand
            names = {"depthwise": "conv_dw", "project": "conv_pw"}
        for number, (layer, conv) in enumerate(names.items(), start=1):
            layers[f"{ours}.{layer}"] = f"{theirs}.{conv}", f"{theirs}.bn{number}"
        for layer, conv in [("squeeze", "conv_reduce"), ("excite", "conv_expand")] if shape.squeezed else []:
            for part in ("weight", "bias"):
                weights[f"{ours}.{layer}.{part}"] = checkpoint[f"{theirs}.se.{conv}.{part}"]
    for layer, (conv, norm) in layers.items():
        mean, variance, scale, shift = (
            checkpoint[f"{norm}.{part}"] for part in ("running_mean", "running_var", "weight", "bias")
        )
        weights[f"{layer}.weight"], weights[f"{layer}.bias"] = torch.nn.utils.fuse_conv_bn_weights(
            checkpoint[f"{conv}.weight"], None, mean, variance, _BATCH_NORM_EPSILON, scale, shift
        )
    return weights
