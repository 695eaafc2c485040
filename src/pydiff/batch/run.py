"""Enhancing files and folders, with decoding, inference and encoding overlapped."""

import os
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, filterfalse
from pathlib import Path
from typing import Protocol, Unpack

from pydiff.batch import ledger
from pydiff.batch.jobs import FileResult, Job, WorkerDiedError, WrittenLook, list_jobs
from pydiff.batch.sequence import is_pattern, list_sequence_jobs
from pydiff.errors import InputError, PyDiffError, describe
from pydiff.inference.enhancer import Enhancer
from pydiff.inference.keywords import OptionValues
from pydiff.inference.looks import Look, check_count
from pydiff.inference.options import Options
from pydiff.media.compare import fit_within, side_by_side
from pydiff.media.formats import writable_format
from pydiff.media.images import Photo, read_photo, write_photo
from pydiff.media.light import edit_photo
from pydiff.media.publish import discard_leftovers
from pydiff.media.samples import Pixels
from pydiff.media.writing import check_fits, check_quality
from pydiff.video.formats import VideoHeader, writable_container
from pydiff.video.settings import DEFAULT_RATE, VideoSettings
from pydiff.video.stream import Stream

COMPARISON_SIDE = 2048  # a before-and-after picture is for a screen
_STAGES = 3  # one photo each in decoding, inference and encoding

# The process must stay inside 1 GB at 12 MP and 4 GB at 120 MP. The jobs in flight are allowed what those
# limits leave beside the libraries and one inference: a base, and a share for each pixel of the largest.
_BASE_BYTES, _BYTES_PER_PIXEL = 200e6, 16
_COPIES_HELD = 2.5  # by a job: its input, its result, and part of a third in a codec


@cache
def _inference_lock(process_id: int) -> threading.Lock:
    """Inference fills every core by itself, so a second at the same time would only add its working memory.

    A forked process gets a lock of its own, since its parent's may be held.
    """
    return threading.Lock()


def photo_looks(enhancer: Enhancer, photo: Photo, count: int, **options: Unpack[OptionValues]) -> list[Look]:
    """Return `Enhancer.looks` for a decoded photo, chosen on the samples that the enhancer would be given."""
    looks = []

    def choose(pixels: Pixels) -> Pixels:
        looks.extend(enhancer.looks(pixels, count, **options))
        return pixels

    edit_photo(photo, choose)
    return looks


@dataclass(frozen=True)
class _Work:
    """What is done to each file. It can be sent to another process if its enhancer can."""

    enhancer: Enhancer
    options: OptionValues
    quality: int | None
    strip_metadata: bool
    video: VideoSettings
    stream: Stream | None = None
    """If the photos are the frames of a sequence, the stream that they go through in turn."""

    def __call__(
        self, job: Job, on_frame: Callable[[int, int], object] = lambda done, expected: None
    ) -> FileResult:
        start = time.perf_counter()
        looks: tuple[WrittenLook, ...] = ()
        try:
            source = ledger.fingerprint(job.input) if job.in_ledger else None
            if isinstance(job.header, VideoHeader):
                notes = self._enhance_video(job, job.header, on_frame)
                notes += ("a video gets only one look",) if job.looks else ()
            else:
                notes, looks = self._enhance_photo(job)
            if source:
                ledger.record(job.output, source)
                for extra in filter(None, [job.comparison, *(look["output"] for look in looks)]):
                    ledger.record(extra, "extra")  # so that it passes for no input's result
        except Exception as error:  # one file's failure, whatever it is, must not stop the rest
            message = f"{job.input}: {_cause(error).removeprefix(f'{job.input}: ')}"
            return FileResult(job.input, "failed", message=message, seconds=time.perf_counter() - start)
        remark = f"{job.input}: {'; '.join(notes)}" if notes else None
        seconds = time.perf_counter() - start
        return FileResult(job.input, "enhanced", job.output, job.comparison, remark, seconds, notes, looks)

    def _enhance_video(
        self, job: Job, header: VideoHeader, on_frame: Callable[[int, int], object]
    ) -> tuple[str, ...]:
        """Write the job's files, and return the result's notes."""
        from pydiff.video.enhance import enhance_video
        from pydiff.video.reading import open_video
        from pydiff.video.sequence import SequenceReader
        from pydiff.video.writing import Target

        target = Target(job.output, writable_container(job.output.suffix), job.overwrite, job.mode)
        opened = nullcontext(SequenceReader(header)) if header.files else open_video(job.input, self.video)
        with opened as source:
            return enhance_video(
                source,
                self.new_stream(),
                target,
                replace(target, place=job.comparison) if job.comparison else None,
                codec=self.video.codec,
                quality=self.quality,
                strip_metadata=self.strip_metadata,
                on_frame=on_frame,
            )

    def new_stream(self) -> Stream:
        rate = self.video.rate or DEFAULT_RATE
        return Stream(self.enhancer, rate=rate, temporal=self.video.temporal, **self.options)

    def _enhance_photo(self, job: Job) -> tuple[tuple[str, ...], tuple[WrittenLook, ...]]:
        """Write the job's files, and return the result's notes and its further looks."""
        photo = read_photo(job.input)
        check_fits(photo.pixels, writable_format(job.output.suffix))
        before = fit_within(photo.pixels, COMPARISON_SIDE) if job.comparison else None
        write = partial(write_photo, quality=self.quality, overwrite=job.overwrite, mode=job.mode)
        count = 1 + len(job.looks)
        central, *others = photo_looks(self.enhancer, photo, count, **self.options) if job.looks else [None]
        looks = []
        for path, look in zip(job.looks, others, strict=False):
            if path and look:
                write(self._render(photo, look), path, strip_metadata=self.strip_metadata)
                looks.append(WrittenLook(output=path, **look))
        photo = self._render(photo, central)
        if job.comparison and before is not None:
            both = side_by_side(before, fit_within(photo.pixels, COMPARISON_SIDE))
            write(Photo(both, photo.metadata.only_color()), job.comparison)
        # Last, so that a result on disk means a finished job.
        notes = write(photo, job.output, strip_metadata=self.strip_metadata)
        if len(others) < len(job.looks):
            notes += (f"only {1 + len(others)} of {count} looks, as the rest would be alike",)
        return notes, tuple(looks)

    def _render(self, photo: Photo, look: Look | None) -> Photo:
        options: OptionValues = {**self.options, **look} if look else self.options
        with _inference_lock(os.getpid()):
            return edit_photo(photo, self.stream or partial(self.enhancer, **options))


def _cause(error: Exception) -> str:
    if isinstance(error, FileExistsError) and Path(error.filename).is_file():
        return f"{error.filename} appeared during the run, and was not replaced"
    if isinstance(error, PyDiffError | OSError | MemoryError):
        return describe(error)
    return f"{type(error).__name__}: {error}"


class JobExecutor(Protocol):
    """Where jobs run: on threads of this process, or on a `Cluster`."""

    def has_room_for(self, jobs: Collection[Job]) -> bool:
        """Return whether all these jobs may be in flight at once."""

    def submit(self, work: Callable[[Job], FileResult], job: Job, /) -> Future[FileResult]:
        """Start `work(job)`, and return its future."""


class _LocalExecutor(ThreadPoolExecutor):
    def has_room_for(self, jobs: Collection[Job]) -> bool:
        headers = [job.header for job in jobs]
        held = sum(_COPIES_HELD * h.width * h.height * h.channels * h.bits / 8 for h in headers)
        allowed = _BASE_BYTES + _BYTES_PER_PIXEL * max(h.width * h.height for h in headers)
        return len(jobs) <= _STAGES and held <= allowed


def _completed(jobs: Iterable[Job], work: _Work, executor: JobExecutor) -> Iterator[FileResult]:
    """The results in the order that they are ready. A job is submitted only when there is room for it.

    Jobs whose workers died are tried again at the end, one at a time, so that only the cause fails.
    """
    running: dict[Future[FileResult], Job] = {}
    suspects: list[Job] = []

    def next_done() -> Iterator[FileResult]:
        future = wait(running, return_when=FIRST_COMPLETED).done.pop()
        job = running.pop(future)
        try:
            yield future.result()
        except WorkerDiedError:
            suspects.append(job)

    for job in jobs:
        while running and not executor.has_room_for([*running.values(), job]):
            yield from next_done()
        running[executor.submit(work, job)] = job
    while running:
        yield from next_done()
    for job in suspects:
        try:
            yield executor.submit(work, job).result()
        except WorkerDiedError:
            cause = "every worker that tried it died, perhaps for lack of memory or at Dask's --memory-limit"
            yield FileResult(job.input, "failed", message=f"{job.input}: {cause}")


def enhance_files(
    enhancer: Enhancer,
    inputs: str | Path | Iterable[str | Path],
    output: str | Path | None = None,
    *,
    format: str | None = None,
    quality: int | None = None,
    strip_metadata: bool = False,
    compare: bool = False,
    looks: int = 1,
    overwrite: bool = False,
    skip_existing: bool = False,
    sequence: bool = False,
    start: float = 0.0,
    duration: float | None = None,
    rate: float | None = None,
    codec: str | None = None,
    temporal: bool = True,
    on_start: Callable[[int], object] = lambda total: None,
    on_result: Callable[[FileResult], object] = lambda result: None,
    on_frame: Callable[[Path, int, int], object] = lambda video, done, expected: None,
    cluster: JobExecutor | None = None,
    **options: Unpack[OptionValues],
) -> list[FileResult]:
    """Do what `pydiff enhance` does, and return one result for each file, in the order of the inputs.

    `inputs` are photos, videos or folders of them. `output` is a folder, or a file name for one input.
    Without it, each result is written beside its input. The keywords from `format` to `temporal`, and
    `options`, are the command's options of those names. With a `cluster`, `enhancer` comes from its `load`.

    `on_start` gets the number of results to come, and `on_result` each as it is ready. `on_frame` gets a
    video's path, its frames done, and the number expected or 0. All are called in the calling thread.

    A bad setting raises `InputError` before anything is written; a bad file is a failed result.
    """
    settings = Options(**options)
    if isinstance(enhancer, Enhancer):  # a plain function can stand in for one
        enhancer.check(settings)
    check_quality(quality)
    check_count(looks)
    if overwrite and skip_existing:
        raise InputError("--overwrite and --skip-existing exclude each other")
    video = VideoSettings(start, duration, rate, codec, temporal)
    paths = [Path(inputs)] if isinstance(inputs, str | Path) else [Path(path) for path in inputs]
    if cluster:  # a worker has another working folder
        paths = [path.absolute() for path in paths]
        output = None if output is None else os.path.join(Path.cwd(), output)  # noqa: PTH118 (keeps a last /)
    began = time.time()
    sequence = sequence or any(map(is_pattern, paths))
    if sequence and looks > 1:
        raise InputError("--looks is for single photos; give a sequence one look's --temperature and --seed")
    entries = (list_sequence_jobs if sequence else partial(list_jobs, looks=looks))(
        paths, output, video, format=format, compare=compare, overwrite=overwrite, skip_existing=skip_existing
    )
    on_start(len(entries))
    results = {entry.input: entry for entry in entries if isinstance(entry, FileResult)}
    for result in results.values():
        on_result(result)

    work = _Work(enhancer, options, quality, strip_metadata, video)
    threads = _LocalExecutor(_STAGES, "pydiff")
    jobs = [job for job in entries if isinstance(job, Job)]
    if sequence:
        work = replace(work, stream=work.new_stream())

    def runs_here(job: Job) -> bool:
        """A sequence's frames go in order. A video fills the cores by itself, and here Ctrl-C reaches it."""
        return sequence or (isinstance(job.header, VideoHeader) and not cluster)

    photos = _completed(filterfalse(runs_here, jobs), work, cluster or threads)
    videos = (work(job, partial(on_frame, job.input)) for job in filter(runs_here, jobs))
    try:
        for result in chain(photos, videos):
            results[result.input] = result
            on_result(result)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)  # Ctrl-C does not wait for a large photo
    discard_leftovers((path for job in jobs for path in job.files), older_than=began)
    return [results[entry.input] for entry in entries]
