"""A denoiser for the pyramid's fine steps that is cheaper than `shrinkage`, and sees less far."""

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
    zero_sum,
    zeroed,
)
from pydiff.spec import GatedSpec

_OUTPUT_SCALE = 1 / 8  # detail is small beside the picture's range, so the head should move slowly


class GatedDenoiser(nn.Module):
    """Returns x_t plus the finest octave of the low image, which x_t lacks since it was upsampled.

    Linear filters take that octave apart, and a small network only says how much of each part to keep: none
    of noise, and of detail as much as the tone asks. So no channel is spent on carrying the picture, and
    where the low image is flat nothing is added.
    """

    def __init__(self, spec: GatedSpec) -> None:
        super().__init__()
        parts = spec.widths[0]
        self.low_parts, self.noisy_parts = (nn.Conv2d(3, parts, 4, 2, bias=False) for _ in range(2))
        self.low_context, self.noisy_context = (nn.Conv2d(3, parts, 2, 2, bias=False) for _ in range(2))
        self.step = nn.Linear(2, parts)
        kind = Int8Conv if spec.gate_bits == 8 else nn.Conv2d
        self.layers = nn.ModuleList(conv3x3(a, b, kind=kind) for a, b in pairwise(spec.widths))
        self.gate = kind(spec.widths[-1], parts, 1)
        self.head = zeroed(nn.Conv2d(parts, 12, 2, bias=False))
        zeroed(self.noisy_parts)

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        exposed = per_pixel(lambda x: brighten(x, exposure_of(statistics)[..., 0]), condition)
        low, tone = (x.contiguous(memory_format=torch.channels_last) for x in (exposed, noisy))
        parts = self._analyse(low, zero_sum(self.low_parts.weight))
        context = self._analyse(low, self.low_context.weight) + self._analyse(tone, self.noisy_context.weight)
        x = (parts.abs() + context + self.step(embed_step(level, statistics)[:, :2])[..., None, None]).relu()
        for layer in self.layers:
            x = layer(x).relu_()
        # The second term takes away whatever x_t has of this octave already, such as its own noise.
        x = parts * (1 + self.gate(x)) + self._analyse(tone, zero_sum(self.noisy_parts.weight))
        octave = F.pixel_shuffle(F.conv2d(x, _OUTPUT_SCALE * self.head.weight).float(), 2)
        return per_pixel(lambda x, y: x / level[:, None, None] + y, noisy, octave)

    def grown_state(self, smaller: nn.Module) -> dict[str, Tensor]:
        """Return weights with which it computes what `smaller` does, as in Net2Net (Chen et al. 2016).

        New channels keep their initial weights, and the old ones do not read them yet. New layers pass the
        old channels on.
        """
        old = smaller.state_dict()
        width = old["gate.weight"].shape[1]
        identity = {"weight": nn.init.dirac_(torch.empty(width, width, 3, 3)), "bias": torch.zeros(width)}
        state = {name: tensor.clone() for name, tensor in self.state_dict().items()}
        for name, tensor in state.items():
            part = old[name] if name in old else identity[name.rpartition(".")[2]]
            tensor[: len(part)] = 0
            tensor[tuple(map(slice, part.shape))] = part
        return state

    def _analyse(self, image: Tensor, kernels: Tensor) -> Tensor:
        """At the corners of the 2×2 blocks, so that the head's four taps surround each block."""
        margin = kernels.shape[-1] // 2
        if self.training:  # otherwise the edges are margins, and are thrown away
            return F.conv2d(F.pad(image, (margin,) * 4, "replicate"), kernels, stride=2)
        return F.conv2d(image, kernels, stride=2, padding=margin)
