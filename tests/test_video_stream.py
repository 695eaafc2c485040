"""Frames one at a time: steady on noise, quick on real change, and without ghosts.

`test_video_noise.py` covers the averaging of noise.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest
from pictures import darkened, daylight
from PIL import Image
from skimage import data

import pydiff
from pydiff.diffusion.condition import Scene
from pydiff.media.samples import to_float

ROOM = daylight(48, 64)


def noisy(seed, photo=ROOM, gain=0.1, **settings):
    return darkened(photo, gain, noise=0.01, seed=seed, **settings)


def flicker(frames, measure=np.mean):
    return np.abs(np.diff([measure(frame) for frame in frames]))


class Spy:
    """Returns each frame as it is, and keeps what the stream made of its scene and its vector."""

    workers = 2

    def __init__(self, measure=Scene.from_quantiles):
        self.measure, self.measured, self.used = measure, [], []

    def pipeline(self, pixels, options, workers):
        pixels = to_float(pixels)
        canvas = SimpleNamespace(scene=self.measure(pixels.reshape(-1, 3).T))
        vector = np.quantile(pixels, [[0.1, 0.9]])

        def decide_tone(scene, vectors, inertia):
            used = vector + inertia * (vectors.get(1, vector) - vector)
            self.measured.append(np.append(canvas.scene.statistics(), vector))
            self.used.append(np.append(scene.statistics(), used))
            return SimpleNamespace(vectors={1: used})

        return SimpleNamespace(
            canvas=canvas, decide_tone=decide_tone, render=lambda tone, floats: pixels.copy()
        )


@pytest.mark.parametrize("options", [{}, {"keep_color": True, "exposure": 0.5, "temperature": 1}])
def test_a_still_scene_with_fresh_noise_does_not_flicker(enhancer, options):
    frames = [noisy(seed) for seed in range(30)]
    stream = pydiff.Stream(enhancer, **options)
    steady, alone = [stream(frame) for frame in frames], [enhancer(frame, **options) for frame in frames]
    assert flicker(steady).max() <= 0.3
    assert flicker(steady).mean() <= flicker(alone).mean() / 3
    assert flicker(steady, np.std).mean() <= flicker(alone, np.std).mean() / 2


@pytest.mark.parametrize(
    "measure", [Scene.from_quantiles, lambda samples: Scene.from_histogram(samples, 256)]
)
def test_the_scene_and_the_vector_are_steadied_whatever_the_number_of_knots(measure):
    stream = pydiff.Stream(spy := Spy(measure), temporal=False)
    for seed in range(60):
        stream(noisy(seed, dtype=np.float32))
    measured, used = (np.abs(np.diff(values, axis=0)).mean(0) for values in (spy.measured, spy.used))
    assert used[:-2].sum() < 0.6 * measured[:-2].sum()
    assert used[-2:].sum() < 0.3 * measured[-2:].sum()
    assert np.allclose(np.mean(spy.used, 0), np.mean(spy.measured, 0), atol=0.05)


@pytest.mark.parametrize("rate", [10, 30])
@pytest.mark.parametrize(("gain", "columns"), [(4, 64), (1.3, 64), (1.6, 16), (4, 16)])
def test_a_lamp_is_followed_within_half_a_second(enhancer, rate, gain, columns):
    dark = darkened(ROOM, 0.1, noise=0, dtype=np.float32)
    lit = dark.copy()
    lit[:, :columns] *= gain
    stream = pydiff.Stream(enhancer, rate=1000)  # the times decide, not the rate
    stream(dark, -1 / rate)
    results = [stream(lit, index / rate) for index in range(rate // 2 + 1)]
    assert 255 * np.abs(results[-1] - enhancer(lit)).mean() < 2.5


def test_a_flutter_of_the_light_is_not_amplified(enhancer):
    frames = [darkened(ROOM, 0.1 + 0.01 * (index % 2), noise=0, dtype=np.float32) for index in range(8)]
    stream = pydiff.Stream(enhancer)
    assert flicker(map(stream, frames)).max() <= flicker(map(enhancer, frames)).max()


@pytest.mark.parametrize(
    "options",
    [
        {"shadows": 1},
        {"contrast": 1},
        {"saturation": -1},
        {"white_balance": 1},
        {"denoise": 2},
        {"denoise_only": True},
    ],
    ids=str,
)
def test_a_control_acts_as_it_does_on_a_photo(enhancer, options):
    frame = noisy(0, dtype=np.float32)
    expected = enhancer(frame, **options)
    assert 255 * np.abs(expected - enhancer(frame)).max() > 1
    assert 255 * np.abs(pydiff.Stream(enhancer, **options)(frame) - expected).max() < 0.1


def test_denoising_alone_keeps_the_light_as_it_was_filmed(enhancer):
    stream = pydiff.Stream(enhancer, denoise_only=True)
    for index in range(4):
        frame = noisy(index, gain=0.5 + 0.1 * (index % 2), dtype=np.float32)
        assert 255 * abs(stream(frame).mean() - frame.mean()) < 0.5


def test_a_faint_strength_keeps_the_light_as_it_was_filmed(enhancer):
    stream = pydiff.Stream(enhancer, strength=0.002)
    for index in range(4):
        frame = darkened(ROOM, 0.5 + 0.1 * (index % 2), noise=0, dtype=np.float32)
        assert 255 * np.abs(stream(frame) - frame).max() < 0.6


@pytest.mark.parametrize("cause", ["cut", "size", "time", "reset"])
def test_a_new_shot_owes_nothing_to_the_last(enhancer, cause):
    stream = pydiff.Stream(enhancer)
    for seed in range(3):
        stream(noisy(seed), 10 + seed / 30)
    other = daylight(48, 64, data.astronaut)
    frame = noisy(3, {"cut": other * (ROOM.mean() / other.mean() / 255), "size": ROOM[1:]}.get(cause, ROOM))
    if cause == "reset":
        stream.reset()
    assert np.array_equal(stream(frame, 0 if cause == "time" else 10.1), pydiff.Stream(enhancer)(frame))


def test_frames_that_overlap_equal_those_done_in_turn(enhancer):
    frames = [noisy(seed, gain=0.1 if seed < 6 else 0.3) for seed in range(12)]
    stream = pydiff.Stream(enhancer)
    with ThreadPoolExecutor(3) as pool:
        pending = [stream.begin(frame, None) for frame in frames]
        rendered = [pool.submit(each.render) for each in reversed(pending)][::-1]
    results = [each.finish(future.result()) for each, future in zip(pending, rendered, strict=True)]
    np.testing.assert_array_equal(results, list(map(pydiff.Stream(enhancer), frames)))


@pytest.mark.parametrize("channels", [1, 3, 4])
def test_strips_on_several_threads_equal_the_whole_frame(enhancer, monkeypatch, channels):
    alpha = np.tile(np.uint8([0, 200]).repeat(24), (64, 1)).T
    frames = [np.dstack([noisy(seed, gain=0.1 + seed / 200), alpha])[..., :channels] for seed in range(3)]
    whole = list(map(pydiff.Stream(enhancer), frames))
    monkeypatch.setattr("pydiff.inference.windows._STRIP_PIXELS", 5 * 64)
    np.testing.assert_allclose(list(map(pydiff.Stream(enhancer), frames)), whole, atol=1)


def test_the_levels_keep_up_with_a_fast_pan():
    wide = daylight(48, 128) / np.float32(255)
    frames = [wide[:, left : left + 64] for left in range(0, 24, 2)]
    results = list(map(pydiff.Stream(Spy(), temporal=False), frames))
    assert 255 * np.abs(np.subtract(results, frames)).max() < 1


def test_what_crosses_the_picture_hardly_shifts_the_levels_behind_it():
    frames = [ROOM / np.float32(255) for _ in range(20)]
    for index, frame in enumerate(frames):
        frame[12:36, :index] = 0.1
    results = list(map(pydiff.Stream(Spy(), temporal=False), frames))
    assert 255 * np.abs(np.subtract(results, frames))[-1, :, 32:].mean() < 2.5  # held levels give over 4


def test_a_pan_is_no_cut():
    wide = daylight(48, 96)
    stream = pydiff.Stream(spy := Spy())
    for left in range(20):
        stream(noisy(left, wide[:, left : left + 64]))
    assert not any(map(np.array_equal, spy.used[1:], spy.measured[1:], strict=True))


def test_what_moves_leaves_no_ghost(enhancer):
    """Steadying may change a frame's brightness and contrast, but no pixel may differ beyond that."""
    frames = [np.full((48, 96, 3), (0.05, 0.04, 0.03), np.float32) for _ in range(2)]
    frames[0][20:26, 24:30] = frames[1][20:26, 62:68] = 0.08  # a jump too far for optical flow to follow
    stream = pydiff.Stream(enhancer)
    *_, result = map(stream, [frames[0]] * 5 + [frames[1]])
    for streamed, alone in zip(result.reshape(-1, 3).T, enhancer(frames[1]).reshape(-1, 3).T, strict=True):
        toned = np.polyval(np.polyfit(alone, streamed, 1), alone)
        assert 255 * np.abs(streamed - toned).max() < 1


def test_frames_keep_their_kind_and_their_transparency(enhancer):
    stream = pydiff.Stream(enhancer)
    assert stream(Image.fromarray(noisy(0))).size == (64, 48)
    grey = stream(noisy(0, dtype=np.uint16)[..., 0])
    assert (grey.shape, grey.dtype) == ((48, 64), np.uint16)
    for seed in range(3):
        frame = np.dstack([noisy(seed), np.tile(np.uint8([0, 200]).repeat(32), (48, 1))])
        before, result = frame.copy(), stream(frame)
        assert np.array_equal(frame, before)
        assert np.array_equal(result[:, :32], frame[:, :32])
        assert np.array_equal(result[..., 3], frame[..., 3])


@pytest.mark.parametrize("size", [(1, 1), (5, 7)])
def test_black_and_white_frames_stay_finite(enhancer, size):
    stream = pydiff.Stream(enhancer)
    for value in (0, 0, 1, 1):
        frame = np.full((*size, 3), value, np.float32)
        assert np.allclose(stream(frame), enhancer(frame), atol=1e-3)


def test_strength_zero_returns_the_frames(enhancer):
    stream = pydiff.Stream(enhancer, strength=0)
    assert all(np.array_equal(stream(noisy(seed)), noisy(seed)) for seed in range(3))


def test_mistakes_are_named(enhancer):
    with pytest.raises(pydiff.InputError, match="rate must"):
        pydiff.Stream(enhancer, rate=0)
    with pytest.raises(pydiff.InputError, match="time must"):
        pydiff.Stream(enhancer)(ROOM, math.nan)
    with pytest.raises(pydiff.InputError, match="got NoneType"):
        pydiff.Stream(enhancer)(None)
