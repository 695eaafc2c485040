"""The CPU back end: OpenVINO, without torch."""

import os
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError

_MOST_WORKERS = 8  # each holds a tile's working memory


def import_openvino() -> ModuleType:
    """The one place that imports OpenVINO, whose telemetry is on unless this is set first."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    import openvino

    return openvino


class OpenVinoBackend:
    """Runs the graphs in a folder, each compiled once for all sizes.

    A call uses one core. Whole tiles side by side are faster than the engine's threads within one tile, and
    the NumPy around the networks then runs in parallel too.
    """

    batch = 1

    def __init__(self, graphs: Path) -> None:
        # Once glibc has freed a block this large, it reuses smaller ones and does not page each in afresh.
        np.empty(30 << 20, np.uint8)
        core = import_openvino().Core()
        self.workers = min(core.get_property("CPU", "RANGE_FOR_STREAMS")[1], _MOST_WORKERS)
        config = {
            # Left alone, the engine would take 16-bit floats where the CPU has them, and band smooth skies.
            "INFERENCE_PRECISION_HINT": "f32",
            "NUM_STREAMS": self.workers,
            "INFERENCE_NUM_THREADS": self.workers,
            "ENABLE_CPU_PINNING": False,
            # Kernels are made for each size of tile. By default thousands are kept, which takes gigabytes.
            "CPU_RUNTIME_CACHE_CAPACITY": 32,
        }

        def compile_graph(path: Path) -> Any:
            try:
                return core.compile_model(path, "CPU", config)
            except RuntimeError as error:
                raise InputError(f"{path}: this graph is damaged, or needs a newer OpenVINO") from error

        paths = sorted(graphs.glob("*.xml"))
        with ThreadPoolExecutor(self.workers) as pool:
            self._compiled = dict(
                zip((path.stem for path in paths), pool.map(compile_graph, paths), strict=True)
            )
        self._graphs = graphs
        self._idle: dict[str, deque[Any]] = {name: deque() for name in self._compiled}
        self._places = threading.Semaphore(self.workers)

    def __call__(self, name: str, *inputs: Floats) -> Floats:
        if name not in self._compiled:
            raise InputError(f"{self._graphs}: {name}.xml is missing")
        with self._places:
            try:
                request = self._idle[name].pop()
            except IndexError:
                request = self._compiled[name].create_infer_request()
            output = request.infer(inputs, share_inputs=True)[0]
            self._idle[name].append(request)
        return output
