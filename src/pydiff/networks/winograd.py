"""3×3 convolution with a quarter of the multiplications: F(4×4, 3×3) of Lavin and Gray, 2016.

The paper's U-Net is nearly all such convolutions, and torch's CPU kernels do them directly.
"""

from itertools import product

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
_TILES = 192  # at a time: enough to be worth reading the kernels, and few enough to stay in the cache
_LEAST_PIXELS = 32 * 32  # below this, to transform the kernels costs more than it saves


class Conv3x3(nn.Conv2d):
    """An ordinary layer, except in float32 inference on a CPU."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 3, padding=1)

    def forward(self, x: Tensor) -> Tensor:
        plain = torch.is_inference_mode_enabled() and x.is_cpu and not torch.is_autocast_enabled("cpu")
        if not plain or x[0, 0].numel() < _LEAST_PIXELS or min(self.weight.shape[:2]) < 32:
            return super().forward(x)
        assert self.bias is not None
        return convolve(x, self.weight, self.bias)


def convolve(images: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """`F.conv2d` with a padding of 1."""
    data, kernel, result = (torch.kron(*[weight.new_tensor(m)] * 2) for m in (_DATA, _KERNEL, _RESULT))
    outputs, inputs = weight.shape[:2]
    kernels = (kernel / 24**2 @ weight.permute(2, 3, 0, 1).reshape(9, -1)).view(36, outputs, inputs).mT
    count, _, height, width = images.shape
    rows, columns = -(-height // 4), -(-width // 4)
    output = images.new_empty(count, rows, 4, columns, 4, outputs)
    band = -(-_TILES // columns)
    for index, row in product(range(count), range(0, rows, band)):
        into = output[index, row : row + band]
        top, bottom = 4 * row - 1, 4 * (row + len(into)) + 1
        margins = 1, 1 + -width % 4, max(-top, 0), max(bottom - height, 0)
        part = F.pad(images[index, :, max(top, 0) : bottom].permute(1, 2, 0), (0, 0, *margins))
        tiles = part.unfold(0, 6, 4).unfold(1, 6, 4).permute(3, 4, 0, 1, 2)
        spectra = (data @ tiles.reshape(36, -1)).view(36, -1, inputs)
        blocks = (result @ (spectra @ kernels).view(36, -1)).view(4, 4, -1, columns, outputs)
        torch.add(blocks.permute(2, 0, 3, 1, 4), bias, out=into)
    return output.view(count, 4 * rows, 4 * columns, outputs)[:, :height, :width].permute(0, 3, 1, 2)
