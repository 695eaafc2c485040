"""Numbered photos as one clip, written as frames or as a video."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from video_clips import decoded, grainy, passed, run

import pydiff

pytestmark = pytest.mark.usefixtures("in_a_new_folder")


def save_frames(frames, pattern="night/f%d.png"):
    Path(pattern).parent.mkdir(exist_ok=True)
    for number, frame in enumerate(frames, 1):
        Image.fromarray(frame).save(pattern % number)


def steps(count):
    return [np.full((32, 48, 3), 20 * number, np.uint8) for number in range(1, count + 1)]


def shown(path):
    return [(round(f.time, 2), round(f.to_ndarray(format="gray").mean() / 20)) for f in decoded(path)]


def test_frames_come_out_as_they_do_from_a_stream(enhancer):
    save_frames(frames := grainy(11))
    results = pydiff.enhance_files(enhancer, "night", "out", sequence=True)
    assert [result.output for result in results] == [Path(f"out/f{number}.png") for number in range(1, 12)]
    written = [np.asarray(Image.open(result.output)) for result in results]
    np.testing.assert_array_equal(written, list(map(pydiff.Stream(enhancer, rate=25), frames)))
    assert np.abs(np.diff(np.mean(written, (1, 2, 3)))).max() <= 0.3


@pytest.mark.parametrize(("given", "sequence"), [("night/f%d.png", False), ("night", True)])
def test_a_video_has_the_frames_in_the_order_of_their_numbers(given, sequence):
    save_frames(steps(11))
    result = passed(given, "a.mp4", rate=10, sequence=sequence, strength=0)
    assert shown(result) == [(index / 10, index + 1) for index in range(11)]


def test_a_pattern_takes_only_its_own_files_and_the_video_is_named_after_the_folder():
    save_frames(steps(3), "night/f%03d.png")
    save_frames(steps(1), "night/other%03d.png")
    assert len(shown(result := passed("night/f%03d.png", format="mkv"))) == 3
    assert result.name == "night_enhanced.mkv"


def test_a_part_of_a_sequence():
    save_frames(steps(6))
    result = passed("night/f%d.png", "a.mp4", rate=10, start=0.2, duration=0.2, strength=0)
    assert shown(result) == [(0, 3), (0.1, 4)]


def test_a_frame_that_cannot_be_read_leaves_a_named_gap():
    save_frames(steps(3))
    Path("night/f2.png").write_text("")
    [result] = run("night/f%d.png", "a.mp4")
    assert shown(result.output) == [(0, 1), (0.08, 3)]
    assert "f2.png" in result.message


def test_mistakes_are_named():
    save_frames([*steps(2), steps(1)[0][:16]])
    assert "f3.png is 48×16, not 48×32" in run("night/f%d.png", "a.mp4")[0].message
    assert not Path("a.mp4").exists()
    with pytest.raises(pydiff.InputError, match="no frames found"):
        run("night/g%d.png", "a.mp4")
    with pytest.raises(pydiff.InputError, match="--sequence makes one video"):
        run("night", "a.mp4")
