"""Image files in and out."""

from pathlib import Path

import numpy as np

from pydiff.media.formats import is_image
from pydiff.media.photo import Metadata, Photo
from pydiff.media.reading import decode_photo, read_header, read_photo
from pydiff.media.samples import Pixels, color_of
from pydiff.media.writing import encode_photo, write_photo

__all__ = [
    "Metadata",
    "Photo",
    "decode_photo",
    "encode_photo",
    "is_image",
    "read_header",
    "read_photo",
    "read_rgb",
    "write_photo",
    "write_pixels",
]


def read_rgb(path: str | Path) -> Pixels:
    """H×W×3 at the file's own depth: grey is repeated and alpha dropped."""
    color = color_of(read_photo(path).pixels)
    return color.repeat(3, axis=2) if color.shape[2] == 1 else np.ascontiguousarray(color)


def write_pixels(array: Pixels, path: str | Path, *, overwrite: bool = False) -> None:
    """Write an H×W or H×W×C array of uint8, uint16, or floats in 0..1, as `write_photo` does."""
    pixels = array.astype(np.float32, copy=False) if array.dtype.kind == "f" else array
    write_photo(Photo(pixels), path, overwrite=overwrite)
