"""A Dask cluster as the workers of a batch. Only names and settings travel; the workers share the folders."""

import os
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
from pydiff.batch.jobs import FileResult, Job
from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError, PyDiffError, needs_extra
from pydiff.inference.enhancer import Enhancer
from pydiff.media.publish import discard_leftovers
from pydiff.store import hub
from pydiff.store.folder import SPEC, find_model, read_spec, shipped_models
from pydiff.store.loading import load_backend

_JOBS_A_THREAD = 2  # one running and one waiting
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

    def __call__(self, name: str, *inputs: Floats) -> Floats:
        return self._backend()(name, *inputs)


@lru_cache(maxsize=2)
def _loaded(named: _WorkerBackend) -> Backend:
    return load_backend(find_model(named.model), named.device)


def _on_worker(work: Callable[[Job], FileResult], job: Job, marker: Path) -> FileResult:
    # Without the marker, a worker with a disk of its own would put the result there and report success.
    for folder, sign in ((job.input.parent, job.input.parent), (marker.parent, marker)):
        if not os.path.exists(sign):  # noqa: PTH110 (Path.exists raises for what it may not inspect)
            raise InputError(
                f"A worker on {socket.gethostname()} cannot see the folder {folder}. "
                "Every worker needs the input and output folders, shared, at the same paths"
            )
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
        self._markers: dict[Path, Path] = {}
        self._finished: list[Path] = []
        self._threads, self._counted = 0, -float("inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._client.close()
        for marker in self._markers.values():
            marker.unlink(missing_ok=True)
        discard_leftovers(self._finished)  # of workers that died while writing

    def load(self, model: str | os.PathLike[str] = "default", device: str = "cpu") -> Enhancer:
        """As `pydiff.load`, but the model is opened on the workers, and `device` is theirs."""
        folder = find_model(model)
        if hub.is_hub_name(model):
            name = hub.pinned(str(model), folder)  # each worker has a cache of its own
        else:
            name = str(model if model in shipped_models() else folder.absolute())
        return Enhancer(read_spec(folder), _WorkerBackend(name, device, (folder / SPEC).stat().st_mtime_ns))

    def threads(self) -> int:
        """How many files the workers can take at once. Workers may come and go."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
        return self._threads

    def has_room_for(self, jobs: Collection[Job]) -> bool:
        """Return whether all these jobs may be in flight at once."""
        return len(jobs) <= _JOBS_A_THREAD * self.threads()

    def submit(self, work: Callable[[Job], FileResult], job: Job) -> Future[FileResult]:
        from distributed import KilledWorker

        folder, outcome = job.output.parent, Future[FileResult]()
        if folder not in self._markers:
            folder.mkdir(parents=True, exist_ok=True)
            (marker := folder / f".{os.urandom(8).hex()}.pydiff").touch()
            self._markers[folder] = marker

        def settle(future: Future[FileResult]) -> None:
            try:
                self._finished += job.files
                outcome.set_result(future.result())
            except KilledWorker:
                message = f"{job.input}: every worker that tried it died, perhaps for lack of memory"
                outcome.set_result(FileResult(job.input, "failed", message=message))
            except PyDiffError as error:
                outcome.set_exception(error)
            except BaseException as error:  # a cancellation too: nothing may leave the batch waiting
                cause = f"{type(error).__name__}: {error}"
                outcome.set_exception(PyDiffError(f"The cluster at '{self._address}' failed ({cause})"))

        self._executor.submit(_on_worker, work, job, self._markers[folder]).add_done_callback(settle)
        return outcome
