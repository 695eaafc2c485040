"""The bridge between arrays and libvips."""

import numpy as np
import pyvips

from pydiff.media.samples import Pixels, color_of

pyvips.cache_set_max(0)  # the operation cache would keep finished photos in memory


def to_image(pixels: Pixels) -> pyvips.Image:
    """An image that shares the array's memory."""
    grey = color_of(pixels).shape[2] == 1
    shallow, deep = ("b-w", "grey16") if grey else ("srgb", "rgb16")
    space = deep if pixels.dtype == np.uint16 else shallow
    return pyvips.Image.new_from_array(np.ascontiguousarray(pixels), interpretation=space)


def to_array(image: pyvips.Image) -> Pixels:
    size = (image.height, image.width)
    return image.numpy().reshape(size if image.bands == 1 else (*size, image.bands))


def field(image: pyvips.Image, name: str) -> bytes | None:
    return image.get(name) if image.get_typeof(name) else None


def cause(error: Exception) -> str:
    """A codec's complaint, on one line. Earlier lines of libvips's shared log can be about other files."""
    text = (error.detail or error.message) if isinstance(error, pyvips.Error) else str(error)
    return text.strip().rpartition("\n")[2] or type(error).__name__
