"""The declared options: validation, and the flags that are derived from them."""

import pickle
import re

import numpy as np
import pytest
from pictures import dark_photo
from PIL import Image

import pydiff
from pydiff.inference.keywords import DECLARED
from pydiff.inference.options import Options


def test_text_and_numpy_values_become_plain_ones():
    options = Options(strength=np.float32(0.5), seed=np.int64(3), keep_color="true", scales="1,2")
    assert options == Options(strength=0.5, seed=3, keep_color=True, scales=[1, 2])
    assert (type(options.strength), type(options.seed)) == (float, int)
    assert pickle.loads(pickle.dumps(options)) == options


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"shadows": 2}, "shadows must be a number from -1 to 1, got 2"),
        ({"strength": None}, "strength must be a number from 0 to 1, got None"),
        ({"seed": 1.5}, "seed must be a whole number of at least 0"),
        ({"keep_color": "perhaps"}, "keep_color must be true or false"),
        ({"scales": 4}, "scales must be a list of whole numbers"),
        ({"scales": ()}, "scales must start at 1"),
        ({"brightness": 1}, "no option 'brightness'; choose from strength, exposure"),
    ],
)
def test_a_bad_value_says_what_was_expected(values, message):
    with pytest.raises(pydiff.InputError, match=message):
        Options(**values)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--scales", "2,4"], "scales must start at 1"),
        (["--scales", "1,1000000"], "at most 1024 times the one before"),
        (["--scales", ",".join("1" * 2001)], "2001 scales do not fit"),
        (["--steps", "99999"], "steps must be from 1 to"),
    ],
)
def test_a_bad_schedule_fails_once_for_a_whole_folder(command, tmp_path, arguments, message):
    for name in "ab":
        Image.fromarray(dark_photo(8, 8)).save(tmp_path / f"{name}.png")
    status, _, error = command("enhance", tmp_path, "-o", tmp_path / "out", *arguments)
    assert (status, error.count(message)) == (1, 1)
    assert not (tmp_path / "out").exists()


def test_help_lists_every_option_with_the_everyday_ones_first(command):
    text = command("enhance", "--help")[1]
    flags = {flag.removeprefix("no-").replace("-", "_") for flag in re.findall(r"--([a-z-]+)", text)}
    assert flags >= set(DECLARED)
    landmarks = ["--output", "Controls:", "--exposure", "--quality", "--model", "Sampler:", "--eta"]
    assert sorted(landmarks, key=text.index) == landmarks


@pytest.mark.parametrize("name", ["enhance", "evaluate", "darken", "convert", "train"])
def test_help_names_an_argument_without_its_python_type(command, name):
    arguments = command(name, "--help")[1].partition("Arguments:\n")[2]
    assert re.match(r"  [A-Z]+  +\w", arguments)
