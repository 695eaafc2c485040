"""The TIFF tags that libvips passes over or cuts short: EXIF, GPS, IPTC, and the marks of previews."""

import io
import struct
import warnings
from collections.abc import Callable
from typing import BinaryIO

from PIL import Image
from PIL.ExifTags import IFD, Base
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from pydiff.errors import InputError
from pydiff.media.metadata import EXIF_PREFIX
from pydiff.media.photo import Metadata

warnings.filterwarnings("ignore", module="PIL.TiffImagePlugin")  # its remarks on tags that it skips

_DESCRIPTIVE = (
    Base.ImageDescription,
    Base.Make,
    Base.Model,
    Base.Software,
    Base.DateTime,
    Base.Artist,
    Base.Copyright,
)
_POINTERS = (Base.MakerNote, IFD.Interop)  # they hold offsets into the file that they came from


def _portable(load: Callable[[Image.Exif], None]) -> Image.Exif:
    """The tags that describe the picture and not its storage; none if the EXIF is damaged."""
    source, exif = Image.Exif(), Image.Exif()
    try:
        load(source)
        exif.update({tag: source[tag] for tag in _DESCRIPTIVE if tag in source})
        for group in (IFD.Exif, IFD.GPSInfo):
            if tags := {tag: value for tag, value in source.get_ifd(group).items() if tag not in _POINTERS}:
                exif[group] = tags
        exif.tobytes()  # a value of the wrong type shows only here
    except (SyntaxError, struct.error, TypeError, ValueError, AttributeError):
        exif.clear()
    return exif


def pages(file: BinaryIO) -> list[ImageFileDirectory_v2]:
    file.seek(0)
    start = file.read(16)
    order = start[:2]
    start = b"II+\0" + start[4:] if b"+" in start[2:4] else start[:8]  # Pillow spots BigTIFF only as II+
    found: dict[int, ImageFileDirectory_v2] = {}
    offset = ImageFileDirectory_v2(start, order).next
    while offset and offset not in found:
        page = found[offset] = ImageFileDirectory_v2(start, order)
        file.seek(offset)
        page.load(file)
        offset = page.next
    return list(found.values())


def is_preview(page: ImageFileDirectory_v2) -> bool:
    return bool(page.get(Base.NewSubfileType, 0) & 1)


def is_dng(page: ImageFileDirectory_v2) -> bool:
    return Base.DNGVersion in page


def check_readable(file: BinaryIO, page: ImageFileDirectory_v2) -> None:
    """Name what libvips would refuse obscurely, and missing tiles, which it would paint black."""
    if page.get(Base.PhotometricInterpretation) in (8, 9, 10):
        raise InputError("its colours are Lab; save it as RGB")
    if 64 in page.get(Base.BitsPerSample, ()):
        raise InputError("its samples have 64 bits; save it with 8, 16 or 32-bit float")
    tiles = zip(page.get(Base.TileOffsets, ()), page.get(Base.TileByteCounts, ()), strict=False)
    if max(map(sum, tiles), default=0) > file.seek(0, io.SEEK_END):
        raise EOFError("the file ends before its last tile")


def with_valid_orientation(file: BinaryIO, page: ImageFileDirectory_v2) -> BinaryIO:
    """libtiff takes the orientation 0, which some devices write, for damage."""
    if page.get(Base.Orientation) != 0:
        return file
    entry = struct.Struct("<HHIH" if page.prefix == b"II" else ">HHIH")
    invalid, upright = (entry.pack(Base.Orientation, 3, 1, value) for value in (0, 1))
    file.seek(0)
    return io.BytesIO(file.read().replace(invalid, upright, 1))


def read_exif(file: BinaryIO) -> bytes | None:
    file.seek(0)
    if file.read(4) not in (b"II*\0", b"MM\0*"):
        return None
    file.seek(0)
    exif = _portable(lambda source: source.load_from_fp(file))
    return exif.tobytes() if exif else None


def add_tags(file: BinaryIO, metadata: Metadata) -> None:
    """Append EXIF and IPTC to a finished one-page TIFF, then a directory of its old tags and these."""
    exif = _portable(lambda source: source.load(metadata.exif or b""))
    if metadata.iptc:
        exif[Base.IPTCNAA] = metadata.iptc
    file.seek(0)
    exif.endian = order = "<" if file.read(4).startswith(b"II") else ">"

    def entries(offset: int) -> dict[int, bytes]:
        file.seek(offset)
        (count,) = struct.unpack(order + "H", file.read(2))
        return {struct.unpack_from(order + "H", entry)[0]: entry for entry in map(file.read, [12] * count)}

    def aligned_end() -> int:
        file.write(bytes(file.seek(0, io.SEEK_END) % 2))
        return file.tell()

    old = entries(*struct.unpack(order + "I", file.read(4)))
    offset = aligned_end()
    file.write(exif.tobytes(offset)[len(EXIF_PREFIX) + 8 :])
    merged = entries(offset) | old
    offset = aligned_end()
    file.writelines([struct.pack(order + "H", len(merged)), *(merged[t] for t in sorted(merged)), bytes(4)])
    file.seek(4)
    file.write(struct.pack(order + "I", offset))
