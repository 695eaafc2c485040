"""Writing a video that keeps its source's timing, colour, sound and subtitles."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, cast

import av
from av.container import OutputContainer
from av.stream import Disposition

from pydiff.errors import InputError
from pydiff.media import hdr
from pydiff.media.publish import publish
from pydiff.video import side_data
from pydiff.video.encoders import Encoding
from pydiff.video.formats import CODECS, MKV, MOV, MP4, WEBM, Y4M, Container, VideoHeader
from pydiff.video.frames import Converter, Frame
from pydiff.video.reading import VideoReader
from pydiff.video.timestamps import fraction

_TRACK_TAGS = ("language", "title", "creation_time", "timecode")  # most others describe the old encoding
_STALE_TAGS = ("major_brand", "minor_version", "compatible_brands", "encoder")
_LAYOUTS = ("mono", "stereo", "3.0", "quad", "5.0", "5.1", "6.1", "7.1")  # those that both Opus and AAC take
_SAMPLE_RATE = 48_000  # Opus has no other
_BITS_A_CHANNEL = 96_000  # a second; transparent in both codecs


@dataclass(frozen=True)
class Target:
    """Where a clip is written: a file, which appears only when it is complete, or an open pipe."""

    place: Path | BinaryIO
    container: Container
    overwrite: bool = False
    mode: int = 0o666
    """A file's permissions."""

    @property
    def is_pipe(self) -> bool:
        return not isinstance(self.place, Path)


class _SoundEncoder:
    """Encodes one track again, whatever its layout and rate are or become."""

    def __init__(self, output: OutputContainer, encoder: str, track: av.AudioStream) -> None:
        channels = min(track.cctx.channels or 2, len(_LAYOUTS))
        self.stream: Any = output.add_stream(
            encoder, _SAMPLE_RATE, layout=_LAYOUTS[channels - 1], bit_rate=_BITS_A_CHANNEL * channels
        )
        self._track = track
        self._source: tuple[object, ...] = ()

    def encode(self, packet: av.Packet[Any] | None) -> list[av.Packet[Any]]:
        """Return the packets that are ready. `None` ends the track."""
        sounds, target = [], self.stream.cctx
        with suppress(av.InvalidDataError):  # a damaged packet leaves a gap
            for sound in self._track.decode(packet):
                if self._source != (source := (sound.format.name, sound.layout.name, sound.sample_rate)):
                    self._source, self._resampler = (
                        source,
                        av.AudioResampler(target.format, target.layout, target.rate),
                    )
                sounds += self._resampler.resample(sound)
        ends = [None] * (packet is None)
        return [encoded for sound in (*sounds, *ends) for encoded in self.stream.encode(sound)]


class VideoWriter:
    """Takes frames and packets in the order in which they were read. `write_video` makes one."""

    def __init__(self, output: OutputContainer, kind: Container, encoding: Encoding) -> None:
        self._output, self._kind, self._encoding = output, kind, encoding
        header = encoding.header
        self._converter = Converter(header.height)
        video = output.add_stream(
            CODECS[encoding.codec].encoder,
            header.rate,
            encoding.options,
            width=header.width,
            height=header.height,
            pix_fmt=encoding.pixel_format,
            time_base=1 / header.rate if kind is Y4M else header.time_base,  # Y4M stores a rate and no times
            **cast(dict[str, Any], header.colors),
        )
        self._video = cast(av.VideoStream, video)
        if encoding.codec == "h265" and kind in (MP4, MOV):
            self._video.cctx.codec_tag = "hvc1"  # Apple's players refuse the default, hev1
        if header.aspect:
            self._video.cctx.sample_aspect_ratio = header.aspect
        self._video.set_display_matrix(header.display)
        self._frames, self._retimed = 0, False
        self._streams: dict[int, Any] = {}
        self._encoders: dict[int, _SoundEncoder] = {}
        self._left_behind = side_data.left_behind(header, encoding.codec)
        if header.display and not kind.rotation:
            self._left_behind.append("rotation")

    def add_tracks(self, source: VideoReader) -> None:
        """Add the source's other tracks. Sound is copied if it can be, and encoded again if not."""
        self._streams[source.video.index] = self._video
        for track in source.container.streams:
            if track is source.video or _is_carried_as_metadata(track, source):
                continue
            codec = track.cctx.codec.canonical_name if track.cctx and track in source.tracks else None
            if (codec and self._kind.holds(codec)) or (track.type == "attachment" and self._kind is MKV):
                stream = self._output.add_stream_from_template(track)
            elif codec and isinstance(track, av.AudioStream) and self._kind.sound_encoder:
                self._encoders[track.index] = _SoundEncoder(self._output, self._kind.sound_encoder, track)
                stream = self._encoders[track.index].stream
            elif codec and self._kind in (MP4, MOV, MKV, WEBM):
                raise InputError(
                    f"{self._kind.name} cannot hold its subtitles ({codec}); choose another format"
                )
            else:
                self._left_behind.append(_describe(track))
                continue
            stream.disposition = track.disposition
            self._streams[track.index] = stream

    def add_metadata(self, source: VideoReader) -> None:
        """Add the source's tags, date and chapters. `add_tracks` comes first."""
        container = source.container
        tags = {key: value for key, value in container.metadata.items() if key.lower() not in _STALE_TAGS}
        if date := side_data.recording_date(source.camcorder):
            tags["creation_time"] = date
        if side_data.has_position(source.camcorder):
            self._left_behind.append("GPS position")
        self._output.metadata.update(tags)
        from_iphone = any(key.startswith("com.apple.") for key in tags)  # its date and place
        if from_iphone and self._kind in (MP4, MOV):
            self._output.container_options["movflags"] += "+use_metadata_tags"
        self._output.set_chapters(_chapters(source))
        for index, stream in self._streams.items():
            stream.metadata.update(
                {k: v for k, v in container.streams[index].metadata.items() if k in _TRACK_TAGS}
            )

    def write(self, item: Frame | av.Packet[Any]) -> None:
        """Encode a frame, or pass on a packet of another track."""
        if isinstance(item, Frame):
            frame = self._converter.from_floats(
                item, self._encoding.pixel_format, self._encoding.header.colors
            )
            if self._kind is Y4M:
                period = 1 / self._encoding.header.rate
                self._retimed |= abs(item.time - self._frames * period) > 2 * period
                frame.pts, frame.time_base = self._frames, period
            self._frames += 1
            self._mux(self._video.encode(frame))
        elif encoder := self._encoders.get(item.stream_index):
            self._mux(encoder.encode(item))
        elif item.stream_index in self._streams and (self._kind in (MP4, MOV) or not item.is_discard):
            item.stream = self._streams[item.stream_index]  # only MP4 and MOV can hide a trimmed start
            self._mux([item])

    def finish(self) -> None:
        """Flush the encoders and close the container."""
        self._mux(self._video.encode(None))
        for encoder in self._encoders.values():
            self._mux(encoder.encode(None))
        with self._errors():
            self._output.close()

    def notes(self, source: VideoHeader) -> list[str]:
        """Return a clause for each thing that the source has and the result lacks."""
        notes = [f"its {part} is left out" for part in dict.fromkeys(self._left_behind)]
        result, holder = self._encoding.header, f"{self._encoding.codec} in {self._kind.name}"
        if source.transfer and not result.transfer:
            notes.append(f"its HDR ({hdr.NAMES[source.transfer]}) is tone-mapped to SDR, to fit {holder}")
        elif result.bits < source.bits:
            notes.append(f"its {source.bits} bits are rounded to {result.bits}, to fit {holder}")
        if self._retimed:
            notes.append("its frames are spaced evenly, since Y4M stores no timestamps")
        return notes

    def _mux(self, packets: list[av.Packet[Any]]) -> None:
        with self._errors():
            self._output.mux(packets)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """Reword FFmpeg's errors, so that a full disk is not taken for a damaged source."""
        try:
            yield
        except av.FFmpegError as error:
            if isinstance(error, OSError):
                raise OSError(error.errno, error.strerror) from error
            raise InputError(f"it cannot be written as {self._kind.name} ({error.strerror})") from error


def _is_carried_as_metadata(track: Any, source: VideoReader) -> bool:
    """Whether this is the track in which MP4 and MOV keep a timecode or the chapters' titles."""
    chapters = track.name == "bin_data" and track.frames == len(source.container.chapters()) > 0
    return track.type == "data" and ("timecode" in track.metadata or chapters)


def _describe(track: Any) -> str:
    kind = {
        "video": "cover picture" if Disposition.attached_pic in track.disposition else "second video track",
        "audio": "sound track",
        "subtitle": "subtitle track",
        "attachment": "attachment",
    }.get(track.type)
    handler = track.metadata.get("handler_name", "").strip()
    return kind or f"data track ({handler or 'GPS, motion or the like'})"


def _chapters(source: VideoReader) -> list[Any]:
    """Return the chapters that overlap the selected part, cut to it."""
    chapters = []
    for chapter in source.container.chapters():
        tick = fraction(chapter["time_base"])
        start, end = (
            min(max(t * tick, source.start), source.end) for t in (chapter["start"], chapter["end"])
        )
        if start < end or start == chapter["start"] * tick:
            chapters.append(
                {
                    **chapter,
                    "start": int((start - source.start) / tick),
                    "end": int((end - source.start) / tick),
                }
            )
    return chapters


@contextmanager
def write_video(target: Target, encoding: Encoding) -> Iterator[VideoWriter]:
    """Yield a writer for `target`. A file gets its name only if the block succeeds."""
    kind = target.container
    options = {"strict": "-1"} if kind is Y4M else {}  # Y4M above 8 bits is FFmpeg's own extension
    with ExitStack() as stack:
        if isinstance(target.place, Path):
            temporary = stack.enter_context(
                publish(target.place, overwrite=target.overwrite, mode=target.mode)
            )
            file: str | BinaryIO = f"file:{temporary}"  # so that no folder's name is taken for a protocol
            options |= {"movflags": "+faststart"} if kind in (MP4, MOV) else {}
        else:
            # A pipe cannot be rewound to write an index, and its reader is waiting: times are in µs and ms.
            file = target.place
            options |= {"flush_packets": "1", "max_interleave_delta": "500000"}
            if kind in (MP4, MOV):
                options |= {"movflags": "+delay_moov+default_base_moof", "frag_duration": "200000"}
            elif kind in (MKV, WEBM):
                options |= {"cluster_time_limit": "1"}
        output = av.open(file, "w", kind.muxer, container_options=options)
        try:
            writer = VideoWriter(output, kind, encoding)
            yield writer
            writer.finish()
        finally:
            with suppress(av.FFmpegError, OSError):  # the first error is the one to report
                output.close()
