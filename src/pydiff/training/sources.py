"""The training pictures: found, checked before training starts, split by scene, and cached."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from pydiff.diffusion.condition import Scene
from pydiff.diffusion.resize import Floats, downsample
from pydiff.errors import InputError
from pydiff.inference.canvas import Canvas
from pydiff.media.images import read_rgb
from pydiff.media.pairs import Pair, find_images, find_pairs, read_names, read_pair, select
from pydiff.media.samples import Pixels, to_float
from pydiff.training.config import Config

_SAME_SCENE = 0.9  # correlation of two thumbnails
_WELL_LIT = 0.27  # a photo with a lower mean would teach the model to leave dark photos dark


@dataclass(frozen=True)
class Picture:
    """3×H×W arrays. A photo that is darkened on the fly has only the `high` ones."""

    high: Pixels
    small_high: Floats
    """Up to twice the size of a training thumbnail, which leaves room to zoom in."""
    low: Pixels | None = None
    small_low: Floats | None = None
    scene: Scene | None = None


class Sources:
    def __init__(self, config: Config, report: Callable[[str], None]) -> None:
        self._config = config
        data = config.data
        if not data.pairs and not data.photos:
            raise InputError(
                "No training data: give a folder of pairs with --data, or of photos with --photos"
            )
        pairs = find_pairs(data.pairs, data.references) if data.pairs else []
        photos = [path for folder in data.photos for path in find_images(folder)]
        self._cache: dict[Pair | Path, Picture] = {}
        self._room = data.cache_gb * 2**30
        looks = self._check([*pairs, *photos])

        self.photos = [path for path in photos if looks[path].mean() >= _WELL_LIT]
        if photos and not self.photos:
            raise InputError(f"{data.photos[0]}: all the photos are dark; --photos needs well-lit ones")
        if len(self.photos) < len(photos):
            report(f"Left out {len(photos) - len(self.photos)} of {len(photos)} photos that are not well lit")
        if isinstance(data.validation, Path):
            self.validation = select(pairs, read_names(data.validation))
        else:
            held = hold_out_scenes([looks[pair] for pair in pairs], data.validation)
            self.validation = [pairs[index] for index in held]
        self.pairs = [pair for pair in pairs if pair not in self.validation]
        held_out = {pair.high.resolve() for pair in self.validation}
        self.photos = [path for path in self.photos if path.resolve() not in held_out]
        if pairs and not self.pairs:
            raise InputError(f"{data.validation} names every pair, which leaves none to train on")

    def draw(self, rng: np.random.Generator) -> Picture:
        darkened = self.photos and (not self.pairs or rng.random() < self._config.data.darkened)
        items: Sequence[Pair | Path] = self.photos if darkened else self.pairs
        return self._load(items[int(rng.integers(len(items)))])

    def _check(self, items: Sequence[Pair | Path]) -> dict[Pair | Path, Floats]:
        """Read everything once, so that every bad file is named now. Returns tiny grey copies."""
        looks, faults = {}, []
        for item in items:
            try:
                grey = Image.fromarray(self._load(item).small_high.mean(0))
                looks[item] = np.asarray(grey.resize((24, 16), Image.Resampling.BOX))
            except InputError as error:
                faults.append(str(error))
        if faults:
            raise InputError("\n".join(["The training data has faults:", *faults]))
        return looks

    def _load(self, item: Pair | Path) -> Picture:
        if item in self._cache:
            return self._cache[item]
        spec = self._config.model
        images = read_pair(item)[::-1] if isinstance(item, Pair) else [read_rgb(item)]
        planes = [np.ascontiguousarray(np.moveaxis(image, 2, 0)) for image in images]
        factor = math.ceil(max(planes[0].shape) / (2 * self._config.thumbnail))
        small = [downsample(to_float(plane), factor, "smooth") for plane in planes]
        if isinstance(item, Pair):
            picture = Picture(planes[0], small[0], planes[1], small[1], Canvas(spec, planes[1]).scene)
        else:
            picture = Picture(planes[0], small[0])
        if (size := sum(array.nbytes for array in planes + small)) <= self._room:
            self._cache[item] = picture
            self._room -= size
        return picture


def hold_out_scenes(looks: Sequence[Floats], share: float) -> list[int]:
    """Indices of whole scenes that make up about `share` of the pictures, but never all of them.

    Data sets shoot one scene several times, so a split by picture would validate on what was trained on.
    """
    if not looks:
        return []
    vectors = np.stack([look.ravel() - look.mean() for look in looks])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    scenes = np.arange(len(looks))
    for index, vector in enumerate(vectors):
        scenes[np.isin(scenes, scenes[vectors @ vector > _SAME_SCENE])] = scenes[index]
    held: list[int] = []
    wanted = share * len(looks)
    for scene in np.random.default_rng(0).permutation(np.unique(scenes))[1:]:
        members = np.flatnonzero(scenes == scene).tolist()
        if len(held) < wanted and len(held) + len(members) <= max(2 * wanted, 1):
            held += members
    return sorted(held)
