"""The maths against closed forms."""

import math
from itertools import pairwise

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from skimage.exposure import equalize_hist

from pydiff.diffusion.condition import Scene, make_condition
from pydiff.diffusion.process import clean_from_noise, diffuse, noise_from_clean
from pydiff.diffusion.resize import downsample, enlarge
from pydiff.diffusion.sampler import Estimate, Rules, advance, sample
from pydiff.diffusion.schedule import NoiseSchedule, deepen, make_spans, make_steps
from pydiff.errors import InputError

NOISE = NoiseSchedule()
BETAS = np.linspace(1e-6, 1e-2, 2000)
SCHEDULES = [(1,), (1, 1, 1, 1), (1, 1, 2, 2), (1, 1, 2, 4), (1, 2, 2, 2), (1, 2, 4, 8), (1, 3, 6)]


def steps_for(scales, count):
    return make_steps(NOISE, make_spans(scales, 2000), count)


class Oracle:
    """A perfect denoiser for one target."""

    def __init__(self, target, prediction="clean", convert=lambda array: array):
        self.target, self.prediction, self.convert = target, prediction, convert
        self.rng = np.random.default_rng(0)
        self.seen, self.corrected = [], []

    def clean(self, step):
        return self.convert(downsample(self.target, step.scale, "smooth"))

    def denoise(self, step, noisy):
        self.seen.append((step, noisy))
        if self.prediction == "clean":
            return self.clean(step)
        return (noisy - math.sqrt(step.alpha_bar) * self.clean(step)) / math.sqrt(1 - step.alpha_bar)

    def correct(self, step, clean):
        self.corrected.append(step.t)
        return clean

    def enlarge(self, step, previous):
        return self.convert(enlarge(np.asarray(previous.clean), previous.step.scale // step.scale, "nearest"))

    def noise(self, step):
        return self.convert(self.rng.standard_normal(self.clean(step).shape, np.float32))

    def zeros(self, step):
        return 0 * self.clean(step)


def picture(size=24):
    return np.random.default_rng(1).uniform(-1, 1, (3, size, size)).astype(np.float32)


def test_the_schedule_has_the_papers_amplifications():
    assert NOISE.alpha_bar[0] == 1
    np.testing.assert_allclose(NOISE.alpha_bar[1:], np.cumprod(1 - BETAS), rtol=1e-9)
    steps = steps_for((1, 1, 2, 2), 4)
    assert [(step.t, step.scale) for step in steps] == [(2000, 2), (1500, 2), (1000, 1), (500, 1)]
    np.testing.assert_allclose([step.amplification for step in steps], [151, 16.7, 3.35, 0.93], rtol=6e-3)


@pytest.mark.parametrize("boundaries", [(), (10, 20, 60)])
@given(scales=st.sampled_from(SCHEDULES), count=st.integers(1, 2000))
def test_any_number_of_steps_runs_from_pure_noise_to_full_size(boundaries, scales, count):
    steps = make_steps(NOISE, make_spans(scales, 2000, boundaries), count)
    assert len(steps) == count
    assert (steps[0].t, steps[-1].scale) == (2000, 1)
    assert all(a.t > b.t >= 1 and a.scale % b.scale == 0 for a, b in pairwise(steps))


def test_all_steps_visit_every_time():
    steps = steps_for((1, 2, 4, 8), 2000)
    assert [step.t for step in steps] == list(range(2000, 0, -1))
    assert [step.scale for step in steps] == [8] * 500 + [4] * 500 + [2] * 500 + [1] * 500


@pytest.mark.parametrize("scales", [(), (2, 4), (1, 2, 3), (1, 4, 2), (1, 0), (1, 1.5)])
def test_impossible_schedules_are_refused(scales):
    with pytest.raises(InputError, match="scales must start at 1"):
        make_spans(scales, 2000)


@given(st.integers(220, 60000))
def test_the_pyramid_deepens_until_its_coarsest_level_is_a_thumbnail(side):
    scales = deepen((1, 2, 4, 8), side, 75)
    assert 53 <= side / scales[-1] <= 107
    spans = make_spans(scales, 2000, (10, 20, 60))
    assert [span.until for span in (*spans[:1], *spans[-2:])] == [2000, 20, 10]


def test_the_marginal_is_what_the_chain_of_single_steps_gives():
    rng = np.random.default_rng(0)
    chain = np.full(20000, 0.6)
    for beta in BETAS[:700]:
        chain = math.sqrt(1 - beta) * chain + math.sqrt(beta) * rng.standard_normal(chain.shape)
    step = NOISE.step(700, 1)
    direct = diffuse(0.6, step.signal, step.sigma, rng.standard_normal(chain.shape))
    np.testing.assert_allclose([direct.mean(), direct.std()], [chain.mean(), chain.std()], atol=0.02)


def test_the_forward_process_inverts():
    step, clean, noise = NOISE.step(900, 1), picture(), picture()[::-1]
    noisy = diffuse(clean, step.signal, step.sigma, noise)
    np.testing.assert_allclose(clean_from_noise(noisy, step.signal, step.sigma, noise), clean, atol=1e-5)
    np.testing.assert_allclose(noise_from_clean(noisy, step.signal, step.sigma, clean), noise, atol=1e-5)


@pytest.mark.parametrize("t", [2, 50, 1000, 2000])
def test_ddim_at_eta_one_is_the_posterior(t):
    clean, noisy = picture().astype(float), picture()[::-1].astype(float)
    now, then, beta = NOISE.alpha_bar[t], NOISE.alpha_bar[t - 1], BETAS[t - 1]
    mean = (math.sqrt(then) * beta * clean + math.sqrt(1 - beta) * (1 - then) * noisy) / (1 - now)
    deviation = math.sqrt(beta * (1 - then) / (1 - now))
    step = NOISE.step(t - 1, 1)
    drawn = advance(Oracle(clean), Rules(eta=1), Estimate(NOISE.step(t, 1), clean, noisy), step)
    np.testing.assert_allclose(drawn, mean + deviation * Oracle(clean).noise(step), atol=1e-6)


@pytest.mark.parametrize("eta", [0, 0.5, 1])
def test_every_sampler_step_keeps_the_forward_marginal(eta):
    model = Oracle(np.full((3, 192, 192), 0.5, np.float32))
    sample(model, Rules("clean", eta), steps_for((1, 1, 2, 2), 12))
    for step, noisy in model.seen:
        np.testing.assert_allclose([noisy.mean(), noisy.std()], [0.5 * step.signal, step.sigma], atol=0.02)


@pytest.mark.parametrize("scales", SCHEDULES)
@pytest.mark.parametrize("prediction", ["noise", "clean"])
@pytest.mark.parametrize(("count", "eta", "temperature"), [(1, 0, 1), (4, 1, 1), (9, 0.3, 0), (2000, 1, 1)])
def test_a_perfect_denoiser_returns_the_target(scales, prediction, count, eta, temperature):
    result = sample(
        Oracle(picture(), prediction), Rules(prediction, eta, temperature), steps_for(scales, count)
    )
    assert result.dtype == np.float32
    np.testing.assert_allclose(result, picture(), atol=1e-3)


def test_temperature_scales_the_noise():
    model = Oracle(np.zeros((3, 128, 128), np.float32))
    sample(model, Rules("clean", temperature=0.5), steps_for((1, 2), 4))
    np.testing.assert_allclose([noisy.std() / step.sigma for step, noisy in model.seen], 0.5, atol=0.02)


@pytest.mark.parametrize(("gamma", "times"), [(1, [2000, 1500, 1000]), (20, [2000]), (None, [])])
def test_the_corrector_runs_above_its_threshold(gamma, times):
    model = Oracle(picture())
    sample(model, Rules("clean", gamma=gamma), steps_for((1, 1, 2, 2), 4))
    assert model.corrected == times


def test_numpy_and_torch_take_the_same_path():
    models = Oracle(picture(), "noise"), Oracle(picture(), "noise", torch.from_numpy)
    for model in models:
        sample(model, Rules(eta=0.5), steps_for((1, 1, 2, 2), 6))
    for (_, array), (_, tensor) in zip(*(model.seen for model in models), strict=True):
        np.testing.assert_allclose(array, tensor.numpy(), atol=1e-4)


@given(st.integers(1, 13), st.integers(1, 13), st.integers(1, 4))
def test_resizing_agrees_with_torch(height, width, factor):
    image = picture()[:, :height, :width]
    tensor = torch.from_numpy(image)[None]
    smaller = F.avg_pool2d(tensor, factor, ceil_mode=True)[0]
    np.testing.assert_allclose(downsample(image, factor, "smooth"), smaller, atol=1e-6)
    for resizing, mode in [("smooth", "bilinear"), ("nearest", "nearest")]:
        larger = F.interpolate(tensor, scale_factor=factor, mode=mode)[0]
        np.testing.assert_allclose(enlarge(image, factor, resizing), larger, atol=1e-5)


def test_equalisation_tells_apart_levels_that_eight_bits_would_merge():
    deep = np.random.default_rng(0).integers(0, 200, (3, 60, 80)).astype(np.uint16)
    low = (deep / 65535).astype(np.float32)
    scene = Scene.from_histogram(low.reshape(3, -1), 65536)
    condition = make_condition(2 * low - 1, scene, ["low", "equalised"], np.zeros(60), np.zeros(80))
    np.testing.assert_allclose(condition[3] / 2 + 0.5, equalize_hist(deep[0]), atol=0.01)
