"""A Dask cluster as the workers of a batch. Only names and settings travel; the workers share the folders."""

import ctypes
import os
import platform
import socket
import threading
import time
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

from pydiff.backends.protocol import Backend
from pydiff.batch.jobs import FileResult, Job, WorkerDiedError, check_job
from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError, PyDiffError, needs_extra
from pydiff.inference.enhancer import Enhancer
from pydiff.media.publish import discard_leftovers
from pydiff.store import hub
from pydiff.store.folder import SPEC, find_model, read_spec, shipped_models
from pydiff.store.loading import load_backend

_JOBS_PER_THREAD = 2  # one running and one waiting
_MAX_ATTEMPTS = 2  # one death may be chance, such as a machine that was taken away
_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2
_loading = threading.Lock()


@dataclass(frozen=True)
class _WorkerBackend:
    """Names a model. Each process that calls it loads that model, once."""

    model: str
    device: str
    written: int
    """So that a worker notices when a folder gets a new model."""

    def _backend(self) -> Backend:
        with _loading:
            return _loaded(self)

    @property
    def workers(self) -> int:
        return self._backend().workers

    @property
    def batch(self) -> int:
        return self._backend().batch

    def __contains__(self, name: str) -> bool:
        return name in self._backend()

    def __call__(self, name: str, *inputs: Floats) -> Floats:
        return self._backend()(name, *inputs)


def _keep_freed_memory() -> None:
    """Undo the `MALLOC_TRIM_THRESHOLD_` that Dask's nanny sets, under which every tile is paged in afresh."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3  # from malloc.h
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(mmap_threshold, 32 << 20)  # both as high as glibc would raise them by itself
        mallopt(trim_threshold, 64 << 20)


@lru_cache(maxsize=2)
def _loaded(named: _WorkerBackend) -> Backend:
    _keep_freed_memory()
    return load_backend(find_model(named.model), named.device)


def _on_worker(work: Callable[[Job], FileResult], job: Job, marker: Path, repeated: bool) -> FileResult:
    """Run a job. `marker` is a file that the client made for it in the output folder.

    Without the marker, a worker with a disk of its own would put the result there and report success. Its
    length counts the attempts, since Dask starts a job again when its worker dies. `repeated` says that
    the client has submitted the job before.
    """
    for folder, sign in ((job.input.parent, job.input.parent), (marker.parent, marker)):
        if not os.path.exists(sign):  # noqa: PTH110 (Path.exists raises for what it may not inspect)
            raise InputError(
                f"A worker on {socket.gethostname()} cannot see the folder {folder}. "
                "Every worker needs the input and output folders, shared, at the same paths"
            )
    with marker.open("ab") as file:
        file.write(b".")
        attempt = file.tell()
    if (repeated or attempt > 1) and not job.overwrite:  # the dead worker may have written some of the files
        rest = check_job(job, [job.input], skip_existing=True)
        if isinstance(rest, FileResult):
            is_own = rest.status == "skipped" and not rest.notes
            return FileResult(job.input, "enhanced", job.output, job.comparison) if is_own else rest
        job = rest
    if attempt > _MAX_ATTEMPTS:
        raise WorkerDiedError
    return work(job)


class Cluster:
    """A connection to a Dask scheduler, for `enhance_files`. Use it as a context manager."""

    def __init__(self, address: str) -> None:
        with needs_extra("cluster", "A cluster"):
            from distributed import Client
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"No Dask scheduler answers at '{address}' ({error})") from None
        self._address = address
        self._executor = self._client.get_executor(pure=False)
        self._markers: set[Path] = set()
        self._suspects: set[Path] = set()
        self._finished: list[Path] = []
        self._threads, self._counted = 0, -float("inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._client.close()
        for marker in list(self._markers):
            marker.unlink(missing_ok=True)
        discard_leftovers(self._finished)  # of workers that died while writing

    def load(self, model: str | os.PathLike[str] = "default", device: str = "cpu") -> Enhancer:
        """Return an enhancer as `pydiff.load` does, whose model is opened on the workers' `device`."""
        folder = find_model(model)
        if hub.is_hub_name(model):
            name = hub.pinned(str(model), folder)  # each worker has a cache of its own
        else:
            name = str(model if model in shipped_models() else folder.absolute())
        return Enhancer(read_spec(folder), _WorkerBackend(name, device, (folder / SPEC).stat().st_mtime_ns))

    def threads(self) -> int:
        """Return how many files the workers can take at once. Workers may come and go."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
        return self._threads

    def has_room_for(self, jobs: Collection[Job]) -> bool:
        """Return whether all these jobs may be in flight at once."""
        return len(jobs) <= _JOBS_PER_THREAD * self.threads()

    def submit(self, work: Callable[[Job], FileResult], job: Job) -> Future[FileResult]:
        """Start `work(job)` on a worker. The future raises `WorkerDiedError` if its workers keep dying."""
        from distributed import KilledWorker

        outcome, marker = Future[FileResult](), job.output.with_name(f".{os.urandom(8).hex()}.pydiff")
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
        self._markers.add(marker)
        repeated = job.output in self._suspects

        def settle(future: Future[FileResult]) -> None:
            try:
                self._finished += job.files
                marker.unlink(missing_ok=True)
                self._markers.discard(marker)
                outcome.set_result(future.result())
            except KilledWorker, WorkerDiedError:
                self._suspects.add(job.output)
                outcome.set_exception(WorkerDiedError())
            except PyDiffError as error:
                outcome.set_exception(error)
            except BaseException as error:  # a cancellation too: nothing may leave the batch waiting
                cause = f"{type(error).__name__}: {error}"
                outcome.set_exception(PyDiffError(f"The cluster at '{self._address}' failed ({cause})"))

        self._executor.submit(_on_worker, work, job, marker, repeated).add_done_callback(settle)
        return outcome
