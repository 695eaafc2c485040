"""Photoshop's image resources, the list in which JPEG files keep IPTC records, clipping paths and more."""

import re

_IPTC = 0x0404
# Thumbnails; copies of the ICC profile, the EXIF and the XMP; and what refers to layers or extra channels.
_STALE = {0x0409, 0x040C, 0x040F, 0x0422, 0x0423, 0x0424, 0x0400, 0x0402, 0x042D, 0x0430, 0x03EE, 0x0415}
_START = re.compile(rb"8BIM(..)(.)", re.DOTALL)  # the resource's number, and the length of its name


def split(resources: bytes) -> tuple[bytes | None, bytes | None]:
    """Return the IPTC records among `resources`, and the other resources that an edit leaves true."""
    iptc, others, position = None, [], 0
    while match := _START.match(resources, position):
        number, start = int.from_bytes(match[1]), match.end() + (ord(match[2]) | 1) + 4  # names are padded
        size = int.from_bytes(resources[start - 4 : start])
        if start + size > len(resources):
            break
        if number == _IPTC:
            iptc = resources[start : start + size]
        elif number not in _STALE:
            others.append(resources[position : start + size] + bytes(size % 2))
        position = start + size + size % 2
    return iptc or None, b"".join(others) or None


def join(iptc: bytes | None, others: bytes | None) -> bytes:
    """The inverse of `split`."""
    head = b"8BIM" + _IPTC.to_bytes(2) + bytes(2)
    return (head + len(iptc).to_bytes(4) + iptc + bytes(len(iptc) % 2) if iptc else b"") + (others or b"")
