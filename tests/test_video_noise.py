"""Noise averaged over time: much less of it, no region worse than its frame alone, and no ghost."""

import sys

import numpy as np
import pytest
from video_clips import Plain, clip, decoded, passed
from video_noise import ACTIONS, NOISES, block_errors, decibels, film, with_noise

import pydiff
from pydiff.video.temporal import TemporalFilter

SIZE = {"count": 13, "height": 96, "width": 128}


def filtered(frames):
    average = TemporalFilter()
    return [np.moveaxis(average(np.moveaxis(frame, 2, 0).copy()), 0, 2) for frame in frames]


def test_the_models_result_gains_3_db_on_a_pan_with_a_moving_object(enhancer):
    clean = film(ACTIONS["pan and object"], 12, 160, 224)
    references, noisy = list(map(enhancer, clean)), with_noise(clean, "white")
    alone, streamed = (
        block_errors(list(map(enhance, noisy)), references) for enhance in (enhancer, pydiff.Stream(enhancer))
    )
    assert decibels(alone.mean() / streamed.mean()) >= 3


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize("action", ACTIONS)
def test_no_region_of_any_frame_gets_worse(action, noise):
    """The filter is alone here, so it must cope with the cut and the flash without a reset."""
    clean = film(ACTIONS[action], **SIZE)
    noisy = with_noise(clean, noise)
    before, after = (block_errors(frames, clean) for frames in (noisy, filtered(noisy)))
    assert decibels(before.mean() / after.mean()) > 1.5
    assert decibels(before / after).min() > -0.5


@pytest.mark.parametrize("contrast", [0.005, 0.01, 0.03])
def test_what_vanishes_into_the_noise_leaves_no_ghost(contrast):
    """The noise has a standard deviation of 0.012, so single pixels do not show the fainter patches."""
    clean = [frame + 0.04 for frame in film(ACTIONS["still"], **SIZE)]  # so that no noise is clipped
    without = filtered(with_noise(clean, "white"))[-1]
    for frame in clean[:-1]:
        frame[30:60, 50:80] += contrast
    ghost = filtered(with_noise(clean, "white"))[-1] - without
    assert 255 * abs(ghost[30:60, 50:80].mean()) < 0.25


def test_a_spark_is_not_dimmed():
    clean = film(ACTIONS["still"], **SIZE)
    clean[-1][40:42, 60:62] += 0.15
    assert (filtered(with_noise(clean, "white"))[-1] - clean[-1])[40:42, 60:62].mean() > -0.03


def test_a_clean_clip_is_left_alone():
    clean = film(ACTIONS["pan and object"], **SIZE)
    assert 255 * np.sqrt(block_errors(filtered(clean), clean).max()) < 0.5


def test_the_grey_that_clipped_noise_gives_black_is_halved():
    """A plain average keeps all of it. Pure black is the hardest case, as it resembles a faint grey."""
    noisy = with_noise([np.zeros((48, 64, 3), np.float32)] * 16, "white")
    assert filtered(noisy)[-1].mean() < 0.6 * noisy[-1].mean()


def test_shadows_under_faint_noise_keep_their_level():
    """The noise is about one 8-bit level, so that rounding has as large a part in the zeros as clipping."""
    clean = film(ACTIONS["still"], **SIZE)
    shadows = clean[-1] < 1 / 255
    error = (filtered(with_noise(clean, "shot"))[-1] - clean[-1])[shadows]
    assert 255 * abs(error.mean()) < 0.07


def test_a_mostly_crushed_picture_is_still_filtered():
    clean = film(ACTIONS["still"], **SIZE)
    noisy = with_noise(clean, "white")
    for frame in clean + noisy:
        frame[:, 32:] = 0
    assert block_errors(filtered(noisy), clean).mean() < block_errors(noisy, clean).mean() / 3


@pytest.mark.parametrize("size", [(1, 1), (3, 700), (700, 3), (47, 49), (48, 2001), (49, 641)])
def test_any_size_works(size):
    noisy = with_noise([np.full((*size, 1), 0.1, np.float32)] * 3, "white")
    assert np.abs(filtered(noisy)[-1] - 0.1).max() < 0.1


@pytest.mark.parametrize(
    ("options", "kept"), [({}, 0.3), ({"denoise": 0.5}, 0.6), ({"denoise": 0}, 1), ({"temporal": False}, 1)]
)
def test_the_options_that_keep_grain(options, kept):
    noisy = with_noise([np.full((48, 64, 3), 0.1, np.float32)] * 12, "white")
    *_, result = map(pydiff.Stream(Plain(), **options), noisy)
    assert result.std() / noisy[-1].std() == pytest.approx(kept, abs=0.08)


def test_the_command_filters_unless_told_not_to(command, monkeypatch, in_a_new_folder):
    monkeypatch.setattr(pydiff, "load", lambda *arguments: Plain())
    noisy = with_noise([np.full((48, 64, 3), 0.2, np.float32)] * 10, "white")
    source = clip("a.mkv", codec="ffv1", frames=[np.uint8(255 * frame) for frame in noisy])
    command("enhance", source, "-o", "plain.mkv", "--codec", "ffv1", "--no-temporal")
    paths = source, "plain.mkv", passed(source, codec="ffv1")
    before, plain, averaged = (decoded(path)[-1].to_ndarray(format="gray").std() for path in paths)
    assert plain == pytest.approx(before, rel=0.1)
    assert averaged < before / 2


def test_a_stream_warns_and_works_without_the_extra(monkeypatch):
    monkeypatch.delitem(sys.modules, "pydiff.video.temporal")
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.warns(UserWarning, match="needs the extra 'video'"):
        stream = pydiff.Stream(Plain(2))
    assert stream(np.full((8, 8, 3), 50, np.uint8)).mean() == 100
