"""Looks: how they are chosen, and the files that they are written to."""

import json
import re
from itertools import combinations

import numpy as np
import pytest
from pictures import dark_photo
from PIL import Image

import pydiff
from pydiff.inference.looks import choose_looks
from pydiff.inference.options import Options


@pytest.fixture
def photo(tmp_path, varied, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pydiff, "load", lambda model, device: varied, raising=False)
    Image.fromarray(dark_photo(24, 32)).save("a.png")
    return tmp_path / "a.png"


def seeds_chosen(levels, count, **options):
    """`levels` holds the brightness of some seeds' renderings, relative to the central one."""

    def thumbnail(options):
        return np.full((3, 8, 8), 2 * options.temperature * levels.get(options.seed, 0) / 255, np.float32)

    return [look["seed"] for look in choose_looks(thumbnail, Options(**options), count)]


def test_each_look_is_the_furthest_from_those_before_and_no_outlier():
    levels = {1: 90, 2: -80, 3: 30, 4: 29, 5: -20, 6: 14, 7: 1}
    assert seeds_chosen(levels, 3) == [0, 3, 5]
    assert seeds_chosen(levels, 8) == [0, 3, 5, 6]
    assert seeds_chosen(levels, 8, seed=3) == [0, 6]
    assert seeds_chosen({}, 8) == [0]


def test_the_command_writes_looks_that_differ_and_their_flags_give_them_again(command, photo):
    status, output, error = command("enhance", "a.png", "--looks", 3, "--contrast", 0.5, "--json")
    names = ["a_enhanced.png", "a_look2.png", "a_look3.png"]
    looks = [np.asarray(Image.open(name)) for name in names]
    assert status == 0
    assert [look["output"] for look in json.loads(output)["files"][0]["looks"]] == names[1:]
    assert all(np.abs(a - b.astype(int)).mean() > 2 for a, b in combinations(looks, 2))
    for look, flags in zip(looks, ["", *re.findall(r"a_look\d.png: (.*)", error)], strict=True):
        command("enhance", "a.png", "-o", "again.png", "--overwrite", "--contrast", 0.5, *flags.split())
        np.testing.assert_array_equal(Image.open("again.png"), look)


def test_a_look_replaces_no_file_and_is_not_enhanced_again(varied, photo):
    (mine := photo.with_name("a_look2.png")).write_bytes(b"mine")
    (refused,) = pydiff.enhance_files(varied, photo, looks=3)
    assert (refused.status, "a_look2.png exists" in refused.message) == ("failed", True)
    (resumed,) = pydiff.enhance_files(varied, photo, looks=3, skip_existing=True)
    assert [look["output"].name for look in resumed.looks] == ["a_look3.png"]
    assert mine.read_bytes() == b"mine"
    again = pydiff.enhance_files(varied, photo.parent, overwrite=True)
    assert [result.input.name for result in again if result.status != "skipped"] == ["a.png"]


def test_a_look_takes_no_other_results_name(varied, photo):
    Image.fromarray(dark_photo(8, 8)).save("a_look2.png")
    first, second = pydiff.enhance_files(varied, ["a.png", "a_look2.png"], "out", looks=2)
    assert (first.looks[0]["output"].name, second.output.name) == ("a_look2_2.png", "a_look2.png")


def test_fewer_looks_come_with_a_note(command, photo):
    assert "only 1 of 3 looks" in command("enhance", "a.png", "--looks", 3, "--denoise-only")[2]
    assert sorted(path.name for path in photo.parent.iterdir()) == ["a.png", "a_enhanced.png"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([0], "from 1 to 8"),
        ([9], "from 1 to 8"),
        ([2, "--sequence"], "single photos"),
        ([2, "-o", "-"], "--looks"),
    ],
)
def test_looks_that_cannot_be_written_are_refused(command, photo, arguments, message):
    status, _, error = command("enhance", "a.png", "--looks", *arguments)
    assert (status, message in error) == (1, True)
