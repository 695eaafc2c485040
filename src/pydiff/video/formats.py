"""Video containers and codecs, and what each can hold. Importing this does not load PyAV."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from pydiff.errors import InputError
from pydiff.media import hdr
from pydiff.media.formats import Format
from pydiff.media.photo import Header


class Codec(NamedTuple):
    encoder: str
    """FFmpeg's name for the encoder."""
    bits: int
    """The greatest depth that it stores."""


CODECS = {
    "h264": Codec("libx264", 10),
    "h265": Codec("libx265", 12),
    "av1": Codec("libsvtav1", 10),
    "vp9": Codec("libvpx-vp9", 8),
    "ffv1": Codec("ffv1", 16),
    "raw": Codec("rawvideo", 16),
}


@dataclass(frozen=True, kw_only=True)
class Container(Format):
    """A kind of video file. `bits` is the greatest depth that it gets when no codec is asked for."""

    signature: bytes = b""  # FFmpeg tells them apart
    muxer: str
    codecs: tuple[str, ...]
    """The keys of `CODECS` that it holds, the usual one first."""
    copies: str
    """A pattern for the sound and subtitle codecs that go into it as they are."""
    sound_encoder: str | None = "aac"
    """The encoder for any other sound, or `None` if it holds no sound."""
    tags: bool = True
    """Whether it can say that a picture is HDR."""
    rotation: bool = True
    """Whether it can say that a picture is to be shown turned."""

    def holds(self, codec: str) -> bool:
        """Return whether sound or subtitles in this codec can be copied into it."""
        return bool(re.fullmatch(self.copies, codec))


_SOUND = "aac|mp3|e?ac3|alac"
_PCM = "pcm_(s16|s24|s32|f32)le"
_SUBTITLES = "subrip|ass|webvtt|dvd_subtitle|dvb_subtitle|hdmv_pgs_subtitle"
MP4 = Container(
    "MP4",
    (".mp4", ".m4v"),
    muxer="mp4",
    bits=10,
    codecs=("h264", "h265", "av1", "vp9"),
    copies=f"{_SOUND}|opus|flac|pcm_s(16|24)be|mov_text",
)
MOV = Container(
    "MOV",
    (".mov",),
    muxer="mov",
    bits=10,
    codecs=("h264", "h265"),
    copies=f"{_SOUND}|{_PCM}|pcm_s(16|24|32)be|mov_text",
)
MKV = Container(
    "MKV",
    (".mkv",),
    muxer="matroska",
    bits=16,
    codecs=("h264", "h265", "av1", "vp9", "ffv1"),
    copies=f"{_SOUND}|{_PCM}|mp2|opus|vorbis|flac|dts|truehd|{_SUBTITLES}",
)
WEBM = Container(
    "WebM",
    (".webm",),
    muxer="webm",
    bits=8,
    codecs=("vp9", "av1"),
    copies="opus|vorbis|webvtt",
    sound_encoder="libopus",
)
TS = Container(
    "MPEG-TS",
    (".ts",),
    muxer="mpegts",
    bits=10,
    codecs=("h264", "h265"),
    copies="aac|mp[23]|e?ac3|dvb_subtitle",
    rotation=False,
)
NUT = Container(
    "NUT",
    (".nut",),
    muxer="nut",
    bits=16,
    codecs=("raw", "ffv1"),
    copies=f"{_SOUND}|{_PCM}|mp2|opus|vorbis|flac",
    sound_encoder="pcm_f32le",
    tags=False,
    rotation=False,
)
Y4M = Container(
    "Y4M",
    (".y4m",),
    muxer="yuv4mpegpipe",
    bits=16,
    codecs=("raw",),
    copies="",
    sound_encoder=None,
    tags=False,
    rotation=False,
)

_FOR_FILES = (MP4, MOV, MKV, WEBM)  # the others suit pipes, and a file gets them only on request
CONTAINERS = {suffix: kind for kind in (*_FOR_FILES, TS, NUT, Y4M) for suffix in kind.suffixes}
_ONLY_READ = (".avi", ".mts", ".m2ts", ".mpg", ".mpeg", ".3gp", ".wmv", ".flv")
_BARE = (".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg")
VIDEO_SUFFIXES = (*CONTAINERS, *_ONLY_READ, *_BARE)
DEMUXERS = "mov,matroska,avi,mpegts,mpeg,asf,flv,nut,yuv4mpegpipe,h264,hevc,mjpeg,jpeg_pipe,png_pipe"
"""Those for the suffixes above and for piped pictures. None is a playlist, which could name files or URLs."""


@dataclass(frozen=True, kw_only=True)
class VideoHeader(Header):
    """What is known of a clip from its first frame.

    `bits` is the codec's own depth, and `frames` an estimate: 0 if there is none.
    """

    rate: Fraction
    """The nominal number of frames a second."""
    time_base: Fraction
    """The seconds in one tick of its timestamps."""
    chroma: str
    """The chroma subsampling: 420, 422 or 444."""
    colors: dict[str, int]
    """The colour tags, under PyAV's names."""
    aspect: Fraction | None = None
    """The width of a pixel over its height."""
    display: tuple[int, ...] | None = None
    """The matrix that turns or mirrors the picture on the screen."""
    interlaced: bool = False
    subtitles: tuple[str, ...] = ()
    """The codec of each subtitle track."""
    lossless: bool = False
    """Whether its frames are stored uncompressed or in FFV1."""
    files: tuple[Path, ...] = ()
    """The photos that are its frames, if it is a sequence of them."""
    side_data: dict[str, bytes] = field(default_factory=dict)
    """FFmpeg's structures that describe the picture, under their names in `AVFrameSideDataType`."""

    @property
    def transfer(self) -> int | None:
        """`hdr.PQ` or `hdr.HLG`, or `None` for SDR."""
        return self.colors["color_trc"] if self.colors["color_trc"] in hdr.NAMES else None

    def container_suffix(self, source: Path, codec: str | None = None) -> str:
        """Return the suffix for the result of `source` when no format is asked for.

        It is the source's own, unless that container is only read, cannot hold `codec`, or would lose depth
        or subtitles.
        """
        own = CONTAINERS.get(source.suffix.lower())
        choices = [own if own in _FOR_FILES else MP4, MP4, MKV, NUT]
        choices = [
            kind for kind in choices if kind and (kind is not NUT if codec is None else codec in kind.codecs)
        ]
        fits = (c for c in choices if (codec or c.bits >= self.bits) and all(map(c.holds, self.subtitles)))
        container = next(fits, choices[0])
        return source.suffix if container is own else container.suffixes[0]


def is_video(path: Path) -> bool:
    """Return whether the name has a video's suffix."""
    return path.suffix.lower() in VIDEO_SUFFIXES


def is_listed_video(path: Path) -> bool:
    """Return whether a search of a folder takes it: not hidden, and not `.ts`, which is often TypeScript."""
    return is_video(path) and not path.name.startswith(".") and path.suffix != ".ts"


def find_container(suffix: str) -> Container | None:
    """Return the container for a suffix such as `.MP4` or a bare name such as `mkv`, if it can be written."""
    return CONTAINERS.get("." + suffix.lower().removeprefix("."))


def writable_container(suffix: str) -> Container:
    """Return what `find_container` does, but raise `InputError` in place of `None`."""
    if container := find_container(suffix):
        return container
    names = ", ".join(dict.fromkeys(kind.suffixes[0][1:] for kind in CONTAINERS.values()))
    raise InputError(f"cannot write a video in the format '{suffix}'; choose from {names}")
