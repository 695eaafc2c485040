"""The CPU back end: OpenVINO, without torch."""

import os
import sys
import threading
from collections import deque
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from pydiff.backends.compile_cache import cached
from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError, memory_errors

_MAX_WORKERS = 8  # each holds a tile's working memory
_CONVERTER = "openvino.tools.ovc"

_CONFIG = {
    # By default OpenVINO takes 16-bit floats where the CPU has them, which bands smooth skies.
    "INFERENCE_PRECISION_HINT": "f32",
    # Run on the calling thread alone. OpenVINO's own threads do not survive a fork, and a child process
    # would wait for them for ever.
    "NUM_STREAMS": 0,
    "ENABLE_CPU_PINNING": False,
    # Kernels are made for each size of tile. By default thousands are kept, which takes gigabytes.
    "CPU_RUNTIME_CACHE_CAPACITY": 32,
}


class Graph(NamedTuple):
    """A network in OpenVINO's format: the contents of its `.xml` and `.bin` files."""

    xml: bytes
    weights: bytes


def import_openvino() -> ModuleType:
    """Import OpenVINO with its telemetry turned off. Nothing else may import it."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    if "openvino" not in sys.modules:
        # Its model converter is two thirds of the import. OpenVINO does without it if that import fails,
        # as it does for a name that is mapped to None.
        sys.modules[_CONVERTER] = None  # type: ignore[assignment]
        try:
            vars(import_module("openvino"))["convert_model"] = _convert_model
        finally:
            sys.modules.pop(_CONVERTER, None)
    return import_module("openvino")


def _convert_model(*arguments: Any, **keywords: Any) -> Any:
    """Stands in for `openvino.convert_model`, which is imported on first use."""
    return import_module(_CONVERTER).convert_model(*arguments, **keywords)


@cache
def _core(process_id: int) -> Any:
    """One OpenVINO core for the life of a process.

    Its CPU plugin gives the thread that loads it a stack for signal handlers. If another thread unloaded the
    plugin, that stack would be freed while still in use, and Ctrl-C would crash the process.
    """
    return import_openvino().Core()


@cache
def _free_cores(process_id: int, count: int) -> threading.Semaphore:
    """Limits the calls that run at once. A forked process gets its own, since its parent's may be held."""
    return threading.Semaphore(count)


class OpenVinoBackend:
    """Runs a model's graphs, each compiled once for all sizes of picture. It can be pickled and forked.

    A call uses one core. Running whole tiles side by side is faster than threading within one tile, and the
    NumPy work around the networks then runs in parallel too.
    """

    batch = 1

    def __init__(self, graphs: Mapping[str, Graph], folder: Path) -> None:
        """Compile `graphs`, which are keyed by network name. Error messages say they are from `folder`."""
        # Once glibc has freed a block this large, it reuses smaller ones and does not page each in afresh.
        np.empty(30 << 20, np.uint8)
        self._graphs, self._folder = graphs, folder
        self._core = _core(os.getpid())
        self.workers = min(self._core.get_property("CPU", "RANGE_FOR_STREAMS")[1], _MAX_WORKERS)
        self._compiled: dict[str, bytes] = {}
        self._idle: dict[str, deque[Any]] = {name: deque() for name in graphs}
        # Only unusual options call a denoiser that has a graph for a whole octave, so that can wait.
        spare = {name.replace("octave", "denoiser") for name in graphs if name.startswith("octave")}
        usual = [name for name in graphs if name not in spare]
        # Every worker takes tiles of the octaves, and would keep the others waiting while it made its copy.
        usual += [name for name in usual if name.startswith("octave")] * (self.workers - 1)
        with memory_errors(), ThreadPoolExecutor(self.workers) as pool:
            for name, request in zip(usual, pool.map(self._new_request, usual), strict=True):
                self._idle[name].append(request)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._graphs, self._folder)

    def __contains__(self, name: str) -> bool:
        return name in self._graphs

    def _compile(self, name: str) -> bytes:
        """Return the graph compiled for this CPU, in the form that `import_model` reads."""

        def compile_graph() -> bytes:
            try:
                with memory_errors():
                    model = self._core.read_model(*self._graphs[name])
                    return self._core.compile_model(model, "CPU", _CONFIG).export_model().getvalue()
            except RuntimeError as error:
                path = self._folder / f"{name}.xml"
                raise InputError(f"{path}: this graph is damaged, or needs a newer OpenVINO") from error

        cpu = map(partial(self._core.get_property, "CPU"), ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES"))
        target = repr([import_openvino().__version__, *cpu, _CONFIG]).encode()
        return cached([target, *self._graphs[name]], compile_graph)

    def _new_request(self, name: str) -> Any:
        """Each request has its own copy of the model, since requests on one copy would take turns."""
        if name not in self._compiled:
            self._compiled[name] = self._compile(name)
        return self._core.import_model(self._compiled[name], "CPU", _CONFIG).create_infer_request()

    def __call__(self, name: str, *inputs: Floats) -> Floats:
        """Run the named network on float32 inputs with a batch size of 1, and return its output."""
        if name not in self:
            raise InputError(f"{self._folder}: {name}.xml is missing")
        with _free_cores(os.getpid(), self.workers), memory_errors():
            try:
                request = self._idle[name].pop()
            except IndexError:
                request = self._new_request(name)
            output = request.infer(inputs, share_inputs=True)[0]
            self._idle[name].append(request)
        return output
