"""The `paper` preset from end to end: import, parity with the authors' release, tiles and training."""

import numpy as np
import pytest
import torch
from official_weights import DATA, save_official
from pictures import dark_photo, write_pairs

import pydiff
from pydiff.cli.main import main
from pydiff.evaluation.metrics import psnr
from pydiff.inference.tile_model import TileModel
from pydiff.training import run
from pydiff.training.distributed import ProcessGroup

TRACE = np.load(DATA / "trace.npz")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("paper")
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["convert", str(save_official(root / "w.pth", two_gpus=True)), "-o", str(root / "model")])
    (root / "w.pth").unlink()
    return root / "model"


@pytest.fixture(scope="module")
def paper(folder):
    return pydiff.load(folder)


def test_every_step_matches_the_authors_release(paper, monkeypatch):
    calls = []

    def spy(name, *inputs):
        calls.append((name, [x[0] for x in inputs], (output := paper._backend(name, *inputs))[0]))
        return output

    spy.workers = spy.batch = 1
    monkeypatch.setattr(TileModel, "noise", lambda _, step: TRACE[f"noise{(2000 - step.t) // 500}"][None])
    result = pydiff.Enhancer(paper.spec, spy)(TRACE["image"])

    def close(value, key):
        np.testing.assert_allclose(value, TRACE[key], atol=1e-3, err_msg=key)

    denoised = [call for call in calls if call[0] == "denoiser0"]
    corrected = [call for call in calls if call[0] == "correct"]
    assert (len(denoised), len(corrected)) == (4, 3)
    close(denoised[-1][1][1], "condition")
    for index, (_, (noisy, _, level, _), noise) in enumerate(denoised):
        close(noisy, f"step{index}_noisy")
        close(level, f"step{index}_level")
        close(noise, f"step{index}_predicted_noise")
    for index, (_, (clean, _), output) in enumerate(corrected):
        close(clean, f"step{index}_clean")
        close(output, f"step{index}_corrected")
    expected = np.moveaxis(TRACE["result"], 0, 2) / 2 + 0.5
    np.testing.assert_allclose(result / 255, expected, atol=0.5 / 255 + 5e-4)


def test_convert_replaces_no_model(folder, command):
    status, _, error = command("convert", "w.pth", "-o", folder)
    assert status == 1
    assert "already holds a model" in error


def test_tiles_are_blended_close_to_the_untiled_result(paper):
    low = dark_photo(32, 288)
    assert 25 < psnr(paper(low, tile=96, steps=2), paper(low, steps=2)) < np.inf


def test_the_preset_trains(tmp_path):
    data = {"pairs": write_pairs(tmp_path / "data", 2), "patch": [32, 32], "validation": 0.0}
    trainer = run.start(
        tmp_path / "run", "paper", {"data": data, "train": {"patches": 2}}, ProcessGroup(torch.device("cpu"))
    )
    assert sum(parameter.numel() for parameter in trainer.networks.parameters()) == 97_811_523 + 78_092
    before = {name: value.flatten()[:64].clone() for name, value in trainer.networks.named_parameters()}
    batches = trainer.batches(run.read_data(trainer.config, print))
    losses = [trainer.update(batches) for _ in range(3)]
    assert all(0 < value < 5 for step in losses for value in step.values())
    changed = {
        n for n, value in trainer.networks.named_parameters() if (value.flatten()[:64] != before[n]).any()
    }
    assert {"denoisers.0.stem.weight", "corrector.layers.0.conv.weight"} <= changed
