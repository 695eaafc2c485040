import numpy as np
import pytest
import torch
from official_weights import DATA, KEYS, official_buffers, save_official
from torch import nn

from pydiff.errors import InputError
from pydiff.networks.official import read_official
from pydiff.networks.paper import PaperCorrector, PaperDenoiser
from pydiff.networks.winograd import Conv3x3

STEM = "denoise_fn.downs.0.weight"


@pytest.fixture(scope="module")
def networks(tmp_path_factory):
    path = save_official(tmp_path_factory.mktemp("official") / "weights.pth", two_gpus=True)
    with torch.device("meta"):
        both = nn.ModuleDict({"denoisers": nn.ModuleList([PaperDenoiser()]), "corrector": PaperCorrector()})
    both.load_state_dict(read_official(path), assign=True)
    path.unlink()
    both.eval().requires_grad_(False)
    return both["denoisers"][0], both["corrector"]


@pytest.fixture(scope="module")
def trace():
    with np.load(DATA / "trace.npz") as arrays:
        return {name: torch.from_numpy(arrays[name])[None] for name in arrays}


@pytest.fixture
def hollow():
    """A one-GPU state dict of the right shapes that takes no room: each tensor repeats one number."""
    state = {name: torch.ones(1).expand(shape) for name, shape in KEYS["parameters"].items()}
    return state | official_buffers()


def read(tmp_path, checkpoint):
    torch.save(checkpoint, tmp_path / "weights.pth")
    return read_official(tmp_path / "weights.pth")


def test_parameter_counts(networks):
    assert [sum(p.numel() for p in network.parameters()) for network in networks] == [97_811_523, 78_092]


@pytest.mark.parametrize(("step", "scale"), [(0, 2), (1, 2), (2, 1), (3, 1)])
def test_denoiser_matches_the_release(networks, trace, step, scale):
    condition = trace["condition"][..., ::scale, ::scale]
    noise = networks[0](trace[f"step{step}_noisy"], condition, trace[f"step{step}_level"], None)
    torch.testing.assert_close(noise, trace[f"step{step}_predicted_noise"], atol=1e-3, rtol=0)


@pytest.mark.parametrize("step", [0, 1, 2])
def test_corrector_matches_the_release(networks, trace, step):
    corrector, clean = networks[1], trace[f"step{step}_clean"]
    corrected = corrector(clean, corrector.describe(clean, trace[f"step{step}_level"], None))
    torch.testing.assert_close(corrected, trace[f"step{step}_corrected"], atol=1e-3, rtol=0)


def test_a_tile_is_corrected_like_the_whole(networks, trace):
    corrector, clean = networks[1], trace["step2_clean"]
    vector = corrector.describe(clean, trace["step2_level"], None)
    torch.testing.assert_close(
        corrector(clean[..., 3:9, 5:6], vector), corrector(clean, vector)[..., 3:9, 5:6]
    )


@pytest.mark.parametrize("size", [(1, 1), (4, 4), (2, 40), (40, 3)])
def test_corrector_describes_tiny_images(networks, size):
    vector = networks[1].describe(torch.zeros(2, 3, *size), torch.tensor([0.1, 0.5]), None)
    assert vector.shape == (2, 96)
    assert vector.isfinite().all()


def test_a_narrow_denoiser_trains_and_keeps_a_batch_apart():
    torch.manual_seed(0)
    denoiser = PaperDenoiser(in_channels=9, width=8, multipliers=(1, 2, 2, 3), dropout=0)
    inputs = torch.randn(2, 3, 16, 24), torch.randn(2, 6, 16, 24), torch.tensor([0.1, 0.9])
    noise = denoiser(*inputs, None)
    torch.testing.assert_close(denoiser(*(x[1:] for x in inputs), None), noise[1:], atol=1e-4, rtol=0)
    noise.abs().mean().backward()
    assert all(p.grad is not None for p in denoiser.parameters())


def test_import_from_one_gpu_in_half_precision(tmp_path, hollow):
    hollow |= {STEM: torch.full((64, 13, 3, 3), 0.5).half(), "betas": hollow["betas"].half()}
    stem = read(tmp_path, {"params": hollow})["denoisers.0.stem.weight"]
    assert stem.dtype == torch.float32
    assert (stem == 0.5).all()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({STEM: None}, f"missing tensors: {STEM}"),
        ({"betas": None}, "missing tensors: betas"),
        ({"color_fn.conv4.bias": torch.zeros(3)}, "unexpected tensors: color_fn.conv4.bias"),
        ({STEM: torch.zeros(64, 6, 3, 3)}, rf"{STEM} is \[64, 6, 3, 3\] and not \[64, 13, 3, 3\]"),
        ({STEM: torch.full((64, 13, 3, 3), torch.nan)}, f"non-finite tensors: {STEM}"),
        ({"betas": torch.linspace(1e-4, 2e-2, 2000)}, "noise schedule is not the paper's"),
    ],
)
def test_import_refuses_other_tensors(tmp_path, hollow, change, message):
    state = {name: tensor for name, tensor in (hollow | change).items() if tensor is not None}
    with pytest.raises(InputError, match=message):
        read(tmp_path, {"params": state})


@pytest.mark.parametrize("checkpoint", [torch.zeros(3), {"model": {}}, {"params": [1]}, {"params": {"a": 1}}])
def test_import_refuses_other_checkpoints(tmp_path, checkpoint):
    with pytest.raises(InputError, match=r"weights\.pth: not a checkpoint of the authors' release"):
        read(tmp_path, checkpoint)


def test_import_never_unpickles_objects(tmp_path, hollow):
    with pytest.raises(InputError, match="more than plain tensors"):
        read(tmp_path, {"params": hollow, "network": nn.ReLU()})


@pytest.mark.parametrize("content", [b"", b"<html>Quota exceeded</html>", b"PK\x03\x04 half an archive"])
def test_import_refuses_other_files(tmp_path, content):
    (tmp_path / "weights.pth").write_bytes(content)
    with pytest.raises(InputError, match=r"weights\.pth: not a PyTorch checkpoint"):
        read_official(tmp_path / "weights.pth")


def test_import_names_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"absent\.pth: No such file"):
        read_official(tmp_path / "absent.pth")


@pytest.mark.parametrize("size", [(32, 32), (37, 130), (90, 51)])
@pytest.mark.parametrize("normed", [False, True])
def test_the_fast_convolution_equals_the_direct_one(size, normed):
    torch.manual_seed(0)
    layer, images = Conv3x3(32, 40), torch.randn(2, 32, *size) + torch.randn(2, 32, 1, 1)
    norm = nn.GroupNorm(8, 32)
    for parameter in norm.parameters():
        nn.init.normal_(parameter)
    inputs = (images, norm) if normed else (images,)
    with torch.inference_mode():
        fast = layer(*inputs)
    assert 0 < (fast - layer(*inputs)).abs().max() < 1e-4
