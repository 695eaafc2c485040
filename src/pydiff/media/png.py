"""The PNG chunks that libvips passes over or writes in the wrong encoding."""

import struct
import zlib
from typing import BinaryIO

import numpy as np

from pydiff.media import profiles

HEADER_SIZE = 33
"""The signature and IHDR; other chunks may follow."""
XMP_KEYWORD = "XML:com.adobe.xmp"


def leading_chunks(file: BinaryIO) -> dict[bytes, bytes]:
    """The first bytes of each chunk before the pixels."""
    chunks = {}
    file.seek(8)
    while len(start := file.read(8)) == 8 and start[4:] != b"IDAT":
        size = int.from_bytes(start[:4])
        end = file.tell() + size
        chunks[start[4:]] = file.read(min(32, size))
        file.seek(end + 4)
    return chunks


def frames(chunks: dict[bytes, bytes]) -> int:
    return int.from_bytes(chunks.get(b"acTL", b"\1")[:4])


def implied_profile(chunks: dict[bytes, bytes]) -> bytes | None:
    """A profile that says what the colour chunks say, unless that is as good as sRGB."""
    grey = chunks.get(b"IHDR", b"")[9:10] in (b"\0", b"\4")
    if codes := chunks.get(b"cICP"):
        return profiles.profile_for_codes(codes[0], codes[1], grey)
    stored = int.from_bytes(chunks.get(b"gAMA", b""))
    if b"sRGB" in chunks or not stored:
        return None
    primaries = np.frombuffer(chunks.get(b"cHRM", b""), ">u4") / 1e5
    if len(primaries) != 8 or not primaries[1]:
        primaries = np.array(profiles.SRGB)
    gamma = 1e5 / stored
    if abs(gamma - profiles.DISPLAY_GAMMA) < 0.05 and np.allclose(primaries, profiles.SRGB, atol=0.01):
        return None
    return profiles.make_profile(None if grey else list(primaries), gamma)


def text_chunk(keyword: str, utf8: bytes) -> bytes:
    body = b"iTXt" + keyword.encode("latin-1", "replace")[:79] + bytes(5) + utf8
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
