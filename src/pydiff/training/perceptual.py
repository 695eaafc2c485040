"""A perceptual loss (Johnson et al. 2016) on the first three stages of VGG-16."""

from collections.abc import Iterator
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors import SafetensorError, safe_open
from torch import Tensor

from pydiff.errors import InputError
from pydiff.networks.mobilenet import to_imagenet_range

_STAGES = (0, 2), (5, 7), (10, 12, 14)  # the numbers of each stage's convolutions in the checkpoint


class PerceptualLoss:
    """The squared distance between two images' features, each of unit length at every pixel."""

    def __init__(self, path: Path, device: torch.device) -> None:
        """`path` is timm's checkpoint of `vgg16`."""
        try:
            with safe_open(path, "pt") as file:
                self._layers = {
                    n: [file.get_tensor(f"features.{n}.{part}").to(device) for part in ("weight", "bias")]
                    for stage in _STAGES
                    for n in stage
                }
        except SafetensorError, FileNotFoundError:
            raise InputError(f"train.vgg: {path} is not timm's vgg16 as safetensors") from None

    def __call__(self, image: Tensor, target: Tensor) -> Tensor:
        """Return N distances, given two N×3×H×W batches in [-1, 1]."""
        pairs = zip(self._features(image), self._features(target), strict=True)
        return torch.stack([(a - b).square().sum(1).mean((1, 2)) for a, b in pairs]).mean(0)

    def _features(self, image: Tensor) -> Iterator[Tensor]:
        x = to_imagenet_range(image)
        for stage in _STAGES:
            for number in stage:
                weight, bias = self._layers[number]
                x = F.conv2d(x, weight, bias, padding=1).relu()
            yield F.normalize(x.float(), dim=1, eps=1e-3)
            x = F.max_pool2d(x, 2)
