"""Reading photos from files or bytes, with errors that name the file and the cause."""

import io
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from pydiff.errors import InputError, PyDiffError, memory_errors
from pydiff.media.decoders import DECODERS, Opened
from pydiff.media.formats import identify
from pydiff.media.photo import Header, Photo
from pydiff.media.profiles import describes
from pydiff.media.vips import cause

MAX_PIXELS = 250_000_000


@contextmanager
def _opened(file: BinaryIO, name: str) -> Iterator[Opened]:
    try:
        format = identify(file.read(64), name)
        file.seek(0)
        with memory_errors():
            header, decode = DECODERS[format](file)
        if header.width * header.height > MAX_PIXELS:
            raise InputError(f"{header.width}×{header.height} is above the limit of {MAX_PIXELS // 10**6} MP")
        if header.frames > 1:
            raise InputError(f"it holds {header.frames} frames or pages; only single photos can be enhanced")
        with memory_errors():
            yield header, decode
    except PyDiffError as error:
        raise type(error)(f"{name}: {error}") from error
    except MemoryError:
        raise
    except Exception as error:  # each codec has its own exceptions for a bad file
        raise InputError(f"{name}: damaged, cut short or of an unsupported kind ({cause(error)})") from error


def open_regular(path: str | Path) -> BinaryIO:
    """Open a file for reading. Anything else, such as a pipe that would block, raises `InputError`."""
    try:
        if not stat.S_ISREG(Path(path).stat().st_mode):
            raise InputError(f"{path}: not a regular file")
        return Path(path).open("rb", buffering=0)  # unbuffered: libvips shares the file position
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def _decode(file: BinaryIO, name: str) -> Photo:
    with file, _opened(file, name) as (_, decode):
        photo = decode()
    if photo.metadata.icc and not describes(photo.metadata.icc, photo.pixels):
        return Photo(photo.pixels, replace(photo.metadata, icc=None, hdr=None))
    return photo


def read_header(path: str | Path) -> Header:
    """Check a file and measure it without decoding it."""
    with open_regular(path) as file, _opened(file, str(path)) as (header, _):
        return header


def read_photo(path: str | Path) -> Photo:
    """Return the upright pixels at their own depth, and the metadata. CMYK arrives as sRGB."""
    return _decode(open_regular(path), str(path))


def decode_photo(data: bytes, name: str) -> Photo:
    """Do as `read_photo` does, for the contents of a file called `name`."""
    return _decode(io.BytesIO(data), name)
