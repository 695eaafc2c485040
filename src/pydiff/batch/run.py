"""Enhancing files and folders, with decoding, inference and encoding overlapped."""

import os
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Protocol, Unpack

from pydiff.batch.jobs import FileResult, Job, plan_files
from pydiff.errors import PyDiffError, describe
from pydiff.inference.enhancer import Enhancer
from pydiff.inference.keywords import OptionValues
from pydiff.inference.options import Options
from pydiff.media.compare import shrink, side_by_side
from pydiff.media.formats import writable_format
from pydiff.media.images import Metadata, Photo, read_photo, write_photo
from pydiff.media.light import edit_photo
from pydiff.media.samples import Pixels
from pydiff.media.writing import check_fits, check_quality
from pydiff.video.formats import VideoHeader, is_video
from pydiff.video.stream import Stream

COMPARISON_SIDE = 2048
_STAGES = 3  # one photo each in decoding, inference and encoding

# Inference fills every core by itself, so a second one at the same time would only add its working memory.
_inference = threading.Lock()


@dataclass(frozen=True)
class _Work:
    """What is done to each file. It can be sent to another process if its enhancer can."""

    enhancer: Enhancer
    options: OptionValues
    quality: int | None
    strip_metadata: bool

    def __call__(
        self, job: Job, on_frame: Callable[[int, int], object] = lambda done, expected: None
    ) -> FileResult:
        start = time.perf_counter()
        try:
            if isinstance(job.header, VideoHeader):
                from pydiff.video.enhance import enhance_video

                enhance_video(
                    job.input,
                    job.header,
                    job.output,
                    job.comparison,
                    job.mode,
                    job.overwrite,
                    Stream(self.enhancer, **self.options),
                    self.quality,
                    self.strip_metadata,
                    on_frame,
                )
            else:
                _enhance_photo(job, partial(self.enhancer, **self.options), self.quality, self.strip_metadata)
        except Exception as error:  # one file's failure, whatever it is, must not stop the rest
            known = isinstance(error, PyDiffError | OSError | MemoryError)
            cause = describe(error) if known else f"{type(error).__name__}: {error}"
            message = f"{job.input}: {cause.removeprefix(f'{job.input}: ')}"
            return FileResult(job.input, "failed", message=message, seconds=time.perf_counter() - start)
        return FileResult(
            job.input, "enhanced", job.output, job.comparison, seconds=time.perf_counter() - start
        )


def _enhance_photo(
    job: Job, edit: Callable[[Pixels], Pixels], quality: int | None, strip_metadata: bool
) -> None:
    photo = read_photo(job.input)
    check_fits(photo.pixels, writable_format(job.output.suffix))
    before = shrink(photo.pixels, COMPARISON_SIDE) if job.comparison else None
    with _inference:
        photo = edit_photo(photo, edit)
    mode = job.mode
    if job.comparison and before is not None:
        both = side_by_side(before, shrink(photo.pixels, COMPARISON_SIDE))
        write_photo(
            Photo(both, Metadata(photo.metadata.icc)),
            job.comparison,
            quality=quality,
            overwrite=job.overwrite,
            mode=mode,
        )
    # Last, so that a result on disk means a finished job.
    write_photo(
        photo, job.output, quality=quality, strip_metadata=strip_metadata, overwrite=job.overwrite, mode=mode
    )


class Workers(Protocol):
    """Where jobs run: on threads here, or on a `Cluster`."""

    def fit(self, jobs: Collection[Job]) -> bool:
        """Whether these may be in flight at once."""

    def submit(self, work: Callable[[Job], FileResult], job: Job, /) -> Future[FileResult]: ...


class _Threads(ThreadPoolExecutor):
    def fit(self, jobs: Collection[Job]) -> bool:
        """The process must stay inside 1 GB at 12 MP and 4 GB at 120 MP.

        A job holds its input, its result and part of a third copy in a codec. The allowance is what those
        limits leave beside the libraries and one inference.
        """
        headers = [job.header for job in jobs]
        held = sum(2.5 * h.width * h.height * h.channels * h.bits / 8 for h in headers)
        return len(jobs) <= _STAGES and held <= 200e6 + 16 * max(h.width * h.height for h in headers)


def _completed(jobs: Iterable[Job], work: _Work, workers: Workers) -> Iterator[FileResult]:
    running: dict[Future[FileResult], Job] = {}

    def next_done() -> FileResult:
        future = wait(running, return_when=FIRST_COMPLETED).done.pop()
        del running[future]
        return future.result()

    for job in jobs:
        while running and not workers.fit([*running.values(), job]):
            yield next_done()
        running[workers.submit(work, job)] = job
    while running:
        yield next_done()


def enhance_files(
    enhancer: Enhancer,
    inputs: str | Path | Iterable[str | Path],
    output: str | Path | None = None,
    *,
    format: str | None = None,
    quality: int | None = None,
    strip_metadata: bool = False,
    compare: bool = False,
    overwrite: bool = False,
    skip_existing: bool = False,
    on_start: Callable[[int], object] = lambda total: None,
    on_result: Callable[[FileResult], object] = lambda result: None,
    on_frame: Callable[[Path, int, int], object] = lambda video, done, expected: None,
    cluster: Workers | None = None,
    **options: Unpack[OptionValues],
) -> list[FileResult]:
    """Do what `pydiff enhance` does, and return one result for each file, in the order of the inputs.

    A bad setting raises `InputError` before anything is written; a bad file is a failed result. `on_start`
    gets the number of results to come and `on_result` each as it is ready. `on_frame` gets a video's path,
    its frames done, and the number expected or 0. All are called in the calling thread.
    """
    Options(**options)
    check_quality(quality)
    paths = [Path(inputs)] if isinstance(inputs, str | Path) else [Path(path) for path in inputs]
    if cluster:  # a worker has another working folder
        paths = [path.absolute() for path in paths]
        output = None if output is None else os.path.join(Path.cwd(), output)  # noqa: PTH118 (keeps a last /)
    plan = plan_files(
        paths, output, format=format, compare=compare, overwrite=overwrite, skip_existing=skip_existing
    )
    on_start(len(plan))
    results = {entry.input: entry for entry in plan if isinstance(entry, FileResult)}
    for result in results.values():
        on_result(result)

    work, threads = _Work(enhancer, options, quality, strip_metadata), _Threads(_STAGES, "pydiff")
    jobs = [job for job in plan if isinstance(job, Job)]
    photos = _completed((job for job in jobs if cluster or not is_video(job.input)), work, cluster or threads)
    # A video fills the cores by itself, and in this thread Ctrl-C reaches it.
    videos = (work(job, partial(on_frame, job.input)) for job in jobs if not cluster and is_video(job.input))
    try:
        for result in chain(photos, videos):
            results[result.input] = result
            on_result(result)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)  # Ctrl-C does not wait for a large photo
    return [results[entry.input] for entry in plan]
