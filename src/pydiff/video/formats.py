"""The video containers, and what each is given to hold. Importing this does not load PyAV."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydiff.errors import InputError
from pydiff.media.formats import Format
from pydiff.media.photo import Header


@dataclass(frozen=True, kw_only=True)
class Container(Format):
    signature: bytes = b""  # FFmpeg tells them apart
    muxer: str
    copies: str
    """A pattern for the sound and subtitle codecs that go into it as they are."""
    encoders: tuple[str, str] = ("libx264", "aac")
    """For pictures, and for any other sound."""

    def holds(self, codec: str) -> bool:
        return bool(re.fullmatch(self.copies, codec))


_SOUND = "aac|mp3|e?ac3|alac"
_PCM = "pcm_(s16|s24|s32|f32)le"
_SUBTITLES = "subrip|ass|webvtt|dvd_subtitle|dvb_subtitle|hdmv_pgs_subtitle"
MP4 = Container(
    "MP4", (".mp4", ".m4v"), muxer="mp4", bits=10, copies=f"{_SOUND}|opus|flac|pcm_s(16|24)be|mov_text"
)
MOV = Container("MOV", (".mov",), muxer="mov", bits=10, copies=f"{_SOUND}|{_PCM}|pcm_s(16|24|32)be|mov_text")
MKV = Container(
    "MKV",
    (".mkv",),
    muxer="matroska",
    bits=16,
    copies=f"{_SOUND}|{_PCM}|mp2|opus|vorbis|flac|dts|truehd|{_SUBTITLES}",
)
WEBM = Container(
    "WebM", (".webm",), muxer="webm", bits=8, copies="opus|vorbis|webvtt", encoders=("libvpx-vp9", "libopus")
)

CONTAINERS = {suffix: container for container in (MP4, MOV, MKV, WEBM) for suffix in container.suffixes}
_ONLY_READ = (".avi", ".mts", ".m2ts", ".ts", ".mpg", ".mpeg", ".3gp", ".wmv", ".flv")
DEMUXERS = "mov,matroska,avi,mpegts,mpeg,asf,flv"
"""Those of the suffixes above. None of them is a playlist, which could name other files or URLs."""


@dataclass(frozen=True, kw_only=True)
class VideoHeader(Header):
    """`bits` is the codec's own depth, and `frames` an estimate: 0 if there is none."""

    chroma: str
    """420, 422 or 444."""
    colors: dict[str, Any]
    """The colour tags for the result, under PyAV's names."""
    display: tuple[int, ...] | None
    """The matrix that turns or mirrors the picture on the screen."""
    interlaced: bool
    subtitles: tuple[str, ...]

    def container_suffix(self, source: Path) -> str:
        """The source's own suffix, unless its container is only read or would lose depth or subtitles."""
        own = CONTAINERS.get(source.suffix.lower())
        fits = (c for c in (own or MP4, MKV) if c.bits >= self.bits and all(map(c.holds, self.subtitles)))
        container = next(fits, own or MP4)
        return source.suffix if container is own else container.suffixes[0]


def is_video(path: Path) -> bool:
    return path.suffix.lower() in (*CONTAINERS, *_ONLY_READ)


def is_listed_video(path: Path) -> bool:
    """Whether a search of a folder takes it: not hidden, and not `.ts`, which is more often TypeScript."""
    return is_video(path) and not path.name.startswith(".") and path.suffix != ".ts"


def find_container(suffix: str) -> Container | None:
    """The container for a suffix such as `.MP4`, or a bare name such as `mkv`."""
    return CONTAINERS.get("." + suffix.lower().removeprefix("."))


def writable_container(suffix: str) -> Container:
    if container := find_container(suffix):
        return container
    raise InputError(f"cannot write a video in the format '{suffix}'; choose from mp4, mov, mkv, webm")
