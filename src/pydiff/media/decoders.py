"""One decoder for each library. Each reads the header and returns it with a function that reads the rest."""

import io
import re
from collections.abc import Callable
from dataclasses import replace
from typing import BinaryIO

import numpy as np
import pyvips

from pydiff.errors import InputError, needs_extra
from pydiff.media import formats, png, profiles
from pydiff.media.formats import Format
from pydiff.media.metadata import metadata_of
from pydiff.media.photo import Header, Metadata, Photo
from pydiff.media.vips import to_array, to_image

Opened = tuple[Header, Callable[[], Photo]]

_BITS = {"uchar": 8, "ushort": 16, "float": 32}
_LOADERS = {
    formats.JPEG: "jpegload_source",
    formats.PNG: "pngload_source",
    formats.TIFF: "tiffload_source",
    formats.WEBP: "webpload_source",
    formats.AVIF: "heifload_source",
    formats.GIF: "gifload_source",
}


def open_file(file: BinaryIO, format: Format) -> Opened:
    file.seek(0)
    special = {
        formats.JPEG: _open_jpeg,
        formats.PNG: _open_png,
        formats.WEBP: _open_webp,
        formats.TIFF: _open_tiff,
        formats.AVIF: _open_avif,
        formats.BMP: _open_bmp,
        formats.HEIC: _open_heic,
        formats.RAW: _open_raw,
    }
    return special[format](file) if format in special else _open_vips(file, format)


def _open_vips(
    file: BinaryIO, format: Format, amend: Callable[[Metadata], Metadata] = replace, **settings: object
) -> Opened:
    # A descriptor, since libvips reads options into a name that ends in brackets and caches by name.
    file.seek(0)
    if isinstance(file, io.BytesIO):
        source = pyvips.Source.new_from_memory(file.getvalue())
    else:
        source = pyvips.Source.new_from_descriptor(file.fileno())
    settings = {"access": "sequential", "fail_on": "error", **settings}
    image = pyvips.Operation.call(_LOADERS[format], source, **settings)
    metadata = metadata_of(image)
    orientation = image.get("orientation") if image.get_typeof("orientation") else 1
    if image.interpretation == "cmyk":
        depth = 8 if image.format == "uchar" else 16
        image = image.icc_transform("srgb", embedded=True, input_profile="cmyk", depth=depth)
    if image.format not in _BITS:
        raise InputError(f"its samples are of type {image.format}, not 8-bit, 16-bit or float")
    if image.bands > (2 if image.interpretation in ("b-w", "grey16") else 4):
        raise InputError(f"it has {image.bands} channels, not grey or RGB with at most one alpha")

    def decode() -> Photo:
        return _upright(Photo(to_array(image), amend(metadata)), orientation)

    frames = image.get_n_pages()
    return Header(image.width, image.height, image.bands, _BITS[image.format], frames), decode


def _upright(photo: Photo, orientation: int) -> Photo:
    if not 2 <= orientation <= 8:
        return photo
    image = to_image(photo.pixels).copy()
    image.set_type(pyvips.GValue.gint_type, "orientation", orientation)
    metadata = photo.metadata
    if orientation >= 5 and metadata.pixels_per_mm:
        metadata = replace(metadata, pixels_per_mm=metadata.pixels_per_mm[::-1])
    return Photo(to_array(image.autorot()), metadata)


def _open_jpeg(file: BinaryIO) -> Opened:
    """libjpeg only warns when it fills lost data with grey, but it warns of cameras' harmless quirks too."""
    header, _ = _open_vips(file, formats.JPEG)

    def decode() -> Photo:
        try:
            return _open_vips(file, formats.JPEG, fail_on="warning")[1]()
        except pyvips.Error as error:
            if "Jpeg" not in error.detail or re.search(
                "premature end|bad Huffman|instead of RST", error.detail
            ):
                raise
        return _open_vips(file, formats.JPEG)[1]()

    return header, decode


def _open_png(file: BinaryIO) -> Opened:
    chunks = png.leading_chunks(file)
    icc = png.implied_profile(chunks)
    header, decode = _open_vips(file, formats.PNG, lambda found: replace(found, icc=found.icc or icc))
    return replace(header, frames=png.frames(chunks)), decode


def _open_webp(file: BinaryIO) -> Opened:
    file.seek(12)
    while (start := file.read(8))[:4] not in (b"VP8L", b"VP8 ", b""):
        size = int.from_bytes(start[4:], "little")
        file.seek(size + size % 2, io.SEEK_CUR)
    return _open_vips(file, formats.WEBP, lambda found: replace(found, lossless=start.startswith(b"VP8L")))


def _open_tiff(file: BinaryIO) -> Opened:
    from pydiff.media import tiff

    first, *others = tiff.pages(file)
    if tiff.is_dng(first):
        return _open_raw(file)
    tiff.check_readable(file, first)
    exif = tiff.read_exif(file)
    file = tiff.with_valid_orientation(file, first)
    # Its own limit of 50 MB would refuse a photo that is stored as one strip.
    header, decode = _open_vips(file, formats.TIFF, lambda found: replace(found, exif=exif), unlimited=True)
    # Only the first page is read, so it must not be the preview of a later one.
    extra = others if tiff.is_preview(first) else [page for page in others if not tiff.is_preview(page)]
    return replace(header, frames=1 + len(extra)), decode


def _open_avif(file: BinaryIO) -> Opened:
    start = file.read(2**16)
    if start[8:12] == b"avis":
        raise InputError("it is an animation; only still photos can be enhanced")
    codes = start.partition(b"colrnclx")[2][:4]
    icc = (
        profiles.profile_for_codes(int.from_bytes(codes[:2]), int.from_bytes(codes[2:]), False)
        if codes
        else None
    )
    return _open_vips(file, formats.AVIF, lambda found: replace(found, icc=found.icc or icc))


def _open_bmp(file: BinaryIO) -> Opened:
    from PIL.BmpImagePlugin import BmpImageFile  # Image.open has a pixel limit of its own, below ours

    image = BmpImageFile(file)
    mode = {"1": "L", "P": "RGB"}.get(image.mode, image.mode)
    x, y = image.info.get("dpi", (0, 0))

    def decode() -> Photo:
        pixels = np.array(image if image.mode == mode else image.convert(mode))
        return Photo(pixels, Metadata(pixels_per_mm=(x / 25.4, y / 25.4) if x > 0 and y > 0 else None))

    return Header(image.width, image.height, len(mode), 8), decode


def _open_heic(file: BinaryIO) -> Opened:
    with needs_extra("heic", "Reading HEIC"):
        import pillow_heif

    heif = pillow_heif.open_heif(file, convert_hdr_to_8bit=False)
    info, bands = heif.info, heif.mode.partition(";")[0]
    icc = info.get("icc_profile")
    if codes := info.get("nclx_profile"):
        primaries, transfer = codes["color_primaries"], codes["transfer_characteristics"]
        icc = icc or profiles.profile_for_codes(primaries, transfer, grey=len(bands) < 3)

    def decode() -> Photo:
        # The decoder has turned the pixels already, whatever the EXIF says. Rows may be padded.
        return Photo(np.array(heif)[:, : heif.size[0]], Metadata(icc, info.get("exif"), info.get("xmp")))

    width, height = heif.size
    return Header(width, height, len(bands), 16 if ";" in heif.mode else 8, len(heif)), decode


def _open_raw(file: BinaryIO) -> Opened:
    with needs_extra("raw", "Reading camera RAW"):
        import rawpy
    from pydiff.media import tiff

    exif = tiff.read_exif(file)
    file.seek(0)
    raw = rawpy.RawPy()
    raw.open_buffer(file)

    def decode() -> Photo:
        with raw:
            pixels = raw.postprocess(
                use_camera_wb=True, no_auto_bright=True, output_bps=16, gamma=(2.4, 12.92)
            )
        return Photo(pixels[..., 0] if pixels.shape[2] == 1 else pixels, Metadata(exif=exif))

    return Header(raw.sizes.width, raw.sizes.height, 3, 16), decode
