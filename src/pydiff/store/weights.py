"""A model folder's networks in torch: loading their weights, and saving them with their graphs."""

from pathlib import Path

import torch
from safetensors.torch import save

from pydiff.backends.openvino_backend import import_openvino
from pydiff.media.publish import publish
from pydiff.networks.graphs import trace
from pydiff.networks.model import Networks
from pydiff.store.folder import GRAPHS, WEIGHTS, read_spec, write_spec


def load_networks(folder: Path) -> Networks:
    with torch.device("meta"):  # no time or random numbers are spent on weights that are about to be replaced
        networks = Networks(read_spec(folder))
    networks.to_empty(device="cpu").load_weights(folder / WEIGHTS)
    return networks


def save_model(networks: Networks, folder: Path) -> None:
    """Write a folder that `pydiff.load` opens.

    Compact models get graphs too, and are stored in float16, so both back ends read the same numbers.
    """
    compact = all(denoiser.has_graph for denoiser in networks.spec.denoisers)
    dtype = torch.float16 if compact else torch.float32
    weights = {name: value.to("cpu", dtype).contiguous() for name, value in networks.state_dict().items()}
    folder.mkdir(parents=True, exist_ok=True)
    with publish(folder / WEIGHTS, overwrite=True) as path:
        path.write_bytes(save(weights))
    if compact:
        openvino = import_openvino()
        rounded = Networks(networks.spec)
        rounded.load_state_dict(weights)
        (folder / GRAPHS).mkdir(exist_ok=True)
        for name, graph in trace(rounded, openvino).items():
            openvino.save_model(graph, folder / GRAPHS / f"{name}.xml", compress_to_fp16=True)
    write_spec(networks.spec, folder)
