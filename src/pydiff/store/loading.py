"""Choosing and opening the back end that runs a model folder on a device."""

from pathlib import Path

from pydiff.backends.openvino_backend import Graph, OpenVinoBackend
from pydiff.backends.protocol import Backend
from pydiff.errors import InputError, needs_extra
from pydiff.store.folder import GRAPHS, graph_files, verify


def _read_graphs(folder: Path) -> dict[str, Graph]:
    verify(folder)
    paths = [folder / name for name in graph_files(folder) if name.endswith(".xml")]
    try:
        return {path.stem: Graph(path.read_bytes(), path.with_suffix(".bin").read_bytes()) for path in paths}
    except FileNotFoundError as error:
        raise InputError(f"{error.filename} is missing. Copy or save the model again") from None


def load_backend(folder: Path, device: str) -> Backend:
    """Verify the model in `folder`, and open it in OpenVINO if it has graphs and `device` is `cpu`.

    Otherwise it runs in torch, on the device of that name.
    """
    has_graphs = bool(graph_files(folder))
    if device == "cpu" and has_graphs:
        return OpenVinoBackend(_read_graphs(folder), folder / GRAPHS)
    purpose = f"Device '{device}'" if has_graphs else f"The model {folder}, which has no graphs,"
    with needs_extra("train", purpose):
        from pydiff.backends.torch_backend import TorchBackend, choose_device
        from pydiff.store.weights import load_networks
    chosen = choose_device(device)
    return TorchBackend(load_networks(folder), chosen)
