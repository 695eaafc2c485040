"""The least time that a model's arithmetic could take on this CPU.

Operations in int8 and in float32 are counted apart, since a CPU does several times as many of the first.
"""

import warnings
from functools import cache, partial

import numpy as np
import torch
from measure import median_time
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

import pydiff
from pydiff.backends.openvino_backend import import_openvino
from pydiff.backends.torch_backend import TorchBackend
from pydiff.networks.layers import Int8Conv
from pydiff.store.folder import find_model
from pydiff.store.weights import load_networks

_CHANNELS, _SIDE, _LAYERS = 128, 96, 8  # wide and deep enough that arithmetic is all that takes time


@cache
def peak_rates() -> np.ndarray:
    """Return the float32 and the int8 operations a second that OpenVINO reaches in large convolutions."""
    openvino, image = import_openvino(), torch.rand(1, _CHANNELS, _SIDE, _SIDE)
    rates = []
    for kind in (nn.Conv2d, Int8Conv):
        layers = (x for _ in range(_LAYERS) for x in (kind(_CHANNELS, _CHANNELS, 3, padding=1), nn.ReLU()))
        with warnings.catch_warnings(action="ignore"):
            graph = openvino.convert_model(nn.Sequential(*layers).eval(), example_input=image)
        engine = openvino.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        operations = _LAYERS * 2 * 9 * _CHANNELS * image.numel()
        rates.append(operations / median_time(partial(engine, image.numpy())))
    return np.array(rates)


def least_seconds(model: str, pixels: float) -> float:
    """Return the time for the model's convolutions and matrix products on `pixels`, at the peak rates."""
    # The pyramid's top costs the same at any size, and the rest grows with the pixels.
    small, large = _count(model, 300, 200), _count(model, 600, 400)
    operations = small + (large - small) * (pixels - 300 * 200) / (600 * 400 - 300 * 200)
    return float((operations / peak_rates()).sum())


@cache
def _count(model: str, width: int, height: int) -> np.ndarray:
    """The float32 and the int8 operations for an untiled picture."""
    networks, in_int8 = load_networks(find_model(model)).requires_grad_(False), []
    for layer in networks.modules():
        if isinstance(layer, Int8Conv):
            layer.register_forward_hook(
                lambda conv, _, y: in_int8.append(2 * y.numel() * conv.weight[0].numel())
            )
    picture = np.random.default_rng(0).integers(0, 40, (height, width, 3), np.uint8)
    with FlopCounterMode(display=False) as counter:
        pydiff.Enhancer(networks.spec, TorchBackend(networks, torch.device("cpu")))(picture, tile=width)
    return np.array([counter.get_total_flops() - sum(in_int8), sum(in_int8)])
