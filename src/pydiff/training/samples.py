"""Random patches and thumbnails of training scenes. Each is a function of its own generator alone."""

from typing import NamedTuple

import numpy as np

from pydiff.data import tone
from pydiff.data.darken import Example, photograph, unrounded
from pydiff.data.mix import Entry, Mix
from pydiff.data.noise import without_own_grain
from pydiff.data.pictures import Picture, fit, resize, to_planes
from pydiff.data.tone_map import ToneMap
from pydiff.diffusion.condition import Scene
from pydiff.diffusion.resize import Floats
from pydiff.media.samples import Pixels, to_float
from pydiff.training.config import Config

_SECOND_PASS = 0.08  # the share of dark targets that are their own input, which must stay as it is
_DARK_TARGET = 0.26  # the highest mean of such a target
_MEASURED_STRIDE = 4  # a patch's scene is measured on every fourth row and column


class Sample(NamedTuple):
    """An `Example`'s images; their scene; and where their rows and columns lie in it."""

    low: Floats
    target: Floats
    noiseless: Floats | None
    scene: Scene
    rows: Floats
    columns: Floats
    tone_map: ToneMap | None = None
    """Of the whole picture, for `train.fitted_top`."""


def draw_patch(mix: Mix, config: Config, rng: np.random.Generator) -> Sample:
    """Return a patch of `data.patch` pixels, for the steps below the pyramid's top."""
    entry, size = mix.draw(rng, thumbnail=False), config.data.patch
    picture = mix.picture(entry)
    # Shrinking hides a photo's own noise and JPEG blocks; enlarging gives the softness of a large photo.
    # At its own size it would teach that grain is to be kept.
    zoom = (
        1
        if picture.lows
        else 2 ** (rng.uniform(-1.2, -0.6) if rng.random() < 0.35 else rng.uniform(0.3, 1.7))
    )
    if zoom < 1:
        zoom = min(max(zoom, *(n / side for n, side in zip(size, picture.target.shape, strict=False))), 1)
    places = _place(picture.target, (round(size[0] / zoom), round(size[1] / zoom)), rng)
    whole = _exposure(entry, picture, config, rng, thumbnail=False)
    example = _example(entry, whole, places, size, config, rng, thumbnail=False)
    if whole.low is None:  # the rest of the picture may be much brighter or darker than this patch
        scene = _measure(example.low[:, ::_MEASURED_STRIDE, ::_MEASURED_STRIDE], config)
        return Sample(*example, scene.scaled(2 ** rng.normal(0, 0.6)), *_spread(size))
    scene = _measure(to_planes(_for_scene(whole.low, config)), config).scaled(whole.factor)
    rows, columns = (place.astype(np.float32) / n for place, n in zip(places, whole.low.shape, strict=False))
    tone_map = _fit_tone(entry.small, whole, config) if config.train.fitted_top else None
    return Sample(*example, scene, rows, columns if columns[0] <= columns[-1] else 1 - columns, tone_map)


def thumbnail_size(config: Config, rng: np.random.Generator) -> tuple[int, int]:
    """Return a random height and width for one batch of thumbnails."""
    multiple = config.model.denoisers[0].multiple
    # Inference sees 0.7 to 1.4 times the model's `thumbnail`. The smaller sizes teach as much, and faster.
    long = config.thumbnail * 2 ** rng.uniform(-0.5, 0.15)
    short, long = (
        max(round(side / multiple), 1) * multiple for side in (long * rng.uniform(0.56, 0.9), long)
    )
    return (short, long) if rng.random() < 0.8 else (long, short)


def draw_thumbnail(mix: Mix, size: tuple[int, int], config: Config, rng: np.random.Generator) -> Sample:
    """Return most of a scene at the height and width `size`, for the pyramid's top."""
    entry = mix.draw(rng, thumbnail=True)
    whole = _exposure(entry, entry.small, config, rng, thumbnail=True)
    # Each side is cut by itself: the network stretches every thumbnail to a square anyway.
    cut = rng.random() ** 1.5
    height, width = (
        max(round(n * (1 - 0.45 * cut * rng.uniform(0.4, 1))), 1) for n in whole.target.shape[:2]
    )
    low, target, _ = _example(
        entry, whole, _place(whole.target, (height, width), rng), size, config, rng, thumbnail=True
    )
    if entry.source.keep_night:
        target = tone.open_backlit(target)
    if entry.source.keep_night and not whole.unchanged:
        target = tone.keep_night(low, target)
        if rng.random() < _SECOND_PASS and target.mean() < _DARK_TARGET:
            low = target
    if entry.small.lows:  # upside down or in other colours, a scene is harder to learn by heart
        order = rng.permutation(3) if rng.random() < config.data.disguise else np.arange(3)
        direction = -1 if rng.random() < config.data.disguise else 1
        low, target = (image[order, ::direction] for image in (low, target))
    return Sample(low, target, None, _measure(low, config), *_spread(size))


class _Exposure(NamedTuple):
    """What one sample is cut from."""

    target: Pixels
    low: Pixels | None
    number: int
    """Which of the picture's dark exposures `low` is."""
    factor: float
    """On the low image."""
    black: float
    unchanged: bool


def _exposure(
    entry: Entry, picture: Picture, config: Config, rng: np.random.Generator, thumbnail: bool
) -> _Exposure:
    # A patch of any photo can show the fine steps that brightness and noise are separate matters.
    unchanged = rng.random() < entry.source.unchanged and (
        not thumbnail or tone.is_well_lit(to_planes(picture.target[::3, ::3]))
    )
    real = picture.lows and not unchanged
    number = int(rng.integers(len(picture.lows))) if real else 0
    low = picture.lows[number] if real else None
    factor = 1 + config.data.exposure_jitter * rng.uniform(-1, 1)
    return _Exposure(picture.target, low, number, factor, picture.black, unchanged)


def _fit_tone(small: Picture, whole: _Exposure, config: Config) -> ToneMap:
    low, target = (to_planes(fit(x, config.thumbnail)) for x in (small.lows[whole.number], small.target))
    return ToneMap.fit(tone.lift(low, whole.factor), target)


def _example(
    entry: Entry,
    whole: _Exposure,
    places: tuple[Pixels, Pixels],
    size: tuple[int, int],
    config: Config,
    rng: np.random.Generator,
    thumbnail: bool,
) -> Example:
    def cut(image: Pixels) -> Floats:
        crop = to_float(image.take(places[0], axis=0).take(places[1], axis=1))
        # A photo's own grain would teach that grain is to be kept; enlarged, it would be blotches.
        # Halving a photo hides its grain, and leaves the faint texture that smoothing would take too.
        if thumbnail or whole.low is not None or len(crop) >= 2 * size[0]:
            crop = resize(crop, *size)
        elif len(crop) < size[0]:
            crop = resize(without_own_grain(crop, 0.06), *size)
        else:
            crop = without_own_grain(resize(crop, *size), 0.04)
        return to_planes(crop).clip(0, 1)

    target = cut(whole.target)
    if whole.unchanged:
        example = Example(target, target) if thumbnail else photograph(Example(target, target), rng)
    else:
        low = None if whole.low is None else tone.lift(cut(whole.low), whole.factor)
        example = entry.source.example(low, target, whole.black, rng, thumbnail)
    if config.data.unrounded and whole.low is None and rng.random() < config.data.unrounded:
        return unrounded(example, rng)
    return example


def _place(image: Pixels, size: tuple[int, int], rng: np.random.Generator) -> tuple[Pixels, Pixels]:
    """The rows and columns of a random crop, flipped half the time. A small picture is mirrored outwards."""
    rows, columns = (
        (np.arange(n) + rng.integers(max(side - n, 0) + 1)) % (2 * side)
        for side, n in zip(image.shape, size, strict=False)
    )
    rows, columns = (
        np.minimum(x, 2 * side - 1 - x) for x, side in zip((rows, columns), image.shape, strict=False)
    )
    return rows, columns[::-1] if rng.random() < 0.5 else columns


def _for_scene(low: Pixels, config: Config) -> Pixels:
    """A regular sample of the pixels: a thumbnail's worth, or enough for the paper's histogram."""
    stride = max(max(low.shape) // (config.model.thumbnail or 256), 1)
    return low[::stride, ::stride]


def _spread(size: tuple[int, int]) -> tuple[Floats, Floats]:
    rows, columns = (np.linspace(0, 1, side, endpoint=False, dtype=np.float32) for side in size)
    return rows, columns


def _measure(low: Floats, config: Config) -> Scene:
    return config.model.measure(low.reshape(3, -1), 256)
