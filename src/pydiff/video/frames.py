"""Between the frames of codecs and arrays of RGB floats.

Eight-bit RGB will not do in between: its rounding is amplified with the shadows.
"""

from dataclasses import dataclass

import numpy as np
from av import VideoFrame
from av.video.frame import PictureType
from av.video.reformatter import Interpolation, VideoReformatter

from pydiff.media.samples import Pixels

RGB, BT709, UNTAGGED = 0, 1, 2  # FFmpeg's numbers for colour matrices
LIMITED, FULL = 1, 2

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


def _planes(frame: VideoFrame) -> list[Pixels]:
    """Views of red, green and blue."""
    green, blue, red = (
        np.frombuffer(memoryview(plane), "<f4").reshape(frame.height, -1)[:, : frame.width]
        for plane in frame.planes
    )
    return [red, green, blue]


class Converter:
    """For the frames of one video, in one direction and on one thread."""

    def __init__(self, height: int) -> None:
        self._reformatter = VideoReformatter()
        self._assumed = BT709 if height > 576 else UNTAGGED  # as players do; FFmpeg's default is BT.601

    def _matrix(self, tag: int) -> int:
        return self._assumed if tag == UNTAGGED else tag

    def to_floats(self, frame: VideoFrame) -> Frame:
        frame.colorspace = self._matrix(frame.colorspace)
        floats = self._reformatter.reformat(frame, format=_FLOATS, interpolation=_ACCURATE, threads=1)
        planes = np.stack(_planes(floats))
        if frame.color_range == LIMITED and frame.format.name.startswith("gray"):
            planes = ((255 * planes - 16) / 219).clip(0, 1)  # FFmpeg takes all grey for full range
        assert frame.time is not None
        return Frame(np.moveaxis(planes, 0, 2), frame.time, floats)

    def from_floats(self, frame: Frame, format: str, colors: dict[str, int]) -> VideoFrame:
        height, width = frame.pixels.shape[:2]
        floats = frame.carrier.reformat(width, height, interpolation=Interpolation.POINT)
        floats.make_writable()
        for channel, plane in enumerate(_planes(floats)):
            plane[:] = frame.pixels[..., channel]
        floats.colorspace, floats.color_range = self._matrix(colors["colorspace"]), colors["color_range"]
        floats.pict_type = PictureType.NONE  # or the encoder would copy the source's choice
        if floats.color_range == FULL:  # straight to 8 bits, FFmpeg puts full-range chroma half a level low
            floats = floats.reformat(format="yuv444p16le", interpolation=_ACCURATE, threads=1)
        return self._reformatter.reformat(floats, format=format, interpolation=_ACCURATE, threads=1)
