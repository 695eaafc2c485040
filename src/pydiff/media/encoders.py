"""One encoder for each format. Each writes a photo that fits its format into an empty file.

The settings are chosen for speed: more effort takes several times as long to save a few percent.
"""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
import pyvips

from pydiff.errors import needs_extra
from pydiff.media import exif, formats, ifd, jpeg, png, tiff, vips
from pydiff.media.formats import Format
from pydiff.media.photo import Photo
from pydiff.media.samples import color_of, has_alpha, is_transparent

if TYPE_CHECKING:
    from PIL.Image import Image

_JPEG_XL_CODESTREAM = b"\xff\x0a"  # how a file starts that has no container of boxes


def _to_pillow(photo: Photo) -> Image:
    from PIL import Image

    return Image.fromarray(photo.pixels[..., 0] if photo.pixels.shape[2:] == (1,) else photo.pixels)


def _write_jpeg(photo: Photo, file: BinaryIO, quality: int | None) -> None:
    data = vips.encode(vips.to_image(photo.pixels), "jpegsave", photo.metadata.icc, Q=quality or 95)
    file.writelines(jpeg.with_metadata(data, photo.metadata))


def _write_png(photo: Photo, file: BinaryIO, quality: int | None) -> None:
    x, y = photo.metadata.pixels_per_mm or (72 / 25.4, 72 / 25.4)
    image = vips.to_image(photo.pixels).copy(xres=x, yres=y)
    icc = None if photo.metadata.hdr else photo.metadata.icc
    data = vips.encode(image, "pngsave", icc, compression=2, filter=pyvips.ForeignPngFilter.UP)
    file.writelines(png.with_metadata(data, photo.metadata))


def _write_webp(photo: Photo, file: BinaryIO, quality: int | None) -> None:
    metadata = photo.metadata
    lossless = quality == 100 or (quality is None and metadata.lossless)
    _to_pillow(photo).save(
        file,
        "WEBP",
        lossless=lossless,
        quality=20 if lossless else quality or 92,  # when lossless, this is the effort
        method=0 if lossless else 1,
        exact=True,  # keeps the colours of transparent pixels
        icc_profile=metadata.icc,
        exif=metadata.exif or b"",
        xmp=metadata.xmp or b"",
    )


def _write_avif(photo: Photo, file: BinaryIO, quality: int | None) -> None:
    """libvips would rewrite the EXIF block. So it gets a longer stand-in, which is then overwritten."""
    image, block, mark = vips.to_image(photo.pixels).copy(), photo.metadata.exif, os.urandom(8).hex()
    if block:
        image.set_type(
            pyvips.GValue.blob_type, "exif-data", exif.PREFIX + ifd.MARKS["<"] + b"\x08" + bytes(9)
        )
        image.set_type(pyvips.GValue.gstr_type, "exif-ifd0-ImageDescription", mark + " " * len(block))
    if photo.metadata.xmp:
        image.set_type(pyvips.GValue.blob_type, "xmp-data", photo.metadata.xmp)
    encoded = vips.encode(
        image,
        "heifsave",
        photo.metadata.icc,
        Q=quality or 85,
        compression="av1",
        subsample_mode="off",
        lossless=quality is None and is_transparent(photo.pixels),  # lossy AVIF is lossy in alpha too
        bitdepth=12 if photo.pixels.dtype == np.uint16 else 8,
        effort=0,
    )
    data = bytearray(encoded)
    if block:
        start = data.rindex(ifd.MARKS["<"], 0, data.index(mark.encode()))
        data[start : start + len(block)] = block
    file.write(data)


def _write_jpeg_xl(photo: Photo, file: BinaryIO, quality: int | None) -> None:
    with needs_extra("jxl", "Writing JPEG XL"):
        import pylibjxl

    pixels, metadata = photo.pixels, photo.metadata
    if color_of(pixels).shape[2] == 1:
        pixels = pixels[..., [0, 0, 0, 1]] if has_alpha(pixels) else color_of(pixels).repeat(3, axis=2)
    data = pylibjxl.encode(
        np.ascontiguousarray(pixels),
        effort=3,
        distance=0.1 + 0.09 * (100 - (quality or 95)),  # libjxl's own scale, on which 90 is a distance of 1
        lossless=quality == 100 or (quality is None and is_transparent(pixels)),
        icc=metadata.icc,
    )
    # pylibjxl would compress the metadata's boxes, which few programs can then read.
    boxes = {b"Exif": metadata.exif and bytes(4) + metadata.exif, b"xml ": metadata.xmp}
    if data.startswith(_JPEG_XL_CODESTREAM):
        boxes = {b"JXL ": b"\r\n\x87\n", b"ftyp": b"jxl \0\0\0\0jxl ", **boxes, b"jxlc": data}
    else:
        file.write(data)
    file.writelines((8 + len(body)).to_bytes(4) + name + body for name, body in boxes.items() if body)


def _write_bmp(photo: Photo, file: BinaryIO, quality: int | None) -> None:
    dpi = [25.4 * density for density in photo.metadata.pixels_per_mm or ()] or (72, 72)
    _to_pillow(photo).save(file, "BMP", dpi=dpi)


ENCODERS: dict[Format, Callable[[Photo, BinaryIO, int | None], None]] = {
    formats.JPEG: _write_jpeg,
    formats.PNG: _write_png,
    formats.TIFF: lambda photo, file, quality: tiff.write(photo, file),
    formats.WEBP: _write_webp,
    formats.AVIF: _write_avif,
    formats.JPEG_XL: _write_jpeg_xl,
    formats.BMP: _write_bmp,
}
