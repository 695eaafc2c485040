"""The CPU back end: OpenVINO, without torch."""

import os
import threading
from pathlib import Path
from types import ModuleType
from typing import Any

from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError


def import_openvino() -> ModuleType:
    """The one place that imports OpenVINO, whose telemetry is on unless this is set first."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    import openvino

    return openvino


class EngineBackend:
    """Runs the graphs in a folder. Each is compiled once for all sizes; each thread has its own requests."""

    def __init__(self, graphs: Path) -> None:
        core = import_openvino().Core()
        # Left alone, the engine would use 16-bit floats where the CPU has them, which bands smooth skies.
        config = {
            "INFERENCE_PRECISION_HINT": "f32",
            "PERFORMANCE_HINT": "LATENCY",
            "ENABLE_CPU_PINNING": False,
        }
        self._compiled = {}
        for path in sorted(graphs.glob("*.xml")):
            try:
                self._compiled[path.stem] = core.compile_model(path, "CPU", config)
            except RuntimeError as error:
                raise InputError(f"{path}: this graph is damaged, or needs a newer OpenVINO") from error
        self._graphs = graphs
        self._local = threading.local()

    def __call__(self, name: str, *inputs: Floats) -> Floats:
        requests: dict[str, Any] = vars(self._local)
        if name not in requests:
            if name not in self._compiled:
                raise InputError(f"{self._graphs}: {name}.xml is missing")
            requests[name] = self._compiled[name].create_infer_request()
        return requests[name].infer(inputs, share_inputs=True)[0]
