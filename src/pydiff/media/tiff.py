"""TIFF: what libvips passes over when it reads one, and writing one around an EXIF block."""

import io
from dataclasses import replace
from functools import partial
from typing import BinaryIO

from pydiff.errors import InputError
from pydiff.media import exif, ifd, photoshop
from pydiff.media.ifd import Directory, Field, Reader
from pydiff.media.photo import Metadata, Photo
from pydiff.media.samples import color_of, has_alpha, row_bands

_SUBFILE_TYPE, _BITS, _COMPRESSION, _PHOTOMETRIC, _CHANNELS, _ROWS_PER_STRIP = 254, 258, 259, 262, 277, 278
_PLANES, _TILE_OFFSETS, _TILE_SIZES, _SUB_IFDS, _EXTRA_SAMPLES, _SAMPLE_FORMAT = 284, 324, 325, 330, 338, 339
_XMP, _IPTC, _PHOTOSHOP, _ICC, _LAYERS = 700, 33723, 34377, 34675, 37724
_DNG_VERSION, _DNG_PRIVATE_DATA = 50706, 50740

_VALID_CODES = {exif.ORIENTATION: range(1, 9), exif.RESOLUTION_UNIT: range(1, 4)}  # some devices write 0
_LAB = (8, 9, 10)  # values of _PHOTOMETRIC
_JPEG_XL = 52546  # a value of _COMPRESSION


def _is_preview(reader: Reader, page: Directory) -> bool:
    return bool(reader.integer(page, _SUBFILE_TYPE) & 1)


def count_pages(reader: Reader) -> int:
    """Return the number of pages. Previews do not count, unless the page that would be read is one."""
    others = reader.chain()[1:]
    if _is_preview(reader, reader.first):
        return 1 + len(others)
    return 1 + sum(not _is_preview(reader, page) for page in others)


def is_dng(reader: Reader) -> bool:
    """Return whether a TIFF file is a DNG, and so holds raw sensor data."""
    return _DNG_VERSION in reader.first


def has_jpeg_xl_pixels(reader: Reader) -> bool:
    """Return whether the main picture of a DNG is compressed with JPEG XL."""
    pictures = [reader.first, *map(reader.directory, reader.integers(reader.first, _SUB_IFDS)[:16])]
    main = (picture for picture in pictures if not reader.integer(picture, _SUBFILE_TYPE))
    return any(reader.integer(picture, _COMPRESSION) == _JPEG_XL for picture in main)


def check_readable(file: BinaryIO, reader: Reader) -> None:
    """Name what libvips would refuse obscurely, and missing tiles, which it would paint black."""
    values = partial(reader.integers, reader.first)
    if reader.integer(reader.first, _PHOTOMETRIC) in _LAB:
        raise InputError("its colours are Lab; save it as RGB")
    if 64 in values(_BITS):
        raise InputError("its samples have 64 bits; save it with 8, 16 or 32-bit float")
    tiles = zip(values(_TILE_OFFSETS), values(_TILE_SIZES), strict=False)
    if max(map(sum, tiles), default=0) > file.seek(0, io.SEEK_END):
        raise EOFError("the file ends before its last tile")


def _invalid_codes(reader: Reader) -> list[int]:
    return [tag for tag, codes in _VALID_CODES.items() if reader.integer(reader.first, tag, 1) not in codes]


def with_valid_codes(file: BinaryIO, reader: Reader) -> BinaryIO:
    """Return `file`, or a copy with an invalid orientation or unit set to 1. libtiff refuses such a file."""
    if not (tags := _invalid_codes(reader)):
        return file
    file.seek(0)
    data = bytearray(file.read())
    for entry in (reader.first[tag] for tag in tags):
        size = entry.size // entry.length
        data[entry.offset : entry.offset + size] = (1).to_bytes(
            size, "big" if reader.order == ">" else "little"
        )
    return io.BytesIO(data)


def read_metadata(reader: Reader, found: Metadata) -> Metadata:
    """Return the metadata of a TIFF or a RAW. Of `found`, the colour profile and the resolution are used."""
    data, block = partial(reader.data, reader.first), exif.extract(reader)
    iptc, resources = photoshop.split(data(_PHOTOSHOP))
    metadata = replace(
        found, exif=block, xmp=data(_XMP) or None, iptc=data(_IPTC) or iptc, photoshop=resources
    )
    had_note = exif.has_maker_note(reader) or _DNG_PRIVATE_DATA in reader.first
    if had_note and not exif.has_maker_note(exif.open_block(block)):
        metadata = metadata.leaving_out("maker note")
    return metadata.leaving_out("stack of layers") if _LAYERS in reader.first else metadata


def write(photo: Photo, file: BinaryIO) -> None:
    """Write an uncompressed TIFF into an empty file.

    The file starts with the EXIF block, unchanged but for its header, so every offset in that stays true.
    The pixels follow in the block's byte order, and then a new first IFD.
    """
    pixels, metadata = photo.pixels, photo.metadata
    reader = exif.open_block(metadata.exif)
    order = reader.order if reader else "<"
    shorts, longs, ratio = (partial(ifd.integer_field, order, t) for t in (ifd.SHORT, ifd.LONG, ifd.RATIONAL))

    block = metadata.exif or bytes(ifd.HEADER_SIZE)
    file.write(block + bytes(-len(block) % pixels.itemsize))
    strips, offsets = [pixels[band] for band in row_bands(pixels)], []
    for strip in strips:
        offsets.append(file.tell())
        file.write(strip.astype(pixels.dtype.newbyteorder(order), "C", copy=False).data.cast("B"))

    fields = exif.descriptive_fields(reader) if reader else {}
    for tag in _invalid_codes(reader) if reader else ():
        fields.pop(tag, None)
    if not fields.keys() >= {exif.X_RESOLUTION, exif.Y_RESOLUTION}:
        dpi = [25.4 * density for density in metadata.pixels_per_mm or ()] or (72, 72)
        x, y = (ratio(min(round(100 * value), 2**32 - 1), 100) for value in dpi)
        fields |= {exif.X_RESOLUTION: x, exif.Y_RESOLUTION: y, exif.RESOLUTION_UNIT: shorts(2)}  # inches
    colors = color_of(pixels).shape[2]
    channels = colors + has_alpha(pixels)
    fields |= {
        exif.WIDTH: longs(pixels.shape[1]),
        exif.HEIGHT: longs(pixels.shape[0]),
        exif.STRIP_OFFSETS: longs(*offsets),
        exif.STRIP_SIZES: longs(*(strip.nbytes for strip in strips)),
        _ROWS_PER_STRIP: longs(len(strips[0])),
        _CHANNELS: shorts(channels),
        _BITS: shorts(*[8 * pixels.itemsize] * channels),
        _SAMPLE_FORMAT: shorts(*[3 if pixels.dtype.kind == "f" else 1] * channels),  # float, or unsigned
        _PHOTOMETRIC: shorts(2 if colors == 3 else 1),  # RGB, or grey with black at 0
        _COMPRESSION: shorts(1),  # none
        _PLANES: shorts(1),  # interleaved
    }
    if has_alpha(pixels):
        fields[_EXTRA_SAMPLES] = shorts(2)  # not premultiplied
    blocks = {_XMP: metadata.xmp, _IPTC: metadata.iptc, _PHOTOSHOP: metadata.photoshop, _ICC: metadata.icc}
    fields |= {tag: Field(ifd.UNDEFINED, data) for tag, data in blocks.items() if data}
    ifd.write_header(file, order, ifd.append_directory(file, order, fields))
