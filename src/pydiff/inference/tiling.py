"""Run the local part of a sampler step tile by tile.

A compact denoiser sees only so far, so tiles with that margin give the untiled result, and run side by side.
The paper's sees everything, so its tiles differ a little and are blended across their margins.
"""

import math
import os
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.diffusion.sampler import Estimate, Rules, denoise
from pydiff.diffusion.schedule import Step
from pydiff.inference.canvas import Window
from pydiff.inference.views import View, Views, stack

Item = TypeVar("Item")

_EXACT_TILE = 384
_BLENDED_TILE = 640
_BLENDED_MARGIN = 64


class _Cut(NamedTuple):
    """A tile's extent along one axis."""

    inner: slice
    outer: slice
    overlap: int
    """How much of `outer` the tile before it covers."""


_Tile = tuple[_Cut, ...]


def denoise_tiled(
    view: View,
    rules: Rules,
    previous: Estimate | None,
    step: Step,
    tile: int | None,
    share: float,
    *,
    clean_only: bool,
    sink: Callable[[Window, Floats], None] | None = None,
) -> Estimate:
    """`denoise` for the whole canvas, which is this `share` of the picture's work.

    With `sink`, exact tiles go there, and the estimate holds nothing.
    """
    spec, shape = view.canvas.spec, view.canvas.whole(step.scale).shape
    network = spec.denoisers[spec.denoiser_at(step.t)]
    factor = previous.step.scale // step.scale if previous else 1
    exact = network.receptive_radius is not None
    grid = math.lcm(network.multiple, factor)
    margin = grid * math.ceil(
        (_BLENDED_MARGIN if network.receptive_radius is None else network.receptive_radius + factor) / grid
    )
    workers = max(view.backend.workers // view.canvas.hooks.overlap, 1) if exact else 1
    counts = _counts(shape, tile or (_EXACT_TILE if exact else _BLENDED_TILE), margin, workers)
    arrays = [] if sink else [np.zeros((3, *shape), np.float32) for _ in range(1 if clean_only else 3)]

    def outer(cuts: _Tile) -> Window:
        return Window(*(cut.outer for cut in cuts))

    def keep(cuts: _Tile, parts: Sequence[Floats]) -> None:
        inner = Window(*(cut.inner for cut in cuts))
        within = Window(*(slice(a.start - b.start, a.stop - b.start) for a, b, _ in cuts))
        if sink:
            sink(inner, within.crop(parts[0]))
        for array, part in zip(arrays, parts, strict=False):
            if exact:
                inner.crop(array)[:] = within.crop(part)
            else:
                target = outer(cuts).crop(array)
                target += np.outer(*map(_fade, cuts)) * (part - target)
        view.canvas.hooks.progress(share / len(tiles))

    def work(batch: Sequence[_Tile]) -> None:
        before = previous and _crop(previous, [outer(cuts).coarser(factor) for cuts in batch])
        estimate = denoise(Views([replace(view, window=outer(cuts)) for cuts in batch]), rules, before, step)
        for cuts, *parts in zip(batch, *estimate[1:], strict=True):
            keep(cuts, parts)

    tiles = list(product(*(_cut(*side, margin, grid) for side in zip(shape, counts, strict=True))))
    size = view.backend.batch if exact else 1
    alike = defaultdict(list)
    for cuts in tiles:  # blended tiles must stay in their order
        alike[size > 1 and (outer(cuts).shape, replace(view, window=outer(cuts)).pads(step))].append(cuts)
    batches = [group[at : at + size] for group in alike.values() for at in range(0, len(group), size)]
    _share_out(work, batches, workers)
    return Estimate(step, *arrays) if arrays else Estimate(step, None)


@cache
def _helpers(process: int) -> ThreadPoolExecutor:
    """Kept, since a new thread takes milliseconds to warm up. A forked process gets its own."""
    return ThreadPoolExecutor(thread_name_prefix="tiles")


def _share_out(work: Callable[[Item], None], items: Sequence[Item], workers: int) -> None:
    """Work through `items` on this thread and on helpers. The first error stops them all."""
    waiting = deque(items)

    def drain() -> None:
        try:
            while True:
                try:
                    item = waiting.popleft()
                except IndexError:
                    return
                work(item)
        finally:
            waiting.clear()

    helping = [_helpers(os.getpid()).submit(drain) for _ in range(min(workers, len(items)) - 1)]
    try:
        drain()
    finally:
        for helper in helping:
            if not helper.cancel():
                helper.result()


def _counts(shape: tuple[int, int], tile: int, margin: int, workers: int) -> list[int]:
    """Tiles down and across: enough to keep to `tile`, and to occupy the workers if margins allow."""
    counts = [1 if side <= tile + 2 * margin else math.ceil(side / tile) for side in shape]
    while counts[0] * counts[1] < workers:
        axis = int(shape[1] / counts[1] > shape[0] / counts[0])
        if shape[axis] / (counts[axis] + 1) < margin:
            break
        counts[axis] += 1
    return counts


def _cut(length: int, count: int, margin: int, grid: int) -> list[_Cut]:
    """Near-equal pieces of one side, all starting on the grid."""
    size = grid * math.ceil(length / count / grid)
    cuts: list[_Cut] = []
    for at in range(0, length, size):
        outer = slice(max(at - margin, 0), min(at + size + margin, length))
        overlap = cuts[-1].outer.stop - outer.start if cuts else 0
        cuts.append(_Cut(slice(at, min(at + size, length)), outer, overlap))
    return cuts


def _crop(estimate: Estimate, windows: Sequence[Window]) -> Estimate:
    arrays = (array for array in estimate[1:] if array is not None)
    return Estimate(estimate.step, *(stack([window.crop(array) for window in windows]) for array in arrays))


def _fade(cut: _Cut) -> Floats:
    places = np.arange(1, cut.outer.stop - cut.outer.start + 1, dtype=np.float32)
    return np.minimum(places / (cut.overlap + 1), 1)
