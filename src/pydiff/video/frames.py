"""Converting between the frames of codecs and arrays of RGB floats.

Eight-bit RGB will not do in between: its rounding is amplified with the shadows.
"""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from av import VideoFrame
from av.video.frame import PictureType
from av.video.reformatter import Interpolation, VideoReformatter

from pydiff.errors import InputError
from pydiff.media.samples import Pixels

# The codes of ITU-T H.273. BT709 and UNTAGGED each name a matrix, a set of primaries and a transfer curve.
RGB, BT709, UNTAGGED = 0, 1, 2
SRGB = 13  # a transfer curve
LIMITED, FULL = 1, 2  # FFmpeg's numbers for the range of the samples

_LARGEST = 8192, 4320  # 8K; a dozen frames of floats are in flight at once

_FLOATS = "gbrpf32le"
_ACCURATE = (
    Interpolation.BILINEAR
    | Interpolation.ACCURATE_RND
    | Interpolation.FULL_CHR_H_INT
    | Interpolation.FULL_CHR_H_INP
)


@dataclass(frozen=True, eq=False)
class Frame:
    pixels: Pixels
    """H×W×3 in 0..1, as stored: not turned for display."""
    time: float
    carrier: VideoFrame
    """Takes the timestamp, the duration and the siting of chroma to the encoder, and lends its memory."""


def new_frame(pixels: Pixels, index: int, period: Fraction) -> Frame:
    """Return the frame with this index in a clip whose frames each last `period` seconds."""
    carrier = VideoFrame(pixels.shape[1], pixels.shape[0], _FLOATS)
    carrier.pts, carrier.duration, carrier.time_base = index, 1, period
    return Frame(pixels, float(index * period), carrier)


def check_size(width: int, height: int) -> None:
    """Raise `InputError` if frames of this size have too many pixels."""
    if width * height > _LARGEST[0] * _LARGEST[1]:
        raise InputError(f"{width}×{height} is above the limit for video, {_LARGEST[0]}×{_LARGEST[1]}")


def _planes(frame: VideoFrame) -> list[Pixels]:
    """Views of red, green and blue."""
    green, blue, red = (
        np.frombuffer(memoryview(plane), "<f4").reshape(frame.height, -1)[:, : frame.width]
        for plane in frame.planes
    )
    return [red, green, blue]


class Converter:
    """Converts the frames of one video, `height` lines high, in one direction and on one thread."""

    def __init__(self, height: int) -> None:
        self._reformatter = VideoReformatter()
        self._assumed = BT709 if height > 576 else UNTAGGED  # as players do; FFmpeg's default is BT.601

    def _matrix(self, tag: int) -> int:
        return self._assumed if tag == UNTAGGED else tag

    def to_floats(self, frame: VideoFrame, window: tuple[slice, slice]) -> Frame:
        """Return the rows and columns of a decoded frame that `window` selects."""
        frame.colorspace = self._matrix(frame.colorspace)
        floats = self._reformatter.reformat(frame, format=_FLOATS, interpolation=_ACCURATE, threads=1)
        planes = np.stack([plane[window] for plane in _planes(floats)])
        if frame.color_range == LIMITED and frame.format.name.startswith("gray"):
            planes = ((255 * planes - 16) / 219).clip(0, 1)  # FFmpeg takes all grey for full range
        assert frame.time is not None
        return Frame(np.moveaxis(planes, 0, 2), frame.time, floats)

    def from_floats(self, frame: Frame, format: str, colors: dict[str, int]) -> VideoFrame:
        """Return a frame for an encoder, in this pixel format and with these colour tags."""
        height, width = frame.pixels.shape[:2]
        floats = frame.carrier.reformat(width, height, interpolation=Interpolation.POINT)
        floats.make_writable()
        for channel, plane in enumerate(_planes(floats)):
            plane[:] = frame.pixels[..., channel]
        floats.colorspace, floats.color_range = self._matrix(colors["colorspace"]), colors["color_range"]
        floats.color_primaries, floats.color_trc = colors["color_primaries"], colors["color_trc"]
        floats.pict_type = PictureType.NONE  # or the encoder would copy the source's choice
        if floats.color_range == FULL:  # straight to 8 bits, FFmpeg puts full-range chroma half a level low
            floats = floats.reformat(format="yuv444p16le", interpolation=_ACCURATE, threads=1)
        return self._reformatter.reformat(floats, format=format, interpolation=_ACCURATE, threads=1)
