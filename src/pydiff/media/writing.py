"""Writing photos, fitted to what the format can hold."""

from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import pyvips

from pydiff.errors import InputError, memory_errors
from pydiff.media.encoders import ENCODERS
from pydiff.media.formats import Format, writable_format
from pydiff.media.metadata import for_result
from pydiff.media.photo import Photo
from pydiff.media.profiles import to_srgb, unusual_gamma
from pydiff.media.publish import publish
from pydiff.media.samples import Pixels, color_of, is_transparent, with_type
from pydiff.media.vips import cause


def check_quality(quality: int | None) -> None:
    """Raise `InputError` unless `quality` is None or from 1 to 100."""
    if quality is not None and quality not in range(1, 101):
        raise InputError(f"quality must be a whole number from 1 to 100, got {quality!r}")


def check_fits(pixels: Pixels, format: Format) -> None:
    """Refuse a format that would lose part of the picture."""
    height, width = pixels.shape[:2]
    if max(height, width) > format.max_side:
        raise InputError(
            f"{format.name} holds at most {format.max_side} pixels a side, not {width}×{height}; "
            "write PNG or TIFF"
        )
    if not format.alpha and is_transparent(pixels):
        raise InputError(f"{format.name} cannot hold this picture's transparency; write PNG, TIFF or WebP")


def _fitted(photo: Photo, format: Format) -> Photo:
    check_fits(photo.pixels, format)
    if not format.alpha:
        photo = replace(photo, pixels=color_of(photo.pixels))
    if photo.metadata.hdr and not format.hdr:
        photo = to_srgb(photo, 16 if format.bits > 8 else 8)
        return replace(photo, metadata=photo.metadata.leaving_out("HDR range"))
    too_deep = 8 * photo.pixels.itemsize > format.bits
    if (icc := photo.metadata.icc) and (
        not format.profile
        or (not format.grey and color_of(photo.pixels).shape[2] == 1)
        or (too_deep and format.bits == 8 and unusual_gamma(icc))  # linear light bands at 8 bits
    ):
        return to_srgb(photo)
    return replace(photo, pixels=with_type(photo.pixels, f"uint{format.bits}")) if too_deep else photo


def encode_photo(
    photo: Photo, file: BinaryIO, format: Format, *, quality: int | None = None, strip_metadata: bool = False
) -> tuple[str, ...]:
    """Write a photo into an empty, seekable file, such as a `BytesIO`.

    `quality` is from 1 to 100, and `strip_metadata` keeps only the colour profile. The result is a note for
    each part of the photo's file that this one lacks, such as "its motion clip is left out".
    """
    check_quality(quality)
    photo = _fitted(photo, format)
    metadata = photo.metadata
    if strip_metadata:
        metadata = replace(metadata.only_color(), lossless=metadata.lossless, left_out=metadata.left_out)
    metadata = for_result(metadata, format)
    try:
        with memory_errors():
            ENCODERS[format](Photo(photo.pixels, metadata), file, quality)
    except pyvips.Error as error:
        raise InputError(f"cannot be written as {format.name} ({cause(error)})") from error
    return tuple(f"its {part} is left out" for part in dict.fromkeys(metadata.left_out))


def write_photo(
    photo: Photo,
    path: str | Path,
    *,
    quality: int | None = None,
    strip_metadata: bool = False,
    overwrite: bool = False,
    mode: int = 0o666,
) -> tuple[str, ...]:
    """Write a photo in the format of the suffix of `path`. `overwrite` and `mode` are those of `publish`."""
    try:
        format = writable_format(Path(path).suffix)
        with publish(path, overwrite=overwrite, mode=mode) as temporary, temporary.open("w+b") as file:
            return encode_photo(photo, file, format, quality=quality, strip_metadata=strip_metadata)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
