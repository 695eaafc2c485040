"""The torch back end, for GPUs and for models that have no graphs."""

import os
from typing import Any

import torch

from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError, memory_errors
from pydiff.networks.graphs import functions
from pydiff.networks.model import Networks

_GPU_BATCH = 16  # tiles in one call; one alone leaves a GPU mostly idle
_IMPORTING_PROCESS = os.getpid()


def choose_device(name: str) -> torch.device:
    """Return the named torch device, after checking that it works. `auto` is the best one here."""
    if name == "auto":
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        torch.ones(1, device=name).item()
    except RuntimeError, AssertionError, ImportError:
        raise InputError(
            f"Device '{name}' is not available here. Try cpu, cuda, cuda:N, mps or auto"
        ) from None
    return torch.device(name)


class TorchBackend:
    """Runs a model's networks as torch modules. It can be pickled, and on a CPU forked."""

    workers = 1  # torch spreads each call over the cores itself

    def __init__(self, networks: Networks, device: torch.device, like_gpu: bool = False) -> None:
        """CUDA gets batches of tiles and mixed precision; `like_gpu` gives them to any device."""
        networks.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._arguments = networks, device, like_gpu
        self._functions = functions(networks.eval())
        self._device = device
        like_gpu |= device.type == "cuda"
        self.batch = _GPU_BATCH if like_gpu else 1
        # The corrector always runs in float32: it is cheap, and its rounding would band a sky.
        denoisers = enumerate(networks.spec.denoisers)
        mixed = [i for i, spec in denoisers if like_gpu and not spec.needs_float32]
        self._mixed = {f"{kind}{i}" for i in mixed for kind in ("denoiser", "octave")}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments

    def __contains__(self, name: str) -> bool:
        return name in self._functions

    @torch.inference_mode()
    def __call__(self, name: str, *inputs: Floats) -> Floats:
        """Run the named network on a batch of float32 inputs, and return its output."""
        if os.getpid() != _IMPORTING_PROCESS:
            torch.set_num_threads(1)  # a fork loses the threads of OpenMP, which would wait for them for ever
        with memory_errors(), torch.autocast(self._device.type, torch.float16, enabled=name in self._mixed):
            tensors = [torch.tensor(x, device=self._device) for x in inputs]
            return self._functions[name](*tensors).float().contiguous().cpu().numpy()
