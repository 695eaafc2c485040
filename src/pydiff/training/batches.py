"""Batches as tensors, and the loader that makes them. All randomness comes from the seed and the step."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from pydiff.data.mix import Mix
from pydiff.diffusion.condition import make_condition
from pydiff.diffusion.resize import Floats, downsample
from pydiff.diffusion.schedule import Span
from pydiff.training.config import Config
from pydiff.training.samples import Sample, draw_patch, draw_thumbnail, thumbnail_size

_TOE = 0.1  # keeps a tone curve's slope finite at black and white


class Level(NamedTuple):
    """N samples at the scale of one span. Images are N×C×H×W in [-1, 1]."""

    span: Span
    target: Tensor
    condition: Tensor
    noise: Tensor
    """ε, times each sample's temperature."""
    times: list[int]


class Batch(NamedTuple):
    """One part of an update's thumbnails, or of its patches."""

    levels: list[Level]
    """The noisiest first."""
    statistics: Tensor
    rolled_out: Tensor
    """Which samples enter each span from the estimate of the span above, as they would in the sampler."""
    above: Tensor | None
    """What stands for the estimate of the pyramid's top, if that is above the first level."""
    share: float
    """Of the whole batch, of which this is a part."""


class Parts(Dataset[list[Batch]]):
    """The batches of each (step, part), where an update is split into `parts` parts."""

    def __init__(self, mix: Mix, config: Config, parts: int) -> None:
        self._mix, self._config, self._parts = mix, config, parts

    def __getitem__(self, index: tuple[int, int]) -> list[Batch]:
        (step, part), config, train = index, self._config, self._config.train
        spans, top = config.model.spans(), 1 if config.model.thumbnail else 0
        kinds = [(train.thumbnails, spans[:top], True), (train.patches, spans[top:], False)]
        batches = []
        for number, (size, chosen, thumbnails) in enumerate(kinds):
            if not size or not chosen:
                continue
            rng = np.random.default_rng([train.seed, step, number])
            if train.spans == "one":  # with t uniform, as in the paper; one batch has one scale
                lengths = np.array([len(span) for span in chosen])
                chosen = [chosen[rng.choice(len(chosen), p=lengths / lengths.sum())]]
            # Each sample has its own generator, so that it does not depend on how the batch is split.
            generators = rng.spawn(size)[part :: self._parts]
            if thumbnails:
                shape = thumbnail_size(config, rng)
                samples = [draw_thumbnail(self._mix, shape, config, own) for own in generators]
            else:
                samples = [draw_patch(self._mix, config, own) for own in generators]
            scale = spans[0].scale if thumbnails else 1
            batches.append(_collate(samples, generators, scale, chosen, config, len(samples) / size))
        return batches


def load_batches(mix: Mix, config: Config, first_step: int, mine: range, parts: int) -> Iterator[list[Batch]]:
    """Yield, for each step from `first_step` on, the batches of each part in `mine`, out of `parts`."""
    indices = ((step, part) for step in count(first_step) for part in mine)
    workers = config.data.workers
    loader: Any = DataLoader(
        Parts(mix, config, parts),
        batch_size=None,
        sampler=indices,
        num_workers=workers,
        collate_fn=list,
        # libvips and OpenCV keep threads, which a forked process would wait for in vain.
        multiprocessing_context="spawn" if workers else None,
    )
    return iter(loader)


def _collate(
    samples: Sequence[Sample],
    generators: Sequence[np.random.Generator],
    scale: int,
    spans: Sequence[Span],
    config: Config,
    share: float,
) -> Batch:
    """The samples, which are at `scale`, at the scale of each span."""
    spec, train = config.model, config.train
    swapped = np.array([rng.random() < config.data.channel_swap for rng in generators])
    lows, targets = (2 * np.stack(images) - 1 for images in list(zip(*samples, strict=True))[:2])

    def at(images: Floats, wanted: int) -> Floats:
        return downsample(images, wanted // scale, spec.resizing)

    levels = []
    for span in spans:
        parts, stride = spec.denoisers[spec.denoiser_at(span.until)].condition, span.scale // scale
        condition = np.stack(
            [
                make_condition(low, sample.scene, parts, sample.rows[::stride], sample.columns[::stride])
                for low, sample in zip(at(lows, span.scale), samples, strict=True)
            ]
        )
        if swapped.any():  # the paper's augmentation: the low and the equalised image change places
            condition[swapped, :6] = condition[swapped][:, [3, 4, 5, 0, 1, 2]]
        target = at(targets, span.scale)
        noise = np.zeros_like(target)
        if spec.top_steps is None or span.until == spec.noise.timesteps:
            for rng, own in zip(generators, noise, strict=True):
                own += rng.uniform(*train.temperature) * rng.standard_normal(own.shape, np.float32)
        times = [
            span.until - int(rng.integers(len(span))) * (rng.random() >= train.entry) for rng in generators
        ]
        levels.append(Level(span, _tensor(target), _tensor(condition), _tensor(noise), times))

    top, above = spec.scales[-1], None
    if train.rollout and spans[0].scale < top:
        above = at(targets, top)
        if train.noisy_top:
            noiseless = 2 * np.stack([s.low if s.noiseless is None else s.noiseless for s in samples]) - 1
            above = _with_noise(above, at(lows, top), at(noiseless, top))
        for index, sample in enumerate(samples):
            if sample.tone_map:
                above[index] = 2 * sample.tone_map.apply(at(sample.low, top), at(sample.target, top)) - 1
    return Batch(
        levels,
        _tensor(np.stack([sample.scene.statistics() for sample in samples])),
        torch.tensor([rng.random() < train.rollout for rng in generators]),
        None if above is None else _tensor(above),
        share,
    )


def _with_noise(target: Floats, low: Floats, noiseless: Floats) -> Floats:
    """The target with the low image's noise, as steep tone curves amplify it. All are N×3×H×W in [-1, 1].

    The top maps each pixel by itself, so coarse grain passes through it and is left to the fine steps.
    """
    gain = (target.mean((1, 2, 3), keepdims=True) + 1.01) / (noiseless.mean((1, 2, 3), keepdims=True) + 1.01)
    slope = (
        (1 + _TOE + target) * (1 + _TOE - target) / ((1 + _TOE / gain + noiseless) * (1 + _TOE - noiseless))
    )
    return (target + slope * (low - noiseless)).clip(-1, 1)


def _tensor(array: Floats) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(array, np.float32))
