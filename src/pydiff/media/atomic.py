"""Files that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_unfinished: set[Path] = set()


@contextmanager
def atomic_path(path: str | Path, *, mode: int = 0o666) -> Iterator[Path]:
    """Yield a hidden file beside `path` that takes its name if the block succeeds, and is removed if not.

    Missing folders are made. `mode` is cut down by the umask, as for any new file.
    """
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.urandom(8).hex()}.partial{path.suffix}")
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
