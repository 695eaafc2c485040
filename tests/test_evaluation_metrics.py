import colorsys
import math
import sys
from functools import partial
from unittest.mock import Mock, patch
from urllib.error import URLError

import cv2
import numpy as np
import pytest
from skimage.metrics import peak_signal_noise_ratio, structural_similarity

from pydiff.errors import InputError, PyDiffError
from pydiff.evaluation.measures import measure
from pydiff.evaluation.methods import scale_saturation
from pydiff.evaluation.metrics import gt_mean, paper_ssim, psnr, ssim
from pydiff.evaluation.scores import score

DEPTHS = {
    "uint8": lambda x: x,
    "uint16": lambda x: x.astype(np.uint16) * 257,
    "float32": lambda x: (x / 255).astype(np.float32),
}


def images(height, width):
    """A textured reference, and a darker, noisy copy."""
    rng = np.random.default_rng(0)
    rows, columns = np.mgrid[:height, :width]
    scene = 128 + 90 * np.sin(rows / 5 + columns / 9)[..., None] * [1, 0.6, -0.8]
    noisy = 0.7 * scene + rng.normal(0, 1 + rows[..., None] / 8, scene.shape)
    return noisy.clip(0, 255).astype(np.uint8), scene.astype(np.uint8)


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("size", [(11, 11), (74, 30), (75, 12), (150, 47)])
def test_metrics_agree_with_scikit_image(size, depth):
    a, b = images(*size)
    deep = DEPTHS[depth](a)
    usual = structural_similarity(a, b, channel_axis=2, gaussian_weights=True, use_sample_covariance=False)
    greys = [cv2.cvtColor(x[..., ::-1], cv2.COLOR_RGB2GRAY) for x in (a, b)]  # BGR, taken for RGB
    assert psnr(deep, b) == pytest.approx(peak_signal_noise_ratio(b, a), abs=1e-5)
    assert ssim(deep, b) == pytest.approx(usual, abs=1e-6)
    assert paper_ssim(deep, b) == pytest.approx(structural_similarity(*greys, channel_axis=-1), abs=1e-6)


def test_equal_images():
    a, _ = images(20, 20)
    assert psnr(a, a) == math.inf
    assert ssim(a, a) == paper_ssim(a, a) == pytest.approx(1)


def test_gt_mean_scales_clips_and_truncates():
    output = np.array([[[1, 9, 110]]], np.uint8).repeat(70, axis=0)
    scaled = gt_mean(output, np.full_like(output, 110))  # a gain of 2.75
    np.testing.assert_array_equal(scaled, np.array([[[2, 24, 255]]] * 70, np.uint8), strict=True)
    assert output[0, 0].tolist() == [1, 9, 110]


@pytest.mark.parametrize("depth", DEPTHS)
def test_gt_mean_keeps_an_output_of_the_right_brightness(depth):
    a, _ = images(40, 40)
    np.testing.assert_array_equal(gt_mean(DEPTHS[depth](a), a), a)


def test_gt_mean_leaves_black_black():
    _, b = images(12, 12)
    assert not gt_mean(np.zeros_like(b), b).any()


@pytest.mark.parametrize("metric", [psnr, ssim, paper_ssim, gt_mean])
@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (np.zeros((12, 1, 3)), "of one size"),
        (np.zeros((12, 12, 3), np.int64), "got int64"),
        (np.full((12, 12, 3), np.nan), "not finite"),
    ],
)
def test_bad_arrays(metric, bad, message):
    with pytest.raises(InputError, match=message):
        metric(bad, np.zeros((12, 12, 3)))


def test_only_the_papers_lpips_column_is_given_bgr():
    def first_channel(output, reference):
        return output[0, 0, 0] + reference[0, 0, 0]

    first_channel.name = "lpips_alex"
    image = np.full((12, 12, 3), [10, 20, 30], np.uint8)
    scores = {key: value for key, value in score(image, image, first_channel).items() if "lpips" in key}
    assert scores == {"lpips_alex": 20, "gt_mean_lpips_alex": 20, "gt_mean_paper_lpips_alex": 60}


def test_saturation_is_scaled_as_in_hsv():
    colours = np.array([*np.random.default_rng(0).random((50, 3)), [0, 0, 0], [0.5, 0.5, 0.5]], np.float32)
    hsv = (colorsys.rgb_to_hsv(*colour) for colour in colours)
    expected = [colorsys.hsv_to_rgb(h, min(1.3 * s, 1), v) for h, s, v in hsv]
    np.testing.assert_allclose(scale_saturation(colours[None], 1.3)[0], expected, atol=1e-5)


@pytest.mark.parametrize("depth", DEPTHS)
def test_measures_of_a_known_picture(depth):
    image = np.full((40, 40, 3), 15, np.uint8)
    image[:10] = 255
    expected = {"brightness": 75, "black_level": 15, "clipping": 25, "contrast": 60 * math.sqrt(3)}
    expected |= {"colourfulness": 0, "noise": 0, "relative_noise": 0}
    assert measure(DEPTHS[depth](image)) == pytest.approx(expected, abs=1e-3)
    # Half red, half black: both opponent channels have a deviation equal to their mean, 50 and 25.
    red = np.array([[[100, 0, 0], [0, 0, 0]]], np.uint8)
    assert measure(DEPTHS[depth](red))["colourfulness"] == pytest.approx(1.3 * math.hypot(50, 25))


@pytest.mark.parametrize("sigma", [0, 2, 10])
def test_noise_is_told_from_shading_and_a_patch_of_texture(sigma):
    rng = np.random.default_rng(0)
    levels = np.linspace(60, 180, 161)[:, None] + rng.normal(0, sigma, (131, 161, 3))
    levels[:40, :40] = rng.integers(0, 256, (40, 40, 3))
    measures = measure(levels / 255)
    assert measures["noise"] == pytest.approx(sigma, rel=0.05, abs=0.01)
    assert measures["relative_noise"] == pytest.approx(100 * sigma / 120, rel=0.05, abs=0.01)


def test_lpips_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "lpips", None)
    monkeypatch.delitem(sys.modules, "pydiff.evaluation.perceptual", raising=False)
    with pytest.raises(PyDiffError, match="needs the extra 'lpips'"):
        import pydiff.evaluation.perceptual  # noqa: F401


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_lpips_with_a_file_of_weights_agrees_with_the_library(tmp_path):
    import lpips
    import torch

    from pydiff.evaluation.perceptual import Lpips

    with patch("torch.load", partial(torch.load, weights_only=False)):  # for the package's own old file
        library = lpips.LPIPS(net="alex", pnet_rand=True, verbose=False)
    weights = {"features." + name.split(".", 1)[1]: value for name, value in library.net.state_dict().items()}
    torch.save(weights, tmp_path / "alexnet.pth")
    a, b = images(32, 48)
    metric = Lpips("alex", tmp_path / "alexnet.pth")
    assert metric(a, b) == pytest.approx(library(lpips.im2tensor(a), lpips.im2tensor(b)).item(), rel=1e-4)
    assert score(a, b, metric)["gt_mean_paper_lpips_alex"] > 0
    with pytest.raises(InputError, match="at least 32×32"):
        metric(a[:20], b[:20])
    with pytest.raises(InputError, match=r"alexnet\.pth: .* for vgg"):
        Lpips("vgg", tmp_path / "alexnet.pth")


def test_lpips_explains_a_failed_download(monkeypatch):
    import lpips

    from pydiff.evaluation.perceptual import Lpips

    monkeypatch.setattr(lpips, "LPIPS", Mock(side_effect=URLError("offline")))
    with pytest.raises(PyDiffError, match=r"offline.*--lpips-weights"):
        Lpips()
