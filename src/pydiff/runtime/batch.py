"""Enhancing files and folders, with decoding, inference and encoding overlapped."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Unpack

from pydiff.errors import PyDiffError, describe
from pydiff.media.compare import shrink, side_by_side
from pydiff.media.formats import writable_format
from pydiff.media.images import Metadata, Photo, read_photo, write_photo
from pydiff.media.light import edit_photo
from pydiff.media.samples import Pixels
from pydiff.media.video_formats import is_video
from pydiff.media.writing import check_fits, check_quality
from pydiff.runtime.enhancer import Enhancer
from pydiff.runtime.options import Options, OptionValues
from pydiff.runtime.plan import FileResult, Job, plan_files
from pydiff.runtime.stream import Stream

COMPARISON_SIDE = 2048
_STAGES = 3  # one photo each in decoding, inference and encoding

# Inference fills every core by itself, so a second one at the same time would only add its working memory.
_inference = threading.Lock()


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
        write_photo(Photo(both, Metadata(photo.metadata.icc)), job.comparison, quality=quality, mode=mode)
    # Last, so that a result on disk means a finished job.
    write_photo(photo, job.output, quality=quality, strip_metadata=strip_metadata, mode=mode)


def run_job(work: Callable[[Job], None], job: Job) -> FileResult:
    """Do the work for one file. For a photo, the arguments and the result can be sent to another process."""
    start = time.perf_counter()
    try:
        work(job)
    except Exception as error:  # one file's failure, whatever it is, must not stop the rest
        known = isinstance(error, PyDiffError | OSError | MemoryError)
        cause = describe(error) if known else f"{type(error).__name__}: {error}"
        message = f"{job.input}: {cause.removeprefix(f'{job.input}: ')}"
        return FileResult(job.input, "failed", message=message, seconds=time.perf_counter() - start)
    return FileResult(job.input, "enhanced", job.output, job.comparison, seconds=time.perf_counter() - start)


def _fit_together(jobs: Sequence[Job]) -> bool:
    """Whether these may be in flight at once, with the process inside 1 GB at 12 MP and 4 GB at 120 MP.

    A job holds its input, its result and part of a third copy in a codec. The allowance is what those limits
    leave beside the libraries and one inference.
    """
    headers = [job.header for job in jobs]
    held = sum(2.5 * h.width * h.height * h.channels * h.bits / 8 for h in headers)
    return len(jobs) <= _STAGES and held <= 200e6 + 16 * max(h.width * h.height for h in headers)


def _completed(
    jobs: Iterable[Job], work: Callable[[Job], FileResult], executor: Executor
) -> Iterator[FileResult]:
    running: dict[Future[FileResult], Job] = {}

    def next_done() -> FileResult:
        future = wait(running, return_when=FIRST_COMPLETED).done.pop()
        del running[future]
        return future.result()

    for job in jobs:
        while running and not _fit_together([*running.values(), job]):
            yield next_done()
        running[executor.submit(work, job)] = job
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
    executor: Executor | None = None,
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
    plan = plan_files(
        paths, output, format=format, compare=compare, overwrite=overwrite, skip_existing=skip_existing
    )
    on_start(len(plan))
    results = {entry.input: entry for entry in plan if isinstance(entry, FileResult)}
    for result in results.values():
        on_result(result)

    def video(job: Job) -> None:
        from pydiff.runtime.video import enhance_video

        enhance_video(job, Stream(enhancer, **options), quality, strip_metadata, partial(on_frame, job.input))

    edit = partial(enhancer, **options)
    work = partial(
        run_job, partial(_enhance_photo, edit=edit, quality=quality, strip_metadata=strip_metadata)
    )
    jobs = [job for job in plan if isinstance(job, Job)]
    threads = ThreadPoolExecutor(_STAGES, "pydiff")
    photos = _completed((job for job in jobs if not is_video(job.input)), work, executor or threads)
    # A video fills the cores by itself, and in this thread Ctrl-C reaches it.
    videos = (run_job(video, job) for job in jobs if is_video(job.input))
    try:
        for result in chain(photos, videos):
            results[result.input] = result
            on_result(result)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)  # Ctrl-C does not wait for a large photo
    return [results[entry.input] for entry in plan]
