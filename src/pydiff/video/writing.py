"""Writing a video that keeps its source's timing, colour, sound and subtitles."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import av
from av.container import OutputContainer

from pydiff.errors import InputError
from pydiff.media.publish import publish
from pydiff.video.formats import MKV, MOV, MP4, Container, VideoHeader, writable_container
from pydiff.video.frames import Converter, Frame
from pydiff.video.reading import VideoReader

_QUALITY = 90
_TRACK_TAGS = ("language", "title", "creation_time", "timecode")  # most others describe the old encoding
_STALE_TAGS = ("major_brand", "minor_version", "compatible_brands", "encoder")


def _encoder(container: Container, header: VideoHeader, quality: int) -> tuple[str, str, dict[str, str]]:
    """The codec, its pixel format and its options."""
    bits = next(bits for bits in (8, 10, 12, 16) if bits >= min(header.bits, container.bits))
    codec, chroma, crf = container.encoders[0], header.chroma, 48 - quality / 3
    if bits > 10:
        codec, options = "ffv1", {}
    elif codec == "libx264":
        # Without B-frames, packets are in display order and keep a variable rate's durations.
        options = {"preset": "veryfast", "crf": f"{crf:.1f}", "bf": "0"}
        if header.interlaced:
            options["flags"] = "+ildct+ilme"
        if header.width % 2 or (header.height % 2 and chroma == "420"):
            chroma = "444"  # H.264 cannot halve an odd side
    else:
        options = {"deadline": "realtime", "cpu-used": "7", "row-mt": "1", "crf": f"{1.3 * crf:.0f}"}
    return codec, f"yuv{chroma}p" + (f"{bits}le" if bits > 8 else ""), options


class VideoWriter:
    """`write_video` makes one."""

    def __init__(
        self, output: OutputContainer, kind: Container, source: VideoReader, header: VideoHeader, quality: int
    ) -> None:
        self._output, self._kind, self._source, self._header = output, kind, source, header
        self._converter = Converter(source.video.cctx.height)
        codec, self._format, options = _encoder(kind, header, quality)
        video = output.add_stream(
            codec,
            source.rate,
            options,
            width=header.width,
            height=header.height,
            pix_fmt=self._format,
            time_base=source.video.time_base,
            **header.colors,
        )
        assert isinstance(video, av.VideoStream)
        self._video = video
        if aspect := source.video.sample_aspect_ratio:
            self._video.codec_context.sample_aspect_ratio = aspect
        self._video.set_display_matrix(header.display)
        self._tracks: dict[int, Any] = {source.video.index: self._video}
        self._encoded: list[Any] = [self._video]

    def add_tracks(self) -> None:
        """Sound is copied if it can be, and encoded again if not."""
        for track in self._source.tracks:
            codec = track.cctx.codec.canonical_name
            if self._kind.holds(codec):
                stream = self._output.add_stream_from_template(track)
            elif track.type == "audio":
                layout = av.AudioLayout(f"{track.cctx.channels}c").name
                stream = self._output.add_stream(
                    self._kind.encoders[1], 48000, layout=layout, bit_rate=96000 * track.cctx.channels
                )
                self._encoded.append(stream)
            else:
                raise InputError(
                    f"{self._kind.name} cannot hold its subtitles ({codec}); choose another format"
                )
            stream.disposition = track.disposition
            self._tracks[track.index] = stream
        if self._kind is MKV:
            for font in self._source.container.streams.attachments:
                self._output.add_stream_from_template(font)

    def add_metadata(self) -> None:
        source = self._source.container
        tags = {key: value for key, value in source.metadata.items() if key.lower() not in _STALE_TAGS}
        self._output.metadata.update(tags)
        from_iphone = any(key.startswith("com.apple.") for key in tags)  # its date and place
        if from_iphone and self._kind in (MP4, MOV):
            self._output.container_options["movflags"] += "+use_metadata_tags"
        self._output.set_chapters(source.chapters())
        for index, stream in self._tracks.items():
            stream.metadata.update(
                {k: v for k, v in source.streams[index].metadata.items() if k in _TRACK_TAGS}
            )

    def write(self, item: "Frame | av.Packet[Any]") -> None:
        if isinstance(item, Frame):
            frame = self._converter.from_floats(item, self._format, self._header.colors)
            self._mux(self._video.encode(frame))
        elif (stream := self._tracks[item.stream_index]) in self._encoded:
            for sound in item.decode():
                self._mux(stream.encode(sound))
        elif item.size and (self._kind in (MP4, MOV) or not item.is_discard):  # only they can hide a trim
            item.stream = stream
            self._mux([item])

    def finish(self) -> None:
        for stream in self._encoded:
            self._mux(stream.encode(None))
        with self._errors():
            self._output.close()

    def _mux(self, packets: "list[av.Packet[Any]]") -> None:
        with self._errors():
            self._output.mux(packets)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """So that a full disk is not taken for a damaged source."""
        try:
            yield
        except av.FFmpegError as error:
            if isinstance(error, OSError):
                raise OSError(error.errno, error.strerror) from error
            raise InputError(f"it cannot be written as {self._kind.name} ({error.strerror})") from error


@contextmanager
def write_video(
    path: Path, source: VideoReader, header: VideoHeader, quality: int | None, mode: int, overwrite: bool
) -> Iterator[VideoWriter]:
    """The file appears only if the block succeeds."""
    kind = writable_container(path.suffix)
    flags = {"movflags": "+faststart"} if kind in (MP4, MOV) else {}
    with publish(path, overwrite=overwrite, mode=mode) as temporary:
        # "file:", so that no folder's name is taken for a protocol.
        output = av.open(f"file:{temporary}", "w", kind.muxer, container_options=flags)
        try:
            writer = VideoWriter(output, kind, source, header, quality or _QUALITY)
            yield writer
            writer.finish()
        finally:
            with suppress(av.FFmpegError):  # the first error is the one to report
                output.close()
