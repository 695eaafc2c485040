"""What the compact networks promise whatever their weights, and the models that users have stored."""

import platform
from pathlib import Path

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from pictures import dark_photo

import pydiff
from pydiff.backends.openvino_backend import import_openvino
from pydiff.backends.torch_backend import TorchBackend
from pydiff.networks.band import BandDenoiser
from pydiff.networks.gated import GatedDenoiser
from pydiff.networks.layers import Int8Conv, brighten, upsample
from pydiff.networks.luma import LumaDenoiser
from pydiff.networks.model import Networks
from pydiff.networks.scene import SceneDenoiser
from pydiff.networks.shrinkage import ShrinkageDenoiser
from pydiff.spec import BandSpec, GatedSpec, LumaSpec, ModelSpec, SceneSpec, ShrinkageSpec
from pydiff.store.weights import load_networks, save_model

DATA = Path(__file__).parent / "data"
CONTEXT = torch.tensor([0.99]), torch.full((1, 11), -2.0)


FINE = [
    (BandDenoiser, BandSpec(kind="band", widths=(8,))),
    (BandDenoiser, BandSpec(kind="band", widths=(8, 8), luma=True)),
    (LumaDenoiser, LumaSpec(kind="luma", filters=8, width=8)),
    (GatedDenoiser, GatedSpec(kind="gated", widths=(8,))),
    (GatedDenoiser, GatedSpec(kind="gated", widths=(8, 8, 8))),
    (ShrinkageDenoiser, ShrinkageSpec(kind="shrinkage", widths=(8,), filters=8, kernel=4)),
    (ShrinkageDenoiser, ShrinkageSpec(kind="shrinkage", widths=(8, 8), filters=8, depth=1)),
    (ShrinkageDenoiser, ShrinkageSpec(kind="shrinkage", widths=(8, 8), filters=8, depth=2)),
    (ShrinkageDenoiser, ShrinkageSpec(kind="shrinkage", widths=(8,), filters=8, bilateral=True)),
    (ShrinkageDenoiser, ShrinkageSpec(kind="shrinkage", widths=(8,), filters=8, kernel=4, bilateral=True)),
    (ShrinkageDenoiser, ShrinkageSpec(kind="shrinkage", widths=(8, 8), filters=8, depth=2, bilateral=True)),
    (ShrinkageDenoiser, ShrinkageSpec(kind="shrinkage", widths=(8,), bilateral=True, keeps_mean=True)),
]


def with_random_weights(network):
    torch.manual_seed(0)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.2)
    return network


@pytest.mark.parametrize(("kind", "spec"), FINE)
def test_a_fine_step_adds_nothing_to_a_flat_picture(kind, spec):
    network = with_random_weights(kind(spec)).eval()
    clean, low = (torch.rand(1, 3, 1, 1).expand(1, 3, 32, 32) - 0.9 for _ in range(2))
    inner = slice(spec.border, -spec.border)
    assert (network(0.99 * clean, low, *CONTEXT) - clean)[..., inner, inner].abs().max() < 1e-4


@pytest.mark.parametrize(("kind", "spec"), FINE)
def test_a_fine_step_sees_as_far_as_its_spec_says(kind, spec):
    network = with_random_weights(kind(spec))  # in training mode, where no rounding hides the gradient
    radii = []
    for centre in range(40, 40 + spec.multiple):
        inputs = (torch.rand(2, 1, 3, 80, 80) / 4 - 0.5).requires_grad_()
        network(*inputs, *CONTEXT)[..., centre, centre].sum().backward()
        radii.append(int((inputs.grad.abs().sum((0, 1, 2)).nonzero() - centre).abs().max()))
    assert spec.receptive_radius - spec.multiple < max(radii) <= spec.receptive_radius


class WithoutOctaves(TorchBackend):
    """Like a folder that was saved without those graphs."""

    def __contains__(self, name):
        return not name.startswith("octave")


@pytest.mark.parametrize("spec", [spec for _, spec in FINE if spec.adds_octave])
@pytest.mark.parametrize("size", [(64, 96), (61, 75), (70, 67)])
def test_a_whole_octave_equals_the_samplers_step(spec, size):
    top = SceneSpec(kind="scene")
    fine = spec.model_copy(update={"until": 20})
    sampler = {"prediction": "clean", "temperature": 0}
    model = ModelSpec(denoisers=(top, fine), scales=(1, 2), boundaries=(20,), sampler=sampler)
    networks, calls = Networks(model), []
    with_random_weights(networks.denoisers[1]).register_forward_hook(lambda *_: calls.append(1))
    low, results = dark_photo(*size, dtype=np.float32), []
    for kind in (TorchBackend, WithoutOctaves):
        backend = kind(networks, torch.device("cpu"))
        for layer in networks.modules():
            if isinstance(layer, Int8Conv):
                layer.train()  # or a difference in the last bit could tip its rounding
        results.append(pydiff.Enhancer(model, backend)(low))
        assert len(calls) == (kind is WithoutOctaves)
    assert results[0].std() > 0.05
    # The outermost mirrored line differs, and a network may see that far.
    edge = spec.receptive_radius - spec.border + 2 * (spec.kind == "shrinkage")
    inner = np.s_[edge : size[0] - edge, edge : size[1] - edge]
    np.testing.assert_allclose(results[0][inner], results[1][inner], atol=1e-3)


@pytest.mark.parametrize("edge", [16, 17])
@pytest.mark.parametrize("turned", [False, True])
def test_bilateral_tone_transfer_draws_no_rim_beside_a_lamp(edge, turned):
    low = torch.full((1, 3, 32, 32), -0.93)
    low[..., edge:] = 0.8
    low = low.mT if turned else low
    wanted = brighten(low, torch.tensor(0.7))

    def error(bilateral):  # a new network removes nothing, so this is the transfer's alone
        network = ShrinkageDenoiser(ShrinkageSpec(kind="shrinkage", widths=(8,), bilateral=bilateral))
        result = network(0.99 * upsample(F.avg_pool2d(wanted, 2)), low, *CONTEXT)
        return float((result - wanted).detach()[low < 0].abs().max()) * 255 / 2

    assert error(bilateral=True) < 1 < 5 < error(bilateral=False)


def test_noise_neither_darkens_nor_tints_a_step_that_keeps_the_mean():
    torch.manual_seed(0)
    sigma = torch.tensor([0.02, 0.005, 0.01])[:, None, None]
    low = (-0.97 + sigma * torch.randn(1, 3, 64, 64)).clamp(min=-1)

    def levels_lost(keeps_mean):  # a new network removes nothing, so this is the transfer's alone
        spec = ShrinkageSpec(kind="shrinkage", widths=(8,), bilateral=True, keeps_mean=keeps_mean)
        grey = ShrinkageDenoiser(spec)(torch.zeros_like(low), low, CONTEXT[0], torch.full((1, 11), -4.2))
        return -grey.detach().mean((0, 2, 3)) * 255 / 2

    red, green, _ = levels_lost(keeps_mean=False)
    assert red > green + 5
    assert levels_lost(keeps_mean=True).abs().max() < 0.5


@pytest.mark.parametrize("widths", [(8, 12), (8, 10, 10), (8, 16, 12, 24)])
def test_a_grown_network_starts_as_the_same_function_and_its_new_channels_can_learn(widths):
    before, after = (GatedSpec(kind="gated", widths=x) for x in ((8, 10), widths))
    assert after.grows_from(before)
    assert not before.grows_from(after)
    small, large = with_random_weights(GatedDenoiser(before)), GatedDenoiser(after)
    large.load_state_dict(large.grown_state(small))
    inputs = *(torch.rand(2, 1, 3, 32, 32) - 1), *CONTEXT
    result = large(*inputs)
    torch.testing.assert_close(result, small(*inputs), atol=1e-4, rtol=0)
    result.square().sum().backward()
    assert (large.gate.weight.grad.abs().sum((0, 2, 3)) > 0).float().mean() > 0.85


def test_texture_spares_a_share_of_the_brightness_and_none_of_the_colour():
    def change(texture, training=False):
        torch.manual_seed(0)
        network = ShrinkageDenoiser(ShrinkageSpec(kind="shrinkage", widths=(8,), texture=texture))
        network.train(training).requires_grad_(False)
        inputs = torch.zeros(1, 3, 32, 32), torch.rand(1, 3, 32, 32) - 1, *CONTEXT
        toned = network(*inputs)  # a new network removes nothing
        network.head.weight.normal_()
        return network(*inputs) - toned

    spared = change(0) - change(0.4)
    assert spared.abs().mean() > 0.01
    torch.testing.assert_close(spared, 0.4 * change(0).mean(1, keepdim=True).expand_as(spared))
    assert change(0.4, training=True).equal(change(0, training=True))


def test_the_top_ignores_pure_noise_and_follows_a_legible_x_t():
    torch.manual_seed(0)
    network, condition = SceneDenoiser(SceneSpec(kind="scene")).eval(), torch.rand(1, 6, 48, 64) - 0.8

    def estimate(wanted, amplification):
        level = torch.tensor([(1 + amplification**2) ** -0.5])
        return network(level * wanted, condition, level, CONTEXT[1])

    central = estimate(torch.zeros(1, 3, 48, 64), 1e4)
    assert (estimate(central + 0.2, 151) - central).abs().max() < 0.002
    assert (estimate(central + 0.2, 0.3) - central).mean() > 0.03


@pytest.mark.filterwarnings("ignore:`torch.jit.trace")
def test_an_integer_convolution_rounds_little_and_runs_in_8_bits():
    torch.manual_seed(0)
    layer, image = Int8Conv(16, 16, 3), 9 * torch.rand(1, 16, 12, 12)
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
