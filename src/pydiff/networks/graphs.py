"""A model's networks as named functions, which torch calls directly and the CPU engine gets as graphs."""

import warnings
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.networks.model import Networks


class _Describe(nn.Module):
    def __init__(self, corrector: Any) -> None:
        super().__init__()
        self.corrector = corrector

    def forward(self, clean: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        return self.corrector.describe(clean, level, statistics)


class _Octave(nn.Module):
    """A whole step of the sampler without noise: from one estimate to the next, which is twice as large."""

    def __init__(self, denoiser: Any) -> None:
        super().__init__()
        self.denoiser = denoiser

    def forward(self, coarse: Tensor, low: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        return F.pixel_shuffle(self.denoiser.add_octave(coarse, low, level, statistics).clamp(-1, 1), 2)


class _Detail(_Octave):
    """The same for a denoiser that `adds_luma`, but from and to single planes, and without the estimate."""

    def forward(self, coarse: Tensor, low: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        return self.denoiser.detail(coarse, low, level, statistics)


def functions(networks: Networks) -> dict[str, nn.Module]:
    named: dict[str, nn.Module] = {f"denoiser{i}": net for i, net in enumerate(networks.denoisers)}
    for index, spec in enumerate(networks.spec.denoisers):
        if spec.adds_octave:
            named[f"octave{index}"] = (_Detail if spec.adds_luma else _Octave)(networks.denoisers[index])
    if networks.corrector:
        named |= {"describe": _Describe(networks.corrector), "correct": networks.corrector}
    return named


@torch.no_grad()
def trace(networks: Networks, openvino: Any) -> dict[str, Any]:
    """Each function as an OpenVINO model, for one picture of any height and width."""
    named = functions(networks.eval())
    context = torch.full((1,), 0.5), torch.zeros(1, STATISTICS)
    examples: dict[str, tuple[Tensor, ...]] = {}
    for index, spec in enumerate(networks.spec.denoisers):
        condition = torch.zeros(1, spec.channels, 2 * spec.multiple, 3 * spec.multiple)
        examples[f"denoiser{index}"] = (condition[:, :3].clone(), condition, *context)
        if spec.adds_octave:
            low = condition[:, : 1 if spec.adds_luma else 3].clone()
            examples[f"octave{index}"] = (low[..., ::2, ::2].clone(), low, *context)
    if networks.corrector:
        clean = torch.zeros(1, 3, 32, 48)
        examples |= {"describe": (clean, *context), "correct": (clean, named["describe"](clean, *context))}

    graphs = {}
    for name, example in examples.items():
        shapes = [[*x.shape[:2], -1, -1] if x.ndim == 4 else list(x.shape) for x in example]
        with warnings.catch_warnings(action="ignore"):  # the tracer's remarks are not the user's concern
            graphs[name] = openvino.convert_model(named[name], example_input=example, input=shapes)
        for node in graphs[name].get_ops():
            # Resizing to a single row, the converter's mode takes the first row, and torch the middle.
            if node.get_attributes().get("coordinate_transformation_mode") == "pytorch_half_pixel":
                node.set_attribute("coordinate_transformation_mode", "half_pixel")
    return graphs
