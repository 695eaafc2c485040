"""Seeded weights in the format of the authors' checkpoints: those that made `data/trace.npz`."""

import functools
import json
import math
import zlib
from pathlib import Path

import numpy as np
import torch

DATA = Path(__file__).parent / "data"
KEYS = json.loads((DATA / "keys.json").read_text())


def _draw(name, shape):
    r = np.random.RandomState(zlib.crc32(name.encode())).uniform(-1, 1, shape)
    if len(shape) > 1:
        r *= 0.7 * math.sqrt(3 / math.prod(shape[1:]))
    elif name.endswith("weight"):
        r = 1 + 0.1 * r
    else:
        r = 0.1 * r + (0.5 if name == "color_fn.conv3.bias" else 0)
    return torch.from_numpy(r).float()


@functools.cache
def _parameters():
    return {name: _draw(name, shape) for name, shape in KEYS["parameters"].items()}


def official_buffers():
    """The schedule's buffers. Only `betas` is read on import; the rest have just their shape."""
    buffers = {name: torch.zeros(shape) for name, shape in KEYS["buffers"].items()}
    return buffers | {"betas": torch.from_numpy(np.linspace(1e-6, 1e-2, 2000)).float()}


def official_state(two_gpus=False):
    """A new state dict under the authors' names. Its tensors (390 MB) are shared between calls."""
    state = {name.replace(".", ".module.", int(two_gpus)): value for name, value in _parameters().items()}
    return state | official_buffers()


def save_official(path, two_gpus=False):
    """Write the seeded checkpoint, and return `path`."""
    torch.save({"params": official_state(two_gpus)}, path)
    return path
