"""The denoiser for the pyramid's fine steps, each of which adds one octave of detail without its noise."""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.networks.layers import (
    Int8Conv,
    brighten,
    conv3x3,
    embed_step,
    exposure_of,
    per_pixel,
    soften,
    upsample,
    zero_sum,
    zeroed,
)
from pydiff.spec import ShrinkageSpec

_MAGNITUDE_SCALE = 4  # spreads the square roots of the coefficients over the int8 layers' range of 0 to 8
_MAGNITUDE_FLOOR = 1e-3  # keeps the gradient of that square root finite
_MARGIN = 1 / 128  # of the range, which keeps `brighten` off black and white, where it can move nothing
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
        toned, tone, gain = transfer_tone(noisy, condition, level, statistics)
        coarse = torch.cat([tone, gain], dim=1).contiguous(memory_format=torch.channels_last)
        fine = toned.contiguous(memory_format=torch.channels_last)
        coefficients = self._analyse(fine, self.analysis) + self._analyse(coarse, self.coarse_analysis)
        context = self.context(coarse) + self.step(embed_step(level, statistics)[:, :2])[..., None, None]
        magnitudes = _MAGNITUDE_SCALE * (coefficients.abs() + _MAGNITUDE_FLOOR).sqrt()
        removed = coefficients * self._gate(magnitudes + context.to(magnitudes.dtype))
        blocks = F.conv2d(removed, _OUTPUT_SCALE * self.head.weight, padding=1)
        return per_pixel(torch.add, toned, F.pixel_shuffle(blocks.float(), 2))

    def _analyse(self, image: Tensor, layer: nn.Conv2d) -> Tensor:
        kernels, margin = zero_sum(layer.weight), (layer.kernel_size[0] - 1) // 2
        # In float32 even under mixed precision, whose rounding of a bright picture is as large as its noise.
        dtype = torch.get_autocast_dtype(image.device.type)
        mixed = torch.is_autocast_enabled(image.device.type)
        with torch.autocast(image.device.type, enabled=False):
            if self.training:  # in inference the edges are margins, which are thrown away
                image, margin = F.pad(image, (margin,) * 4, "replicate"), 0
            coefficients = F.conv2d(image, kernels, stride=layer.stride, padding=margin)
        return coefficients.to(dtype) if mixed else coefficients

    def _gate(self, features: Tensor) -> Tensor:
        x = self.stem(features).relu_()
        skips = [x, *[x := stage(x) for stage in self.down]]
        for level in reversed(range(len(self.up))):
            x = self.up[level](skips[level] + F.interpolate(self.narrow[level](x), scale_factor=2.0)).relu_()
        return self.gate(x)


def transfer_tone(
    noisy: Tensor, low: Tensor, level: Tensor, statistics: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Give the low image the tone of x_t, which is the step above's estimate upsampled. Both are N×3×H×W.

    Returns that image, which has all the low image's detail and noise; and, at half size, the tone that it
    was given and the amounts for `brighten` that did so, beyond the picture's automatic exposure.
    """
    exposure, span = exposure_of(statistics)[..., 0], 1 - 2 * _MARGIN
    black = _MARGIN * (1 - exposure) / (1 + exposure)  # the same margin, once the low image is exposed
    inside = per_pixel(lambda x: x * (1 - _MARGIN - black) + (black - _MARGIN), low)
    tone = per_pixel(lambda x: span * (x / level[:, None, None]).clamp(-1, 1), F.avg_pool2d(noisy, 2))
    coarse = F.avg_pool2d(inside, 2)
    # `tone` has been upsampled and downsampled, so the low image is softened alike before they are compared.
    first = per_pixel(lambda x, y: brighten(x, -y), tone, soften(coarse))
    # Softening and a tone curve do not commute, which would leave halos. A second round takes them out.
    reached = soften(per_pixel(brighten, coarse, first))
    gain = per_pixel(lambda x, y, z: brighten(x, brighten(y, -z)), first, tone, reached)
    toned = per_pixel(lambda x, y: brighten(x, y) / span, inside, upsample(gain))
    return toned, tone, per_pixel(lambda x: brighten(x, -exposure), gain)


def _activated(layer: nn.Module) -> tuple[nn.Module, nn.Module]:
    return layer, nn.ReLU(inplace=True)
