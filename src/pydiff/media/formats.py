"""The file formats: how each is recognised and what it can hold."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydiff.errors import InputError


@dataclass(frozen=True)
class Format:
    """A file format, and what it can hold."""

    name: str
    suffixes: tuple[str, ...]
    signature: bytes
    """A pattern for the file's first bytes."""
    bits: int = 8
    """The deepest samples that it stores; 32 is float."""
    alpha: bool = True
    grey: bool = True
    profile: bool = True
    hdr: bool = False
    """Whether it is written with the tags of PQ and HLG."""
    max_side: int = 10_000_000
    metadata: tuple[str, ...] = ("exif", "xmp")
    """The blocks of `Metadata` that it holds, beside the colour profile."""
    max_block: int = 1 << 31
    """The most bytes of EXIF, and of XMP, that it is written with."""
    successor: Format | None = None
    """For a format that is only read, the one that results are written in."""


JPEG = Format(
    "JPEG",
    (".jpg", ".jpeg", ".jpe", ".jfif"),
    rb"\xff\xd8",
    alpha=False,
    max_side=65_500,
    max_block=65_504,
    metadata=("exif", "xmp", "iptc", "photoshop", "jpeg_segments"),
)
PNG = Format("PNG", (".png",), rb"\x89PNG", bits=16, hdr=True, metadata=("exif", "xmp", "iptc", "png_texts"))
TIFF = Format(
    "TIFF", (".tif", ".tiff"), rb"II[*+]\0|MM\0[*+]", bits=32, metadata=("exif", "xmp", "iptc", "photoshop")
)
WEBP = Format("WebP", (".webp",), rb"RIFF....WEBP", grey=False, max_side=16_383)
AVIF = Format(
    "AVIF", (".avif",), rb"....ftyp(....){0,8}avi[fs]", bits=16, grey=False, max_side=16_384, max_block=65_504
)
JPEG_XL = Format("JPEG XL", (".jxl",), rb"\xff\x0a|\0\0\0\x0cJXL ", grey=False)
BMP = Format("BMP", (".bmp",), rb"BM.{12}.\0\0\0", alpha=False, profile=False, metadata=())
GIF = Format("GIF", (".gif",), rb"GIF8[79]a", successor=PNG)
HEIC = Format("HEIC", (".heic", ".heif", ".hif"), rb"....ftyp(he[iv][cxms]|m[is]f1)", successor=JPEG)
_RAW_SUFFIXES = "3fr arw cr2 cr3 crw dcr dng erf iiq kdc mef mos mrw nef nrw orf pef raf rw2 rwl sr2 srf srw"
RAW = Format("camera RAW", tuple(f".{s}" for s in _RAW_SUFFIXES.split()), rb"(?!)", successor=TIFF)

FORMATS = (JPEG, PNG, TIFF, WEBP, AVIF, JPEG_XL, BMP, GIF, HEIC, RAW)
BY_SUFFIX = {suffix: format for format in FORMATS for suffix in format.suffixes}


def is_image(path: str | Path) -> bool:
    """Return whether the name is a photo's: a known suffix, and not hidden as `._x.jpg` is."""
    path = Path(path)
    return path.suffix.lower() in BY_SUFFIX and not path.name.startswith(".")


def writable_format(suffix: str) -> Format:
    """Return the format for a suffix such as `.JPG`, or a bare name such as `png`."""
    format = BY_SUFFIX.get("." + suffix.lower().removeprefix("."))
    if format is None or format.successor:
        names = ", ".join(f.suffixes[0][1:] for f in FORMATS if not f.successor)
        raise InputError(f"cannot write the format '{suffix}'; choose from {names}")
    return format


def identify(start: bytes, name: str) -> Format:
    """Return the format of a file that begins with `start`. RAW goes by `name`, as most pass for TIFF."""
    if not start:
        raise InputError("the file is empty")
    format = next((f for f in FORMATS if re.match(f.signature, start, re.DOTALL)), None)
    if format in (None, TIFF) and Path(name).suffix.lower() in RAW.suffixes:
        return RAW
    if format is None:
        raise InputError(f"not an image in a known format ({', '.join(f.name for f in FORMATS)})")
    return format
