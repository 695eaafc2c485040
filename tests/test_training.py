"""`pydiff train`: configs, data, the loop, checkpoints and the model that it ends in."""

import json
import shutil
import signal
from pathlib import Path

import numpy as np
import pytest
import torch
from pictures import dark_photo, daylight, write_pairs
from PIL import Image
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import pydiff
from pydiff.data.darken import darken
from pydiff.errors import InputError
from pydiff.evaluation.metrics import psnr
from pydiff.media.images import read_rgb, write_pixels
from pydiff.training import run, trainer
from pydiff.training.batches import draw_batch
from pydiff.training.config import TrainConfig, make_config, merge, parse_overrides, read_values
from pydiff.training.loss import losses
from pydiff.training.optimizer import learning_rate
from pydiff.training.sources import Sources, hold_out_scenes
from pydiff.training.team import Team

ALONE = Team(torch.device("cpu"))
SMALL = ["train.patches=2", "train.thumbnails=2", "data.patch=[32,32]", "train.warmup=0", "train.steps=10"]
FLAGS = [part for setting in SMALL for part in ("--set", setting)]
NOISE_MODEL = {
    "denoisers": [{"kind": "direct", "widths": [16, 16], "down": [1, 1], "up": [0]}],
    "corrector": "compact",
    "scales": [1, 1, 2, 2],
}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_pairs(tmp_path_factory.mktemp("pairs"), 6)


@pytest.fixture
def no_export(monkeypatch):
    monkeypatch.setattr(run, "save_model", lambda networks, folder: None)


def begin(folder, data, *settings, source="compact"):
    return run.start(
        folder, source, merge(parse_overrides([*SMALL, *settings]), {"data": {"pairs": data}}), ALONE
    )


def noise_trainer(data, **train):
    values = {"model": NOISE_MODEL, "data": {"pairs": data, "patch": [32, 32], "channel_swap": 0.5}}
    return trainer.Trainer(make_config(values, {"train": train}, "test"), ALONE)


def test_a_run_ends_in_a_model_that_the_other_commands_accept(tmp_path, data, command):
    folder = tmp_path / "run"
    status, _, messages = command(
        "train", "--data", data, "-o", folder, *FLAGS, "--set", "data.validation=0.2"
    )
    assert status == 0, messages
    assert "validating on 2 pairs" in messages
    assert json.loads((folder / "spec.json").read_text())["format_version"] == 1
    assert command("enhance", data / "low/0.png", "-o", tmp_path / "out.png", "--model", folder)[0] == 0
    assert read_rgb(tmp_path / "out.png").mean() > 2 * read_rgb(data / "low/0.png").mean()
    assert command("evaluate", data, "--model", folder)[0] == 0
    tags = EventAccumulator(str(folder / "logs")).Reload().Tags()
    assert {"loss/scale 1", "loss/corrector", "validation/PSNR"} <= set(tags["scalars"])
    assert tags["images"]
    assert "--resume" in command("train", "--data", data, "-o", folder)[2]


@pytest.mark.parametrize(
    "settings", [[], ["train.optimizer=adam", "train.precision=float16", "train.thumbnails=0"]]
)
def test_ten_steps_equal_five_then_ctrl_c_then_five(tmp_path, data, no_export, settings):
    settings = [*settings, f"data.photos=['{data / 'high'}']"]
    run.train(begin(tmp_path / "a", data, *settings), tmp_path / "a")
    halted = begin(tmp_path / "b", data, *settings)
    with pytest.raises(KeyboardInterrupt):
        run.train(
            halted, tmp_path / "b", on_step=lambda _: halted.progress.step == 4 and signal.raise_signal(2)
        )
    resumed = run.resume(tmp_path / "b", {}, ALONE)
    assert resumed.progress.step == 5
    run.train(resumed, tmp_path / "b")
    a, b = (load_file(tmp_path / name / run.CHECKPOINT) for name in "ab")
    assert a.keys() == b.keys()
    assert [key for key in a if not torch.equal(a[key], b[key])] == []


def test_mixed_precision_gives_nearly_the_same_losses(tmp_path, data):
    runs = [begin(tmp_path, data, f"train.precision={name}") for name in ("float32", "bfloat16")]
    full, mixed = ([run.update(Sources(run.config, print)) for _ in range(2)][-1] for run in runs)
    assert mixed != full
    assert mixed == pytest.approx(full, rel=0.05)


def test_a_time_budget_ends_the_run(tmp_path, data, no_export):
    started = begin(tmp_path, data, "train.steps=100000", "train.minutes=0.002")
    run.train(started, tmp_path)
    assert 1 <= started.progress.step < 1000


def test_a_non_finite_loss_stops_the_run_and_keeps_the_last_good_state(tmp_path, data):
    started = begin(tmp_path, data, "train.checkpoint_every=2")

    def poison(_):
        if started.progress.step == 3:
            started.networks.denoisers[0].grid.weight.data.fill_(np.nan)

    with pytest.raises(pydiff.PyDiffError, match=r"loss is nan at step 4.*keeps step 2"):
        run.train(started, tmp_path, on_step=poison)
    kept = run.resume(tmp_path, {}, ALONE)
    assert kept.progress.step == 2
    assert all(parameter.isfinite().all() for parameter in kept.networks.parameters())


def test_a_checkpoint_of_format_1_resumes(tmp_path, data, no_export):
    shutil.copy(Path(__file__).parent / "data/checkpoint-1.safetensors", tmp_path / run.CHECKPOINT)
    resumed = run.resume(tmp_path, {"data": {"pairs": data}, "train": {"steps": 3}}, ALONE)
    assert resumed.progress.step == 2
    run.train(resumed, tmp_path)
    assert resumed.progress.step == 3


def test_a_newer_or_damaged_checkpoint_is_named(tmp_path, data, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(trainer, "CHECKPOINT_VERSION", 99)
        begin(tmp_path, data).save(tmp_path / run.CHECKPOINT)
    with pytest.raises(InputError, match="format version 99"):
        run.resume(tmp_path, {}, ALONE)
    (tmp_path / run.CHECKPOINT).write_bytes(b"half")
    with pytest.raises(InputError, match="not a PyDiff checkpoint"):
        run.resume(tmp_path, {}, ALONE)


def test_fine_tuning_starts_from_the_model(tmp_path, data, enhancer):
    tuned = run.start(tmp_path, "compact", {"data": {"pairs": data}}, ALONE, init="default")
    backend = run.TorchBackend(tuned.averaged, ALONE.device)
    assert psnr(pydiff.Enhancer(tuned.config.model, backend)(dark_photo()), enhancer(dark_photo())) > 55


def test_fine_tuning_with_other_networks_keeps_those_that_are_unchanged(tmp_path, data):
    config = Path(__file__).parents[1] / "configs/fast.toml"
    tuned = run.start(tmp_path, str(config), {"data": {"pairs": data}}, ALONE, init="default").networks
    source = run.load_networks(run.find_model("default"))
    assert torch.equal(tuned.denoisers[0].grid.weight, source.denoisers[0].grid.weight)
    assert torch.equal(tuned.corrector.probe.weight, source.corrector.probe.weight)
    assert tuned.denoisers[2].gate.out_channels < source.denoisers[2].gate.out_channels


def test_the_compact_model_learns(tmp_path, data):
    started = begin(tmp_path, data, "train.steps=40", "train.thumbnails=4")
    sources = Sources(started.config, print)
    history = [started.update(sources)["scale 8"] for _ in range(40)]
    assert np.mean(history[-10:]) < 0.8 * np.mean(history[:5])


def test_noise_prediction_learns(data):
    started = noise_trainer(data, steps=80, patches=4, learning_rate=3e-3)
    sources = Sources(started.config, print)
    history = [next(iter(started.update(sources).values())) for _ in range(80)]
    assert history[0] == pytest.approx(np.sqrt(2 / np.pi), abs=0.03)  # E|ε|, as the head starts at zero
    assert np.mean(history[-10:]) < 0.6


def test_the_corrector_sends_no_gradient_into_the_denoiser(data):
    started, rng = noise_trainer(data, patches=4), np.random.default_rng(0)
    config, networks = started.config, started.networks
    batch = draw_batch(Sources(config, print), config, rng, ALONE.device, thumbnails=False)
    spans = config.model.spans()
    dict(losses(networks, batch, spans[:1]))["corrector"].backward()
    assert all(parameter.grad is None for parameter in networks.denoisers.parameters())
    assert networks.corrector.mlp.head.weight.grad.abs().sum() > 0
    assert "corrector" not in dict(losses(networks, batch, spans[-1:]))


def test_the_channel_swap_exchanges_low_and_equalised(data):
    config = noise_trainer(data, patches=16).config
    batch = draw_batch(Sources(config, print), config, np.random.default_rng(0), "cpu", thumbnails=False)
    assert 0 < sum(batch.swapped) < 16
    for sample, swapped, condition in zip(
        batch.samples, batch.swapped, batch.condition(config.model.spans()[-1]), strict=True
    ):
        np.testing.assert_allclose(condition[3:6] if swapped else condition[:3], 2 * sample.low - 1)


def test_a_disguise_turns_and_recolours_both_pictures_alike(tmp_path):
    rows = np.linspace(0.5, 1, 64)[:, None, None] * np.ones((1, 96, 1))
    for side, white in (("low", 60), ("high", 240)):
        write_pixels(np.uint8(white * rows * [1, 0.6, 0.3]), tmp_path / side / "a.png")
    config = begin(tmp_path, tmp_path, "train.thumbnails=24", "data.disguise=0.5").config
    batch = draw_batch(Sources(config, print), config, np.random.default_rng(0), "cpu", thumbnails=True)

    def look(image):
        return image[:, 0].mean() < image[:, -1].mean(), *image.mean((1, 2)).argsort()

    assert [look(sample.low) for sample in batch.samples] == [look(sample.target) for sample in batch.samples]
    assert len({look(sample.low) for sample in batch.samples}) > 4


def test_the_learning_rate_follows_each_recipe():
    paper = make_config(read_values("paper"), {}, "paper").train
    assert [learning_rate(paper, step, 0.5) for step in (0, 50000, 319999)] == [1e-4, 5e-5, 1e-4 / 32]
    linear = TrainConfig(learning_rate=1, warmup=9, decay=0.5)
    assert [learning_rate(linear, step, step / 100) for step in (0, 50, 75)] == [0.1, 1, 0.5]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--set", "train.stepz=3"], "unknown key 'train.stepz'"),
        (["--set", "model.sampler.etta=1"], "unknown key 'model.sampler.etta'"),
        (["--set", "train.steps=many"], "train.steps: Input should be a valid integer"),
        (["--set", "steps"], "not KEY=VALUE"),
        (["--set", "data.patch=[50,50]"], "multiples of 8"),
        (["--set", "model.scales=[2,4]"], "scales must start at 1"),
        (["--set", "data.validation=2"], "data.validation"),
        (["--set", "train.accumulate=9"], "cannot be split into 9 parts"),
        (["huge"], "expected compact, paper, or a TOML file"),
        (["--device", "cuda:99"], "'cuda:99' is not available"),
        (["--resume"], "Nothing to resume"),
        ([], "No training data"),
    ],
)
def test_bad_settings_are_named(tmp_path, command, arguments, message):
    status, _, error = command("train", "-o", tmp_path / "run", *arguments)
    assert status == 1
    assert message in error
    assert not (tmp_path / "run").exists()


def test_a_config_with_no_model_is_told_to_name_a_base():
    with pytest.raises(InputError, match='base = "compact"'):
        make_config({"train": {"steps": 3}}, {}, "c.toml")


def test_a_config_saved_on_windows_builds_on_its_base(tmp_path):
    (tmp_path / "c.toml").write_bytes(b'\xef\xbb\xbfbase = "compact"\r\n[data]\r\npairs = "mine"\r\n')
    config = make_config(read_values(tmp_path / "c.toml"), {}, "c.toml")
    assert (config.data.pairs, config.train.optimizer) == (tmp_path / "mine", "muon")


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[1].glob("configs/*.toml")), ids=lambda p: p.name
)
def test_the_committed_configs_hold_the_validation_scenes_out(path):
    assert make_config(read_values(path), {}, path).data.validation == path.with_name("lol-validation.txt")


def test_every_bad_file_is_named_before_training_starts(tmp_path, command):
    data = write_pairs(tmp_path / "data", 3)
    Image.new("RGB", (9, 9)).save(data / "low/0.png")
    (data / "high/2.png").write_text("not a picture")
    status, _, error = command("train", "--data", data, "-o", tmp_path / "run")
    assert status == 1
    assert all(str(data / name) in error for name in ("low/0.png", "high/2.png"))
    assert not (tmp_path / "run").exists()


def test_pictures_smaller_than_the_patch_train(tmp_path):
    started = begin(
        tmp_path, write_pairs(tmp_path / "data", 2, (3, 7)), f"data.photos=['{tmp_path}/data/high']"
    )
    sources = Sources(started.config, print)
    assert all(np.isfinite(list(started.update(sources).values())).all() for _ in range(6))


def test_validation_takes_whole_scenes():
    rng = np.random.default_rng(0)
    scenes = rng.random((12, 16, 24))
    looks = [gain * scene + 0.01 * rng.random(scene.shape) for scene in scenes for gain in (1, 0.7, 0.5)]
    held = hold_out_scenes(looks, 0.25)
    assert len(held) == 9
    assert len({index // 3 for index in held}) == 3
    assert hold_out_scenes(looks[:3], 0.5) == []


def test_validation_references_are_not_trained_on_as_photos(tmp_path, data):
    config = begin(tmp_path, data, f"data.photos=['{data / 'high'}']", "data.validation=0.5").config
    sources = Sources(config, print)
    assert sources.validation
    assert sources.photos
    assert not {pair.high for pair in sources.validation} & set(sources.photos)


def test_darkening_spans_mild_to_deep_and_leaves_some_photos_alone():
    photo = np.moveaxis(daylight(48, 64), 2, 0) / np.float32(255)
    pairs = [darken(photo, np.random.default_rng(seed)) for seed in range(150)]
    assert all(
        0 <= image.min() <= image.max() <= 1 and image.shape == photo.shape for p in pairs for image in p
    )
    ratios = np.array([low.mean() / target.mean() for low, target in pairs if target.any()])
    assert 0.05 < (ratios == 1).mean() < 0.3
    assert ratios.min() < 0.04
    assert ((ratios > 0.5) & (ratios < 0.9)).any()


def test_darken_writes_pairs_and_photos_alone_can_be_trained_on(tmp_path, command, no_export):
    (tmp_path / "photos").mkdir()
    Image.fromarray(daylight(64, 96)).save(tmp_path / "photos/a.jpg")
    assert command("darken", tmp_path / "photos", "-o", tmp_path / "pairs", "--count", 3)[0] == 0
    assert [len(list((tmp_path / "pairs" / side).iterdir())) for side in ("low", "high")] == [3, 3]
    assert "already holds" in command("darken", tmp_path / "photos", "-o", tmp_path / "pairs")[2]
    status, _, messages = command("train", "--photos", tmp_path / "photos", "-o", tmp_path / "run", *FLAGS)
    assert status == 0
    assert "0 pairs and 1 photos" in messages
