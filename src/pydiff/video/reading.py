"""Reading a video, with errors that name the file and the cause."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.format import Flags
from av.stream import Disposition
from av.video.reformatter import ColorTrc

from pydiff.errors import InputError
from pydiff.media.reading import open_regular
from pydiff.video.formats import DEMUXERS, VideoHeader
from pydiff.video.frames import BT709, FULL, LIMITED, RGB, UNTAGGED, Converter, Frame

_MAX_PIXELS = 8192 * 4320
_HDR: dict[int, str] = {ColorTrc.SMPTE2084: "PQ", ColorTrc.ARIB_STD_B67: "HLG"}
_STILLS = Disposition.attached_pic | Disposition.timed_thumbnails
_TRANSPARENT = "it has transparency, which would be lost"


def _hdr(kind: str) -> InputError:
    return InputError(f"it is HDR video ({kind}), which is not supported; convert it to SDR first")


class VideoReader:
    """One pass over a video. `open_video` makes one."""

    def __init__(self, container: InputContainer) -> None:
        self.container = container
        videos = [stream for stream in container.streams.video if not stream.disposition & _STILLS]
        if len(videos) != 1:
            raise InputError(f"it holds {len(videos)} video tracks; exactly one can be enhanced")
        self.video = video = videos[0]
        sounds = [stream for stream in container.streams.audio if stream.codec_context]
        if not video.codec_context or (container.streams.audio and not sounds):
            raise InputError(f"its {'sound' if video.codec_context else 'picture'} is in an unknown codec")
        if video.cctx.width * video.cctx.height > _MAX_PIXELS:
            raise InputError(
                f"{video.cctx.width}×{video.cctx.height} is above the limit for video, 8192×4320"
            )
        if any(key.lower() == "alpha_mode" and value == "1" for key, value in video.metadata.items()):
            raise InputError(_TRANSPARENT)
        self.subtitles = [stream for stream in container.streams.subtitles if stream.codec_context]
        self.tracks: list[Any] = [*sounds, *self.subtitles]
        self.rate = video.average_rate or video.guessed_rate or Fraction(30)
        self._seconds = (container.duration or 0) / av.time_base
        # Broadcast and camcorder streams carry a clock that may start anywhere.
        clocked = Flags.ts_discont in Flags(container.format.flags)
        self._start = Fraction(container.start_time or 0, av.time_base) if clocked else 0

    def header(self) -> VideoHeader:
        """Decodes the first frame, which knows more than the container."""
        frame = next(item for item in self._checked() if isinstance(item, av.VideoFrame))
        if frame.side_data.get("DOVI_METADATA") and frame.color_trc == ColorTrc.UNSPECIFIED:
            raise _hdr("Dolby Vision")
        format, display = frame.format, frame.side_data.get("DISPLAYMATRIX")
        rgb, grey = format.is_rgb or format.has_palette, len(format.components) < 3
        matrix = UNTAGGED if frame.colorspace == RGB else frame.colorspace
        narrow, short = format.chroma_width(4) < 4, format.chroma_height(4) < 4
        return VideoHeader(
            frame.width,
            frame.height,
            channels=3,
            bits=max(component.bits for component in format.components),
            frames=self.video.frames or round(self._seconds * self.rate),
            chroma="420" if short or (grey and not rgb) else "422" if narrow else "444",
            colors={
                "colorspace": BT709 if rgb else matrix,
                "color_range": LIMITED if rgb else frame.color_range or (FULL if grey else 0),
                "color_primaries": frame.color_primaries,
                "color_trc": frame.color_trc,
            },
            display=struct.unpack("9i", bytes(display)) if display else None,
            interlaced=bool(frame.interlaced_frame),
            subtitles=tuple(stream.cctx.codec.canonical_name for stream in self.subtitles),
        )

    def __iter__(self) -> Iterator["Frame | av.Packet[Any]"]:
        """The frames, and between them the packets of `tracks`, each of which ends with an empty one."""
        converter = Converter(self.video.cctx.height)
        for item in self._checked():
            yield converter.to_floats(item) if isinstance(item, av.VideoFrame) else item

    def _checked(self) -> Iterator["av.VideoFrame | av.Packet[Any]"]:
        last, end = None, 0.0
        for packet in self.container.demux():
            if packet.pts is not None or packet.dts is not None:
                shift = round(self._start / packet.time_base)
                packet.pts, packet.dts = (t if t is None else t - shift for t in (packet.pts, packet.dts))
                ticks = max(packet.pts or 0, packet.dts or 0) + (packet.duration or 0)
                end = max(end, float(ticks * packet.time_base))
            if packet.stream is not self.video and packet.stream not in self.tracks:
                continue
            frames = self.video.decode(packet) if packet.stream is self.video else []
            if packet.is_corrupt or any(frame.is_corrupt for frame in frames):
                raise InputError(f"damaged or cut short near {end:.1f} s")
            if packet.stream is not self.video:
                yield packet
            for frame in frames:
                _check(frame, last)
                frame.time_base = self.video.time_base
                # AVI stores no display times, and FFmpeg's guesses stutter where frames are reordered.
                own = frame.dts if self.container.format.name == "avi" else frame.best_effort_timestamp
                frame.pts = _timestamp(own, last)
                yield (last := frame)
        if last is None:
            raise InputError("it holds no frames")
        if end < self._seconds - min(1, self._seconds / 20) - max(0.1, 2 / float(self.rate)):
            raise InputError(f"cut short: it ends at {end:.1f} s of {self._seconds:.1f} s")


def _check(frame: av.VideoFrame, last: av.VideoFrame | None) -> None:
    if frame.color_trc in _HDR:
        raise _hdr(_HDR[frame.color_trc])
    if last and (frame.width, frame.height) != (last.width, last.height):
        raise InputError(f"its size changes at {last.time:.1f} s; split it there first")
    alpha = any(component.is_alpha for component in frame.format.components)
    if alpha and frame.to_ndarray(format="rgba")[..., 3].min() < 255:
        raise InputError(_TRANSPARENT)


def _timestamp(own: int | None, last: av.VideoFrame | None) -> int:
    """The frame's own, unless it is missing or repeats the last: encoders need them to rise."""
    if last is None or last.pts is None:
        return own or 0
    if own is None:
        return last.pts + max(last.duration, 1)
    if (last.pts - own) * (last.time_base or 0) > 0.5:
        raise InputError(f"its timestamps jump back at {last.time:.1f} s; split it there first")
    return max(own, last.pts + 1)


@contextmanager
def open_video(path: Path) -> Iterator[VideoReader]:
    """FFmpeg is handed one open file, and may open nothing itself."""
    options = {"format_whitelist": DEMUXERS, "protocol_whitelist": "none"}
    with open_regular(path) as file:
        try:
            if not path.stat().st_size:
                raise InputError("the file is empty")
            with av.open(file, "r", container_options=options) as container:
                yield VideoReader(container)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        except av.FFmpegError as error:
            cause = f"damaged, cut short or not a video of a supported kind ({error.strerror})"
            raise InputError(f"{path}: {cause}") from error


def read_video_header(path: Path) -> VideoHeader:
    with open_video(path) as reader:
        try:
            return reader.header()
        except (InputError, av.FFmpegError):
            raise
        except Exception as error:  # as for what PyAV has no name for; one file must not stop a batch
            raise InputError(f"a video of an unsupported kind ({error})") from error
