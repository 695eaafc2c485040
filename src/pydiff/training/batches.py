"""Batches of patches and of whole thumbnails. Each sample is a function of its own seed alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from pydiff.data.darken import darken
from pydiff.diffusion.condition import Scene, make_condition
from pydiff.diffusion.resize import Floats, downsample
from pydiff.diffusion.schedule import Span
from pydiff.media.samples import Pixels, to_float
from pydiff.training.config import Config
from pydiff.training.sources import Picture, Sources


class Sample(NamedTuple):
    """A low image and its target in 0..1, their scene, and where their rows and columns lie in it."""

    low: Floats
    target: Floats
    scene: Scene
    rows: Floats
    columns: Floats


@dataclass(frozen=True)
class Batch:
    samples: Sequence[Sample]
    generators: Sequence[np.random.Generator]
    """One for each sample, so that its noise does not depend on how the batch is split."""
    swapped: Sequence[bool]
    """Which samples have their low and equalised channels swapped."""
    scale: int
    """The scale that the samples are at already."""
    config: Config
    device: torch.device

    def statistics(self) -> Tensor:
        return self._stack([sample.scene.statistics() for sample in self.samples])

    def target(self, scale: int) -> Tensor:
        return self._stack([2 * self._shrink(sample.target, scale) - 1 for sample in self.samples])

    def condition(self, span: Span) -> Tensor:
        spec, factor = self.config.model, span.scale // self.scale
        parts = spec.denoisers[spec.denoiser_at(span.until)].condition
        conditions = []
        for (low, _, scene, rows, columns), swapped in zip(self.samples, self.swapped, strict=True):
            low = 2 * self._shrink(low, span.scale) - 1
            condition = make_condition(low, scene, parts, rows[::factor], columns[::factor])
            if swapped:
                condition[:6] = condition[[3, 4, 5, 0, 1, 2]]
            conditions.append(condition)
        return self._stack(conditions)

    def _shrink(self, image: Floats, scale: int) -> Floats:
        return downsample(image, scale // self.scale, self.config.model.resizing)

    def _stack(self, arrays: Sequence[Floats]) -> Tensor:
        return torch.from_numpy(np.stack(arrays)).to(self.device, torch.float32)


def draw_batch(
    sources: Sources,
    config: Config,
    rng: np.random.Generator,
    device: torch.device,
    thumbnails: bool,
    part: slice = slice(None),
) -> Batch:
    """This `part` of the batch that `rng` stands for."""
    generators = rng.spawn(config.train.thumbnails if thumbnails else config.train.patches)[part]
    if thumbnails:
        size = _thumbnail_size(config, rng)
        samples = [_thumbnail(sources.draw(own), size, config, own) for own in generators]
    else:
        samples = [_patch(sources.draw(own), config, own) for own in generators]
    swapped = [own.random() < config.data.channel_swap for own in generators]
    return Batch(samples, generators, swapped, config.model.scales[-1] if thumbnails else 1, config, device)


def _patch(picture: Picture, config: Config, rng: np.random.Generator) -> Sample:
    size, flip = config.data.patch, rng.random() < 0.5
    if picture.low is None or picture.scene is None:
        # Shrinking hides the photo's own JPEG blocks; enlarging gives the softness of a large photo.
        zoom = 2 ** (2.4 * rng.random() ** 2 - 0.8)
        places = _place(picture.high, (round(size[0] / zoom), round(size[1] / zoom)), flip, rng)
        low, target = darken(_resize(_cut(picture.high, *places), size, "bicubic").clip(0, 1), rng)
        # The rest of the picture may be much brighter or darker than this patch.
        scene = _measure(low[:, ::4, ::4], config).scaled(2 ** rng.normal(0, 0.6))
        return Sample(low, target, scene, *_spread(size))
    places = _place(picture.high, size, flip, rng)
    factor = _jitter(config, rng)
    low = np.minimum(_cut(picture.low, *places) * factor, 1)
    rows, columns = (
        place.astype(np.float32) / n for place, n in zip(places, picture.high.shape[1:], strict=True)
    )
    columns = 1 - columns if flip else columns
    return Sample(low, _cut(picture.high, *places), picture.scene.scaled(factor), rows, columns)


def _thumbnail_size(config: Config, rng: np.random.Generator) -> tuple[int, int]:
    multiple = config.model.denoisers[0].multiple
    long = config.thumbnail * 2 ** rng.uniform(-0.5, 0.4)
    short, long = (
        max(round(side / multiple), 1) * multiple for side in (long * rng.uniform(0.56, 0.8), long)
    )
    return (short, long) if rng.random() < 0.85 else (long, short)


def _thumbnail(picture: Picture, size: tuple[int, int], config: Config, rng: np.random.Generator) -> Sample:
    images = picture.small_high
    if picture.small_low is not None:
        images = np.concatenate([images, picture.small_low])
    zoom = min(images.shape[1] / size[0], images.shape[2] / size[1]) * (1 - 0.45 * rng.random() ** 2)
    crop = max(round(size[0] * zoom), 1), max(round(size[1] * zoom), 1)
    images = _cut(images, *_place(images, crop, rng.random() < 0.5, rng))
    if picture.small_low is None:
        images = np.concatenate(darken(images, rng, scale=4)[::-1])
    else:
        images[3:] = np.minimum(images[3:] * _jitter(config, rng), 1)
        images = _disguise(images, config.data.disguise, rng)
    target, low = np.split(_resize(images, size, "bilinear"), 2)
    return Sample(low, target, _measure(low, config), *_spread(size))


def _disguise(pair: Floats, share: float, rng: np.random.Generator) -> Floats:
    """Upside down or in other colours, a scene is harder to learn by heart, and the camera's curve stays."""
    order = rng.permutation(3) if rng.random() < share else np.arange(3)
    return pair[[*order, *order + 3], :: -1 if rng.random() < share else 1].copy()


def _place(
    image: Pixels, size: tuple[int, int], flip: bool, rng: np.random.Generator
) -> tuple[Pixels, Pixels]:
    """The rows and columns of a random crop. A picture smaller than the crop is mirrored outwards."""
    rows, columns = (
        np.pad(np.arange(side), (0, max(n - side, 0)), "symmetric")[rng.integers(max(side - n, 0) + 1) :][:n]
        for side, n in zip(image.shape[1:], size, strict=True)
    )
    return rows, columns[::-1] if flip else columns


def _cut(image: Pixels, rows: Pixels, columns: Pixels) -> Floats:
    return to_float(image.take(rows, axis=1).take(columns, axis=2))


def _resize(image: Floats, size: tuple[int, int], mode: str) -> Floats:
    return F.interpolate(torch.from_numpy(image)[None], size, mode=mode, antialias=True)[0].numpy()


def _spread(size: tuple[int, int]) -> list[Floats]:
    return [np.linspace(0, 1, side, endpoint=False, dtype=np.float32) for side in size]


def _jitter(config: Config, rng: np.random.Generator) -> float:
    return 1 + config.data.exposure_jitter * rng.uniform(-1, 1)


def _measure(low: Floats, config: Config) -> Scene:
    return config.model.measure(low.reshape(3, -1), 256)
