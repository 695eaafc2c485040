"""HEIF, the container of HEIC and AVIF: what its `meta` box says and the decoders do not report."""

import re
from typing import BinaryIO

from pydiff.media.photo import GAIN_MAP

_MAX_META_BYTES = 1 << 24

# The boxes inside `meta` are recognised by their size and type, or by a name that they hold.
_TURN = re.compile(rb"\0\0\0\x09(?:irot|imir)")
_PREMULTIPLIED = re.compile(rb"\0\0\0[\x0e\x12]prem")
_COLOR_CODES = re.compile(rb"colrnclx(..)(..)", re.DOTALL)
_OTHER_PARTS = {
    GAIN_MAP: re.compile(rb"\0\0tmap|aux:hdrgainmap"),
    "depth map": re.compile(rb"auxid:2|auxiliary:depth"),
    "portrait matte": re.compile(rb"aux:\w+matte"),
}


def read_meta(file: BinaryIO) -> bytes:
    """Return the contents of the `meta` box, which some cameras put after the pixels."""
    position = file.seek(0)
    while len(start := file.read(16)) == 16:
        size = int.from_bytes(start[8:] if start[:4] == b"\0\0\0\1" else start[:4])  # 1 announces 64 bits
        if start[4:8] == b"meta":
            return start[8:] + file.read(min(max(size - 16, 0), _MAX_META_BYTES))
        if not 8 <= size < 1 << 48:
            break
        position = file.seek(position + size)
    return b""


def is_turned(meta: bytes) -> bool:
    """Return whether the container states a rotation or a mirroring, which decoders apply."""
    return bool(_TURN.search(meta))


def is_premultiplied(meta: bytes) -> bool:
    """Return whether the colours are stored multiplied by alpha."""
    return bool(_PREMULTIPLIED.search(meta))


def color_codes(meta: bytes) -> tuple[int, int] | None:
    """Return the ITU-T H.273 codes of the first picture's primaries and transfer curve, if it has them."""
    match = _COLOR_CODES.search(meta)
    return (int.from_bytes(match[1]), int.from_bytes(match[2])) if match else None


def other_parts(meta: bytes) -> list[str]:
    """Return the names of the auxiliary pictures, other than alpha."""
    return [name for name, pattern in _OTHER_PARTS.items() if pattern.search(meta)]
