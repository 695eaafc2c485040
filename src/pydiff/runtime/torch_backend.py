"""The torch back end, for GPUs and for models that have no graphs; and writing model folders."""

from pathlib import Path

import torch
from safetensors.torch import save

from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError
from pydiff.media.atomic import atomic_path
from pydiff.networks.graphs import functions, trace
from pydiff.networks.model import Networks
from pydiff.runtime.engine import import_openvino
from pydiff.runtime.folder import GRAPHS, WEIGHTS, read_spec, write_spec

_GPU_BATCH = 16


def choose_device(name: str) -> torch.device:
    """The named device, once it is known to work. `auto` is the best one here."""
    if name == "auto":
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        torch.ones(1, device=name).item()
    except (RuntimeError, AssertionError, ImportError):
        raise InputError(
            f"Device '{name}' is not available here. Try cpu, cuda, cuda:N, mps or auto"
        ) from None
    return torch.device(name)


class TorchBackend:
    workers = 1  # torch spreads each call over the cores itself

    def __init__(self, networks: Networks, device: torch.device, like_gpu: bool = False) -> None:
        """CUDA gets batches of tiles and mixed precision; `like_gpu` gives them to any device."""
        networks.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._functions = functions(networks.eval())
        self._device = device
        like_gpu |= device.type == "cuda"
        self.batch = _GPU_BATCH if like_gpu else 1
        # The tone and the corrector stay in float32: they are cheap, and their rounding would band a sky.
        kinds = [denoiser.kind for denoiser in networks.spec.denoisers]
        self._mixed = {
            f"denoiser{i}" for i, kind in enumerate(kinds) if like_gpu and kind not in ("grid", "tone")
        }

    @torch.inference_mode()
    def __call__(self, name: str, *inputs: Floats) -> Floats:
        tensors = [torch.tensor(x, device=self._device) for x in inputs]
        with torch.autocast(self._device.type, torch.float16, enabled=name in self._mixed):
            return self._functions[name](*tensors).float().contiguous().cpu().numpy()


def load_networks(folder: Path) -> Networks:
    with torch.device("meta"):  # no time or random numbers are spent on weights that are about to be replaced
        networks = Networks(read_spec(folder))
    networks.to_empty(device="cpu").load_weights(folder / WEIGHTS)
    return networks


def save_model(networks: Networks, folder: Path) -> None:
    """Write a folder that `pydiff.load` opens.

    Compact models get graphs too, and are stored in float16, so both back ends read the same numbers.
    """
    compact = all(denoiser.kind != "paper" for denoiser in networks.spec.denoisers)
    dtype = torch.float16 if compact else torch.float32
    weights = {name: value.to("cpu", dtype).contiguous() for name, value in networks.state_dict().items()}
    folder.mkdir(parents=True, exist_ok=True)
    with atomic_path(folder / WEIGHTS) as path:
        path.write_bytes(save(weights))
    if compact:
        openvino = import_openvino()
        rounded = Networks(networks.spec)
        rounded.load_state_dict(weights)
        (folder / GRAPHS).mkdir(exist_ok=True)
        for name, graph in trace(rounded, openvino).items():
            openvino.save_model(graph, folder / GRAPHS / f"{name}.xml", compress_to_fp16=True)
    write_spec(networks.spec, folder)
