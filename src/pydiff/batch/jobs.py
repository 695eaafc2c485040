"""From files and folders to a list of jobs, none of which can harm an input."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydiff.batch import naming
from pydiff.errors import InputError, PyDiffError, needs_extra
from pydiff.media.formats import Format, is_image, writable_format
from pydiff.media.photo import Header
from pydiff.media.reading import read_header
from pydiff.video.formats import (
    VideoHeader,
    find_container,
    is_listed_video,
    is_video,
    writable_container,
)


@dataclass(frozen=True)
class Job:
    input: Path
    output: Path
    comparison: Path | None
    header: Header
    overwrite: bool

    @property
    def mode(self) -> int:
        """The result's permissions: a private input stays private."""
        return self.input.stat().st_mode & 0o666 | 0o600


@dataclass(frozen=True)
class FileResult:
    input: Path
    status: Literal["enhanced", "skipped", "failed"]
    output: Path | None = None
    comparison: Path | None = None
    message: str | None = None
    """Why the file was skipped or failed. It names the file."""
    seconds: float = 0.0


@dataclass(frozen=True)
class _Found:
    path: Path
    relative: Path
    """Its place in an output folder."""
    named: bool
    """Given by name, not met in a folder."""


def _failed(path: Path, cause: str | None) -> FileResult:
    return FileResult(path, "failed", message=f"{path}: {cause}")


def _skipped(path: Path, cause: str, output: Path | None = None) -> FileResult:
    return FileResult(path, "skipped", output, message=f"{path}: {cause}")


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file: links, and other letter case where that is ignored."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _walk(folder: Path, relative: Path, output: Path | None) -> Iterator[_Found | FileResult]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield _failed(folder, error.strerror)
        return
    for entry in entries:
        path = folder / entry.name
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for what it may not inspect)
            if is_image(path) or is_listed_video(path):
                yield _Found(path, relative / entry.name, named=False)
        elif entry.name.startswith(".") or (output and _identity(path) == _identity(output)):
            continue
        elif entry.is_symlink():
            yield _skipped(path, "a link to a folder is followed only when it is given as an input")
        else:
            yield from _walk(path, relative / entry.name, output)


def _find(inputs: Sequence[Path], output: Path | None) -> list[_Found | FileResult]:
    entries: dict[Path, _Found | FileResult] = {}
    for given in inputs:
        found: list[_Found | FileResult] = [_Found(given, Path(given.name), named=True)]
        if given.is_dir():
            found = list(_walk(given, Path(given.resolve().name if len(inputs) > 1 else ""), output))
        for entry in found or [_failed(given, "no photos or videos in this folder")]:
            path = entry.path if isinstance(entry, _Found) else entry.input
            entries.setdefault(Path(os.path.realpath(path.parent), path.name), entry)
    return list(entries.values())


def _writable(format: str, video: bool) -> Format:
    return writable_container(format) if video else writable_format(format)


def _wanted(format: str | None, paths: Sequence[Path]) -> dict[bool, Format]:
    """`format`, under whether it is for videos. Among files of both kinds, the other kind keeps its own."""
    if not format:
        return {}
    kinds = {is_video(path) for path in paths}
    video = kinds.pop() if len(kinds) == 1 else find_container(format) is not None
    return {video: _writable(format, video)}


def _header(found: _Found) -> Header | FileResult:
    path = found.path
    try:
        if not is_video(path):
            return read_header(path)
        with needs_extra("video", f"{path}: video"):
            from pydiff.video.reading import read_video_header
        return read_video_header(path)
    except PyDiffError as error:
        # A phone's folder holds clips, and its photos must not fail for the lack of an extra.
        optional = is_video(path) and not found.named and isinstance(error.__cause__, ModuleNotFoundError)
        return FileResult(path, "skipped" if optional else "failed", message=str(error))


def _suffix(path: Path, header: Header, wanted: Format | None) -> str:
    if isinstance(header, VideoHeader) and not wanted:
        return header.container_suffix(path)
    return naming.result_suffix(path, header, wanted)


def _names_a_file(output: str | Path, inputs: Sequence[Path], format: str | None) -> bool:
    path = Path(output)
    if path.is_dir():
        return False
    if (
        len(inputs) == 1
        and not inputs[0].is_dir()
        and path.suffix
        and not str(output).endswith(("/", os.sep))
    ):
        try:
            own = _writable(path.suffix, is_video(inputs[0]))
        except InputError as error:
            raise InputError(f"{path}: {error}, or end the name with / for a folder") from error
        if format and _writable(format, is_video(inputs[0])) is not own:
            raise InputError(f"{path}: the name disagrees with the format '{format}'")
        return True
    if path.exists() or ((is_image(path) or is_video(path)) and not str(output).endswith(("/", os.sep))):
        raise InputError(f"{output}: the output must be a folder here, and this names a file")
    return False


def _vetted(
    job: Job, originals: set[tuple[int, int] | None], overwrite: bool, skip_existing: bool
) -> Job | FileResult:
    for path in (job.output, job.comparison):
        if path is None or not os.path.lexists(path):
            continue
        if skip_existing and _identity(path) != _identity(job.input):
            if path == job.output:
                return _skipped(job.input, f"{path} exists", path)
            return Job(job.input, job.output, None, job.header, overwrite)
        if _identity(path) in originals:
            return _failed(job.input, f"{path} is an input, and an input is never replaced")
        if path.is_dir():
            return _failed(job.input, f"{path} is a folder")
        if not overwrite:
            return _failed(job.input, f"{path} exists; use --overwrite or --skip-existing")
    return job


def plan_files(
    inputs: Sequence[Path],
    output: str | Path | None,
    *,
    format: str | None,
    compare: bool,
    overwrite: bool,
    skip_existing: bool,
) -> list[Job | FileResult]:
    """For each file in order, a job, or the reason that there is none. Reads headers and writes nothing."""
    if overwrite and skip_existing:
        raise InputError("--overwrite and --skip-existing exclude each other")
    folder = None if output is None else Path(output)
    to_file = output is not None and _names_a_file(output, inputs, format)

    entries = _find(inputs, folder)
    files = [entry for entry in entries if isinstance(entry, _Found)]
    wanted = _wanted(format, [file.path for file in files])
    earlier = set() if folder else naming.earlier_results([file.path for file in files])
    originals = {_identity(f.path) for f in files if f.named or f.path not in earlier} - {None}

    planned: dict[Path, Job | FileResult] = {}
    headers: dict[Path, Header] = {}
    wishes = []
    for file in files:
        path = file.path
        if path in earlier:
            planned[path] = _skipped(path, "it is the result of an earlier run")
            continue
        header = _header(file)
        if isinstance(header, FileResult):
            planned[path] = header
            continue
        headers[path] = header
        suffix = _suffix(path, header, wanted.get(is_video(path)))
        place = folder / file.relative if folder else path
        wishes.append(folder if folder and to_file else place.with_suffix(suffix))

    mark = "" if folder else naming.ENHANCED
    outputs = naming.result_names(list(headers), wishes, mark)
    comparisons = naming.comparison_names(outputs, mark) if compare else [None] * len(outputs)
    for (path, header), name, comparison in zip(headers.items(), outputs, comparisons, strict=True):
        planned[path] = _vetted(
            Job(path, name, comparison, header, overwrite), originals, overwrite, skip_existing
        )
    return [planned[entry.path] if isinstance(entry, _Found) else entry for entry in entries]
