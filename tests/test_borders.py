"""Bars, frames and pages round a picture are found and left alone; skies and subjects on black are not."""

import io

import numpy as np
import pytest
from pictures import dark_photo, darkened, daylight
from PIL import Image, ImageDraw

from pydiff.inference.borders import find_picture
from pydiff.media.samples import with_type

BORDERS = {  # the widths at the top, bottom, left and right, and the level
    "letterbox": ((45, 45, 0, 0), 0),
    "side bars": ((0, 0, 101, 102), 0),
    "grey bars": ((30, 30, 0, 0), 16),
    "white frame": ((9, 9, 9, 9), 255),
    "page": ((60, 210, 170, 330), 245),
    "dark page": ((60, 210, 170, 330), 40),
    "caption": ((0, 40, 0, 0), 255),
}


def framed(picture, widths, level):
    return np.pad(picture, [widths[:2], widths[2:], (0, 0)], constant_values=level)


def with_text(pixels, level):
    image = Image.fromarray(pixels)
    ImageDraw.Draw(image).text((20, len(pixels) - 30), "The harbour at night", (level,) * 3, font_size=18)
    return np.asarray(image)


def compressed(pixels, quality):
    Image.fromarray(pixels).save(file := io.BytesIO(), "JPEG", quality=quality)
    return np.asarray(Image.open(file))


def border_widths(pixels):
    rows, columns = find_picture(pixels)
    return rows.start, pixels.shape[0] - rows.stop, columns.start, pixels.shape[1] - columns.stop


@pytest.mark.parametrize("name", BORDERS)
def test_the_picture_comes_out_as_it_does_alone_and_the_border_as_it_was(enhancer, name):
    low = dark_photo(120, 180)
    np.testing.assert_array_equal(
        enhancer(framed(low, *BORDERS[name])), framed(enhancer(low), *BORDERS[name])
    )


@pytest.mark.parametrize("name", BORDERS)
def test_a_border_is_found_through_jpeg(name):
    widths, level = BORDERS[name]
    found = border_widths(compressed(framed(dark_photo(), widths, level), 80))
    np.testing.assert_allclose(found, widths, atol=1)


@pytest.mark.parametrize("name", ["letterbox", "page", "caption"])
def test_text_on_a_border_belongs_to_it(name):
    widths, level = BORDERS[name]
    assert border_widths(with_text(framed(dark_photo(), widths, level), 255 - level)) == widths


@pytest.mark.parametrize("dtype", [np.uint16, np.float32])
@pytest.mark.parametrize("channels", [[1], [0, 1, 2], [0, 1, 2, 3]])
def test_a_border_is_found_at_any_depth_and_with_any_channels(dtype, channels):
    pixels = framed(dark_photo(), (30, 30, 0, 0), 0)
    pixels = np.dstack([pixels, np.full(pixels.shape[:2], 255, np.uint8)])[..., channels]
    assert border_widths(with_type(pixels, dtype)) == (30, 30, 0, 0)


def test_bars_inside_a_page_are_found_too():
    page = framed(framed(dark_photo(), (25, 25, 0, 0), 0), (40, 90, 70, 70), 250)
    assert border_widths(page) == (65, 115, 70, 70)


def test_bars_that_were_resized_with_a_faint_picture_are_found():
    faint = framed(darkened(daylight(), 0.02, 0) + np.uint8(8), (30, 30, 0, 0), 0)
    resized = np.asarray(Image.fromarray(faint).resize((450, 390), Image.Resampling.BILINEAR))
    np.testing.assert_allclose(border_widths(compressed(resized, 85)), (45, 45, 0, 0), atol=1)


def test_equal_bars_are_found_beside_an_edge_that_is_mostly_black():
    night = dark_photo()
    night[:60, :200] = 0
    assert border_widths(framed(night, (30, 30, 0, 0), 0)) == (30, 30, 0, 0)


def scenery(name):
    night, (y, x) = dark_photo(), np.mgrid[:200, :300]
    if name == "skyline":
        night[y < 20 + x // 15 * 7 % 19] = 0
    elif name == "sea under stars":
        night[:90] = 0
        night[10:80:17, ::21] = 255
    elif name == "mast on a high horizon":
        night[:30], night[8:30, 150:154] = 0, 200
    elif name == "moon":
        night[np.hypot(y - 99.5, x - 149.5) > 70] = 0
    elif name == "pillar in the shade":
        night[:, :40] = 3
    elif name == "step wedge":
        night[:] = (x // 50 * 10)[..., None]
    return night


@pytest.mark.parametrize(
    "name",
    ["skyline", "sea under stars", "mast on a high horizon", "moon", "pillar in the shade", "step wedge"],
)
def test_flat_parts_of_a_scene_are_no_border(name):
    assert border_widths(scenery(name)) == (0, 0, 0, 0)


def test_no_borders_enhances_the_whole_picture(command, tmp_path):
    Image.fromarray(framed(dark_photo(60, 90), (20, 20, 20, 20), 16)).save(tmp_path / "a.png")
    assert command("enhance", tmp_path / "a.png", "--no-borders")[0] == 0
    assert np.asarray(Image.open(tmp_path / "a_enhanced.png"))[:10].mean() > 25
