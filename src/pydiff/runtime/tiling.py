"""Run the local part of a sampler step tile by tile.

A compact denoiser sees only so far, so tiles with that margin give the untiled result. The paper's sees
everything, so its tiles differ a little and are blended across their margins.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.diffusion.sampler import Estimate, Rules, denoise
from pydiff.diffusion.schedule import Step
from pydiff.runtime.canvas import View, Window

_EXACT_TILE = 512
_BLENDED_TILE = 640
_BLENDED_MARGIN = 64


def denoise_tiles(
    view: View, rules: Rules, previous: Estimate | None, step: Step, tile: int | None
) -> Iterator[tuple[Window, Estimate]]:
    """Each tile's place and estimate, in reading order. Only tiles that need blending overlap."""
    spec = view.canvas.spec
    network = spec.denoisers[spec.denoiser_at(step.t)]
    factor = previous.step.scale // step.scale if previous else 1
    exact = network.reach is not None
    margin = _BLENDED_MARGIN if network.reach is None else network.reach + factor
    tile = tile or (_EXACT_TILE if exact else _BLENDED_TILE)
    grid = math.lcm(network.multiple, factor)
    sides = [_cut(length, tile, margin, grid) for length in view.canvas.whole(step.scale).shape]
    for cuts in product(*sides):
        inner, outer = (Window(*part) for part in zip(*cuts, strict=True))
        before = previous and _crop(previous, outer.coarser(factor))
        estimate = denoise(replace(view, window=outer), rules, before, step)
        if exact:
            within = (slice(a.start - b.start, a.stop - b.start) for a, b in cuts)
            yield inner, _crop(estimate, Window(*within))
        else:
            yield outer, estimate


def assemble(
    tiles: Iterator[tuple[Window, Estimate]], step: Step, whole: Window, clean_only: bool
) -> Estimate:
    """Join tiles into one estimate, fading each in over those above and to its left."""
    arrays = [np.zeros((3, *whole.shape), np.float32) for _ in range(1 if clean_only else 3)]
    above = bottom = right = 0
    for window, estimate in tiles:
        if window.columns.start == 0:
            above, bottom, right = bottom, window.rows.stop, 0
        overlaps = above - window.rows.start, right - window.columns.start
        right = window.columns.stop
        for array, part in zip(arrays, estimate[1:], strict=False):
            target = window.crop(array)
            if any(overlaps):
                target += np.outer(*map(_fade, window.shape, overlaps)) * (part - target)
            else:
                target[:] = part
    return Estimate(step, *arrays)


def _cut(length: int, tile: int, margin: int, grid: int) -> list[tuple[slice, slice]]:
    """Near-equal pieces of one side, each without and with its margins, all starting on the grid."""
    margin = grid * math.ceil(margin / grid)
    count = 1 if length <= tile + 2 * margin else math.ceil(length / tile)
    size = grid * math.ceil(length / count / grid)
    return [
        (slice(at, min(at + size, length)), slice(max(at - margin, 0), min(at + size + margin, length)))
        for at in range(0, length, size)
    ]


def _crop(estimate: Estimate, window: Window) -> Estimate:
    return Estimate(estimate.step, *(window.crop(array) for array in estimate[1:] if array is not None))


def _fade(length: int, overlap: int) -> Floats:
    return np.minimum(np.arange(1, length + 1, dtype=np.float32) / (overlap + 1), 1)
