"""`pydiff export`: the graph under ONNX Runtime, and the traced sampler against the one on arrays."""

import os
import re
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from pictures import dark_photo
from PIL import Image

import pydiff
from pydiff.backends.torch_backend import TorchBackend
from pydiff.evaluation.metrics import psnr
from pydiff.export.whole_model import WholeModel
from pydiff.inference.options import Options
from pydiff.networks.model import Networks
from pydiff.spec import ModelSpec
from pydiff.store.folder import find_model, read_spec
from pydiff.training.config import read_values

ROOT = Path(__file__).parents[1]
RUNTIME_EXAMPLE, OPENCV_EXAMPLE = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/export.md").read_text("utf-8"), re.S
)


def test_the_graph_matches_enhance_at_other_sizes_and_the_docs_example_runs(tmp_path, command, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, message = command("export", "--model", "fast", "-o", "pydiff.onnx", "--size", 300)
    assert (status, "1 to 424 pixels" in message) == (0, True)
    assert os.listdir() == ["pydiff.onnx"]  # noqa: PTH208
    assert str(ROOT).encode() not in Path("pydiff.onnx").read_bytes()
    assert "--overwrite" in command("export", "-o", "pydiff.onnx")[2]

    shutil.copy(ROOT / "examples/dark.jpg", "night.jpg")
    assert "import pydiff" not in RUNTIME_EXAMPLE
    exec(RUNTIME_EXAMPLE, names := {})
    assert np.mean(Image.open("bright.jpg")) > 2 * np.mean(Image.open("night.jpg"))

    enhancer = pydiff.load("fast")
    photos = [dark_photo(*size, dtype=np.float32) for size in [(424, 333), (97, 130), (2, 400), (1, 1)]]
    for photo in [*photos, photos[1][..., [1, 1, 1]]]:
        (result,) = names["session"].run(None, {"image": photo.transpose(2, 0, 1)[None]})
        assert psnr(result[0].transpose(1, 2, 0), enhancer(photo)) > 80


def test_a_fixed_shape_graph_matches_enhance_in_opencv_and_suits_version_4(
    tmp_path, command, monkeypatch, enhancer
):
    monkeypatch.chdir(tmp_path)
    status, _, message = command("export", "-o", "fixed.onnx", "--size", "161x121")
    assert (status, "1x3x121x161" in message) == (0, True)
    # OpenCV 5 takes these too, so loading alone would not show that 4 can.
    unfit = {"Squeeze", "Unsqueeze", "Equal", "Less", "Greater", "Where", "HardSigmoid", "Shape"}
    assert {node.op_type for node in onnx.load("fixed.onnx").graph.node} & unfit == set()
    Image.fromarray(low := dark_photo(121, 161)).save("night.png")
    exec(OPENCV_EXAMPLE, {})
    assert psnr(np.asarray(Image.open("bright.png")), enhancer(low)) > 60


@pytest.mark.parametrize("size", ["0", "640x", "640x0", "x480", "6.5", "1x2x3", "70000", ""])
def test_a_bad_size_is_refused(command, tmp_path, size):
    status, _, message = command("export", "-o", tmp_path / "a.onnx", "--size", size)
    assert (status, "like 600 or 640x480" in message) == (1, True)


@pytest.mark.parametrize("size", [(37, 50), (3, 1)])
def test_the_papers_condition_and_sampler_are_traced_too(size):
    torch.manual_seed(0)
    small = {"denoisers": [{"kind": "paper", "width": 32, "multipliers": [1, 1]}]}
    networks = Networks(ModelSpec.parse(read_values("paper")["model"] | small, "test"))
    photo = dark_photo(*size)
    expected = pydiff.Enhancer(networks.spec, TorchBackend(networks, torch.device("cpu")))(
        photo, temperature=0
    )
    with torch.no_grad():
        result = WholeModel(networks, Options(temperature=0), 50)(
            torch.from_numpy(photo).permute(2, 0, 1)[None] / 255
        )
    assert np.ptp(expected) > 1
    np.testing.assert_allclose(255 * result[0].permute(1, 2, 0), expected, atol=0.6)


def test_the_stated_sizes_are_those_with_the_same_pyramid():
    spec = read_spec(find_model("default"))
    assert [spec.sizes_like(side) for side in (425, 848, 4000)] == [(425, 848), (425, 848), (3395, 6788)]
