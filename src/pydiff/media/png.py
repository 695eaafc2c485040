"""The PNG chunks that libvips passes over or rewrites."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import BinaryIO

import numpy as np

from pydiff.media import photoshop, profiles
from pydiff.media.photo import Metadata

_SIGNATURE_SIZE, _HEADER_SIZE = 8, 33  # the header is the signature and IHDR
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")
_MAX_METADATA_BYTES = 1 << 26  # of one chunk, inflated

_XMP_KEYWORD = b"XML:com.adobe.xmp"
_RAW_PROFILE = b"Raw profile type "  # ImageMagick's keywords for metadata in hexadecimal
_RAW_PROFILE_FIELDS = {b"exif": "exif", b"app1": "exif", b"xmp": "xmp", b"iptc": "iptc", b"8bim": "iptc"}


def _chunks(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """The name and size of each chunk, with `file` at its data."""
    file.seek(_SIGNATURE_SIZE)
    while len(start := file.read(8)) == 8 and start[4:] != b"IEND":
        size = int.from_bytes(start[:4])
        end = file.tell() + size + 4  # a checksum follows
        yield start[4:], min(size, _MAX_METADATA_BYTES)
        file.seek(end)


def leading_chunks(file: BinaryIO) -> dict[bytes, bytes]:
    """Return the first bytes of each chunk before the pixels, by its name."""
    leading = takewhile(lambda chunk: chunk[0] != b"IDAT", _chunks(file))
    return {name: file.read(min(32, size)) for name, size in leading}


def frames(chunks: dict[bytes, bytes]) -> int:
    """Return the number of frames of the file that has these `leading_chunks`."""
    return int.from_bytes(chunks.get(b"acTL", b"\1")[:4])


def with_color(metadata: Metadata, chunks: dict[bytes, bytes]) -> Metadata:
    """Return `metadata` with the colour space that these `leading_chunks` state, if it has none."""
    grey = chunks.get(b"IHDR", b"")[9:10] in (b"\0", b"\4")
    if codes := chunks.get(b"cICP"):
        return profiles.with_color_codes(metadata, (codes[0], codes[1]), grey)
    return replace(metadata, icc=metadata.icc or _profile_for_gamma(chunks, grey))


def _profile_for_gamma(chunks: dict[bytes, bytes], grey: bool) -> bytes | None:
    """A profile that says what the gAMA and cHRM chunks say, unless that is as good as sRGB."""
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


def _text(name: bytes, rest: bytes) -> bytes:
    """The text of a chunk, from the `rest` that follows its keyword."""
    compressed = name == b"zTXt" or (name == b"iTXt" and rest[:1] == b"\1")
    if name == b"iTXt":
        rest = rest[2:].split(b"\0", 2)[-1]  # after the language and the translated keyword
    elif name == b"zTXt":
        rest = rest[1:]
    return zlib.decompressobj().decompress(rest, _MAX_METADATA_BYTES) if compressed else rest


def read_metadata(file: BinaryIO, found: Metadata) -> Metadata:
    """Return the metadata of a PNG file. Of `found`, the colour profile and the resolution are used."""
    blocks: dict[str, bytes] = {}
    texts = []
    for name, size in _chunks(file):
        if name == b"eXIf":
            blocks["exif"] = file.read(size)
        elif name in _TEXT_CHUNKS:
            keyword, _, rest = (data := file.read(size)).partition(b"\0")
            with suppress(ValueError, zlib.error):  # damaged text does not cost the photo
                if keyword == _XMP_KEYWORD:
                    blocks["xmp"] = _text(name, rest)
                elif not keyword.startswith(_RAW_PROFILE):
                    texts.append((name, data))
                elif field := _RAW_PROFILE_FIELDS.get(keyword.removeprefix(_RAW_PROFILE).lower()):
                    digits = b"".join(_text(name, rest).split()[2:])  # after its name and its length
                    blocks.setdefault(field, bytes.fromhex(digits.decode()))
    iptc = blocks.get("iptc")
    if iptc and b"8BIM" in iptc[:18]:
        iptc = photoshop.split(iptc[iptc.index(b"8BIM") :])[0]
    return replace(found, exif=blocks.get("exif"), xmp=blocks.get("xmp"), iptc=iptc, png_texts=tuple(texts))


def with_metadata(data: memoryview, metadata: Metadata) -> list[bytes | memoryview]:
    """Return the pieces of a file: a PNG fresh from the encoder, with `metadata` added."""
    chunks = list(metadata.png_texts)
    if metadata.hdr:
        chunks.append((b"cICP", bytes([*metadata.hdr, 0, 1])))  # RGB, at full range
    if metadata.exif:
        chunks.append((b"eXIf", metadata.exif))
    if metadata.xmp:
        chunks.append((b"iTXt", _XMP_KEYWORD + bytes(5) + metadata.xmp))
    if metadata.iptc:
        resources = photoshop.join(metadata.iptc, None)
        text = f"\niptc\n{len(resources):8}\n{resources.hex(chr(10), -36)}\n"
        chunks.append((b"tEXt", _RAW_PROFILE + b"iptc\0" + text.encode()))
    added = (
        len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4) for name, body in chunks
    )
    return [data[:_HEADER_SIZE], *added, data[_HEADER_SIZE:]]
