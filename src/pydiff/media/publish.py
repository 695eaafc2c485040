"""Writing a file so that it appears whole or not at all, and replaces nothing unless that is asked for."""

import errno
import math
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_unfinished: dict[Path, int] = {}  # temporary files and their processes; a fork inherits its parent's


def _temporary_prefix(path: Path) -> str:
    """The start of every temporary name for `path`. It is a checksum because the name may be too long.

    It has no leading dot: Samba marks such a file as hidden, and the mark outlasts a rename.
    """
    return f"pydiff-{zlib.crc32(os.fsencode(path.name)):08x}"


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))


def _rename_without_replacing(temporary: Path, path: Path) -> None:
    """Give a file its final name. The file system tests that the name is free, so no race is possible."""
    if os.name == "nt":
        temporary.rename(path)  # never replaces on Windows
        return
    try:
        path.hardlink_to(temporary)
    except OSError:
        # FAT and many network drives have no hard links, so reserve the name with an empty file.
        # This also raises FileExistsError if the link failed because the name is taken.
        path.touch(exist_ok=False)
        try:
            temporary.replace(path)
        except BaseException:
            path.unlink()
            raise


@contextmanager
def _temporary_for(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """Yield an empty file beside `path`, and remove it afterwards unless it has been renamed."""
    temporary = path.with_name(f"{_temporary_prefix(path)}-{os.urandom(6).hex()}.partial")
    _unfinished[temporary] = os.getpid()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary.touch(mode, exist_ok=False)
        yield temporary
    except OSError as error:
        if error.errno and error.filename in (None, str(temporary)):  # name the file that the user knows
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        with suppress(OSError):  # it was renamed, or never made
            temporary.unlink()
        del _unfinished[temporary]


def _flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file)


@contextmanager
def publish(path: str | Path, *, overwrite: bool = False, mode: int = 0o666) -> Iterator[Path]:
    """Yield an empty temporary file that becomes `path` if the block succeeds, and is removed if not.

    The temporary file is in the folder of `path`, which is made if it is missing. Its name ends in
    `.partial`, so a writer must be told the format. It is flushed to the disk before it takes its name.

    Unless `overwrite` is true, a file at `path` raises `FileExistsError`, whether it was there at the start
    or appeared meanwhile. `mode` gives the permissions, less the umask.
    """
    path = Path(path)
    if not overwrite:
        _refuse_existing(path)  # before the work of writing is spent
    with _temporary_for(path, mode) as temporary:
        yield temporary
        _flush_to_disk(temporary)
        if overwrite:
            temporary.replace(path)
        else:
            _rename_without_replacing(temporary, path)


def replace_together(files: Mapping[Path, bytes], remove: Sequence[Path] = ()) -> None:
    """Write `files` over any that exist, and delete those in `remove`, as one change.

    Nothing is renamed until every file is on the disk. The renames are in the order of `files`, and are
    completed even if Ctrl-C or SIGTERM arrives among them.
    """
    with ExitStack() as stack:
        temporaries = {}
        for path, contents in files.items():
            temporary = temporaries[path] = stack.enter_context(_temporary_for(path))
            temporary.write_bytes(contents)
            _flush_to_disk(temporary)

        def commit() -> None:
            for path, temporary in temporaries.items():
                if temporary.exists():
                    temporary.replace(path)
            for path in remove:
                path.unlink(missing_ok=True)

        try:
            commit()
        except BaseException:
            commit()
            raise


def discard_unfinished() -> None:
    """Remove what other threads are still writing, before the process exits without waiting for them."""
    for temporary, process_id in list(_unfinished.items()):
        if process_id == os.getpid():
            with suppress(OSError):
                temporary.unlink()


def discard_leftovers(paths: Iterable[Path], *, older_than: float = math.inf) -> None:
    """Remove the temporary files that killed processes left while they were writing any of `paths`.

    Those changed since the Unix time `older_than` are spared, as another process may be writing them.
    """
    prefixes = {(path.parent, _temporary_prefix(path)) for path in paths}
    for folder in {folder for folder, _ in prefixes}:
        for leftover in folder.glob("pydiff-*.partial"):
            with suppress(OSError):
                if (folder, leftover.name.rpartition("-")[0]) in prefixes and (
                    leftover.stat().st_mtime < older_than
                ):
                    leftover.unlink()
