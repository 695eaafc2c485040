"""Reading a video: every frame that decodes, with notes on what is missing and errors that name the file."""

import math
import struct
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO

import av
from av.container import InputContainer
from av.format import Flags
from av.stream import Disposition

from pydiff.errors import InputError
from pydiff.media.reading import open_regular
from pydiff.video import side_data
from pydiff.video.damage import Damage
from pydiff.video.formats import DEMUXERS, VideoHeader
from pydiff.video.frames import BT709, FULL, LIMITED, RGB, UNTAGGED, Converter, Frame, check_size
from pydiff.video.settings import DEFAULT_RATE, VideoSettings
from pydiff.video.timestamps import BroadcastClock, FrameTimes, fraction, shift

_STILLS = Disposition.attached_pic | Disposition.timed_thumbnails
_TRANSPARENT = "it has transparency, which would be lost"
_KEYFRAME_SECONDS = 20  # an MPEG stream has no index of keyframes, so a seek aims this much earlier
_INTERLEAVE_SECONDS = 2  # how far sound may lag behind its picture in a file
_HIGHEST_RATE = 240  # a bare stream that claims more frames a second has stored its clock's rate
_DEMUX_ATTEMPTS = 100  # after this many errors in a row, the rest of a file is taken to be lost


class VideoReader:
    """One pass over the part of a video that `settings` select. `open_video` makes one.

    Making it decodes the first frame, which knows more than the container, and so fills in `header`.
    """

    def __init__(self, container: InputContainer, settings: VideoSettings, seekable: bool) -> None:
        self.container = container
        self.video = video = _main_track(container)
        self.tracks: list[Any] = [
            s for s in (*container.streams.audio, *container.streams.subtitles) if s.cctx
        ]
        """The sound and subtitle tracks that can be carried over."""
        self.camcorder: dict[int, bytes] = {}
        """The fields of `side_data.camcorder_fields`."""
        self.start = Fraction(str(settings.start))
        self.end = self.start + Fraction(str(settings.duration)) if settings.duration else math.inf

        flags, demuxer = Flags(container.format.flags), container.format.name
        self._bare = Flags.no_timestamps in flags or demuxer.endswith("_pipe")
        self._notes: list[str] = []
        self._rate = rate = self._frame_rate(settings.rate)
        # The time base of piped pictures is FFmpeg's guess at their rate.
        self._time_base = 1 / rate if self._bare else fraction(video.time_base)
        self._seconds = 0 if self._bare else (container.duration or 0) / av.time_base
        origin = Fraction(container.start_time or 0, av.time_base) if Flags.ts_discont in flags else None
        self._clock = None if origin is None else BroadcastClock(origin)
        self._times = FrameTimes(1 / rate / self._time_base, self._bare, decode_order=demuxer == "avi")
        # Lost frames lower the average rate, and interlacing doubles the guessed one.
        steady_rate = rate if self._bare else min(fraction(video.guessed_rate or rate), rate * 3 / 2)
        self._damage = Damage(1 / float(steady_rate), exact_durations=demuxer.startswith("mov"))
        self._margins = side_data.crop_margins(video.cctx.coded_side_data)

        target = self.start - (_KEYFRAME_SECONDS if self._clock else 0)
        if target > 0 and seekable and self._seconds:
            container.seek(int((target + (origin or 0)) / video.time_base), stream=video)
        self._items = self._selected()
        self._held = deque([next(self._items)])
        while not isinstance(first := self._held[-1], av.VideoFrame):
            self._held.append(next(self._items))
        self.header = self._header(first)

    def __iter__(self) -> Iterator[Frame | av.Packet[Any]]:
        """Yield the frames, and between them the packets of `tracks`. Times count from the selected start."""
        converter = Converter(self.video.cctx.height)
        top, _, left, _ = self._margins
        window = slice(top, top + self.header.height), slice(left, left + self.header.width)
        while (item := self._held.popleft() if self._held else next(self._items, None)) is not None:
            yield converter.to_floats(item, window) if isinstance(item, av.VideoFrame) else item

    def notes(self) -> list[str]:
        """Return a clause for each thing that was missing or assumed in what has been read."""
        return self._damage.notes() + self._notes

    def _frame_rate(self, given: float | None) -> Fraction:
        video = self.video
        if not self._bare:
            return fraction(video.average_rate or video.guessed_rate or 30)
        if given:
            return Fraction(given).limit_denominator(1001)
        if video.codec_rate and fraction(video.codec_rate) <= _HIGHEST_RATE:
            return fraction(video.codec_rate)
        self._notes.append(f"it stores no frame rate, so {DEFAULT_RATE} is assumed (see --rate)")
        return Fraction(DEFAULT_RATE)

    def _header(self, frame: av.VideoFrame) -> VideoHeader:
        sides = {kind.name: bytes(data) for kind, data in frame.side_data.items()}
        if "DOVI_METADATA" in sides and frame.color_trc == UNTAGGED:
            raise InputError(
                "it is Dolby Vision with no HLG or PQ picture beneath it (profile 5); convert it first"
            )
        format, display = frame.format, sides.get("DISPLAYMATRIX")
        rgb, grey = format.is_rgb or format.has_palette, len(format.components) < 3
        matrix = UNTAGGED if frame.colorspace == RGB else frame.colorspace
        narrow, short = format.chroma_width(4) < 4, format.chroma_height(4) < 4
        top, bottom, left, right = self._margins
        if left + right >= frame.width or top + bottom >= frame.height:
            top, bottom, left, right = self._margins = (0, 0, 0, 0)
        seconds = min(self.video.frames / self._rate or self._seconds, self.end) - self.start
        return VideoHeader(
            frame.width - left - right,
            frame.height - top - bottom,
            channels=3,
            bits=max(component.bits for component in format.components),
            frames=max(round(seconds * self._rate), 0),
            rate=self._rate,
            time_base=self._time_base,
            chroma="420" if short or (grey and not rgb) else "422" if narrow else "444",
            colors={
                "colorspace": BT709 if rgb else matrix,
                "color_range": LIMITED if rgb else frame.color_range or (FULL if grey else 0),
                "color_primaries": frame.color_primaries,
                "color_trc": frame.color_trc,
            },
            aspect=fraction(aspect) if (aspect := self.video.sample_aspect_ratio) else None,
            display=struct.unpack("9i", display) if display else None,
            interlaced=bool(frame.interlaced_frame),
            lossless=self.video.cctx.name in ("rawvideo", "ffv1"),
            subtitles=tuple(s.cctx.codec.canonical_name for s in self.tracks if s.type == "subtitle"),
            side_data={kind: sides[kind] for kind in side_data.KINDS if kind in sides},
        )

    def _packets(self) -> Iterator[av.Packet[Any]]:
        """Yield the packets of all tracks with their clock mended, reading on after an error."""
        failures, self._position = 0, 0.0
        while failures < _DEMUX_ATTEMPTS:
            try:
                for packet in self.container.demux():
                    if not packet.size:
                        continue
                    failures = 0
                    if self._clock:
                        self._clock.mend(packet)
                    if not self._bare and (packet.pts is not None or packet.dts is not None):
                        ticks = max(packet.pts or 0, packet.dts or 0) + (packet.duration or 0)
                        self._position = max(self._position, float(ticks * packet.time_base))
                    yield packet
                return
            except av.FFmpegError:
                failures += 1
                self._fault(self._position)

    def _selected(self) -> Iterator[av.VideoFrame | av.Packet[Any]]:
        """Yield the frames and packets from `start` to `end`. There is at least one frame, or an error."""
        self._size: tuple[int, int] | None = None
        self._frame_time = 0.0
        last_dts: dict[int, int] = {}
        for packet in self._packets():
            if packet.stream is self.video:
                yield from self._frames(packet)
            elif packet.stream in self.tracks and packet.pts is not None:
                time, dts = packet.pts * packet.time_base, packet.pts if packet.dts is None else packet.dts
                # A muxer refuses sound that goes back in time.
                sound = isinstance(packet.stream, av.AudioStream)
                repeated = sound and dts <= last_dts.get(packet.stream_index, -math.inf)
                if packet.is_corrupt:
                    self._fault(float(time))
                elif not repeated and (self.start or -math.inf) <= time < self.end:
                    last_dts[packet.stream_index] = dts
                    shift(packet, -self.start)
                    yield packet
            if self._frame_time >= self.end + (_INTERLEAVE_SECONDS if self.tracks else 0):
                break
        else:
            yield from self._frames(None)
            self._check_length()
        if self._size is None:
            where = f" from {float(self.start):g} s on" if self.start else ""
            raise InputError(f"it holds no frames that can be decoded{where}")

    def _frames(self, packet: av.Packet[Any] | None) -> Iterator[av.VideoFrame]:
        """Decode a packet, or flush the decoder, and yield the frames that are selected."""
        time = self._frame_time
        if packet is not None:
            self._times.packet(packet)
            if not self._bare and packet.pts is not None:
                time = float(packet.pts * packet.time_base)
            if packet.is_corrupt:
                self._fault(time)
            if self._clock and self._size is None:
                self.camcorder = self.camcorder or side_data.camcorder_fields(bytes(packet))
        try:
            frames = self.video.decode(packet)
        except av.FFmpegError as error:
            if isinstance(error, MemoryError):
                raise
            self._fault(time)
            return
        for frame in frames:
            frame.time_base = self._time_base
            self._times.stamp(frame)
            assert frame.pts is not None
            self._frame_time = time = float(exact := frame.pts * self._time_base)
            if (self.start or -math.inf) <= exact < self.end:
                self._check(frame)
                if frame.is_corrupt:
                    self._fault(time)
                self._damage.frame(time, float(frame.duration * self._time_base))
                frame.pts -= round(self.start / self._time_base)
                yield frame

    def _fault(self, time: float) -> None:
        if (self.start or -math.inf) <= time < self.end:
            self._damage.fault(max(time, 0))

    def _check(self, frame: av.VideoFrame) -> None:
        check_size(frame.width, frame.height)
        self._size = self._size or (frame.width, frame.height)
        if self._size != (frame.width, frame.height):
            raise InputError(f"its size changes at {frame.time:.1f} s; split it there first")
        alpha = any(component.is_alpha for component in frame.format.components)
        if alpha and frame.to_ndarray(format="rgba")[..., 3].min() < 255:
            raise InputError(_TRANSPARENT)

    def _check_length(self) -> None:
        """Compare what was read with the length that the container promised."""
        # Muxers round the length, and some count a last frame or a sound's padding that others do not.
        slack = min(1, self._seconds / 20) + max(0.1, 2 / float(self._rate))
        if self._position < min(self._seconds, self.end) - slack:
            self._notes.append(f"it is cut short: it ends at {self._position:.1f} s of {self._seconds:.1f} s")
        elif self.video.duration and not self._clock and not self._bare:
            promised = ((self.video.start_time or 0) + self.video.duration) * self._time_base
            self._damage.end(float(min(promised, self.end)))


def _main_track(container: InputContainer) -> av.VideoStream:
    """Return the video track that a player shows. A motion photo's other track has few, larger frames."""
    videos = [stream for stream in container.streams.video if not stream.disposition & _STILLS]
    if not videos:
        raise InputError("it holds no video track")
    if not (videos := [stream for stream in videos if stream.cctx]):
        raise InputError("its picture is in an unknown codec")
    video = max(
        videos,
        key=lambda s: (Disposition.default in s.disposition, (s.frames or 1) * s.cctx.width * s.cctx.height),
    )
    check_size(video.cctx.width, video.cctx.height)
    if any(key.lower() == "alpha_mode" and value == "1" for key, value in video.metadata.items()):
        raise InputError(_TRANSPARENT)
    return video


@contextmanager
def read_video(file: BinaryIO, name: str, settings: VideoSettings) -> Iterator[VideoReader]:
    """Yield a reader for an open file or pipe. An `InputError` from inside the block gains its `name`."""
    # FFmpeg is handed this one file, and may open nothing itself.
    options = {"format_whitelist": DEMUXERS, "protocol_whitelist": "none"}
    if not file.seekable():
        options["analyzeduration"] = "500000"  # µs; by default, five seconds of a live stream are held back
    try:
        with av.open(file, "r", container_options=options) as container:
            yield VideoReader(container, settings, file.seekable())
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    except av.FFmpegError as error:
        cause = f"damaged, cut short or not a video of a supported kind ({error.strerror})"
        raise InputError(f"{name}: {cause}") from error


@contextmanager
def open_video(path: Path, settings: VideoSettings | None = None) -> Iterator[VideoReader]:
    """Yield a reader for the video file at `path`, as `read_video` does."""
    with open_regular(path) as file:
        if not path.stat().st_size:
            raise InputError(f"{path}: the file is empty")
        with read_video(file, str(path), settings or VideoSettings()) as reader:
            yield reader


def read_video_header(path: Path) -> VideoHeader:
    """Return the header of the video file at `path`, or raise `InputError` with the reason."""
    try:
        with open_video(path) as reader:
            return reader.header
    except InputError:
        raise
    except Exception as error:  # as for a format that PyAV has no name for; one file must not stop a batch
        raise InputError(f"{path}: a video of an unsupported kind ({error})") from error
