"""Pictures for the page.

The server keeps nothing between requests. So it gives the page two reduced copies of a photo, and the page
sends one back with each change of a control: the draft while a slider moves, and then the screen copy.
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
from pydiff.media.profiles import to_srgb, tone_mapped
from pydiff.media.samples import Pixels, from_float, with_type
from pydiff.web.pool import RequestHooks
from pydiff.web.query import ViewQuery

Parts = list[tuple[str, bytes]]
"""The files of one reply, each under a name that may repeat."""

# The most pixels in each copy. A 12 MP photo is halved for the screen, and is an eighth as wide as a draft.
_MAX_PIXELS = {"screen": 3_200_000, "draft": 330_000}
_MAX_STEP_SIDE = 1024  # in pixels; a larger estimate is subsampled


def _encoded(photo: Photo, format: Format) -> bytes:
    file = io.BytesIO()
    encode_photo(photo, file, format, strip_metadata=True)
    return file.getvalue()


def _for_display(photo: Photo) -> bytes:
    """Return an 8-bit sRGB PNG, which every browser shows alike."""
    return _encoded(to_srgb(photo) if photo.metadata.icc else Photo(with_type(photo.pixels, np.uint8)), PNG)


def _reduced(photo: Photo, max_pixels: int) -> Photo:
    """Shrink by a power of two. That keeps the coarsest scale, where the model decides the tones."""
    height, width = photo.pixels.shape[:2]
    factor = 2 ** math.ceil(math.log(height * width / max_pixels, 4))
    if factor <= 1:
        return photo
    if photo.metadata.hdr:
        # The copies are TIFFs, which hold no HDR. They get the samples that the model would be given, in the
        # photo's own primaries: converted to sRGB, they would be enhanced differently.
        photo = Photo(tone_mapped(photo.pixels, photo.metadata.hdr[1]), Metadata(photo.metadata.icc))
    # Averaged shadows rounded to 8 bits would band when they are lifted.
    pixels = with_type(photo.pixels, np.uint16) if photo.pixels.itemsize == 1 else photo.pixels
    return Photo(fit_within(pixels, math.ceil(max(height, width) / factor)), photo.metadata.only_color())


def open_photo(data: bytes, name: str) -> Parts:
    """Decode an upload, and return what the page keeps of it.

    `size` is its width and height as JSON, and `before` a picture to display. `screen` and `draft` are the
    reduced copies, each left out if it would be no smaller than the one before.
    """
    photo = decode_photo(data, name)
    height, width = photo.pixels.shape[:2]
    parts = [("size", json.dumps({"width": width, "height": height}).encode())]
    for kind, max_pixels in _MAX_PIXELS.items():
        if (copy := _reduced(photo, max_pixels)) is not photo:
            parts.append((kind, _encoded(copy, TIFF)))
        photo = copy
        if kind == "screen":
            parts.append(("before", _for_display(photo)))
    return parts


class StepRecorder(RequestHooks):
    """Collects each of the sampler's estimates in `parts`, as a picture `step` and its JSON `step-size`."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: Parts = []

    def step(self, step: Step, clean: Floats) -> None:
        stride = math.ceil(max(clean.shape[1:]) / _MAX_STEP_SIDE)
        pixels = from_float(np.moveaxis(clean[:, ::stride, ::stride], 0, 2) * 0.5 + 0.5, np.uint8)
        size = json.dumps({"width": clean.shape[2], "height": clean.shape[1]})
        self.parts += [("step", _for_display(Photo(pixels))), ("step-size", size.encode())]


def view_photo(data: bytes, query: ViewQuery, edit: Callable[[Pixels], Pixels]) -> Parts:
    """Return the upload enhanced by `edit` as the picture `after`, and on request as it came, as `before`."""
    photo = decode_photo(data, query.label)
    parts = [("before", _for_display(photo))] if query.before else []
    photo = edit_photo(photo, edit)
    return [*parts, ("after", _for_display(photo))]
