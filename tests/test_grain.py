"""The measure of noise that a `grid` network may be told."""

import numpy as np
import pytest
import torch
from pictures import dark_photo

from pydiff.diffusion.grain import GRAIN, measure_grain
from pydiff.networks.model import Networks
from pydiff.runtime.export import WholeModel
from pydiff.runtime.options import Options
from pydiff.runtime.pipeline import enhance_pixels
from pydiff.runtime.torch_backend import TorchBackend
from pydiff.spec import ModelSpec

BRIGHTNESS, COLOUR = 5, 6  # in the midtones, at the finest octave


def noise(channels):
    return np.random.default_rng(0).normal(0, 1 / 255, (channels, 128, 128))


def test_grain_follows_the_noise_and_tells_its_kinds_apart():
    weak, strong, grey = (measure_grain(0.1 + x) for x in (noise(3), 3 * noise(3), noise(1).repeat(3, 0)))
    assert len(weak) == GRAIN
    assert strong[BRIGHTNESS] / weak[BRIGHTNESS] == pytest.approx(3, rel=0.1)
    assert grey[BRIGHTNESS] > weak[BRIGHTNESS]
    assert grey[COLOUR] < weak[COLOUR] / 5


def test_edges_are_not_taken_for_noise():
    rows, columns = np.mgrid[:128, :128]
    edged = measure_grain(0.1 + 0.05 * (rows > columns) + noise(3))
    assert edged[BRIGHTNESS] == pytest.approx(measure_grain(0.1 + noise(3))[BRIGHTNESS], rel=0.1)


@pytest.mark.parametrize("size", [(1, 1), (7, 90), (53, 75)])
def test_an_exported_model_measures_the_same_grain_at_any_size(size):
    torch.manual_seed(0)
    top = {"kind": "grid", "widths": [4], "grain": True}
    values = {"denoisers": [top], "scales": [1, 2], "thumbnail": 75, "sampler": {"prediction": "clean"}}
    networks = Networks(ModelSpec.parse(values, "test"))
    for parameter in networks.parameters():
        torch.nn.init.normal_(parameter, std=0.1)
    photo, options = dark_photo(*size, dtype=np.float32), Options(temperature=0)
    expected = enhance_pixels(networks.spec, TorchBackend(networks, torch.device("cpu")), photo, options)
    with torch.no_grad():
        result = WholeModel(networks, options, 75)(torch.from_numpy(photo).permute(2, 0, 1)[None])
    np.testing.assert_allclose(result[0].permute(1, 2, 0), expected, atol=1e-4, equal_nan=False)
