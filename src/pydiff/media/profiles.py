"""ICC profiles: making them from a file's colour tags, measuring them, converting out of them."""

import math
import re
import struct
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pyvips

from pydiff.media import hdr
from pydiff.media.photo import Metadata, Photo
from pydiff.media.samples import Pixels, color_of, from_float, row_bands, with_type
from pydiff.media.vips import to_array, to_image

# x and y of white, red, green and blue, in the order of PNG's cHRM chunk
SRGB = (0.3127, 0.3290, 0.640, 0.330, 0.300, 0.600, 0.150, 0.060)
DISPLAY_P3 = (0.3127, 0.3290, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060)
BT2020 = (0.3127, 0.3290, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046)
DISPLAY_GAMMA = 2.2

_LINEAR = 8  # the H.273 code of a linear transfer curve
_CODES_IN_PROFILE = re.compile(rb"cicp\0{4}([^\0])(.)", re.DOTALL)  # the data of an ICC profile's cicp tag
_D50 = np.array([0.9642, 1.0, 0.8249])
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])


def _fixed(values: Sequence[float] | Pixels) -> bytes:
    return np.rint(np.multiply(values, 65536)).astype(">i4").tobytes()


def _text(text: str) -> bytes:
    data = text.encode("utf-16-be")
    return struct.pack(">4s4xII4sII", b"mluc", 1, 12, b"enUS", len(data), 28) + data


def make_profile(primaries: Sequence[float] | None, gamma: float | None) -> bytes:
    """Return an ICC v4 display profile: grey without `primaries`, and with sRGB's curve without `gamma`."""
    shape, terms = (0, [gamma]) if gamma else (3, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
    curve = struct.pack(">4s4xH2x", b"para", shape) + _fixed(terms)
    xyz = b"XYZ \0\0\0\0"
    tags = {b"desc": _text("From the file's colour tags"), b"cprt": _text("CC0"), b"wtpt": xyz + _fixed(_D50)}
    if primaries is None:
        tags[b"kTRC"] = curve
    else:
        x, y = np.reshape(primaries, (4, 2)).T
        points = np.stack([x, y, 1 - x - y])
        white, corners = points[:, 0] / y[0], points[:, 1:]
        adapt = np.linalg.solve(_BRADFORD, np.diag(_BRADFORD @ _D50 / (_BRADFORD @ white)) @ _BRADFORD)
        tags[b"chad"] = b"sf32\0\0\0\0" + _fixed(adapt)
        columns = (adapt @ (corners * np.linalg.solve(corners, white))).T
        for letter, column in zip((b"r", b"g", b"b"), columns, strict=True):
            tags |= {letter + b"XYZ": xyz + _fixed(column), letter + b"TRC": curve}
    start, table, body = 132 + 12 * len(tags), struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    kind = b"mntrGRAYXYZ " if primaries is None else b"mntrRGB XYZ "
    header = struct.pack(">I4xI12s3H6x4s28x", start + len(body), 0x04300000, kind, 2000, 1, 1, b"acsp")
    return (header + _fixed(_D50)).ljust(128, b"\0") + table + body


def with_color_codes(metadata: Metadata, codes: tuple[int, int] | None, grey: bool) -> Metadata:
    """Return `metadata` with the colour space of a file's ITU-T H.273 `codes` for primaries and transfer.

    An ICC profile takes precedence, but for HDR, which a profile can state only by holding such codes.
    """
    if match := _CODES_IN_PROFILE.search(metadata.icc or b""):
        codes = codes if codes and codes[1] in hdr.NAMES else (ord(match[1]), ord(match[2]))
    if codes is None:
        return metadata
    wide, gamma = {9: BT2020, 12: DISPLAY_P3}.get(codes[0]), 1.0 if codes[1] == _LINEAR else None
    is_hdr = codes[1] in hdr.NAMES
    if not is_hdr and (metadata.icc or not (wide or gamma)):  # without a profile, it is sRGB
        return metadata
    return replace(
        metadata, icc=make_profile(None if grey else wide or SRGB, gamma), hdr=codes if is_hdr else None
    )


def describes(icc: bytes, pixels: Pixels) -> bool:
    """Return whether the profile is for this kind of pixels. Viewers ignore one that is not."""
    return icc[16:20] == (b"GRAY" if color_of(pixels).shape[2] == 1 else b"RGB ")


def tone_mapped(pixels: Pixels, transfer: int) -> Pixels:
    """Return the SDR rendering, as uint16, of PQ or HLG pixels. Alpha keeps its values."""
    result = np.array(with_type(pixels, np.uint16))
    for band in row_bands(result):
        color = color_of(result[band])
        color[...] = from_float(hdr.tone_map(color, transfer), np.uint16)
    return result


def to_srgb(photo: Photo, depth: int = 8) -> Photo:
    """Return a photo that has a profile in sRGB, with `depth` bits a sample: 8 or 16. HDR is tone-mapped."""
    pixels = tone_mapped(photo.pixels, photo.metadata.hdr[1]) if photo.metadata.hdr else photo.pixels
    image = to_image(with_type(pixels, np.uint16) if pixels.dtype.kind == "f" else pixels).copy()
    image.set_type(pyvips.GValue.blob_type, "icc-profile-data", photo.metadata.icc)
    image = image.icc_transform("srgb", embedded=True, input_profile="srgb", depth=depth)
    return Photo(to_array(image), replace(photo.metadata, icc=None, hdr=None))


@lru_cache(maxsize=16)
def unusual_gamma(icc: bytes | None) -> float | None:
    """Return the exponent of the profile's curve if it is far from a display's, as linear light's 1 is."""
    if icc is None:
        return None
    mid_grey = np.full((1, 1, 1 if icc[16:20] == b"GRAY" else 3), 128, np.uint8)
    shown = float(to_srgb(Photo(mid_grey, Metadata(icc))).pixels.mean()) / 255
    light = ((min(shown, 0.99) + 0.055) / 1.055) ** 2.4
    gamma = math.log(light) / math.log(128 / 255)
    return None if 1.7 < gamma < 2.7 else gamma
