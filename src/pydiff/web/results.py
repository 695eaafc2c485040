"""An upload as the file that `pydiff enhance` would write, through the same steps but in memory."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pydiff.batch.naming import ENHANCED, result_suffix
from pydiff.media.formats import identify, writable_format
from pydiff.media.images import decode_photo, encode_photo
from pydiff.media.light import edit_photo
from pydiff.media.photo import Header
from pydiff.media.samples import Pixels
from pydiff.media.writing import check_fits
from pydiff.web.query import FileQuery


@dataclass(frozen=True)
class EnhancedFile:
    name: str
    media_type: str
    data: bytes
    notes: tuple[str, ...] = ()
    """What the upload had and this file lacks, such as a motion photo's clip."""


def enhanced_file(data: bytes, query: FileQuery, edit: Callable[[Pixels], Pixels]) -> EnhancedFile:
    """Decode the uploaded file `data`, enhance its pixels with `edit`, and encode it as `query` asks."""
    photo = decode_photo(data, query.label)
    source = Path(query.name or query.label + identify(data[:64], "").suffixes[0])
    height, width, channels = np.atleast_3d(photo.pixels).shape
    header = Header(width, height, channels, 8 * photo.pixels.itemsize, hdr=bool(photo.metadata.hdr))
    suffix = result_suffix(source, header, writable_format(query.format) if query.format else None)
    format, file = writable_format(suffix), io.BytesIO()
    check_fits(photo.pixels, format)
    photo = edit_photo(photo, edit)
    notes = encode_photo(photo, file, format, quality=query.quality, strip_metadata=query.strip_metadata)
    name = source.stem + ENHANCED + suffix
    return EnhancedFile(name, f"image/{format.name.lower()}", file.getvalue(), notes)
