"""Choosing looks: a few of the diffusion model's renderings of one picture, which differ from each other."""

from collections.abc import Callable
from typing import TypedDict

import numpy as np

from pydiff.diffusion.resize import Floats, downsample
from pydiff.errors import InputError
from pydiff.inference.keywords import MOST_LOOKS
from pydiff.inference.options import Options
from pydiff.inference.threads import run_in_parallel

_CANDIDATES = 16  # whatever the number asked for, so that asking for more looks keeps the first ones
_OUTLIERS = 2  # of those; the furthest from the central rendering are the least likely to be wanted
_COMPARED_SIDE = 20  # pixels; at this size renderings differ by their tone, and not by their grain
_LEAST_DIFFERENCE = 2 / 255  # root mean square; less is hard to see, even side by side


class Look(TypedDict):
    """The options that give one rendering."""

    temperature: float
    seed: int


def check_count(count: int) -> None:
    """Raise `InputError` unless `count` looks can be asked for."""
    if not isinstance(count, int | np.integer) or not 1 <= count <= MOST_LOOKS:
        raise InputError(f"looks must be a whole number from 1 to {MOST_LOOKS}, got {count!r}")


def choose_looks(
    thumbnail: Callable[[Options], Floats], options: Options, count: int, workers: int = 1
) -> list[Look]:
    """Return the central look, and then each time the one that is furthest from all before it.

    `thumbnail` gives the model's estimate, 3×H×W in [-1, 1], for some options. There are fewer than `count`
    looks if the rest would be hard to tell from these. The candidates have the seeds after `options.seed`,
    and are sampled on up to `workers` threads.
    """
    check_count(count)
    looks = [Look(temperature=0.0, seed=0)]
    if count == 1:
        return looks
    seeds = range(options.seed + 1, options.seed + 1 + _CANDIDATES)
    looks += [Look(temperature=options.temperature or 1.0, seed=seed) for seed in seeds]
    sampled = {}

    def sample(index: int) -> None:
        sampled[index] = _tone(thumbnail(options.model_copy(update=looks[index])))

    run_in_parallel(sample, range(len(looks)), workers)
    tones = np.stack([sampled[index] for index in range(len(looks))])
    differences = np.sqrt(np.square(tones[:, None] - tones).mean(2))

    chosen, nearest = [0], differences[0].copy()
    nearest[np.argsort(nearest)[-_OUTLIERS:]] = 0
    while len(chosen) < count and nearest.max() >= _LEAST_DIFFERENCE:
        chosen.append(int(nearest.argmax()))
        nearest = np.minimum(nearest, differences[chosen[-1]])
    return [looks[index] for index in chosen]


def _tone(clean: Floats) -> Floats:
    return downsample(clean * 0.5 + 0.5, max(max(clean.shape) // _COMPARED_SIDE, 1), "smooth").ravel()
