"""The controls: each does what its name says, by degrees, and the same in any tiling."""

from itertools import pairwise

import numpy as np
import pytest
from pictures import dark_photo, darkened, daylight, lamp
from skimage import data

from pydiff.evaluation.metrics import psnr
from pydiff.inference import curves, grain
from pydiff.inference.colour_cast import white_balance_stops

RAMP = np.linspace(0, 1, 256, dtype=np.float32)[None, None]


def noisy_photo(gain=0.15, noise=0.008):
    return dark_photo(120, 180, gain=gain, noise=noise, dtype=np.float32)


def roughness(image):
    return np.median(np.abs(np.diff(image, axis=1)))


def colourfulness(image):
    return np.ptp(image, axis=2).mean()


def test_strength_runs_from_the_input_to_the_result(enhancer):
    low = dark_photo(dtype=np.float32)
    np.testing.assert_array_equal(enhancer(low, strength=0), low)
    np.testing.assert_allclose(enhancer(low, strength=0.25), 0.75 * low + 0.25 * enhancer(low), atol=1e-6)


def test_exposure_is_monotonic_and_clips_nothing(enhancer):
    results = [enhancer(dark_photo(dtype=np.float32), exposure=stops) for stops in (-2, -1, 0, 1, 2)]
    for darker, brighter in pairwise(results):
        assert (brighter >= darker - 1e-6).all()
        assert brighter.mean() > darker.mean() + 0.05
    assert (results[-1] == 1).sum() <= (results[2] > 0.9999).sum()


def test_keep_color_keeps_the_tint(enhancer):
    low = dark_photo(dtype=np.float32) * np.float32([0.6, 0.8, 1.3])

    def shift(image):
        return np.abs(image.mean((0, 1)) / image.mean() - low.mean((0, 1)) / low.mean()).max()

    kept = enhancer(low, keep_color=True)
    assert shift(kept) < min(0.015, shift(enhancer(low)) / 2)
    assert kept.mean() == pytest.approx(enhancer(low).mean(), abs=0.01)


@pytest.mark.parametrize(
    ("name", "values", "measure"),
    [
        ("shadows", (-1, -0.5, 0, 0.5, 1), lambda image: np.quantile(image, 0.2)),
        ("contrast", (-1, -0.5, 0, 0.5, 1), np.std),
        ("saturation", (-1, -0.5, 0, 0.5, 1), colourfulness),
        ("denoise", (2, 1.5, 1, 0.5, 0), roughness),
    ],
)
def test_a_control_acts_by_degrees(enhancer, name, values, measure):
    measured = [measure(enhancer(noisy_photo(), **{name: value})) for value in values]
    assert all(more > 1.05 * less for less, more in pairwise(measured)), measured


@pytest.mark.parametrize("options", [{"contrast": 1}, {"saturation": 1}, {"denoise": 0}, {"denoise": 2}])
def test_a_control_that_is_not_for_brightness_keeps_it(enhancer, options):
    changed, plain = (np.moveaxis(enhancer(noisy_photo(), **some), 2, 0) for some in (options, {}))
    assert curves.luma(changed).mean() == pytest.approx(curves.luma(plain).mean(), abs=0.015)


@pytest.mark.parametrize("amount", [-1, 1])
@pytest.mark.parametrize(
    "curve", [curves.expose, curves.open_shadows, lambda ramp, amount: curves.add_contrast(ramp, amount, 0.3)]
)
def test_a_curve_keeps_black_and_white_and_neither_flattens_nor_bands(curve, amount):
    bent = curve(RAMP, amount).ravel()
    np.testing.assert_allclose(bent[[0, -1]], [0, 1], atol=1e-6)
    assert 0.4 < 255 * np.diff(bent).min() < 255 * np.diff(bent).max() < 2.5


def test_less_exposure_halves_the_shadows_and_keeps_a_lamp_white():
    darker = 255 * curves.expose(RAMP, -1).ravel()
    assert (darker[40] / 40) ** 2.2 == pytest.approx(0.5, abs=0.01)
    assert darker[254] > 252


def test_saturation_gives_grey_and_never_leaves_the_gamut():
    colours = np.random.default_rng(0).random((3, 64, 64), np.float32).round(1)
    assert np.ptp(curves.saturate(colours, -1), axis=0).max() == 0
    assert -1e-5 < curves.saturate(colours, 1).min() < curves.saturate(colours, 1).max() < 1 + 1e-5


def test_white_balance_takes_out_a_lamps_cast_by_degrees(enhancer):
    scene = np.dstack([daylight(120, 180, data.camera) / np.float32(255)] * 3)
    scene[:30, :40] *= np.float32([0.2, 1, 0.2])  # a plant, which must not sway the estimate
    low = 0.2 * scene * np.float32([1, 0.8, 0.55])
    casts = [colourfulness(enhancer(low, keep_color=True, white_balance=x)[30:]) for x in (0, 0.5, 1)]
    assert casts[0] > 1.3 * casts[1] > 2.5 * casts[2]


@pytest.mark.parametrize("subject", [(0.3, 0.5, 0.9), (0.25, 0.5, 0.1)], ids=["sky", "foliage"])
def test_white_balance_takes_no_subject_for_a_cast(subject):
    samples = np.float32([subject] * 7 + [(0.5, 0.5, 0.5)] * 3).T
    assert np.abs(white_balance_stops(samples)).max() < 0.4


def test_no_denoising_gives_back_the_grain_of_the_input(enhancer):
    noisy, clean = noisy_photo(), noisy_photo(noise=0)
    returned = enhancer(noisy, denoise=0) - enhancer(clean, denoise=0)
    assert np.corrcoef(returned.ravel(), (noisy - clean).ravel())[0, 1] > 0.75


@pytest.mark.parametrize("edge", [44, 45, 46])
def test_grain_and_smoothing_draw_no_halo_along_an_edge(edge):
    low = np.where(np.arange(96) < edge, 0.03, 0.5).astype(np.float32) * np.ones((3, 16, 1), np.float32)
    result = np.where(low < 0.1, 0.25, 0.8).astype(np.float32)
    assert np.abs(grain.with_grain(result, low, 1) - result).max() < 4 / 255
    assert np.abs(grain.smoothed(result, 1) - result).max() < 4 / 255


def test_denoising_alone_keeps_the_tone_and_removes_noise(enhancer):
    noisy, clean = noisy_photo(noise=0.012), noisy_photo(noise=0)
    result = enhancer(noisy, denoise_only=True)
    assert psnr(result, clean) > psnr(noisy, clean) + 2
    np.testing.assert_allclose(result.mean((0, 1)), noisy.mean((0, 1)), atol=0.3 / 255)
    np.testing.assert_allclose(enhancer(noisy, denoise_only=True, denoise=0), noisy, atol=1e-6)


@pytest.mark.parametrize(
    "options",
    [
        {"denoise": 0, "white_balance": 1, "contrast": 0.5, "shadows": 0.5, "saturation": 0.5},
        {"denoise": 2, "keep_color": True, "exposure": -1, "strength": 0.8},
        {"denoise": 2, "denoise_only": True},
    ],
)
def test_tiles_change_no_control(enhancer, options):
    low = darkened(lamp(149, 203), 1, 0.01, np.float32)
    assert np.abs(enhancer(low, tile=44, **options) - enhancer(low, **options)).max() < 1e-3


@pytest.mark.parametrize("denoise", [0, 2])
@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("level", [0, 30, 255])
def test_all_controls_at_once_take_flat_tiny_and_grey_pictures(enhancer, level, alone, denoise):
    options = {"exposure": -5, "shadows": 1, "contrast": 1, "saturation": 1, "white_balance": 1}
    flat = np.full((5, 7, 3), level / 255, np.float32)
    for image in (flat[:1, :1, 0], flat, flat * np.float32([1, 0.5, 0])):
        result = enhancer(image, keep_color=True, denoise=denoise, denoise_only=alone, **options)
        assert result.shape == image.shape
        assert np.isfinite(result).all()
