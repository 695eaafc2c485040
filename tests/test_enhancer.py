"""The Python interface with the shipped models: inputs, tiles, sizes, controls and back ends."""

import json
import shutil
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
import tifffile
import torch
from hypothesis import given
from hypothesis import strategies as st
from pictures import dark_photo, darkened, daylight, lamp
from PIL import Image
from skimage import data
from skimage.filters import gaussian

import pydiff
from pydiff.backends.torch_backend import TorchBackend
from pydiff.evaluation.metrics import psnr
from pydiff.inference.options import Options
from pydiff.inference.tiling import cut_tiles
from pydiff.media.samples import from_float, to_float
from pydiff.store.folder import find_model, shipped_models
from pydiff.store.weights import load_networks


@pytest.fixture(scope="module")
def unrounded():
    """All in float32. In the other models, a difference in the last bit can tip an 8-bit gate."""
    return pydiff.load("lol")


def small(image, size):
    return np.asarray(Image.fromarray(image).resize(size, Image.Resampling.BOX))


def blurred(image, sigma):
    return gaussian(image, sigma, channel_axis=2)


def detail_match(image, reference):
    """The correlation of two pictures' fine detail. Noise and blur lower it; a change of tone does not."""
    return np.corrcoef([(to_float(x) - blurred(x, 3)).ravel() for x in (image, reference)])[0, 1]


@pytest.mark.parametrize("name", shipped_models())
def test_a_dark_noisy_photo_comes_back_bright_and_cleaner_than_any_blur_makes_it(name):
    day = daylight()
    low = darkened(day, noise=0.008)
    result = pydiff.load(name)(low)
    assert 0.33 < result.mean() / 255 < 0.6
    best_blur = max(detail_match(blurred(low, sigma), day) for sigma in (0.4, 0.5, 0.6, 0.7, 0.8, 1))
    assert detail_match(result, day) > best_blur


@pytest.mark.parametrize("name", shipped_models())
def test_the_engine_and_torch_agree(name):
    engine = pydiff.load(name)
    other = pydiff.Enhancer(engine.spec, TorchBackend(load_networks(find_model(name)), torch.device("cpu")))
    low = dark_photo(203, 311, dtype=np.float32)
    assert psnr(engine(low), other(low)) > 70


@pytest.mark.parametrize("options", [{}, {"temperature": 1, "eta": 1, "steps": 5}])
def test_batched_tiles_in_mixed_precision_agree_and_keep_a_smooth_sky(options):
    engine, sizes = pydiff.load("fast"), []
    networks = load_networks(find_model("fast"))
    networks.denoisers[-1].gate.register_forward_pre_hook(lambda _, inputs: sizes.append(len(inputs[0])))
    like_gpu = pydiff.Enhancer(engine.spec, TorchBackend(networks, torch.device("cpu"), like_gpu=True))
    error = np.abs(like_gpu(lamp(96, 240), tile=32, **options) - engine(lamp(96, 240), **options))
    assert max(sizes) > 2
    assert 1e-5 < error.max() < 0.25 / 255


BASE_INSTALL = """
import sys
sys.modules["torch"] = sys.modules["safetensors"] = None
def refuse(event, _):
    if event.startswith(("socket.", "urllib.")):
        print(event)
        raise OSError
sys.addaudithook(refuse)
import numpy, pydiff
print(pydiff.enhance(numpy.full((9, 9, 3), 20, "uint8")).shape)
pydiff.load(device="cuda")
"""


def test_the_base_install_needs_no_torch_and_sends_no_telemetry(tmp_path):
    # With no CI variable, and an empty home in which OpenVINO would store a client id.
    environment = {"HOME": str(tmp_path), "PYDIFF_CACHE": "", "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        [sys.executable, "-c", BASE_INSTALL], capture_output=True, text=True, env=environment
    )
    assert done.stdout == "(9, 9, 3)\n"
    assert "Device 'cuda' needs the extra 'train'" in done.stderr.splitlines()[-1]
    assert list(tmp_path.iterdir()) == []


@given(
    height=st.integers(1, 70),
    width=st.integers(1, 70),
    channels=st.sampled_from([(), (1,), (2,), (3,), (4,)]),
    dtype=st.sampled_from(["uint8", "uint16", ">u2", "float16", "float32", "float64"]),
)
def test_any_size_and_type_comes_back_as_it_went_in(enhancer, height, width, channels, dtype):
    image = from_float(np.random.default_rng(0).random((height, width, *channels)) / 8, dtype)
    before = image.copy()
    result = enhancer(image)
    assert (result.shape, result.dtype) == (image.shape, image.dtype)
    assert 0 <= to_float(result).min() <= to_float(result).max() <= 1
    np.testing.assert_array_equal(image, before)


@pytest.mark.parametrize("size", [(1, 1), (5, 7), (399, 601), (3, 2000), (2000, 3)])
def test_awkward_sizes_are_brightened(enhancer, size):
    low = dark_photo(*size)
    result = enhancer(low)
    assert result.shape == low.shape
    assert result.mean() > 1.5 * low.mean()


@given(height=st.integers(40, 260), width=st.integers(130, 330), tile=st.integers(24, 128))
def test_tiles_change_nothing(enhancer, unrounded, height, width, tile):
    low = dark_photo(height, width, dtype=np.float32)
    for model, least in [(unrounded, 90), (enhancer, 80)]:
        assert psnr(model(low, tile=tile), model(low, tile=4096)) > least


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("channels", [1, 3])
def test_fast_gives_integers_in_tiles_what_it_gives_floats_whole(dtype, channels):
    fast, low = pydiff.load("fast"), dark_photo(133, 203, dtype=dtype)[..., :channels]
    assert np.abs(to_float(fast(low, tile=48)) - fast(to_float(low))).max() < 1 / 255


@pytest.mark.parametrize(("width", "workers", "count"), [(600, 2, 2), (2000, 1, 3), (2000, 2, 4)])
def test_no_thread_is_left_without_a_tile(width, workers, count):
    assert len(cut_tiles((400, width), 704, margin=16, grid=4, workers=workers)) == count


@pytest.mark.parametrize("options", [{}, {"temperature": 1, "eta": 1, "steps": 7}, {"scales": (1, 3, 6)}])
def test_a_lamp_in_small_tiles_has_no_seam(enhancer, options):
    assert np.abs(enhancer(lamp(), tile=64, **options) - enhancer(lamp(), **options)).max() < 1e-3


def test_a_large_photo_agrees_with_its_small_copy_in_bounded_memory(enhancer):
    large = dark_photo(2000, 3000)
    tracemalloc.start()
    result = enhancer(large)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert psnr(small(result, (300, 200)), small(enhancer(small(large, (600, 400))), (300, 200))) > 30
    assert peak < 12 * 6e6 + 40e6  # one full-size array of floats would take 12 bytes a pixel by itself


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (30, 12, 8), (9, 9, 9), (90, 140, 220)])
def test_a_flat_picture_stays_flat(enhancer, colour):
    result = enhancer(np.full((200, 300, 3), colour, np.uint8)).astype(int)
    assert np.ptp(result[8:-8, 8:-8], axis=(0, 1)).max() <= 2
    assert np.ptp(result, axis=(0, 1)).max() <= 5


@pytest.mark.parametrize("sky", [6, 14, 30])
def test_a_floodlit_tower_gets_no_dark_halo(enhancer, sky):
    night = darkened(daylight(400, 600), 0.08, 0)
    night[:260], night[80:260, 292:308] = sky, 230
    row = enhancer(night)[120:200].mean((0, 2))
    assert row[245:260].mean() - row[268:288].min() < 3
    assert row[245:260].mean() - row[288:292].min() < 5  # nor a rim along the tower's edge


def test_coarse_grain_on_a_wall_is_removed(enhancer):
    grain = gaussian(np.random.default_rng(0).standard_normal((400, 600, 3)), 2.5, channel_axis=2)
    photo = to_float(daylight(400, 600))
    photo[:200] = 0.5
    noisy = from_float(photo + 0.012 * grain / grain.std(), np.uint8)

    def blotches(image):
        return (blurred(image, 3) - blurred(image, 12))[30:150, 50:550].std()

    assert blotches(enhancer(noisy)) < 0.5 * blotches(noisy)


def test_texture_as_faint_as_the_noise_is_not_wiped_out(enhancer):
    gravel, photo = to_float(daylight(100, 150, data.gravel)), to_float(daylight())
    photo[100:, :150] = (1 + 0.3 * (gravel - gravel.mean()))[..., None] * [0.25, 0.4, 0.15]

    def contrast(image):
        brightness = image[110:190, 10:140].mean(2)
        return ((brightness - gaussian(brightness, 3)) / brightness.mean()).ravel()

    wanted, kept = contrast(photo), contrast(enhancer(darkened(photo, 0.2, 0.002)))
    assert kept @ wanted > 0.33 * wanted @ wanted  # a quarter is kept without the networks' `texture`


def test_a_lit_face_on_a_dark_ground_does_not_turn_pale(enhancer):
    y, x = np.mgrid[:400, :400]
    beam = (2.5 - np.hypot(x - 175, y - 100) / 50).clip(0.04, 1)
    portrait = darkened(daylight(400, 400, data.astronaut), beam[..., None], 0)
    before, after = (image[70:125, 150:200].reshape(-1, 3) for image in (portrait, enhancer(portrait)))
    assert abs(after.mean() - before.mean()) < 15
    assert np.ptp(after.mean(0)) > 0.8 * np.ptp(before.mean(0))


def test_black_stays_black_and_white_stays_white(enhancer):
    assert enhancer(np.zeros((99, 99, 3), np.uint8)).max() <= 16
    assert enhancer(np.full((99, 99, 3), 255, np.uint8)).min() >= 250


@pytest.mark.parametrize("source", [data.astronaut, data.chelsea, data.coffee])
def test_daylight_and_a_result_come_back_almost_unchanged(enhancer, source):
    day = daylight(source=source)
    assert psnr(enhancer(day), day) > 33
    once = enhancer(darkened(day))
    assert psnr(enhancer(once), once) > 30


def test_grey_stays_grey(enhancer):
    grey = dark_photo()[..., 1]
    np.testing.assert_array_equal(enhancer(np.dstack([grey] * 3)), np.dstack([enhancer(grey)] * 3))


def test_alpha_is_kept_and_hidden_pixels_count_for_nothing(enhancer):
    alpha = np.full((200, 300), 200, np.uint8)
    alpha[:, 180:] = 0
    dark, bright = np.dstack([dark_photo(), alpha]), np.dstack([dark_photo(), alpha])
    bright[:, 180:, :3] = 255
    result = enhancer(bright)
    np.testing.assert_array_equal(result[..., 3], alpha)
    np.testing.assert_array_equal(result[:, :180], enhancer(dark)[:, :180])
    np.testing.assert_array_equal(result[:, 180:], bright[:, 180:])
    assert abs(result[:, :180, :3].mean() - enhancer(dark[:, :180, :3]).mean()) < 15


@pytest.mark.parametrize("top", [200, 1023])
def test_sixteen_bits_keep_their_precision(enhancer, top):
    day = daylight()
    result = enhancer(darkened(day, top / 65535, 0, np.uint16))
    assert result.dtype == np.uint16
    assert len(np.unique(result)) > 5000
    assert result.mean() > 0.2 * 65535
    assert np.corrcoef(result.ravel(), day.ravel())[0, 1] > 0.9


def test_depth_comes_from_the_type(enhancer, unrounded):
    low = dark_photo()
    for deeper in (low.astype(np.uint16) * 257, low / 255):
        assert np.abs(to_float(unrounded(deeper)) * 255 - unrounded(low)).max() <= 0.51
        assert np.abs(to_float(enhancer(deeper)) * 255 - enhancer(low)).max() <= 1.5


def test_results_repeat_and_only_noise_depends_on_the_seed(enhancer):
    low = dark_photo()
    np.testing.assert_array_equal(enhancer(low), pydiff.enhance(low, seed=7))
    np.testing.assert_array_equal(enhancer(low, temperature=1), enhancer(low, temperature=1))
    assert (enhancer(low, temperature=1) != enhancer(low, temperature=1, seed=1)).any()


@pytest.mark.parametrize("options", [{"steps": 8}, {"scales": (1, 2, 4)}, {"corrector": False}])
def test_sampler_settings_change_the_result_only_a_little(enhancer, options):
    low = dark_photo(400, 600)
    assert 30 < psnr(enhancer(low, **options), enhancer(low)) < np.inf


def test_a_random_rendering_keeps_the_detail_and_a_plausible_tone(enhancer):
    low = dark_photo(400, 600)
    drawn, central = enhancer(low, temperature=1), enhancer(low)
    assert 0.95 < detail_match(drawn, central) < 1
    assert abs(drawn.mean() - central.mean()) < 20


def test_a_tone_is_drawn_towards_the_last_one_and_can_be_rendered_twice(enhancer):
    last = enhancer.pipeline(dark_photo(gain=0.3), Options()).decide_tone()
    pipeline = enhancer.pipeline(dark_photo(), Options())
    own, drawn = pipeline.decide_tone(), pipeline.decide_tone(vectors=last.vectors, inertia=0.75)
    expected = 0.25 * own.vectors[2000] + 0.75 * last.vectors[2000]
    np.testing.assert_allclose(drawn.vectors[2000], expected, atol=1e-5)
    assert (drawn.estimate.clean != own.estimate.clean).any()
    for _ in range(2):
        np.testing.assert_array_equal(pipeline.render(own), enhancer(dark_photo()))


def test_few_steps_skip_no_octave_of_detail(enhancer):
    low = dark_photo(600, 900)
    np.testing.assert_array_equal(enhancer(low, steps=2), enhancer(low))


def test_compare_puts_the_input_beside_the_result(enhancer):
    low = dark_photo()
    np.testing.assert_array_equal(enhancer(low, compare=True), np.hstack([low, enhancer(low)]))


def test_compare_takes_a_float_tiff_with_samples_above_white(enhancer, tmp_path):
    low = dark_photo(40, 60, dtype=np.float32)
    low[5:9, 5:9] = 3
    tifffile.imwrite(path := tmp_path / "a.tif", low, photometric="rgb")
    np.testing.assert_array_equal(enhancer(path, compare=True), np.hstack([low, enhancer(path)]))


@pytest.mark.parametrize(
    ("mode", "expected"),
    [("RGB",) * 2, ("RGBA",) * 2, ("L",) * 2, ("LA",) * 2, ("P", "RGB"), ("CMYK", "RGB")],
)
def test_pil_images_come_back_as_pil_images(enhancer, mode, expected):
    image = Image.fromarray(dark_photo(40, 60)).convert(mode)
    image.info["dpi"] = (300, 300)
    result = enhancer(image)
    assert (result.mode, result.info["dpi"]) == (expected, (300, 300))
    np.testing.assert_array_equal(result, enhancer(np.asarray(image.convert(expected))))


def test_a_pil_palette_keeps_its_transparency_and_sixteen_bits_their_depth(enhancer):
    image = Image.fromarray(dark_photo(40, 60)).quantize(8)
    image.info["transparency"] = 0
    np.testing.assert_array_equal(enhancer(image).getchannel("A"), image.convert("RGBA").getchannel("A"))
    assert enhancer(Image.fromarray(dark_photo(40, 60, dtype=np.uint16)[..., 0])).mode == "I;16"


def test_tensors_come_back_as_tensors(enhancer):
    low = dark_photo(40, 60, dtype=np.float32)
    tensor, expected = (torch.from_numpy(x).permute(2, 0, 1) for x in (low, enhancer(low)))
    assert torch.equal(enhancer(tensor.clone().requires_grad_()), expected)
    assert torch.equal(enhancer(torch.stack([tensor / 2, tensor]))[1], expected)
    for dtype in (torch.bfloat16, torch.uint8):
        assert enhancer(tensor.to(dtype)).dtype == dtype


def test_a_path_gives_an_array(enhancer, tmp_path):
    Image.fromarray(dark_photo()).save(tmp_path / "a.png")
    for path in (tmp_path / "a.png", str(tmp_path / "a.png")):
        np.testing.assert_array_equal(enhancer(path), enhancer(dark_photo()))


@pytest.mark.parametrize(
    ("image", "options", "message"),
    [
        (np.zeros((3, 20, 20), np.uint8), {}, "channels last"),
        (np.zeros((0, 20, 3), np.uint8), {}, "shape H×W"),
        (np.zeros((2, 9, 9, 3), np.uint8), {}, "shape H×W"),
        (np.zeros((9, 9, 3), np.int64), {}, "uint8, uint16 or float"),
        (np.full((9, 9, 3), 255.0), {}, "from 0 to 1, got 255"),
        (np.full((9, 9, 3), -0.5), {}, "from 0 to 1"),
        (np.full((9, 9, 3), np.nan), {}, "NaN"),
        (torch.zeros(20, 20, 3), {}, "C×H×W"),
        ([[1, 2]], {}, "got list"),
        ("missing.png", {}, "missing.png: No such file"),
        (np.zeros((9, 9)), {"strength": 2}, "strength must be a number from 0 to 1"),
        (np.zeros((9, 9)), {"exposure": float("nan")}, "exposure must be"),
        (np.zeros((9, 9)), {"tile": 4}, "tile must be"),
        (np.zeros((9, 9)), {"steps": 2001}, "steps must be from 1 to 2000"),
        (np.zeros((9, 9)), {"scales": (8, 2, 1)}, "scales must start at 1"),
    ],
)
def test_bad_input_says_what_was_expected(enhancer, image, options, message):
    with pytest.raises(pydiff.InputError, match=message):
        enhancer(image, **options)


def test_memory_does_not_grow_with_each_new_size(enhancer):
    def resident(heights):
        for height in heights:
            enhancer(np.full((height, 300 - height, 3), 20, np.uint8))
        return psutil.Process().memory_info().rss

    settled = resident(range(20, 280, 16))
    assert resident(range(22, 280, 4)) - settled < 100e6


def test_threads_share_an_enhancer(enhancer):
    images = [dark_photo(60 + 9 * index, 90, seed=index) for index in range(12)]
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(enhancer, images))
    for image, result in zip(images, results, strict=True):
        np.testing.assert_array_equal(result, enhancer(image))


def test_a_missing_or_newer_model_is_named(tmp_path):
    with pytest.raises(pydiff.InputError, match="No model 'nope': expected default"):
        pydiff.load("nope")
    folder = Path(shutil.copytree(find_model("lol"), tmp_path / "model"))
    (folder / "spec.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(pydiff.InputError, match="format version 99"):
        pydiff.load(folder)
