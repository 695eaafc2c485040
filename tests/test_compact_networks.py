"""What the compact networks promise whatever their weights, and the models that users have stored."""

import platform
from pathlib import Path

import numpy as np
import pytest
import torch

import pydiff
from pydiff.backends.openvino_backend import import_openvino
from pydiff.networks.compact import GatedDenoiser
from pydiff.networks.layers import IntegerConv
from pydiff.spec import GatedSpec
from pydiff.store.weights import load_networks, save_model

DATA = Path(__file__).parent / "data"
CONTEXT = torch.tensor([0.99]), torch.full((1, 11), -2.0)


def gated(widths):
    torch.manual_seed(0)
    spec = GatedSpec(kind="gated", widths=widths)
    network = GatedDenoiser(spec).eval()
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.2)
    return spec, network


def test_a_gated_network_adds_nothing_to_a_flat_picture():
    spec, network = gated((8, 8))
    clean, low = (torch.rand(1, 3, 1, 1).expand(1, 3, 24, 24) - 0.9 for _ in range(2))
    inner = slice(spec.border, -spec.border)
    assert (network(0.99 * clean, low, *CONTEXT) - clean)[..., inner, inner].abs().max() < 1e-5


@pytest.mark.parametrize("widths", [(8,), (8, 8, 8)])
def test_a_gated_network_sees_as_far_as_its_spec_says(widths):
    spec, network = gated(widths)
    low = (torch.rand(1, 3, 32, 32) - 0.5).requires_grad_()
    network(torch.zeros_like(low), low, *CONTEXT)[..., 16, 16].sum().backward()
    assert (low.grad.abs().sum((0, 1)).nonzero() - 16).abs().max() == spec.receptive_radius


@pytest.mark.filterwarnings("ignore:`torch.jit.trace")
def test_an_integer_convolution_rounds_little_and_runs_in_8_bits():
    torch.manual_seed(0)
    layer, image = IntegerConv(16, 16, 3), 9 * torch.rand(1, 16, 12, 12)
    with torch.no_grad():
        layer.weight[:, :3, 0, 0] = torch.tensor([0.25, 0.125, -0.125])  # halfway between two integers
        trained, rounded = layer(image), layer.eval()(image)
        openvino = import_openvino()
        graph = openvino.convert_model(layer, example_input=image)
    assert 0 < (rounded - trained).std() < 0.04 * trained.std()
    engine = openvino.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    np.testing.assert_allclose(engine(image.numpy())[0], rounded, atol=1e-4)
    if platform.machine() == "x86_64":
        facts = [node.get_rt_info() for node in engine.get_runtime_model().get_ops()]
        assert [f["runtimePrecision"] for f in facts if f["layerType"] == "Convolution"] == ["u8"]


@pytest.mark.parametrize("name", ["model-1", "model-1-gated"])
def test_a_model_of_format_1_gives_the_result_that_it_gave_when_stored(name, tmp_path):
    """Random weights: `tone`, `detail` and `direct` networks, then `grid` and `gated` with their graphs."""
    stored = np.load(DATA / name / "result.npz")
    save_model(load_networks(DATA / name), tmp_path)
    for folder in (DATA / name, tmp_path):
        np.testing.assert_allclose(pydiff.load(folder)(stored["low"]), stored["result"].astype(int), atol=1)
