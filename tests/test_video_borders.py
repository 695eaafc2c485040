"""Bars round a video stay as they are, count in no statistic, and do not come and go."""

import numpy as np
import pytest
from video_clips import Plain, clip, decoded, grainy, passed

import pydiff
from pydiff.video.letterbox import Letterbox


def barred(frame, level=0):
    return np.pad(frame, [(16, 16), (0, 0), (0, 0)], constant_values=level)


def rows_found(frames):
    letterbox = Letterbox()
    return [(window.rows.start, window.rows.stop) for window in map(letterbox.find, frames)]


@pytest.mark.parametrize("level", [0, 4, 255])
def test_the_picture_comes_out_as_it_does_alone(enhancer, level):
    frames = grainy(4, gain=0.3)
    alone, inside = pydiff.Stream(enhancer), pydiff.Stream(enhancer)
    for frame in frames:
        assert np.array_equal(inside(barred(frame, level)), barred(alone(frame), level))


def test_borders_can_be_enhanced_too():
    assert pydiff.Stream(Plain(2), borders=False)(barred(grainy(1, gain=0.3)[0], 4))[0, 0, 0] == 8


def test_bars_outlast_subtitles_and_a_fade_to_black():
    frames = [
        barred(np.uint8(frame * max(1 - index / 8, 0))) for index, frame in enumerate(grainy(24, gain=0.3))
    ]
    for frame in frames[3:]:
        frame[70:73, 20:44:2] = 255
    assert set(rows_found(frames)) == {(16, 64)}


def test_bars_go_with_the_first_frame_that_lacks_them_and_come_with_the_second_that_has_them():
    full, narrow = grainy(1, (80, 64), gain=0.3)[0], barred(grainy(1, gain=0.3)[0])
    found = rows_found([narrow, full, narrow, full, narrow, narrow])
    assert found == [(16, 64), (0, 80), (0, 80), (0, 80), (0, 80), (16, 64)]


def test_compressed_bars_stay_dark(in_a_new_folder):
    source = clip("a.mp4", size=(80, 64), frames=[barred(frame, 6) for frame in grainy(10, gain=0.3)])
    before, after = (
        [f.to_ndarray(format="gray") for f in decoded(x)] for x in (source, passed(source, gain=3))
    )
    assert np.mean(after, (0, 2))[:12] == pytest.approx(np.mean(before, (0, 2))[:12], abs=1)
    assert np.max(np.mean(after, 2)[:, :12]) < 8
    assert np.mean(after, (0, 2))[40] > 2 * np.mean(before, (0, 2))[40]
