"""EXIF blocks. A block is a small TIFF, and is carried as bytes.

It is never laid out anew if that can be avoided, because a camera's maker note holds offsets into it in a
format that only the maker knows.
"""

import io
import struct
from collections.abc import Mapping

from pydiff.media import ifd
from pydiff.media.ifd import Directory, Field, Reader

PREFIX = b"Exif\0\0"  # comes before the block in some containers

WIDTH, HEIGHT, STRIP_OFFSETS, ORIENTATION, STRIP_SIZES = 256, 257, 273, 274, 279
X_RESOLUTION, Y_RESOLUTION, RESOLUTION_UNIT = 282, 283, 296
EXIF_IFD, GPS_IFD, INTEROP_IFD = 34665, 34853, 40965
MAKER_NOTE = 37500
_THUMBNAIL_OFFSET, _THUMBNAIL_SIZE = 513, 514
_PIXEL_WIDTH, _PIXEL_HEIGHT = 40962, 40963

# The tags of a first IFD that say how the pixels are stored, or hold metadata of another kind.
_STORAGE_TAGS = {
    *range(269),  # size, depth and compression; below 254, Panasonic's sensor data
    *(STRIP_OFFSETS, *range(277, 282), 284, *range(288, 294), 297, 301),  # strips, planes and pages
    *(317, *range(320, 700)),  # predictor, palette, tiles, sample format, JPEG tables and YCbCr
    *range(28672, 29952),  # Sony's sensor data
    *(33421, 33422),  # the colour filter array
    *(700, 33723, 34377, 34675, 37724),  # XMP, IPTC, Photoshop's resources, the ICC profile, layers
    *range(50706, 53000),  # DNG
} - {50708, 50735, 50736}  # but for DNG's camera model, serial number and lens
_PORTABLE_TYPES = {*range(1, 13), 129}  # not a pointer to an unknown IFD, nor a type of BigTIFF's

# Maker notes that start so hold offsets from their own start, and can be moved.
_SELF_CONTAINED = (b"Nikon\0\2", b"OLYMPUS\0", b"OM SYSTEM\0", b"FUJIFILM", b"Apple iOS\0", b"PENTAX \0")
_MAX_PADDING = 1 << 20  # spent on keeping any other maker note at its offset
_MAX_DIRECTORY_BYTES = 1 << 24  # far more than any camera writes


def open_block(block: bytes | None) -> Reader | None:
    """Return a reader for an EXIF block without its prefix, or None if there is no readable block."""
    if not block or block[:4] not in ifd.MARKS.values() or len(block) < 16:
        return None
    reader = Reader(io.BytesIO(block))
    return reader if reader.first else None


def orientation(block: bytes | None) -> int:
    """Return the block's orientation code, or 1, which means upright, if it has none."""
    reader = open_block(block)
    return reader.integer(reader.first, ORIENTATION, 1) if reader else 1


def for_upright_pixels(block: bytes) -> bytes:
    """Return a block that `open_block` reads, patched for pixels that have been turned upright and edited.

    The orientation is reset, widths and heights follow the turn, and the thumbnail is erased.
    """
    reader, result = Reader(io.BytesIO(block)), bytearray(block)
    main = reader.first
    if 5 <= reader.integer(main, ORIENTATION) <= 8:
        details = reader.directory(reader.integer(main, EXIF_IFD))
        for directory, x, y in (
            (main, WIDTH, HEIGHT),
            (main, X_RESOLUTION, Y_RESOLUTION),
            (details, _PIXEL_WIDTH, _PIXEL_HEIGHT),
        ):
            if x in directory and y in directory:  # swap all of the two entries but their tags
                a, b = (slice(directory[tag].position + 2, directory[tag].position + 12) for tag in (x, y))
                result[a], result[b] = block[b], block[a]
    if ORIENTATION in main:
        struct.pack_into(reader.order + "HIH2x", result, main[ORIENTATION].position + 2, ifd.SHORT, 1, 1)
    if main.next:
        result[main.next_position : main.next_position + 4] = bytes(4)
        thumbnail = reader.directory(main.next)
        for offsets, sizes in ((_THUMBNAIL_OFFSET, _THUMBNAIL_SIZE), (STRIP_OFFSETS, STRIP_SIZES)):
            start, size = reader.integer(thumbnail, offsets), sum(reader.integers(thumbnail, sizes))
            if start > main.next:  # a smaller offset is wrong, and would erase tags
                result[start : start + size] = bytes(size if start + size < len(result) else 0)
    return bytes(result)


def _fields(reader: Reader, directory: Directory, skipped: set[int]) -> dict[int, Field]:
    fields, room = {}, _MAX_DIRECTORY_BYTES
    for tag, entry in directory.items():
        if tag not in skipped and entry.type in _PORTABLE_TYPES and entry.size <= room:
            fields[tag] = Field(entry.type, reader.data(directory, tag))
            room -= entry.size
    return fields


def descriptive_fields(reader: Reader) -> dict[int, Field]:
    """Return the fields of the first IFD that describe the picture, and not how it is stored."""
    fields = _fields(reader, reader.first, _STORAGE_TAGS)
    for tag in (EXIF_IFD, GPS_IFD):  # these pointers come in several types
        if tag in reader.first:
            offset = reader.integer(reader.first, tag) & 0xFFFFFFFF
            fields[tag] = ifd.integer_field(reader.order, ifd.LONG, offset)
    return fields


def has_maker_note(reader: Reader | None) -> bool:
    """Return whether a TIFF or an EXIF block has a maker note."""
    return reader is not None and MAKER_NOTE in reader.directory(reader.integer(reader.first, EXIF_IFD))


def extract(reader: Reader, *, keep_maker_note: bool = True) -> bytes | None:
    """Return a new block with the descriptive tags of a TIFF, a camera RAW or another block, if any.

    A maker note keeps its offset, which keeps those inside it true. If that is too far in, it is left out.
    """
    order, block = reader.order, io.BytesIO(bytes(ifd.HEADER_SIZE))
    exif_ifd = reader.directory(reader.integer(reader.first, EXIF_IFD))
    main, details = descriptive_fields(reader), _fields(reader, exif_ifd, set())
    note = details.pop(MAKER_NOTE, None)
    if note and keep_maker_note:
        offset = exif_ifd[MAKER_NOTE].offset
        if note.data.startswith(_SELF_CONTAINED):
            details[MAKER_NOTE] = note
        elif ifd.HEADER_SIZE <= offset <= _MAX_PADDING:
            block.seek(offset)
            block.write(note.data)
            details[MAKER_NOTE] = note._replace(offset=offset)

    def link(parent: dict[int, Field], tag: int, fields: Mapping[int, Field]) -> None:
        parent.pop(tag, None)
        if fields:
            parent[tag] = ifd.integer_field(order, ifd.LONG, ifd.append_directory(block, order, fields))

    link(
        details, INTEROP_IFD, _fields(reader, reader.directory(reader.integer(exif_ifd, INTEROP_IFD)), set())
    )
    link(main, EXIF_IFD, details)
    link(main, GPS_IFD, _fields(reader, reader.directory(reader.integer(reader.first, GPS_IFD)), set()))
    if not main:
        return None
    ifd.write_header(block, order, ifd.append_directory(block, order, main))
    return block.getvalue()
