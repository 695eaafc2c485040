"""`pydiff train`: the loop, checkpoints and the model that it ends in."""

import json
import shutil
import signal
from pathlib import Path

import numpy as np
import pytest
import torch
from pictures import dark_photo, daylight, write_pairs
from PIL import Image
from safetensors.torch import load_file, save_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import pydiff
from pydiff.errors import InputError
from pydiff.evaluation.metrics import psnr
from pydiff.media.images import read_rgb
from pydiff.training import run, trainer
from pydiff.training.batches import Parts
from pydiff.training.config import make_config, merge, parse_overrides
from pydiff.training.distributed import ProcessGroup
from pydiff.training.loss import losses, unevenness
from pydiff.training.perceptual import PerceptualLoss

ALONE = ProcessGroup(torch.device("cpu"))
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


def history(started, steps):
    batches = started.batches(run.read_data(started.config, print))
    return [started.update(batches) for _ in range(steps)]


def test_a_run_ends_in_a_model_that_the_other_commands_accept(tmp_path, data, command):
    folder = tmp_path / "run"
    status, _, messages = command(
        "train", "--data", data, "-o", folder, *FLAGS, "--set", "data.validation=0.2"
    )
    assert status == 0, messages
    assert "4 scenes to train on, 2 to validate on" in " ".join(messages.split())
    assert "(and step 0)" in messages
    assert json.loads((folder / "spec.json").read_text())["format_version"] == 1
    assert command("enhance", data / "low/0.png", "-o", tmp_path / "out.png", "--model", folder)[0] == 0
    assert read_rgb(tmp_path / "out.png").mean() > 2 * read_rgb(data / "low/0.png").mean()
    assert command("evaluate", data, "--model", folder)[0] == 0
    tags = EventAccumulator(str(folder / "logs")).Reload().Tags()
    assert {"loss/scale 1", "loss/corrector", f"validation {data.name}/milky"} <= set(tags["scalars"])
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
        run.train(halted, tmp_path / "b", on_step=lambda _: halted.state.step == 4 and signal.raise_signal(2))
    resumed = run.resume(tmp_path / "b", {}, ALONE)
    assert resumed.state.step == 5
    run.train(resumed, tmp_path / "b")
    a, b = (load_file(tmp_path / name / run.CHECKPOINT) for name in "ab")
    assert a.keys() == b.keys()
    assert [key for key in a if not torch.equal(a[key], b[key])] == []


def test_mixed_precision_gives_nearly_the_same_losses(tmp_path, data):
    runs = [begin(tmp_path, data, f"train.precision={name}") for name in ("float32", "bfloat16")]
    full, mixed = (history(one, 2)[-1] for one in runs)
    assert mixed != full
    assert mixed == pytest.approx(full, rel=0.05)


def test_a_time_budget_ends_the_run(tmp_path, data, no_export):
    started = begin(tmp_path, data, "train.steps=100000", "train.minutes=0.002")
    run.train(started, tmp_path)
    assert 1 <= started.state.step < 1000


def test_a_non_finite_loss_stops_the_run_and_keeps_the_last_good_state(tmp_path, data):
    started = begin(tmp_path, data, "train.checkpoint_every=2")

    def poison(_):
        if started.state.step == 3:
            started.networks.denoisers[0].grid.weight.data.fill_(np.nan)

    with pytest.raises(pydiff.PyDiffError, match=r"loss is nan at step 4.*keeps step 2"):
        run.train(started, tmp_path, on_step=poison)
    kept = run.resume(tmp_path, {}, ALONE)
    assert kept.state.step == 2
    assert all(parameter.isfinite().all() for parameter in kept.networks.parameters())


def test_a_checkpoint_of_format_1_resumes(tmp_path, data, no_export):
    shutil.copy(Path(__file__).parent / "data/checkpoint-1.safetensors", tmp_path / run.CHECKPOINT)
    resumed = run.resume(tmp_path, {"data": {"pairs": data}, "train": {"steps": 3}}, ALONE)
    assert resumed.state.step == 2
    stored = load_file(tmp_path / run.CHECKPOINT)
    assert all(torch.equal(x, stored[f"networks/{key}"]) for key, x in resumed.networks.state_dict().items())
    run.train(resumed, tmp_path)
    assert resumed.state.step == 3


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
    config, reports = tmp_path / "c.toml", []
    config.write_text(
        'base = "compact"\n[model]\n'
        'denoisers = [{kind="scene", highlights=true}, {kind="shrinkage", until=60, widths=[8]}]'
    )
    tuned = run.start(tmp_path, str(config), {}, ALONE, "default", reports.append).networks
    source = run.load_networks(run.find_model("default"))
    assert torch.equal(tuned.denoisers[0].grid.weight, source.denoisers[0].grid.weight)
    assert torch.equal(tuned.corrector.probe.weight, source.corrector.probe.weight)
    assert tuned.denoisers[1].stem.out_channels == 8
    assert reports == ["default has no match for denoisers.1, which will be trained from scratch"]


def test_fine_tuning_with_a_wider_gate_starts_from_the_models_result(tmp_path, data):
    denoisers = [spec.model_dump() for spec in pydiff.load("lol").spec.denoisers]
    denoisers[-1]["widths"] += (96,)
    overrides = {"model": {"denoisers": denoisers}, "data": {"pairs": data}}
    tuned = run.start(tmp_path, "compact", overrides, ALONE, "lol")
    grown = pydiff.Enhancer(tuned.config.model, run.TorchBackend(tuned.averaged, ALONE.device))
    assert tuned.averaged.denoisers[-1].gate.in_channels == 96
    assert psnr(grown(dark_photo()), pydiff.load("lol")(dark_photo())) > 55


def test_fine_tuning_from_a_model_that_has_nothing_in_common_is_refused(tmp_path):
    with pytest.raises(InputError, match="none of its networks"):
        run.start(tmp_path, "compact", {"model": NOISE_MODEL | {"corrector": ""}}, ALONE, "default")


def test_a_new_model_starts_with_the_pretrained_features_and_keeps_them(tmp_path, data):
    started = begin(tmp_path, data)
    history(started, 2)
    (ours,) = started.networks.feature_extractors("denoisers.0")
    (shipped,) = run.load_networks(run.find_model("default")).feature_extractors("denoisers.0")
    torch.testing.assert_close(ours.state_dict(), shipped.state_dict(), rtol=0, atol=0)


def test_a_second_run_is_kept_out_of_a_folder_in_use(tmp_path, data, no_export):
    first, second = (begin(tmp_path, data, "train.steps=1") for _ in range(2))

    def intrude(_):
        with pytest.raises(InputError, match="Another run is training"):
            run.train(second, tmp_path)

    run.train(first, tmp_path, on_step=intrude)
    with pytest.raises(InputError, match="already holds a run"):
        run.train(second, tmp_path)


def test_the_compact_model_learns(tmp_path, data):
    started = begin(tmp_path, data, "train.steps=40", "train.thumbnails=4", "train.patches=0")
    errors = [step["scale 8"] for step in history(started, 40)]
    assert np.mean(errors[-10:]) < 0.8 * np.mean(errors[:5])


def test_the_perceptual_loss_tells_pictures_apart_and_reaches_the_last_step(tmp_path, data):
    torch.manual_seed(0)
    weights, path = {}, tmp_path / "vgg.safetensors"
    for number in (0, 2, 5, 7, 10, 12, 14):
        weights[f"features.{number}.weight"] = torch.randn(8, 8 if number else 3, 3, 3) / 4
        weights[f"features.{number}.bias"] = torch.zeros(8)
    save_file(weights, path)
    target = torch.rand(1, 3, 32, 32).expand(3, -1, -1, -1) - 0.5
    noise = torch.tensor([0, 0.02, 0.2])[:, None, None, None] * torch.randn_like(target)
    same, near, far = PerceptualLoss(path, ALONE.device)(target + noise, target)
    assert same == 0 < near < far

    plain, guided = (begin(tmp_path, data, f"train.vgg={path}", f"train.perceptual={x}") for x in (0, 1))
    assert history(guided, 1)[0].keys() - history(plain, 1)[0].keys() == {"perceptual"}
    heads = [[own.networks.denoisers[i].head.weight.grad for own in (plain, guided)] for i in (1, 2)]
    assert torch.equal(*heads[0])
    assert not torch.equal(*heads[1])


def test_the_corrector_sends_no_gradient_into_the_denoiser(data):
    started = noise_trainer(data, patches=4, spans="all")
    config, networks = started.config, started.networks
    (batch,) = Parts(run.read_data(config, print), config, 1)[0, 0]
    noisiest, cleanest = (batch._replace(levels=[batch.levels[index]]) for index in (0, -1))
    dict(losses(networks, noisiest, config, ALONE.device))["corrector"].backward()
    assert all(parameter.grad is None for parameter in networks.denoisers.parameters())
    assert networks.corrector.mlp.head.weight.grad.abs().sum() > 0
    assert "corrector" not in dict(losses(networks, cleanest, config, ALONE.device))


def test_the_channel_swap_exchanges_low_and_equalised(data):
    def conditions(share):
        values = {"model": NOISE_MODEL, "data": {"pairs": data, "patch": [32, 32], "channel_swap": share}}
        config = make_config(values, {}, "test")
        return Parts(run.read_data(config, print), config, 1)[0, 0][0].levels[0].condition

    plain, mixed = conditions(0), conditions(0.5)
    swapped = (plain != mixed).flatten(1).any(1)
    assert 0 < swapped.sum() < len(swapped)
    assert torch.equal(mixed[swapped, :6], plain[swapped][:, [3, 4, 5, 0, 1, 2]])


def test_loader_workers_give_the_same_batches(tmp_path, data):
    alone, helped = (history(begin(tmp_path, data, f"data.workers={count}"), 2) for count in (0, 1))
    assert helped == alone


def test_noise_prediction_learns(data):
    started = noise_trainer(data, steps=80, patches=4, learning_rate=3e-3)
    errors = [next(iter(step.values())) for step in history(started, 80)]
    assert errors[0] == pytest.approx(np.sqrt(2 / np.pi), abs=0.03)  # E|ε|, as the head starts at zero
    assert np.mean(errors[-10:]) < 0.6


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
    assert all(np.isfinite(list(step.values())).all() for step in history(started, 6))


def test_darken_writes_pairs_and_photos_alone_can_be_trained_on(tmp_path, command, no_export):
    (tmp_path / "photos").mkdir()
    Image.fromarray(daylight(64, 96)).save(tmp_path / "photos/a.jpg")
    assert command("darken", tmp_path / "photos", "-o", tmp_path / "pairs", "--count", 3)[0] == 0
    assert [len(list((tmp_path / "pairs" / side).iterdir())) for side in ("low", "high")] == [3, 3]
    assert "already holds" in command("darken", tmp_path / "photos", "-o", tmp_path / "pairs")[2]
    status, _, messages = command("train", "--photos", tmp_path / "photos", "-o", tmp_path / "run", *FLAGS)
    assert status == 0
    assert "1 scenes to train on" in " ".join(messages.split())


def test_a_halo_is_uneven_but_a_brighter_picture_or_another_contrast_is_not():
    target = torch.zeros(1, 3, 30, 40)
    target[..., 19:21] = 0.9
    halo = target.clone()
    halo[..., 15:19] = halo[..., 21:25] = -0.05
    halo_score, *others = (unevenness(x, target, target - 0.8) for x in (halo, target + 0.05, target / 2))
    assert halo_score > 0.005
    assert max(others) < 1e-5


def test_a_noisy_top_hands_down_the_coarse_grain_of_the_low_image(tmp_path):
    Image.new("RGB", (200, 200), (128, 128, 128)).save(tmp_path / "wall.png")
    wall = {"kind": "photos", "folder": tmp_path, "unchanged": 1}

    def patches(noisy_top):
        values = {"data": {"sources": [wall]}, "train": {"thumbnails": 0, "noisy_top": noisy_top}}
        config = run.start(tmp_path / "run", "compact", values, ALONE).config
        return Parts(run.read_data(config, print), config, 1)[0, 0][0]

    noisy = patches(noisy_top=True)
    thumbnail = torch.nn.functional.avg_pool2d(noisy.levels[-1].condition, 8)
    torch.testing.assert_close(noisy.above, thumbnail, atol=1e-4, rtol=0)
    assert noisy.above.std() > 0.002 > 100 * patches(noisy_top=False).above.std()


def test_a_fitted_top_has_the_references_tone_and_the_low_images_coarse_grain(tmp_path):
    ramp = np.broadcast_to(np.linspace(60, 200, 200)[:, None, None], (200, 200, 3))
    stripes = 4 * (np.arange(200) // 16 % 2 - 0.5)[:, None]
    for name, image in (("high", ramp), ("low", ramp / 4 + stripes)):
        (tmp_path / name).mkdir()
        Image.fromarray(image.round().astype(np.uint8)).save(tmp_path / name / "wall.png")

    def top(fitted):
        settings = "train.thumbnails=0", "data.patch=[64,64]", f"train.fitted_top={fitted}"
        config = begin(tmp_path / "run", tmp_path, *settings).config
        return Parts(run.read_data(config, print), config, 1)[0, 0][0].above * 255 / 2

    fitted, perfect = top("true"), top("false")
    assert (fitted.mean(3) - perfect.mean(3)).abs().max() < 5
    assert fitted.std(3).min() > 4 > 100 * perfect.std(3).max()


def test_a_sparse_top_has_about_the_losses_of_a_whole_one(tmp_path, data):
    settings = "train.patches=0", "train.thumbnails=4"
    whole, sparse = (
        history(begin(tmp_path, data, *settings, f"train.sparse_top={on}"), 1)[0] for on in ("false", "true")
    )
    assert sparse != whole
    assert sparse == pytest.approx(whole, rel=0.15)
