"""A model folder's networks in torch: loading their weights, and saving them with their graphs."""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from safetensors.torch import save
from torch.jit import _freeze, _trace

from pydiff.backends.openvino_backend import import_openvino
from pydiff.networks.graphs import trace
from pydiff.networks.model import Networks
from pydiff.store.folder import GRAPHS, WEIGHTS, read_spec, verify, write_model

# OpenVINO's converter calls these by the public names that torch 2.16 removed. Its other route, through
# `torch.export`, cannot take the fake quantisation that marks a convolution for 8 bits.
vars(torch.jit).update(trace=_trace.trace, freeze=_freeze.freeze)


def load_networks(folder: Path) -> Networks:
    """Verify the model in `folder`, and return its networks on the CPU."""
    verify(folder)
    with torch.device("meta"):  # no time or random numbers are spent on weights that are about to be replaced
        networks = Networks(read_spec(folder))
    networks.to_empty(device="cpu").load_weights(folder / WEIGHTS)
    return networks


def _graph_files(networks: Networks) -> dict[str, bytes]:
    openvino = import_openvino()
    with TemporaryDirectory() as folder:
        for name, graph in trace(networks, openvino).items():
            openvino.save_model(graph, Path(folder, f"{name}.xml"), compress_to_fp16=True)
        return {f"{GRAPHS}/{path.name}": path.read_bytes() for path in Path(folder).iterdir()}


def save_model(networks: Networks, folder: Path) -> None:
    """Write a folder that `pydiff.load` opens. A model that is there is replaced whole, or not at all.

    Compact models get graphs too, and are stored in float16, so both back ends read the same numbers.
    """
    compact = all(denoiser.has_graph for denoiser in networks.spec.denoisers)
    dtype = torch.float16 if compact else torch.float32
    weights = {name: value.to("cpu", dtype).contiguous() for name, value in networks.state_dict().items()}
    files = {WEIGHTS: save(weights)}
    if compact:
        rounded = Networks(networks.spec)
        rounded.load_state_dict(weights)
        files |= _graph_files(rounded)
    write_model(networks.spec, files, folder)
