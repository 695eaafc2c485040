"""Scenes for the tests of models: a real CC0 photo, and darkened copies of it."""

import numpy as np
from PIL import Image
from skimage import data

from pydiff.media.samples import from_float, to_float


def daylight(height=200, width=300, source=data.coffee):
    return np.asarray(Image.fromarray(source()).resize((width, height), Image.Resampling.LANCZOS))


def darkened(photo, gain=0.15, noise=0.004, dtype=np.uint8, seed=0):
    grain = np.random.default_rng(seed).standard_normal(photo.shape, np.float32)
    return from_float(gain * to_float(photo) + noise * grain, dtype)


def dark_photo(height=200, width=300, **settings):
    return darkened(daylight(height, width), **settings)


def lamp(height=300, width=400):
    """A dark gradient with one lamp."""
    y, x = np.mgrid[:height, :width] / width
    light = 0.02 + 0.08 * x + 0.9 / (1 + ((x - 0.6) ** 2 + (y - 0.3) ** 2) / 0.002) ** 2
    return (light[..., None] * [1, 0.9, 0.8]).clip(0, 1).astype(np.float32)


def write_pairs(folder, count, size=(72, 96)):
    """`count` scenes in LOL's layout."""
    whole = data.astronaut()
    for index in range(count):
        top, left = np.random.default_rng(index).integers(0, 400, 2)
        high = whole[top : top + size[0], left : left + size[1]]
        for side, pixels in [("high", high), ("low", darkened(high, seed=index))]:
            (folder / side).mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels).save(folder / side / f"{index}.png")
    return folder
