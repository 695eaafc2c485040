"""Training configs: files, overrides, and the messages for bad ones."""

from pathlib import Path

import pytest

from pydiff.errors import InputError
from pydiff.training.config import TrainConfig, make_config, parse_overrides, read_values
from pydiff.training.optimizer import learning_rate

CONFIGS = Path(__file__).parents[1] / "configs"


def compact(*settings):
    return make_config(read_values("compact"), parse_overrides(settings), "compact")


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
        (["--set", "data.patch=[50,50]"], "multiples of 16"),
        (["--set", "model.scales=[2,4]"], "scales must start at 1"),
        (["--set", "data.validation=2"], "data.validation"),
        (["--set", "train.accumulate=9"], "cannot be split into 9 parts"),
        (["--set", "train.perceptual=1"], "needs train.vgg"),
        (["--set", "train.perceptual=1", "--set", "train.vgg=missing"], "is not timm's vgg16"),
        (["paper", "--set", "train.sparse_top=true"], "a `scene` network at the top"),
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


def test_a_blank_puts_a_key_back_to_its_default():
    assert compact().train.clip == 1
    assert compact("train.clip=").train.clip is None
    assert compact("train.steps=").train.steps == TrainConfig().steps
    assert compact("data.validation=").data.validation == 0.06


def test_a_share_in_quotes_is_a_share():
    assert compact('data.validation="0.25"').data.validation == 0.25


def test_a_source_of_an_unknown_kind_is_told_the_kinds():
    with pytest.raises(InputError, match="must be one of pairs, brackets, photos"):
        compact("data.sources=[{kind='videos', folder='.'}]")


@pytest.mark.parametrize("path", sorted(CONFIGS.glob("*.toml")), ids=lambda path: path.name)
def test_the_committed_configs_are_valid_and_never_name_the_test_set(path):
    assert "eval15" not in make_config(read_values(path), {}, path).model_dump_json()
