"""Choosing the codec, the pixel format and the encoder's options for a result."""

import os
from dataclasses import replace
from typing import NamedTuple

import av

from pydiff.errors import InputError
from pydiff.video.formats import CODECS, MKV, Container, VideoHeader
from pydiff.video.frames import BT709, LIMITED
from pydiff.video.side_data import mastering_parameters

_QUALITY = 90  # CRF 18 in x264, which is about where its losses stop being visible
_SMALLEST_SIDE = {"h265": 16, "av1": 4}


class Encoding(NamedTuple):
    codec: str
    """A key of `CODECS`."""
    header: VideoHeader
    """The result's size, depth, chroma and colour tags. They are SDR's if HDR does not fit."""
    options: dict[str, str]

    @property
    def pixel_format(self) -> str:
        """FFmpeg's name for the layout of the samples."""
        return f"yuv{self.header.chroma}p" + (f"{self.header.bits}le" if self.header.bits > 8 else "")


def choose_encoding(
    header: VideoHeader, container: Container, codec: str | None, quality: int | None, live: bool
) -> Encoding:
    """Return the encoding that keeps most of `header` in this container.

    `codec` and `quality` are the user's choices, if any. `live` is for a pipe: the encoder holds no frames
    back, and a lossless stream stays lossless.
    """
    bits = header.bits if codec else min(header.bits, container.bits)
    if codec is None:
        # Players that show HDR expect H.265; few decode H.264 at 10 bits.
        choices = ["h265"] * bool(header.transfer and bits <= 10 and _fits(header, "h265"))
        choices = ["ffv1"] * (live and header.lossless and container is MKV) + choices
        codec = next(c for c in (*choices, *container.codecs) if c in container.codecs and _holds(c, bits))
    if codec not in container.codecs:
        raise InputError(f"{container.name} cannot hold {codec}; choose from {', '.join(container.codecs)}")
    if CODECS[codec].encoder not in av.codecs_available:
        raise InputError(f"this build of PyAV has no encoder for {codec}")
    if not _fits(header, codec):
        raise InputError(f"{codec} needs at least {_SMALLEST_SIDE[codec]} pixels a side")

    bits = next(depth for depth in (8, 10, 12, 16) if depth >= min(bits, CODECS[codec].bits))
    chroma = "420" if codec == "av1" else header.chroma
    if codec in ("h264", "h265") and (header.width % 2 or (header.height % 2 and chroma == "420")):
        chroma = "444"  # they cannot halve an odd side
    if header.transfer and (bits < min(header.bits, 10) or not container.tags):
        sdr = {"colorspace": BT709, "color_range": LIMITED, "color_primaries": BT709, "color_trc": BT709}
        header = replace(header, colors=sdr)
    header = replace(header, bits=bits, chroma=chroma)
    return Encoding(codec, header, _options(header, codec, 48 - (quality or _QUALITY) / 3, live))


def _holds(codec: str, bits: int) -> bool:
    """Whether a codec is a default at this depth. Above 10 bits a clip is a master, and stays lossless."""
    return bits <= (10 if codec == "h265" else CODECS[codec].bits)


def _fits(header: VideoHeader, codec: str) -> bool:
    return min(header.width, header.height) >= _SMALLEST_SIDE.get(codec, 1)


def _options(header: VideoHeader, codec: str, crf: float, live: bool) -> dict[str, str]:
    """Fast presets, so that the model and not the encoder sets the pace. `crf` is on x264's scale."""
    if codec in ("ffv1", "raw"):
        return {}
    wide_crf = f"{1.3 * crf:.0f}"  # VP9's and AV1's scale ends at 63, and x264's at 51
    if codec == "vp9":
        return {"deadline": "realtime", "cpu-used": "7", "row-mt": "1", "crf": wide_crf, "lag-in-frames": "0"}
    parameters = mastering_parameters(header, codec) if header.transfer else []
    if codec == "av1":
        os.environ.setdefault("SVT_LOG", "1")  # or it prints its configuration
        parameters += ["pred-struct=1"] * live
        return {"preset": "10", "crf": wide_crf, "svtav1-params": ":".join(parameters)}
    # Without B-frames, packets are in display order and keep a variable rate's durations.
    options = {"crf": f"{crf:.1f}", "bf": "0"} | ({"tune": "zerolatency"} if live else {})
    if codec == "h265":
        parameters += ["log-level=none", "bframes=0"]
        return options | {"preset": "superfast", "a53cc": "1", "x265-params": ":".join(parameters)}
    if header.interlaced:
        options["flags"] = "+ildct+ilme"
    return options | {"preset": "veryfast", "x264-params": ":".join(parameters)}
