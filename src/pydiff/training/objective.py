"""What one update minimises: its batches are drawn, split into parts, and scored."""

import numpy as np
import torch
from torch import Tensor, nn

from pydiff.networks.model import Networks
from pydiff.training.batches import draw_batch
from pydiff.training.config import Config
from pydiff.training.loss import losses
from pydiff.training.sources import Sources


class Objective(nn.Module):
    """All randomness is derived from the seed and the step's number, so resuming is exact."""

    def __init__(self, networks: Networks, config: Config, device: torch.device, dtype: torch.dtype) -> None:
        super().__init__()
        self.networks = networks
        self._config, self._device, self._dtype = config, device, dtype

    def forward(self, sources: Sources, step: int, part: int, parts: int) -> dict[str, Tensor]:
        """This part's share of each named loss. The shares of all `parts` add up to the whole batch's."""
        config, train = self._config, self._config.train
        seeds = np.random.SeedSequence([train.seed, step])
        torch.manual_seed(int(seeds.generate_state(parts)[part]))  # dropout
        spans = config.model.spans()
        top = 1 if config.model.thumbnail else 0
        jobs = [(train.thumbnails, spans[:top], True), (train.patches, spans[top:], False)]

        named: dict[str, Tensor] = {}
        for (count, chosen, thumbnails), seed in zip(jobs, seeds.spawn(2), strict=True):
            if not count or not chosen:
                continue
            rng = np.random.default_rng(seed)
            if train.spans == "one":  # with t uniform, as in the paper; one batch has one scale
                lengths = np.array([len(span) for span in chosen])
                chosen = [chosen[rng.choice(len(chosen), p=lengths / lengths.sum())]]
            batch = draw_batch(sources, config, rng, self._device, thumbnails, slice(part, None, parts))
            with torch.autocast(self._device.type, self._dtype, enabled=self._dtype != torch.float32):
                for name, loss in losses(self.networks, batch, chosen):
                    named[name] = named.get(name, 0) + loss * len(batch.samples) / count
        return named
