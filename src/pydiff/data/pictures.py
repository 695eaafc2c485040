"""Decoded training pictures, and the small copies by which their scenes are compared."""

from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.media.samples import Pixels, from_float, to_float

_SIGNATURE_SIZE = 24, 16


@dataclass(frozen=True)
class Item:
    """The files of one scene. `name` is what a list of validation names calls it."""

    name: str
    files: tuple[Path, ...]


@dataclass(frozen=True)
class Picture:
    """One scene as H×W×3 arrays of one size and any sample type."""

    target: Pixels
    lows: tuple[Pixels, ...] = ()
    """Real dark exposures of it. A photo that is darkened on the fly has none."""
    black: float = 0.0
    """The black level of such a photo, which a crop or a thumbnail no longer shows."""

    @property
    def nbytes(self) -> int:
        return sum(image.nbytes for image in (self.target, *self.lows))

    def reduced(self, long_side: int) -> Picture:
        """Return a copy no longer than `long_side`. Dark exposures get 16 bits, so as not to band."""
        lows = tuple(from_float(fit(to_float(low), long_side), np.uint16) for low in self.lows)
        return replace(self, target=fit(self.target, long_side), lows=lows)


def resize(image: Pixels, height: int, width: int) -> Pixels:
    """Return the H×W×C image at this size, by averaging areas if it gets smaller."""
    if image.shape[:2] == (height, width):
        return image
    method = cv2.INTER_AREA if height * width < image.shape[0] * image.shape[1] else cv2.INTER_CUBIC
    return cv2.resize(image, (width, height), interpolation=method)


def fit(image: Pixels, long_side: int) -> Pixels:
    """Return the H×W×C image, reduced if it is longer than `long_side`."""
    factor = min(long_side / max(image.shape[:2]), 1)
    return resize(image, *(max(round(side * factor), 1) for side in image.shape[:2]))


def to_planes(image: Pixels) -> Floats:
    """Return an H×W×3 image of any sample type as 3×H×W float32 in 0..1."""
    return to_float(np.ascontiguousarray(np.moveaxis(image, 2, 0)))


def from_planes(planes: Floats, dtype: np.typing.DTypeLike) -> Pixels:
    """Return 3×H×W floats in 0..1 as an H×W×3 image of the sample type `dtype`."""
    return np.ascontiguousarray(np.moveaxis(from_float(planes, dtype), 0, 2))


def signature(image: Pixels) -> Floats:
    """Return a unit vector whose dot product with another's is the correlation of the two H×W×3 pictures.

    It is made of ranks, so exposure and tone curves hardly change it.
    """
    grey = (
        cv2.resize(to_float(fit(image, 128)), _SIGNATURE_SIZE, interpolation=cv2.INTER_AREA).mean(2).ravel()
    )
    ranks = np.searchsorted(np.sort(grey), grey).astype(np.float32)
    ranks -= ranks.mean()
    return ranks / (np.linalg.norm(ranks) + np.float32(1e-9))
