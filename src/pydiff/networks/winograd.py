"""3×3 convolution with a quarter of the multiplications: F(4×4, 3×3) of Lavin and Gray, 2016.

The paper's U-Net is nearly all such convolutions, and torch's CPU kernels do them directly.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

_DATA = [
    [4, 0, -5, 0, 1, 0],
    [0, -4, -4, 1, 1, 0],
    [0, 4, -4, -1, 1, 0],
    [0, -2, -1, 2, 1, 0],
    [0, 2, -1, -2, 1, 0],
    [0, 4, 0, -5, 0, 1],
]
_KERNEL = [[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]  # in 24ths
_RESULT = [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]]
_TILES = 128  # at a time: enough to be worth reading the kernels, and few enough to stay in the cache
_LEAST_PIXELS = 30 * 30  # below this, to transform the kernels costs more than it saves


class Conv3x3(nn.Conv2d):
    """An ordinary layer, except in float32 inference on a CPU."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 3, padding=1)

    def forward(self, x: Tensor, norm: nn.GroupNorm | None = None) -> Tensor:
        """With `norm`, that and a SiLU come first."""
        plain = torch.is_inference_mode_enabled() and x.is_cpu and not torch.is_autocast_enabled("cpu")
        if not plain or x[0, 0].numel() < _LEAST_PIXELS or min(self.weight.shape[:2]) < 32:
            return super().forward(x if norm is None else F.silu(norm(x), inplace=True))
        assert self.bias is not None
        return _convolve(x, self.weight, self.bias, norm)


def _empty(*shape: int) -> Tensor:
    """NumPy asks for huge pages. Torch does not, and its large tensors cost many page faults."""
    return torch.from_numpy(np.empty(shape, np.float32))


def _product(a: Tensor, b: Tensor, room: Tensor) -> Tensor:
    shape = torch.Size([*a.shape[:-1], b.shape[-1]])
    return torch.matmul(a, b, out=room[: shape.numel()].view(shape))


def _affine(image: Tensor, norm: nn.GroupNorm) -> tuple[Tensor, Tensor]:
    """The scale and the shift that `norm` comes to for each channel of an H×W×C image."""
    squares = torch.cat([rows.square().mean(1) for rows in image.split(8)])
    groups = torch.stack([image.mean(1), squares]).double().mean(1).view(2, norm.num_groups, -1)
    mean, square = groups.mean(2, keepdim=True).expand_as(groups).flatten(1)
    scale = norm.weight * ((square - mean**2).clamp(min=0) + norm.eps).rsqrt()
    return scale.float(), (norm.bias - mean * scale).float()


def _convolve(images: Tensor, weight: Tensor, bias: Tensor, norm: nn.GroupNorm | None) -> Tensor:
    """In bands that stay in the cache from the normalisation to the result."""
    data, kernel, result = (torch.kron(*[weight.new_tensor(m)] * 2) for m in (_DATA, _KERNEL, _RESULT))
    outputs, inputs = weight.shape[:2]
    kernels = _empty(36, outputs, inputs)
    torch.mm(kernel / 24**2, weight.permute(2, 3, 0, 1).reshape(9, -1), out=kernels.view(36, -1))
    count, _, height, width = images.shape
    rows, columns = -(-height // 4), -(-width // 4)
    output = _empty(count, rows, 4, columns, 4, outputs)
    band = -(-_TILES // columns)
    here, there = _empty(2, 36 * band * columns * max(inputs, outputs))
    for image, whole in zip(images.permute(0, 2, 3, 1), output, strict=True):
        scale, shift = (None, None) if norm is None else _affine(image, norm)
        for row in range(0, rows, band):
            into = whole[row : row + band]
            top, bottom = 4 * row - 1, 4 * (row + len(into)) + 1
            part = image[max(top, 0) : bottom]
            if scale is not None and shift is not None:
                part = F.silu(torch.addcmul(shift, part, scale), inplace=True)
            part = F.pad(part, (0, 0, 1, 1 + -width % 4, max(-top, 0), max(bottom - height, 0)))
            tiles = part.unfold(0, 6, 4).unfold(1, 6, 4).permute(3, 4, 0, 1, 2)
            x = here[: tiles.numel()].view(tiles.shape).copy_(tiles)
            x = _product(data, x.view(36, -1), there)
            x = _product(x.view(36, -1, inputs), kernels.mT, here)
            x = _product(result, x.view(36, -1), there)
            torch.add(x.view(4, 4, -1, columns, outputs).permute(2, 0, 3, 1, 4), bias, out=into)
    return output.view(count, 4 * rows, 4 * columns, outputs)[:, :height, :width].permute(0, 3, 1, 2)
