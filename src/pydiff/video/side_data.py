"""What a clip says about its pictures beside their pixels: a crop, a date, HDR mastering, 3D layouts."""

import re
import struct
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from pydiff.media import hdr
from pydiff.video.formats import VideoHeader

_NEVER_CARRIED = {
    "DOVI_METADATA": "Dolby Vision metadata",
    "DYNAMIC_HDR_PLUS": "HDR10+ metadata",
    "SPHERICAL": "360° or spherical projection",
    "STEREO3D": "stereo (3D) layout",
    "ICC_PROFILE": "ICC profile",
}
CAPTIONS = "A53_CC"
_MASTERING, _LIGHT_LEVEL = "MASTERING_DISPLAY_METADATA", "CONTENT_LIGHT_LEVEL"
KINDS = (*_NEVER_CARRIED, CAPTIONS, _MASTERING, _LIGHT_LEVEL)
"""The kinds of side data that are carried over or named."""


def left_behind(header: VideoHeader, codec: str) -> list[str]:
    """Return the names of the side data in `header` that a result in this codec lacks."""
    names = _NEVER_CARRIED | ({} if codec in ("h264", "h265") else {CAPTIONS: "closed-caption data"})
    # The first field of AVStereo3D is its type, and type 0 is plain 2D.
    return [
        names[kind]
        for kind, data in header.side_data.items()
        if kind in names and (kind != "STEREO3D" or any(data[:4]))
    ]


def mastering_parameters(header: VideoHeader, codec: str) -> list[str]:
    """Return the HDR10 metadata in `header` as `name=value` parameters of x264, x265 or SVT-AV1."""
    display_name, light_name = {
        "h264": ("mastering-display", "cll"),
        "h265": ("master-display", "max-cll"),
        "av1": ("mastering-display", "content-light"),
    }[codec]
    parameters = []
    if data := header.side_data.get(_MASTERING):
        # AVMasteringDisplayMetadata: fractions for x and y of red, green, blue and white, the least and the
        # greatest luminance, then whether each group is set.
        *terms, has_primaries, has_luminance = struct.unpack_from("22i", data)
        values = [top / (bottom or 1) for top, bottom in zip(terms[::2], terms[1::2], strict=True)]
        units = [50_000] * 8 + [10_000] * 2  # the steps of H.264 and H.265
        texts = [
            f"{value:.4f}" if codec == "av1" else round(value * unit)
            for value, unit in zip(values, units, strict=True)
        ]
        if has_primaries and has_luminance:
            parameters.append(
                display_name + "=G({2},{3})B({4},{5})R({0},{1})WP({6},{7})L({9},{8})".format(*texts)
            )
    if data := header.side_data.get(_LIGHT_LEVEL):
        # The brightest pixel and frame, or 0 if unknown. Enhancing can lift either to reference white.
        pixel, frame = (nits and max(nits, hdr.WHITE_NITS) for nits in struct.unpack_from("2I", data))
        parameters.append(f"{light_name}={pixel},{frame}")
    return parameters


def crop_margins(coded_side_data: Mapping[Any, bytes]) -> tuple[int, ...]:
    """Return the pixels that the container hides at the top, bottom, left and right."""
    return struct.unpack_from("<4I", coded_side_data.get("frame_cropping", bytes(16)))


def camcorder_fields(packet: bytes) -> dict[int, bytes]:
    """Return the four-byte fields, by tag, that an AVCHD camcorder writes into an H.264 packet ("MDPM")."""
    match = re.search(rb"\x17\xee\x8c\x60\xf8\x4d\x11\xd9.{8}MDPM(.)(.{0,2000})", packet, re.DOTALL)
    if not match:
        return {}
    fields = match[2].replace(b"\0\0\3", b"\0\0")[: 5 * ord(match[1])]  # H.264 escapes two zeros with a 3
    return {fields[at]: fields[at + 1 : at + 5] for at in range(0, len(fields) - 4, 5)}


def recording_date(fields: dict[int, bytes]) -> str | None:
    """Return the date among `camcorder_fields` in ISO 8601 and UTC, or `None` if there is no valid one."""
    try:
        zone, *_ = day = fields[0x18]
        # The zone's bits are a sign, four for hours and one for half an hour. The rest are decimal digits.
        offset = f"{'-' if zone & 0x20 else '+'}{zone >> 1 & 15:02}{30 * (zone & 1):02}"
        local = datetime.strptime((day[1:] + fields[0x19]).hex() + offset, "%Y%m%d%H%M%S%z")
        return local.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    except KeyError, ValueError, OverflowError:
        return None


def has_position(fields: dict[int, bytes]) -> bool:
    """Return whether `camcorder_fields` hold a GPS latitude."""
    return 0xB2 in fields
