"""The denoiser for the pyramid's fine steps, each of which adds one octave of detail without its noise."""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.networks.layers import Int8Conv, conv3x3, embed_step, per_pixel, undo_upsampling, zero_sum, zeroed
from pydiff.networks.tone_transfer import transfer_bilateral, transfer_bilinear, with_local_mean
from pydiff.spec import ShrinkageSpec

_MAGNITUDE_SCALE = 4  # spreads the square roots of the coefficients over the int8 layers' range of 0 to 8
_MAGNITUDE_FLOOR = 1e-3  # keeps the gradient of that square root finite
_OUTPUT_SCALE = 1 / 8  # noise is small beside the picture's range, so the head should move slowly


class ShrinkageDenoiser(nn.Module):
    """Gives the low image the tone of x_t, then takes out its noise as wavelet shrinkage does.

    Learned filters that sum to zero take the picture apart, and a small U-Net, the gate, only says how much
    of each coefficient to remove. The picture never passes through the gate, so that can run in int8 without
    banding, a flat area stays flat, and a clean picture needs no more than a closed gate.
    """

    def __init__(self, spec: ShrinkageSpec) -> None:
        super().__init__()
        filters, width = spec.filters, spec.widths[0]
        self._bilateral, self._keeps_mean, self._texture = spec.bilateral, spec.keeps_mean, spec.texture
        self.analysis = nn.Conv2d(3, filters, spec.kernel, 2, bias=False)
        self.coarse_analysis = zeroed(nn.Conv2d(6, filters, 3, bias=False))
        self.context = nn.Conv2d(6, filters, 1, bias=False)
        self.step = nn.Linear(2, filters)
        self.stem = conv3x3(filters, width, kind=Int8Conv)
        changes = list(pairwise(spec.widths))
        self.down = nn.ModuleList(
            nn.Sequential(
                *_activated(conv3x3(thin, wide, 2, kind=Int8Conv)),
                *(x for _ in range(spec.depth) for x in _activated(conv3x3(wide, wide, kind=Int8Conv))),
            )
            for thin, wide in changes
        )
        self.narrow = nn.ModuleList(Int8Conv(wide, thin, 1) for thin, wide in changes)
        self.up = nn.ModuleList(conv3x3(thin, thin, kind=Int8Conv) for thin, _ in changes)
        self.gate = Int8Conv(width, filters, 1)
        self.head = zeroed(nn.Conv2d(filters, 12, 3, padding=1, bias=False))

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        if self._bilateral:
            coarse = undo_upsampling(noisy, level)
        else:
            coarse = per_pixel(lambda x: x / level[:, None, None], F.avg_pool2d(noisy, 2))
        return F.pixel_shuffle(self.add_octave(coarse, condition, level, statistics), 2)

    def add_octave(self, coarse: Tensor, low: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        """Return the estimate as N×12×H×W, laid out for `pixel_shuffle`, given that at N×3×H×W."""
        transfer = transfer_bilateral if self._bilateral else transfer_bilinear
        toned = transfer(coarse, low, statistics)
        blocks, tone, gain = with_local_mean(toned) if self._keeps_mean else toned
        planes = torch.cat([blocks, tone, gain], dim=1).contiguous(memory_format=torch.channels_last)
        coefficients = self._analyse(planes)
        context = self.context(torch.cat([tone, gain], dim=1).contiguous(memory_format=torch.channels_last))
        context = context + self.step(embed_step(level, statistics)[:, :2])[..., None, None]
        magnitudes = _MAGNITUDE_SCALE * (coefficients.abs() + _MAGNITUDE_FLOOR).sqrt()
        removed = coefficients * self._gate(magnitudes + context.to(magnitudes.dtype))
        change = F.conv2d(removed, self._head_kernels(), padding=1)
        return per_pixel(torch.add, blocks, change.float())

    def _head_kernels(self) -> Tensor:
        """Foliage and bark look like grain. A part of their brightness is left in, or they would be waxy."""
        kernels = (_OUTPUT_SCALE * self.head.weight).unflatten(0, (3, 4))
        if not self.training:
            kernels = kernels - self._texture * kernels.mean(0)
        return kernels.flatten(0, 1)

    def _analyse(self, planes: Tensor) -> Tensor:
        """The coefficients. A 6×6 filter of stride 2 is a 3×3 one of the picture's 2×2 blocks."""
        fine = F.pad(zero_sum(self.analysis.weight), ((6 - self.analysis.kernel_size[0]) // 2,) * 4)
        kernels = torch.cat([F.pixel_unshuffle(fine, 2), zero_sum(self.coarse_analysis.weight)], dim=1)
        # In float32 even under mixed precision, whose rounding of a bright picture is as large as its noise.
        dtype = torch.get_autocast_dtype(planes.device.type)
        mixed = torch.is_autocast_enabled(planes.device.type)
        with torch.autocast(planes.device.type, enabled=False):
            if self.training:  # in inference the edges are margins, which are thrown away
                planes = F.pad(planes, (1, 1, 1, 1), "replicate")
            coefficients = F.conv2d(planes, kernels, padding=0 if self.training else 1)
        return coefficients.to(dtype) if mixed else coefficients

    def _gate(self, features: Tensor) -> Tensor:
        x = self.stem(features).relu_()
        skips = [x, *[x := stage(x) for stage in self.down]]
        for level in reversed(range(len(self.up))):
            x = self.up[level](skips[level] + F.interpolate(self.narrow[level](x), scale_factor=2.0)).relu_()
        return self.gate(x)


def _activated(layer: nn.Module) -> tuple[nn.Module, nn.Module]:
    return layer, nn.ReLU(inplace=True)
