"""The compact preset's global corrector."""

import torch
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.networks.layers import (
    PixelMLP,
    embed_step,
    two_layers,
)


class CompactCorrector(nn.Module):
    """A per-pixel MLP, modulated by one vector that describes the whole picture."""

    def __init__(self, width: int = 16) -> None:
        super().__init__()
        self.probe = nn.Conv2d(3, 2 * width, 1)
        self.mlp = PixelMLP(3, width, 3)
        self.summary = two_layers(2 * width + 1 + STATISTICS, 64, sum(self.mlp.sizes))

    def describe(self, clean: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        colours = self.probe(clean[..., ::2, ::2]).relu().mean((2, 3))
        return self.summary(torch.cat([colours, embed_step(level, statistics)], dim=1))

    def forward(self, clean: Tensor, vector: Tensor) -> Tensor:
        return clean + self.mlp(clean, vector) / 8  # corrections are small, so it should learn slowly
