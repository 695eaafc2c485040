"""The segments of a JPEG file that hold its metadata. libvips would rewrite them, and lose some."""

import re
import struct
from collections.abc import Iterator
from dataclasses import replace

from pydiff.media import exif, photoshop
from pydiff.media.photo import GAIN_MAP, Metadata

START, END = b"\xff\xd8", b"\xff\xd9"
COMMENT = 0xFE

_APP0, _APP1, _APP13, _APP14, _APP15 = 0xE0, 0xE1, 0xED, 0xEE, 0xEF
_PROGRESSIVE_FRAME, _SCAN = 0xC2, 0xDA
_MAX_PAYLOAD = 65533
_MARKER = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)  # those that a length follows

# What a segment's payload starts with
_JFIF, _XMP, _PHOTOSHOP = b"JFIF\0", b"http://ns.adobe.com/xap/1.0/\0", b"Photoshop 3.0\0"
_ICC, _MULTI_PICTURE, _EXTENDED_XMP = b"ICC_PROFILE\0", b"MPF\0", b"http://ns.adobe.com/xmp/extension/\0"
_PREVIEWS = (b"JFXX\0", b"FPXR\0", b"SCALADO\0", b"\xff\xd8\xff")
_NOT_CARRIED = {
    b"urn:iso:std:iso:ts:21496": GAIN_MAP,
    b"AROT\0": GAIN_MAP,  # Apple's curve for it
    b"JP": "Content Credentials signature",  # it covers the old pixels
}
_MULTI_PICTURE_INDEX, _PREVIEW_CLASS = 0xB002, 1
_GAIN_MAP_MARK = re.compile(rb"hdr-gain-map|hdrgainmap")  # in the XMP of either picture
_PICTURES_IN_XMP = re.compile(rb"GDepth:|GImage:")  # Google's depth map, and its copy of the unedited photo


def _segments(data: bytes) -> Iterator[tuple[int, bytes, int]]:
    """The marker, payload and end of each segment before the pixels. Stray bytes are passed over."""
    position = len(START)
    while (match := _MARKER.search(data, position)) and ord(match[1]) != _SCAN:
        position = match.start(2) + max(int.from_bytes(match[2]), 2)
        yield ord(match[1]), data[match.end() : position], position


def has_final_scans(data: bytes) -> bool:
    """Return whether a file is not progressive, or has begun the last scan of each of its channels."""
    frames = [payload for marker, payload, _ in _segments(data) if marker == _PROGRESSIVE_FRAME]
    if not frames:
        return True
    # A scan of one channel that reaches the last coefficient, 63, and the lowest bit.
    finished = set(re.findall(rb"\xff\xda\0\x08\x01(.)..\x3f[\0\x10]", data, re.DOTALL))
    return len(finished) >= int.from_bytes(frames[0][5:6])


def _has_second_picture(index: bytes) -> bool:
    """Whether a multi-picture index lists more than the main picture and its previews."""
    if not (reader := exif.open_block(index)):
        return False
    records = reader.data(reader.first, _MULTI_PICTURE_INDEX)
    classes = records[16 + (2 if reader.order == "<" else 1) :: 16]  # a byte in each record after the first
    return any(kind != _PREVIEW_CLASS for kind in classes)


def read_metadata(data: bytes, found: Metadata) -> Metadata:
    """Return the metadata of a JPEG file. Of `found`, the colour profile and the resolution are used."""
    block = packet = None
    resources, others, left_out, density, second_picture = b"", [], [], found.pixels_per_mm, False
    for marker, payload, _ in _segments(data):
        if not (_APP0 <= marker <= _APP15 or marker == COMMENT) or marker == _APP14:  # APP14 is for decoding
            continue
        if marker == COMMENT:
            others.append((marker, payload))
        elif payload.startswith(_JFIF):
            unit, x, y = struct.unpack_from(">BHH", payload.ljust(12, b"\0"), 7)
            if millimetres := x and y and {1: 25.4, 2: 10}.get(unit):
                density = (x / millimetres, y / millimetres)
        elif payload.startswith(exif.PREFIX[:-1]):
            block = block or payload[len(exif.PREFIX) :]
        elif payload.startswith(_XMP):
            packet = packet or payload.removeprefix(_XMP)
        elif payload.startswith(_PHOTOSHOP):
            resources += payload.removeprefix(_PHOTOSHOP)
        elif payload.startswith(_MULTI_PICTURE):
            second_picture = _has_second_picture(payload.removeprefix(_MULTI_PICTURE))
        elif payload.startswith(_EXTENDED_XMP) and _PICTURES_IN_XMP.search(packet or b""):
            left_out.append("depth map")
        elif parts := [part for start, part in _NOT_CARRIED.items() if payload.startswith(start)]:
            left_out += parts
        elif not payload.startswith((_ICC, *_PREVIEWS)):
            others.append((marker, payload))
    if second_picture:
        left_out.append(GAIN_MAP if GAIN_MAP in left_out or _GAIN_MAP_MARK.search(data) else "second picture")
    iptc, other_resources = photoshop.split(resources)
    return replace(
        found,
        exif=block,
        xmp=packet,
        iptc=iptc,
        photoshop=other_resources,
        pixels_per_mm=density,
        jpeg_segments=tuple(others),
        left_out=tuple(left_out),
    )


def has_extended_xmp(metadata: Metadata) -> bool:
    """Return whether the XMP packet is continued in the `jpeg_segments`."""
    return any(payload.startswith(_EXTENDED_XMP) for _, payload in metadata.jpeg_segments)


def with_metadata(data: memoryview, metadata: Metadata) -> list[bytes | memoryview]:
    """Return the pieces of a file: a JPEG fresh from the encoder, with `metadata` added."""
    dpi = [min(max(round(25.4 * density), 1), 0xFFFF) for density in metadata.pixels_per_mm or ()]
    segments = [(_APP0, _JFIF + struct.pack(">2BB2H2x", 1, 1, bool(dpi), *(dpi or (1, 1))))]
    if metadata.exif:
        segments.append((_APP1, exif.PREFIX + metadata.exif))
    if metadata.xmp:
        segments.append((_APP1, _XMP + metadata.xmp))
    resources, room = photoshop.join(metadata.iptc, metadata.photoshop), _MAX_PAYLOAD - len(_PHOTOSHOP)
    segments += [(_APP13, _PHOTOSHOP + resources[at : at + room]) for at in range(0, len(resources), room)]
    marker, _, end = next(_segments(bytes(data[:64])))
    return [
        START,
        *(
            struct.pack(">2BH", 0xFF, marker, 2 + len(payload)) + payload
            for marker, payload in (*segments, *metadata.jpeg_segments)
        ),
        data[end if marker == _APP0 else len(START) :],  # without the encoder's own JFIF segment
    ]
