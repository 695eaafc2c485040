"""The cheapest denoiser for the pyramid's last step: it restores the finest octave of brightness alone."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import luma
from pydiff.networks.layers import (
    Int8Conv,
    brighten,
    conv3x3,
    embed_step,
    exposure_of,
    per_pixel,
    undo_upsampling,
    zero_sum,
    zeroed,
)
from pydiff.spec import LumaSpec

_BLOCK = 4  # pixels a side
_OUTPUT_SCALE = 1 / 8  # detail is small beside the picture's range, so the head should move slowly


class LumaDenoiser(nn.Module):
    """Returns x_t plus one plane of detail. Colour keeps half the resolution, as in JPEG and video.

    A lapped transform takes the low image apart, in 8×8 windows around the corners of 4×4 blocks, and a small
    network says how much of each part to keep. So every layer runs once for 16 pixels.
    """

    def __init__(self, spec: LumaSpec) -> None:
        super().__init__()
        parts, width = spec.filters, spec.width
        self.fine = nn.Conv2d(1, parts - 1, 2 * _BLOCK, bias=False)
        self.coarse = nn.Conv2d(1, parts - 1, _BLOCK, bias=False)
        self.fine_context, self.coarse_context = (nn.Conv2d(parts, width, 1, bias=False) for _ in range(2))
        self.step = nn.Linear(2, width)
        self.layer = conv3x3(width, width, kind=Int8Conv)
        self.gate = Int8Conv(width, parts, 1)
        nn.init.ones_(self.gate.bias)  # type: ignore[arg-type]
        self.head = zeroed(nn.Conv2d(parts - 1, _BLOCK**2, 2, bias=False))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        detail = self.detail(luma(undo_upsampling(noisy, level)), luma(condition), level, statistics)
        return per_pixel(lambda x, y: x / level[:, None, None] + y, noisy, detail)

    def detail(self, coarse: Tensor, low: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        """Return what to add, N×1×H×W, given the `luma` of the low image and of the estimate at half size."""
        exposed = per_pixel(lambda x: brighten(x, exposure_of(statistics)[..., 0]), low)
        fine, known = self._analyse(exposed, self.fine.weight), self._analyse(coarse, self.coarse.weight)
        step = self.step(embed_step(level, statistics)[:, :2])[..., None, None]
        x = (self.fine_context(fine.abs()) + self.coarse_context(known.abs()) + step).relu()
        head = F.pad(_OUTPUT_SCALE * self.head.weight, (0, 0, 0, 0, 0, 1))  # the mean is not detail
        blocks = F.conv2d(fine * self.gate(self.layer(x).relu_()) + known, head)
        return F.pixel_shuffle(blocks.float(), _BLOCK)

    def _analyse(self, plane: Tensor, filters: Tensor) -> Tensor:
        """The parts of each window. The last is its mean plus 1, which `abs` leaves as it is."""
        stride = filters.shape[-1] // 2
        kernels = torch.cat([zero_sum(filters), torch.full_like(filters[:1], 1 / (2 * stride) ** 2)])
        offset = F.pad(filters.new_ones(1), (len(filters), 0))
        if self.training:  # otherwise the edges are margins, and are thrown away
            return F.conv2d(F.pad(plane, (stride,) * 4, "replicate"), kernels, offset, stride)
        return F.conv2d(plane, kernels, offset, stride, padding=stride)
