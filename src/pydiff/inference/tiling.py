"""Cutting one sampler step into tiles, and putting their results together.

A denoiser with a finite receptive field gives exactly the untiled result on tiles with that much margin, so
its tiles are pasted side by side and can run in parallel. A denoiser that sees all of its input, such as the
paper's, gives tiles that differ a little; they run in order and are blended across their margins.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.inference.windows import Window
from pydiff.spec import DenoiserSpec

_BLENDED_SIDE = 640  # so that a 600×400 photo, the size of the paper's data, is one tile
_BLENDED_MARGIN = 64


class Tile(NamedTuple):
    """One of the rectangles into which a sampler step is cut."""

    inner: Window
    """The part of the picture that this tile answers for."""
    outer: Window
    """That part with its margins, which is what the tile reads."""
    overlap: tuple[int, int]
    """How many rows and columns of `outer` the tiles above and to the left cover."""

    def trim(self, image: Floats) -> Floats:
        """Return the `inner` part of an image that covers `outer`."""
        return self.inner.relative_to(self.outer).crop(image)

    def paste(self, image: Floats, out: Floats) -> None:
        """Copy the `inner` part of `image`, which covers `outer`, to its place in `out`."""
        self.inner.crop(out)[:] = self.trim(image)

    def blend(self, image: Floats, out: Floats) -> None:
        """Write `image`, which covers `outer`, to `out`, fading in over the tiles that came before."""
        ramps = (
            np.minimum(np.arange(1, length + 1, dtype=np.float32) / (overlap + 1), 1)
            for length, overlap in zip(self.outer.shape, self.overlap, strict=True)
        )
        target = self.outer.crop(out)
        target += np.outer(*ramps) * (image - target)


def cut_tiles(shape: tuple[int, int], side: int, margin: int, grid: int, workers: int) -> list[Tile]:
    """Cut a picture of `shape` into near-equal tiles, and return them row by row.

    A tile's inner part is about `side` pixels long at most, and its margins are at least `margin` wide. Both
    start on multiples of `grid`. More tiles are cut if that occupies `workers` threads.
    """
    margin = grid * math.ceil(margin / grid)
    counts = [1 if length <= side + 2 * margin else math.ceil(length / side) for length in shape]
    # With few tiles, an odd one out would leave threads idle for much of the time.
    while (count := counts[0] * counts[1]) % workers and count < 2 * workers:
        axis = int(shape[1] / counts[1] > shape[0] / counts[0])
        if shape[axis] / (counts[axis] + 1) < margin:
            break
        counts[axis] += 1
    rows, columns = (_cut_side(n, count, margin, grid) for n, count in zip(shape, counts, strict=True))
    return [Tile(Window(y[0], x[0]), Window(y[1], x[1]), (y[2], x[2])) for y, x in product(rows, columns)]


def tiles_for(
    denoiser: DenoiserSpec,
    shape: tuple[int, int],
    factor: int,
    side: int | None,
    workers: int,
    extra: int = 0,
    multiple: int = 1,
) -> list[Tile]:
    """Return the tiles on which `denoiser` runs, for a level of the pyramid of `shape`.

    `factor` is how much the step before is enlarged. The results are right up to `extra` pixels beyond each
    tile's inner part. Tiles start on multiples of `multiple`. `side` and `workers` are as for `cut_tiles`.
    """
    grid = math.lcm(denoiser.multiple, factor, multiple)
    if denoiser.receptive_radius is None:
        return cut_tiles(shape, side or _BLENDED_SIDE, _BLENDED_MARGIN, grid, workers=1)
    # Bilinear enlarging reads one more pixel of the coarser level, which is `factor` pixels of this one.
    margin = denoiser.receptive_radius + factor + extra
    return cut_tiles(shape, side or denoiser.tile_side, margin, grid, workers)


def batch_tiles(tiles: Sequence[Tile], shape: tuple[int, int], size: int) -> list[Sequence[Tile]]:
    """Group tiles into batches of up to `size` that have one shape and touch the same edges of `shape`."""
    if size == 1:
        return [[tile] for tile in tiles]
    alike = defaultdict(list)
    for tile in tiles:
        edges = [(side.start == 0, side.stop == n) for side, n in zip(tile.outer, shape, strict=True)]
        alike[tile.outer.shape, *edges].append(tile)
    return [group[at : at + size] for group in alike.values() for at in range(0, len(group), size)]


def _cut_side(length: int, count: int, margin: int, grid: int) -> list[tuple[slice, slice, int]]:
    """Return the inner extent, the outer extent and the overlap of each tile along one axis."""
    size = grid * math.ceil(length / count / grid)
    cuts: list[tuple[slice, slice, int]] = []
    covered = 0
    for at in range(0, length, size):
        outer = slice(max(at - margin, 0), min(at + size + margin, length))
        cuts.append((slice(at, min(at + size, length)), outer, covered - outer.start))
        covered = outer.stop
    return cuts
