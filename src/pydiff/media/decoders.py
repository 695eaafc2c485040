"""One decoder for each format. Each reads the header, and returns it with a function that reads the rest."""

import io
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import BinaryIO

import numpy as np
import pyvips

from pydiff.errors import InputError, needs_extra
from pydiff.media import exif, formats, heif, ifd, jpeg, png, profiles, tiff, vips
from pydiff.media.forks import claim_threads
from pydiff.media.formats import Format
from pydiff.media.photo import Header, Metadata, Photo
from pydiff.media.samples import Pixels, fill_low_bits, unpremultiply

Opened = tuple[Header, Callable[[], Photo]]

_ANIMATED = "it is an animation; only still photos can be enhanced"
_MOTION_CLIP = re.compile(rb"ftyp(?:mp4[12]|isom|iso[2-6]|qt  )")  # the start of a video after the photo
_JPEG_DATA_LOST = re.compile("premature end|bad Huffman|instead of RST", re.IGNORECASE)


def _contents(file: BinaryIO) -> bytes:
    file.seek(0)
    return file.read()


def _noting_motion_clip(metadata: Metadata, data: bytes) -> Metadata:
    return metadata.leaving_out("motion clip") if _MOTION_CLIP.search(data, 8) else metadata


def _upright(pixels: Pixels, metadata: Metadata) -> Photo:
    """Turn stored pixels as their EXIF says."""
    orientation = exif.orientation(metadata.exif)
    if not 2 <= orientation <= 8:
        return Photo(pixels, metadata)
    image = vips.to_image(pixels).copy()
    image.set_type(pyvips.GValue.gint_type, "orientation", orientation)
    if orientation >= 5 and metadata.pixels_per_mm:
        metadata = replace(metadata, pixels_per_mm=metadata.pixels_per_mm[::-1])
    return Photo(vips.to_array(image.autorot()), metadata)


def _load(file: BinaryIO, loader: str, **settings: object) -> tuple[pyvips.Image, Header, Metadata]:
    """Open a file in libvips. The metadata has only the colour profile and the resolution."""
    settings = {"access": "sequential", "fail_on": "error", **settings}
    if isinstance(file, io.BytesIO):
        image = pyvips.Operation.call(f"{loader}_buffer", file.getvalue(), **settings)
    else:  # a descriptor, since libvips reads options into a name that ends in brackets, and caches by name
        file.seek(0)
        source = pyvips.Source.new_from_descriptor(file.fileno())
        image = pyvips.Operation.call(f"{loader}_source", source, **settings)
    density = None if image.xres == image.yres == 1 else (image.xres, image.yres)  # 1 means unset
    metadata = Metadata(vips.field(image, "icc-profile-data"), pixels_per_mm=density)
    if image.interpretation == "cmyk":
        depth = 8 if image.format == "uchar" else 16
        image = image.icc_transform("srgb", embedded=True, input_profile="cmyk", depth=depth)
    if image.format not in vips.SAMPLE_TYPES:
        raise InputError(f"its samples are of type {image.format}, not 8-bit, 16-bit or float")
    if image.bands > (2 if image.interpretation in ("b-w", "grey16") else 4):
        raise InputError(f"it has {image.bands} channels, not grey or RGB with at most one alpha")
    metadata = profiles.with_color_codes(metadata, None, grey=image.bands < 3)
    bits = 8 * vips.SAMPLE_TYPES[image.format].itemsize
    return (
        image,
        Header(image.width, image.height, image.bands, bits, image.get_n_pages(), bool(metadata.hdr)),
        metadata,
    )


def _jpeg_pixels(data: bytes) -> Pixels:
    """libjpeg only warns when it fills lost data with grey, but it warns of cameras' harmless quirks too."""
    # Some cameras leave the end marker out. If pixels are missing too, libjpeg still says so.
    ended = data + jpeg.END if not data.endswith(jpeg.END) and jpeg.has_final_scans(data) else data
    try:
        return vips.to_array(_load(io.BytesIO(ended), "jpegload", fail_on="warning")[0])
    except pyvips.Error as error:
        if "Jpeg" not in error.detail or _JPEG_DATA_LOST.search(error.detail):
            raise
    return vips.to_array(_load(io.BytesIO(data), "jpegload")[0])


def _open_jpeg(file: BinaryIO) -> Opened:
    _, header, found = _load(file, "jpegload")

    def decode() -> Photo:
        data = _contents(file)
        return _upright(_jpeg_pixels(data), _noting_motion_clip(jpeg.read_metadata(data, found), data))

    return header, decode


def _open_png(file: BinaryIO) -> Opened:
    chunks = png.leading_chunks(file)
    image, header, found = _load(file, "pngload")
    found = png.with_color(found, chunks)

    def decode() -> Photo:
        pixels = vips.to_array(image)  # first, since libvips shares the file's position
        return _upright(pixels, png.read_metadata(file, found))

    return replace(header, frames=png.frames(chunks), hdr=bool(found.hdr)), decode


def _open_tiff(file: BinaryIO) -> Opened:
    reader = ifd.Reader(file)
    if tiff.is_dng(reader):
        return _open_raw(file)
    tiff.check_readable(file, reader)
    pages = tiff.count_pages(reader)
    # libvips's own limit of 50 MB would refuse a photo that is stored as one strip.
    image, header, found = _load(tiff.with_valid_codes(file, reader), "tiffload", unlimited=True)

    def decode() -> Photo:
        pixels = vips.to_array(image)  # first, since libvips shares the file's position
        return _upright(pixels, tiff.read_metadata(reader, found))

    return replace(header, frames=pages), decode


def _open_gif(file: BinaryIO) -> Opened:
    image, header, found = _load(file, "gifload")

    def decode() -> Photo:
        pixels = vips.to_array(image)
        parts = {"comment": vips.field(image, "gif-comment"), "XMP": b"XMP DataXMP" in _contents(file)}
        return Photo(pixels, found.leaving_out(*(name for name, held in parts.items() if held)))

    return header, decode


def _open_webp(file: BinaryIO) -> Opened:
    from PIL.WebPImagePlugin import WebPImageFile  # libvips reads WebP on threads, which a fork loses

    file.seek(12)
    while (chunk := file.read(8))[:4] not in (b"VP8L", b"VP8 ", b""):
        size = int.from_bytes(chunk[4:], "little")
        file.seek(size + size % 2, io.SEEK_CUR)
    file.seek(0)
    image = WebPImageFile(file)
    info, lossless = image.info, chunk.startswith(b"VP8L")
    metadata = Metadata(
        info.get("icc_profile"), exif=info.get("exif"), xmp=info.get("xmp"), lossless=lossless
    )
    header = Header(image.width, image.height, len(image.mode), 8, image.n_frames)
    return header, lambda: _upright(np.array(image), metadata)


def _open_bmp(file: BinaryIO) -> Opened:
    from PIL.BmpImagePlugin import BmpImageFile  # Image.open has a pixel limit of its own, below ours

    image = BmpImageFile(file)
    mode = {"1": "L", "P": "RGB"}.get(image.mode, image.mode)
    x, y = image.info.get("dpi", (0, 0))

    def decode() -> Photo:
        pixels = np.array(image if image.mode == mode else image.convert(mode))
        return Photo(pixels, Metadata(pixels_per_mm=(x / 25.4, y / 25.4) if x > 0 and y > 0 else None))

    return Header(image.width, image.height, len(mode), 8), decode


def _heif_photo(pixels: Pixels, metadata: Metadata, file: BinaryIO, *, bits: int, pictures: int) -> Photo:
    """Finish the decoded primary picture of a HEIC or AVIF file that has `pictures` in all."""
    meta = heif.read_meta(file)
    fill_low_bits(pixels, bits)
    if heif.is_premultiplied(meta):
        unpremultiply(pixels)
    metadata = _noting_motion_clip(metadata, _contents(file)).leaving_out(*heif.other_parts(meta))
    if pictures > 1:
        metadata = metadata.leaving_out("second picture")
    # The decoder has applied a turn that the container states, and EXIF then only repeats it.
    return Photo(pixels, metadata) if heif.is_turned(meta) else _upright(pixels, metadata)


def _open_avif(file: BinaryIO) -> Opened:
    if file.read(12)[8:] == b"avis":
        raise InputError(_ANIMATED)
    codes = heif.color_codes(heif.read_meta(file))
    image, header, found = _load(file, "heifload")
    metadata = replace(
        profiles.with_color_codes(found.only_color(), codes, grey=False),
        exif=vips.field(image, "exif-data"),
        xmp=vips.field(image, "xmp-data"),
    )

    def decode() -> Photo:
        pixels, bits = vips.to_array(image), image.get("bits-per-sample")
        return _heif_photo(pixels, metadata, file, bits=bits, pictures=header.frames)

    return replace(header, frames=1, hdr=bool(metadata.hdr)), decode


def _open_heic(file: BinaryIO) -> Opened:
    with needs_extra("heic", "Reading HEIC"):
        import pillow_heif

    pictures = pillow_heif.open_heif(file, convert_hdr_to_8bit=False)
    info, bands = pictures.info, pictures.mode.partition(";")[0]
    metadata = Metadata(info.get("icc_profile"), exif=info.get("exif"), xmp=info.get("xmp"))
    nclx = info.get("nclx_profile")
    codes = (nclx["color_primaries"], nclx["transfer_characteristics"]) if nclx else None
    metadata = profiles.with_color_codes(metadata, codes, grey=len(bands) < 3)

    def decode() -> Photo:
        pixels = np.array(np.asarray(pictures)[:, : pictures.size[0]])  # rows may be padded
        return _heif_photo(pixels, metadata, file, bits=info["bit_depth"], pictures=len(pictures))

    width, height = pictures.size
    return Header(
        width, height, len(bands), 16 if ";" in pictures.mode else 8, hdr=bool(metadata.hdr)
    ), decode


def _open_jpeg_xl(file: BinaryIO) -> Opened:
    with needs_extra("jxl", "Reading JPEG XL"):
        import imagecodecs
        import pillow_jxl
        import pylibjxl

    data = _contents(file)
    info = pylibjxl.probe(data)
    if info["have_animation"]:
        raise InputError(_ANIMATED)
    depth = info["bits_per_sample"]
    bits = 32 if info["exponent_bits_per_sample"] else 16 if depth > 8 else 8

    def decode() -> Photo:
        # No binding of libjxl does it all: one reads the metadata, one more than 8 bits, and one says which
        # colour space the decoded pixels are in. They all turn the pixels upright.
        pixels, blocks = pylibjxl.decode(data, metadata=True)
        if bits == 32:
            pixels = imagecodecs.jpegxl_decode(data).astype(np.float32, copy=False)
        elif bits == 16:
            pixels = imagecodecs.jpegxl_decode(data) << 16 - depth
            fill_low_bits(pixels, depth)
        icc = pillow_jxl.Decoder()(data)[3] or None
        metadata = Metadata(icc, exif=blocks.get("exif"), xmp=blocks.get("xmp"))
        metadata = profiles.with_color_codes(metadata, None, grey=info["color_channels"] == 1)
        if bits == 8 and "icc" in blocks and profiles.unusual_gamma(metadata.icc):
            # A lossy file with an ICC profile is decoded to linear light, where 8 bits are too few.
            metadata = metadata.leaving_out("finest shadow detail")
        return Photo(pixels, metadata)

    return Header(info["width"], info["height"], info["channels"], bits), decode


def _open_raw(file: BinaryIO) -> Opened:
    with needs_extra("raw", "Reading camera RAW"):
        import rawpy

    reader = None
    with suppress(ValueError):  # some RAW formats are not built on TIFF
        reader = ifd.Reader(file)
    if reader and tiff.has_jpeg_xl_pixels(reader):
        raise InputError("it is a DNG compressed with JPEG XL, which LibRaw cannot read; export it as a TIFF")
    file.seek(0)
    raw = rawpy.RawPy()
    raw.open_buffer(file)

    def decode() -> Photo:
        claim_threads("LibRaw", "Reading camera RAW")
        metadata = tiff.read_metadata(reader, Metadata()) if reader else Metadata()
        with raw:
            pixels = raw.postprocess(
                use_camera_wb=True,
                no_auto_bright=True,
                output_bps=16,
                gamma=(2.4, 12.92),  # sRGB's curve
            )
            with suppress(rawpy.LibRawError):  # Fujifilm and Panasonic keep their full EXIF in the preview
                if isinstance(preview := raw.extract_thumb().data, bytes):
                    block = jpeg.read_metadata(preview, Metadata()).exif
                    if exif.has_maker_note(exif.open_block(block)):
                        metadata = replace(metadata, exif=block)
        metadata = metadata if reader or metadata.exif else metadata.leaving_out("EXIF")
        return Photo(pixels[..., 0] if pixels.shape[2] == 1 else pixels, metadata)

    return Header(raw.sizes.width, raw.sizes.height, 3, 16), decode


DECODERS: dict[Format, Callable[[BinaryIO], Opened]] = {
    formats.JPEG: _open_jpeg,
    formats.PNG: _open_png,
    formats.TIFF: _open_tiff,
    formats.WEBP: _open_webp,
    formats.AVIF: _open_avif,
    formats.JPEG_XL: _open_jpeg_xl,
    formats.BMP: _open_bmp,
    formats.GIF: _open_gif,
    formats.HEIC: _open_heic,
    formats.RAW: _open_raw,
}
