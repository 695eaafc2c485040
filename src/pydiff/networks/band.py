"""The cheapest denoiser for the pyramid's fine steps: it restores one band of a Laplacian pyramid."""

from itertools import pairwise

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
    undo_upsampling,
    zero_sum,
    zeroed,
)
from pydiff.spec import BandSpec

_OUTPUT_SCALE = 1 / 8  # detail is small beside the picture's range, so the head should move slowly
_TAP_UNIT = 1 / 1024  # whole multiples of this are exact in float16, in which graphs are stored


class BandDenoiser(nn.Module):
    """Enlarges the estimate of the step above, and adds the low image's finest octave without its noise.

    Filters that sum to zero take that octave apart, and a small network says how much of each part to keep.
    All of it runs at half size, and the full-size picture is read once and written once.
    """

    def __init__(self, spec: BandSpec) -> None:
        super().__init__()
        width = spec.widths[0]
        self._luma = spec.luma
        self.analysis = nn.Conv2d(1 if spec.luma else 3, width - 1, 4, 2, bias=False)
        self.context = nn.Conv2d(3, width, 2, bias=False)
        self.step = nn.Linear(2, width)
        self.layers = nn.ModuleList(conv3x3(a, b, kind=Int8Conv) for a, b in pairwise(spec.widths))
        self.gate = Int8Conv(spec.widths[-1], width, 1)
        nn.init.ones_(self.gate.bias)  # type: ignore[arg-type]
        self.head = zeroed(nn.Conv2d(width - 1, 12, 2, bias=False))
        self.enlarging = zeroed(nn.Conv2d(3, 12, 3, bias=False))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        return F.pixel_shuffle(
            self.add_octave(undo_upsampling(noisy, level), condition, level, statistics), 2
        )

    def add_octave(self, coarse: Tensor, low: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        """Return the estimate as N×12×H×W, laid out for `pixel_shuffle`, given that at N×3×H×W."""
        parts = self._analyse(low, statistics)
        step = self.step(embed_step(level, statistics)[:, :2])[..., None, None]
        x = (self._convolve(coarse, self.context.weight, 1) + parts.abs() + step).relu()
        for layer in self.layers:
            x = layer(x).relu_()
        head = F.pad(_OUTPUT_SCALE * self.head.weight, (0, 0, 0, 0, 0, 1))  # the mean is not detail
        octave = F.conv2d(parts * self.gate(x), head)
        with torch.autocast(coarse.device.type, enabled=False):  # 16-bit floats would band a sky
            return self._convolve(coarse, self._enlarging_kernels(), 1) + octave

    def _analyse(self, low: Tensor, statistics: Tensor) -> Tensor:
        """The parts at the corners of the 2×2 blocks. The last is the mean, which only informs the gate."""
        planes = (luma(low) if self._luma else low).flatten(2)
        exposed = brighten(planes, exposure_of(statistics)[..., 0]).reshape(low.shape[0], -1, *low.shape[2:])
        filters = zero_sum(self.analysis.weight)
        kernels = torch.cat([filters, torch.full_like(filters[:1], 1 / 16 if self._luma else 1 / 64)])
        offset = F.pad(filters.new_ones(1), (len(filters), 0))  # so that `abs` leaves the mean as it is
        return self._convolve(exposed, kernels, 2, stride=2) + offset[:, None, None]

    def _enlarging_kernels(self) -> Tensor:
        """Bilinear upsampling, plus learned filters that sum to exactly zero, so that flat stays flat."""
        learned = _OUTPUT_SCALE * self.enlarging.weight
        if not self.training:
            learned = (learned / _TAP_UNIT).round() * _TAP_UNIT
        taps = learned.new_tensor([[1 / 4, 3 / 4, 0], [0, 3 / 4, 1 / 4]])
        colours = torch.eye(3, device=learned.device)
        bilinear = torch.einsum("ab,yi,xj->ayxbij", colours, taps, taps).flatten(0, 2)
        return bilinear + learned - F.pad(learned.sum((2, 3), keepdim=True), (1, 1, 1, 1))

    def _convolve(self, image: Tensor, kernels: Tensor, margin: int, stride: int = 1) -> Tensor:
        image = image.contiguous(memory_format=torch.channels_last)
        if self.training:  # otherwise the edges are margins, and are thrown away
            return F.conv2d(F.pad(image, (margin,) * 4, "replicate"), kernels, stride=stride)
        return F.conv2d(image, kernels, stride=stride, padding=margin)
