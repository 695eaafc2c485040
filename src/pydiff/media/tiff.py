"""The TIFF tags that libvips passes over: EXIF, GPS, and which pages are only previews."""

import io
import struct
from typing import BinaryIO

from PIL import Image
from PIL.ExifTags import IFD, Base
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from pydiff.media.metadata import EXIF_PREFIX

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


def _portable(source: Image.Exif) -> Image.Exif:
    """The tags that describe the picture and not its storage."""
    exif = Image.Exif()
    exif.update({tag: source[tag] for tag in _DESCRIPTIVE if tag in source})
    for group in (IFD.Exif, IFD.GPSInfo):
        if tags := {tag: value for tag, value in source.get_ifd(group).items() if tag not in _POINTERS}:
            exif[group] = tags
    return exif


def pages(file: BinaryIO) -> list[ImageFileDirectory_v2]:
    file.seek(0)
    start = file.read(16)
    start = start if b"+" in start[2:4] else start[:8]  # BigTIFF's header is longer
    found: dict[int, ImageFileDirectory_v2] = {}
    offset = ImageFileDirectory_v2(start).next
    while offset and offset not in found:
        page = found[offset] = ImageFileDirectory_v2(start)
        file.seek(offset)
        page.load(file)
        offset = page.next
    return list(found.values())


def is_preview(page: ImageFileDirectory_v2) -> bool:
    return bool(page.get(Base.NewSubfileType, 0) & 1)


def is_dng(page: ImageFileDirectory_v2) -> bool:
    return Base.DNGVersion in page


def read_exif(file: BinaryIO) -> bytes | None:
    file.seek(0)
    if file.read(4) not in (b"II*\0", b"MM\0*"):
        return None
    file.seek(0)
    source = Image.Exif()
    source.load_from_fp(file)
    exif = _portable(source)
    return exif.tobytes() if exif else None


def add_exif(file: BinaryIO, block: bytes) -> None:
    """Append the tags to a finished one-page TIFF, then a directory that lists its old tags and these."""
    source = Image.Exif()
    source.load(block)
    exif = _portable(source)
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
