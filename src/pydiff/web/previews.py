"""Pictures for the page.

The server keeps nothing, so it hands the page two reduced copies of a photo, and the page sends one back
with each change of a control.
"""

import io
import json
import math
from collections.abc import Callable

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.diffusion.schedule import Step
from pydiff.media.compare import fit_within
from pydiff.media.formats import PNG, TIFF, Format
from pydiff.media.images import Metadata, Photo, decode_photo, encode_photo
from pydiff.media.light import edit_photo
from pydiff.media.profiles import to_srgb
from pydiff.media.samples import Pixels, from_float, with_type
from pydiff.web.query import ViewQuery
from pydiff.web.workers import Progress

Parts = list[tuple[str, bytes]]

_COPIES = {"screen": 3_200_000, "draft": 330_000}  # the most pixels in each
_STEP_SIDE = 1024


def _encoded(photo: Photo, format: Format) -> bytes:
    file = io.BytesIO()
    encode_photo(photo, file, format, strip_metadata=True)
    return file.getvalue()


def _shown(photo: Photo) -> bytes:
    """Lossless 8-bit sRGB, which every browser shows alike."""
    return _encoded(to_srgb(photo) if photo.metadata.icc else Photo(with_type(photo.pixels, np.uint8)), PNG)


def _reduced(photo: Photo, most: int) -> Photo:
    """Smaller by a power of two, which keeps the top of the pyramid, where the tones are decided."""
    height, width = photo.pixels.shape[:2]
    factor = 2 ** math.ceil(math.log(height * width / most, 4))
    if factor <= 1:
        return photo
    # Averaged shadows rounded to 8 bits would band when they are lifted.
    pixels = with_type(photo.pixels, np.uint16) if photo.pixels.itemsize == 1 else photo.pixels
    return Photo(fit_within(pixels, math.ceil(max(height, width) / factor)), Metadata(photo.metadata.icc))


def open_photo(data: bytes, name: str) -> Parts:
    """The photo's size, each copy that is smaller than the one before, and the screen's copy to look at."""
    photo = decode_photo(data, name)
    height, width = photo.pixels.shape[:2]
    parts = [("size", json.dumps({"width": width, "height": height}).encode())]
    for kind, most in _COPIES.items():
        if (copy := _reduced(photo, most)) is not photo:
            parts.append((kind, _encoded(copy, TIFF)))
        photo = copy
        if kind == "screen":
            parts.append(("before", _shown(photo)))
    return parts


class Steps(Progress):
    """Collects the sampler's estimates as pictures."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: Parts = []

    def step(self, step: Step, clean: Floats) -> None:
        stride = math.ceil(max(clean.shape[1:]) / _STEP_SIDE)
        pixels = from_float(np.moveaxis(clean[:, ::stride, ::stride], 0, 2) * 0.5 + 0.5, np.uint8)
        size = json.dumps({"width": clean.shape[2], "height": clean.shape[1]})
        self.parts += [("step", _shown(Photo(pixels))), ("step-size", size.encode())]


def view_photo(data: bytes, query: ViewQuery, edit: Callable[[Pixels], Pixels]) -> Parts:
    """The enhanced photo at the size it came in, and the original if that is asked for."""
    photo = decode_photo(data, query.label)
    parts = [("before", _shown(photo))] if query.before else []
    photo = edit_photo(photo, edit)
    return [*parts, ("after", _shown(photo))]
