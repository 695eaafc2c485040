"""`pydiff enhance` with `-` for stdin or stdout: one photo, or a video that is streamed frame by frame."""

import io
import os
import re
import sys
from collections.abc import Buffer, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, cast

from pydiff.batch.naming import default_suffix
from pydiff.errors import InputError, needs_extra, printable
from pydiff.inference.enhancer import Enhancer
from pydiff.inference.keywords import OptionValues
from pydiff.media.formats import identify, writable_format
from pydiff.media.images import decode_photo, encode_photo, read_photo, write_photo
from pydiff.media.light import edit_photo
from pydiff.media.photo import Header
from pydiff.media.reading import open_regular
from pydiff.media.writing import check_quality
from pydiff.video.formats import MKV, NUT, TS, Y4M, find_container, is_video, writable_container
from pydiff.video.settings import VideoSettings
from pydiff.video.stream import Stream

_DASH = Path("-")
_SIGNATURE_BYTES = 64  # enough for `identify`
_CHUNK_BYTES = 1 << 20
_BROKEN_PIPE_STATUS = 141  # what a shell reports for a program that SIGPIPE has ended
# The end of one JPEG or PNG, followed by the start of another.
_NEXT_PICTURE = re.compile(rb"\xff\xd9\xff\xd8\xff|IEND.{4}\x89PNG", re.DOTALL)


def check_usage(inputs: Sequence[Path], output: str | None, other_flags: Mapping[str, object]) -> None:
    """Raise `InputError` unless the arguments suit a pipe. `other_flags` are those that must not be set."""
    if len(inputs) > 1 or (inputs[0] != _DASH and inputs[0].is_dir()):
        raise InputError("with -, there is one photo or video in and one out")
    if flag := next((flag for flag, value in other_flags.items() if value), None):
        raise InputError(f"{flag} does not work with -")
    if inputs[0] == _DASH and sys.stdin.isatty():
        raise InputError("stdin is a terminal; pipe a photo or a video into it")
    if output in (None, "-"):
        if sys.stdout.isatty():
            raise InputError("stdout is a terminal; pipe it into a program, or name a file with -o")
    elif Path(output).is_dir() or not Path(output).suffix:
        raise InputError(
            f"{output}: stdin has no name, so the output must be a file name with a suffix, or -"
        )
    elif Path(output).exists() and os.path.samestat(Path(output).stat(), os.fstat(sys.stdin.fileno())):
        raise InputError(f"{output} is the input, and an input is never replaced")


class _Stdin(io.RawIOBase):
    """Stdin with a look at its first bytes. A read returns what has arrived, and waits for no more."""

    def __init__(self) -> None:
        self._file = io.FileIO(sys.stdin.fileno(), closefd=False)
        self.start = b""
        while len(self.start) < _SIGNATURE_BYTES and (
            more := self._file.read(_SIGNATURE_BYTES - len(self.start))
        ):
            self.start += more
        self._unread = io.BytesIO(self.start)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._unread.readinto(buffer) or self._file.readinto(buffer)

    def for_video(self) -> BinaryIO:
        """Return the stream from its start, as a file that can seek if stdin is redirected from one."""
        whole_file = self._file.seekable() and self._file.tell() == len(self.start)
        if whole_file:
            self._file.seek(0)
        return cast(BinaryIO, self._file if whole_file else self)

    def read_one_photo(self) -> bytes:
        """Return all the bytes, unless they turn out to be picture after picture, which may never end."""
        data = bytearray()
        while chunk := self.read(_CHUNK_BYTES):
            data += chunk
            # A phone's JPEG may have further pictures appended, and then announces them in an MPF segment.
            if _NEXT_PICTURE.search(data, max(len(data) - len(chunk) - 16, 0)) and b"MPF\0" not in data:
                raise InputError(
                    "stdin: it holds one picture after another; add --rate to take it as a video"
                )
        return bytes(data)


class _Stdout(io.BufferedWriter):
    """Stdout that holds no frame back. A raw file holds none back either, but may write only a part."""

    def write(self, data: Buffer) -> int:
        count = super().write(data)
        self.flush()
        return count


def _is_photo(start: bytes) -> bool:
    try:
        identify(start, "")
    except InputError:
        return False
    return True


@dataclass(frozen=True)
class Piped:
    """One input and one output, of which at least one is `-`. The fields are the command's arguments."""

    input: Path
    output: str | None
    format: str | None
    quality: int | None
    strip_metadata: bool
    overwrite: bool
    video: VideoSettings
    options: OptionValues

    @property
    def _path(self) -> Path | None:
        """The output file, or `None` for stdout."""
        return None if self.output is None or self.output == "-" else Path(self.output)

    def run(self, enhancer: Enhancer, quiet: bool) -> None:
        """Write the result, and print its notes to stderr unless `quiet`."""
        check_quality(self.quality)
        if self._path and os.path.lexists(self._path) and not self.overwrite:
            raise InputError(f"{self._path} exists; use --overwrite")
        # On another thread, since Ctrl-C cannot interrupt FFmpeg while it waits on a pipe.
        thread = ThreadPoolExecutor(1, "pydiff")
        try:
            notes = thread.submit(self._enhance, enhancer).result()
        except BrokenPipeError:  # the reader has had enough, as `head` or a closed player has
            sys.exit(_BROKEN_PIPE_STATUS)
        finally:
            thread.shutdown(wait=False)
        if notes and not quiet:
            name = "stdin" if self.input == _DASH else self.input
            print(printable(f"Note: {name}: {'; '.join(notes)}"), file=sys.stderr)

    def _enhance(self, enhancer: Enhancer) -> tuple[str, ...]:
        stdin = _Stdin() if self.input == _DASH else None
        if stdin and not stdin.start:
            raise InputError("stdin: it is empty")
        wanted = self._path.suffix if self._path else self.format
        if stdin:
            video = not _is_photo(stdin.start) or bool(self.video.rate or find_container(wanted or ""))
        else:
            video = is_video(self.input)
        writable = writable_container if video else writable_format
        if self._path and self.format and writable(self.format) is not writable(self._path.suffix):
            raise InputError(f"{self._path}: the name disagrees with the format '{self.format}'")
        with _Stdout(io.FileIO(sys.stdout.fileno(), "w", closefd=False)) as stdout:
            return (self._enhance_video if video else self._enhance_photo)(enhancer, stdin, wanted, stdout)

    def _enhance_photo(
        self, enhancer: Enhancer, stdin: _Stdin | None, wanted: str | None, stdout: BinaryIO
    ) -> tuple[str, ...]:
        if stdin:
            name = Path("stdin" + identify(stdin.start, "").suffixes[0])
            photo = decode_photo(stdin.read_one_photo(), "stdin")
        else:
            name, photo = self.input, read_photo(self.input)
        height, width, channels = (*photo.pixels.shape, 1)[:3]
        header = Header(width, height, channels, 8 * photo.pixels.itemsize)
        format = writable_format(wanted or default_suffix(name, header))
        photo = edit_photo(photo, partial(enhancer, **self.options))
        settings: dict[str, Any] = {"quality": self.quality, "strip_metadata": self.strip_metadata}
        if self._path:
            return write_photo(photo, self._path, overwrite=self.overwrite, **settings)
        notes = encode_photo(photo, encoded := io.BytesIO(), format, **settings)
        stdout.write(encoded.getbuffer())
        return notes

    def _enhance_video(
        self, enhancer: Enhancer, stdin: _Stdin | None, wanted: str | None, stdout: BinaryIO
    ) -> tuple[str, ...]:
        name = "stdin" if stdin else str(self.input)
        with needs_extra("video", f"{name}: it is not a photo, and video"):
            from pydiff.video.enhance import enhance_video
            from pydiff.video.reading import read_video
            from pydiff.video.writing import Target

        opened = nullcontext(stdin.for_video()) if stdin else open_regular(self.input)
        with opened as file, read_video(file, name, self.video) as source:
            # The input's own container if that was made for pipes, or else the one that holds most.
            own = [kind for kind in (Y4M, NUT, TS) if kind.muxer == source.container.format.name]
            usual = next(kind for kind in (*own, MKV, NUT) if self.video.codec in (None, *kind.codecs))
            return enhance_video(
                source,
                Stream(enhancer, temporal=self.video.temporal, **self.options),
                Target(self._path or stdout, writable_container(wanted) if wanted else usual, self.overwrite),
                codec=self.video.codec,
                quality=self.quality,
                strip_metadata=self.strip_metadata,
            )
