"""From files and folders to a list of jobs, none of which can harm an input."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypedDict

from pydiff.batch import naming
from pydiff.batch.ledger import Ledgers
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
from pydiff.video.settings import VideoSettings


@dataclass(frozen=True)
class Job:
    """One input, and the names that its result and its before-and-after picture will have."""

    input: Path
    output: Path
    comparison: Path | None
    header: Header
    overwrite: bool
    in_ledger: bool
    """Whether the result is to be recorded in the ledger of its folder."""
    looks: tuple[Path | None, ...] = ()
    """The names for a photo's looks after the first, which is `output`; `None` for one that is done."""

    @property
    def files(self) -> list[Path]:
        """All that the job may write, its result first."""
        return [path for path in (self.output, self.comparison, *self.looks) if path]

    @property
    def mode(self) -> int:
        """The result's permissions: a private input stays private."""
        return self.input.stat().st_mode & 0o666 | 0o600


@dataclass(frozen=True)
class FileResult:
    """What became of one input."""

    input: Path
    status: Literal["enhanced", "skipped", "failed"]
    output: Path | None = None
    comparison: Path | None = None
    message: str | None = None
    """Why the file was skipped or failed, or else its notes. It names the file."""
    seconds: float = 0.0
    notes: tuple[str, ...] = ()
    """What the user should know of a result, above all what it leaves behind. Each is a clause that does not
    name the file, such as "its motion clip is left out", so that a summary can count equal notes."""
    looks: tuple[WrittenLook, ...] = ()
    """The looks after the first, which is `output`."""


class WrittenLook(TypedDict):
    """A look's file, and the options that give it again."""

    output: Path
    temperature: float
    seed: int


class WorkerDiedError(Exception):
    """Workers died while they had a job. It, or any other job that they had, may be the cause."""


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


_Identity = tuple[int, int] | str | None


def _identity(path: Path) -> _Identity:
    """The same for every name of one file: links, and other letter case where that is ignored."""
    try:
        status = path.stat()
    except OSError:
        return None
    if not status.st_ino:  # some network drives number no file
        return naming.name_key(Path(os.path.realpath(path)))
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
    """Each file among `inputs` or in their folders, once. The folder `output` is not searched."""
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


def _requested_formats(format: str | None, paths: Sequence[Path]) -> dict[bool, Format]:
    """`format`, keyed by whether it is for videos. In a mixed batch, the other kind keeps its own format."""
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


def _suffix(path: Path, header: Header, wanted: Format | None, codec: str | None) -> str:
    if isinstance(header, VideoHeader) and not wanted:
        return header.container_suffix(path, codec)
    return naming.result_suffix(path, header, wanted)


def _names_a_file(output: str | Path, inputs: Sequence[Path], format: str | None) -> bool:
    """Whether `output` is the name of the one result, and not of a folder."""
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
        hint = "; --sequence makes one video of photos" if is_video(path) else ""
        raise InputError(f"{output}: the output must be a folder here, and this names a file{hint}")
    return False


def _skip_finished(job: Job, ledgers: Ledgers) -> FileResult:
    """The outcome, under `--skip-existing`, for a job whose output exists."""
    exists = f"{job.output} exists"
    if ledgers.is_result_of(job.output, job.input):
        return _skipped(job.input, exists, job.output)
    if ledgers.sources_of(job.output):  # only a name that the user chose is not numbered instead
        return _failed(job.input, f"{job.output} is the result of another input; choose another name")
    note = "its output has no record of which input it came from"
    return replace(_skipped(job.input, f"{exists}; {note}", job.output), notes=(note,))


def _check_outputs(
    job: Job, originals: set[_Identity], ledgers: Ledgers, skip_existing: bool
) -> Job | FileResult:
    """The job if it may write its files, or else the reason why not."""
    for path in job.files:
        if not os.path.lexists(path):
            continue
        if path.is_dir():
            return _failed(job.input, f"{path} is a folder")
        if skip_existing and _identity(path) != _identity(job.input):
            if path == job.output:
                return _skip_finished(job, ledgers)
            if path == job.comparison:
                job = replace(job, comparison=None)
            else:
                job = replace(job, looks=tuple(None if look == path else look for look in job.looks))
            continue
        if _identity(path) in originals:
            return _failed(job.input, f"{path} is an input, and an input is never replaced")
        if not job.overwrite:
            return _failed(job.input, f"{path} exists; use --overwrite or --skip-existing")
    return job


def check_job(job: Job, inputs: Sequence[Path], skip_existing: bool) -> Job | FileResult:
    """Return a job that reads all of `inputs` if it may write its files, or else the reason why not."""
    return _check_outputs(job, set(map(_identity, inputs)) - {None}, Ledgers(), skip_existing)


def list_jobs(
    inputs: Sequence[Path],
    output: str | Path | None,
    video: VideoSettings,
    *,
    format: str | None,
    compare: bool,
    overwrite: bool,
    skip_existing: bool,
    looks: int = 1,
) -> list[Job | FileResult]:
    """Return for each file, in order, a job or the reason that there is none.

    The arguments are those of `enhance_files`. This reads the files' headers and writes nothing.
    """
    target = None if output is None else Path(output)
    to_file = output is not None and _names_a_file(output, inputs, format)

    entries = _find(inputs, target)
    files = [entry for entry in entries if isinstance(entry, _Found)]
    requested = _requested_formats(format, [file.path for file in files])
    earlier = set() if target else naming.earlier_results([file.path for file in files])
    originals = {_identity(f.path) for f in files if f.named or f.path not in earlier} - {None}

    outcomes: dict[Path, Job | FileResult] = {}
    headers: dict[Path, Header] = {}
    preferred = []
    for file in files:
        path = file.path
        header = _skipped(path, "it is the result of an earlier run") if path in earlier else _header(file)
        if isinstance(header, FileResult):
            outcomes[path] = header
            continue
        headers[path] = header
        suffix = _suffix(path, header, requested.get(is_video(path)), video.codec)
        preferred.append((target / file.relative if target else path).with_suffix(suffix))

    ledgers, mark = Ledgers(), "" if target else naming.ENHANCED
    if target and to_file:
        outputs = [target] * len(headers)
    else:
        outputs = naming.result_names(list(headers), preferred, mark, ledgers, resuming=skip_existing)
    # A ledger would be clutter beside one file whose result the user named, or is named just like it.
    lone = len(files) == 1 and files[0].named and (to_file or preferred == [files[0].path])
    comparisons = naming.comparison_names(outputs, mark) if compare else [None] * len(outputs)
    names = zip(outputs, comparisons, naming.look_names(outputs, mark, looks), strict=True)
    for (path, header), (name, comparison, others) in zip(headers.items(), names, strict=True):
        job = Job(path, name, comparison, header, overwrite, skip_existing or not lone, others)
        outcomes[path] = _check_outputs(job, originals, ledgers, skip_existing)
    return [outcomes[entry.path] if isinstance(entry, _Found) else entry for entry in entries]
