"""Files that appear whole or not at all."""

import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_unfinished: set[Path] = set()


def _prefix(path: Path) -> str:
    return f".{zlib.crc32(os.fsencode(path.name)):08x}-"


@contextmanager
def atomic_path(path: str | Path, *, mode: int = 0o666) -> Iterator[Path]:
    """Yield a hidden file beside `path` that takes its name if the block succeeds, and is removed if not.

    Missing folders are made. `mode` is cut down by the umask, as for any new file.
    """
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{_prefix(path)}{os.urandom(6).hex()}.partial{path.suffix}")
    _unfinished.add(temporary)
    try:
        temporary.touch(mode, exist_ok=False)
        yield temporary
        temporary.replace(path)
    except OSError as error:
        if error.errno and error.filename in (None, str(temporary)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        _unfinished.discard(temporary)
        with suppress(OSError):  # renamed, or never made
            temporary.unlink()


def discard_unfinished() -> None:
    """Remove what other threads are still writing, before the process exits without waiting for them."""
    for temporary in list(_unfinished):
        with suppress(OSError):
            temporary.unlink()


def discard_leftovers(paths: Iterable[Path]) -> None:
    """Remove what killed processes left of their attempts to write these files."""
    prefixes = {(path.parent, _prefix(path)) for path in paths}
    for folder in {folder for folder, _ in prefixes}:
        for leftover in folder.glob(".*-*.partial*"):
            if (folder, leftover.name.partition("-")[0] + "-") in prefixes:
                leftover.unlink(missing_ok=True)
