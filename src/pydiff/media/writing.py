"""Writing photos, fitted to what the format can hold."""

from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pyvips

from pydiff.errors import InputError
from pydiff.media import formats, png
from pydiff.media.formats import Format, writable_format
from pydiff.media.metadata import attach, fresh_xmp
from pydiff.media.photo import Metadata, Photo
from pydiff.media.profiles import to_srgb, unusual_gamma
from pydiff.media.publish import publish
from pydiff.media.samples import Pixels, color_of, full_scale, has_alpha, with_type
from pydiff.media.vips import cause, to_image


def check_quality(quality: int | None) -> None:
    if quality is not None and quality not in range(1, 101):
        raise InputError(f"quality must be a whole number from 1 to 100, got {quality!r}")


def _is_transparent(pixels: Pixels) -> bool:
    return has_alpha(pixels) and bool(pixels[..., -1].min() < full_scale(pixels.dtype))


def check_fits(pixels: Pixels, format: Format) -> None:
    """Refuse a format that would lose part of the picture."""
    height, width = pixels.shape[:2]
    if max(height, width) > format.max_side:
        raise InputError(
            f"{format.name} holds at most {format.max_side} pixels a side, not {width}×{height}; "
            "write PNG or TIFF"
        )
    if not format.alpha and _is_transparent(pixels):
        raise InputError(f"{format.name} cannot hold this picture's transparency; write PNG, TIFF or WebP")


def _fitted(photo: Photo, format: Format) -> Photo:
    check_fits(photo.pixels, format)
    if not format.alpha:
        photo = replace(photo, pixels=color_of(photo.pixels))
    too_deep = 8 * photo.pixels.itemsize > format.bits
    if (icc := photo.metadata.icc) and (
        not format.profile
        or (not format.grey and color_of(photo.pixels).shape[2] == 1)
        or (too_deep and format.bits == 8 and unusual_gamma(icc))  # linear light bands at 8 bits
    ):
        return to_srgb(photo)
    return replace(photo, pixels=with_type(photo.pixels, f"uint{format.bits}")) if too_deep else photo


def _saver(photo: Photo, format: Format, quality: int | None) -> tuple[str, dict[str, Any]]:
    """Settings chosen for speed: more effort takes several times as long to save a few percent."""
    exact_webp = quality == 100 or (quality is None and photo.metadata.lossless)
    exact_avif = quality is None and _is_transparent(photo.pixels)  # lossy AVIF is lossy in alpha too
    savers: dict[Format, tuple[str, dict[str, Any]]] = {
        formats.JPEG: ("jpegsave_buffer", {"Q": quality or 95}),
        formats.PNG: ("pngsave_buffer", {"compression": 2, "filter": pyvips.ForeignPngFilter.UP}),
        formats.TIFF: ("tiffsave_buffer", {"resunit": "inch"}),
        formats.WEBP: (
            "webpsave_buffer",
            {"Q": quality or 92, "lossless": exact_webp, "exact": True, "effort": 0 if exact_webp else 1},
        ),
        formats.AVIF: (
            "heifsave_buffer",
            {
                "Q": quality or 85,
                "compression": "av1",
                "subsample_mode": "off",
                "lossless": exact_avif,
                "bitdepth": 12 if photo.pixels.dtype == np.uint16 else 8,
                "effort": 0,
            },
        ),
    }
    return savers[format]


def encode_photo(
    photo: Photo, file: BinaryIO, format: Format, *, quality: int | None = None, strip_metadata: bool = False
) -> tuple[str, ...]:
    """Write into an empty file that is also open for reading, such as a `BytesIO`."""
    check_quality(quality)
    notes = tuple(f"its {part} is left out" for part in photo.metadata.left_out)
    if strip_metadata:
        photo = replace(photo, metadata=Metadata(icc=photo.metadata.icc, lossless=photo.metadata.lossless))
    photo = _fitted(photo, format)
    pixels, metadata = photo.pixels, photo.metadata
    if format is formats.BMP:
        from PIL import Image

        dpi = [25.4 * density for density in metadata.pixels_per_mm or ()] or (72, 72)
        Image.fromarray(pixels[..., 0] if pixels.shape[2] == 1 else pixels).save(file, "BMP", dpi=dpi)
        return notes
    image, keep = attach(to_image(pixels), metadata, format)
    saver, settings = _saver(photo, format, quality)
    try:
        data = memoryview(pyvips.Operation.call(saver, image, keep=keep, **settings))
    except pyvips.Error as error:
        raise InputError(f"cannot be written as {format.name} ({cause(error)})") from error
    if format is formats.PNG:
        texts = [png.text_chunk(keyword, text.encode()) for keyword, text in metadata.png_text.items()]
        if xmp := fresh_xmp(metadata.xmp):
            texts.append(png.text_chunk(png.XMP_KEYWORD, xmp))
        file.writelines([data[: png.HEADER_SIZE], *texts, data[png.HEADER_SIZE :]])
    else:
        file.write(data)
    if format is formats.TIFF and (metadata.exif or metadata.iptc):
        from pydiff.media import tiff

        tiff.add_tags(file, metadata)
    return notes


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
