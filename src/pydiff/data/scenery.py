"""Light that everyday photos seldom hold, painted into them: night, lamps, stars and bright skies.

Images here are 3×H×W float32 in linear light. The random ranges were set by eye against real photos.
"""

import numpy as np
from PIL import Image, ImageDraw

from pydiff.diffusion.resize import Floats
from pydiff.media.samples import to_float

NARROW = 10**-0.9  # the share of a whole scene's length that a tower or a sign may be wide


def smooth_field(shape: tuple[int, ...], cells: int, rng: np.random.Generator) -> Floats:
    """Return H×W noise of about unit size, with `cells` bumps along each side."""
    grid = Image.fromarray(rng.standard_normal((cells, cells), np.float32))
    return np.asarray(grid.resize((shape[1], shape[0]), Image.Resampling.BICUBIC))


def random_tint(spread: float, rng: np.random.Generator) -> Floats:
    """Return 3×1×1 gains around 1, whose logarithms have the standard deviation `spread`."""
    return np.exp(spread * rng.standard_normal((3, 1, 1), np.float32))


def lamp_colour(warmth: float) -> Floats:
    """Return 3×1×1 gains for a light that is neutral at 0, like tungsten at 1, and blue below 0."""
    return np.exp(warmth * np.array([0.5, -0.1, -1], np.float32))[:, None, None]


def with_bright_sky(light: Floats, dim: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Return the well-lit and the dim picture under a sky that the camera exposed for."""
    shape = light.shape[1:]
    clouds = sum(rng.uniform(0, 0.8 / cells**0.5) * smooth_field(shape, cells, rng) for cells in (2, 5, 14))
    blue = (rng.normal(0.5, 0.5) - clouds) * np.array([-0.6, 0, 0.6], np.float32)[:, None, None]
    sky = np.exp(rng.uniform(-1.2, 0.3) + clouds + blue).clip(0, 1)
    lifted, ground = 1.2 * sky / (1 + 0.2 * sky), _ground(shape, 0.7, rng)
    return ground * light + (1 - ground) * lifted, ground * dim + (1 - ground) * sky


def with_floodlit(
    light: Floats, dim: Floats, exposure: float, widest: float, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Return the well-lit and the dim picture with bright things before an even sky, which must stay even.

    `exposure` is the share of the sky's light that the dim picture has, and `widest` the share of the
    picture's length that a thing may be wide.
    """
    shape = light.shape[1:]
    ground, mask = _ground(shape, 0.85, rng), _strokes(shape, rng, widest)
    sky = (10 ** rng.uniform(-1.2, -0.3) * lamp_colour(rng.normal(-0.1, 0.25))).astype(np.float32)
    lit = (rng.uniform(0.3, 1) * random_tint(0.15, rng)).clip(0, 1)
    light, dim = ground * light + (1 - ground) * sky, ground * dim + (1 - ground) * sky * exposure
    return light + mask * (lit**0.3 - light), dim + mask * (lit - dim)


def at_night(light: Floats, rng: np.random.Generator) -> Floats:
    """Return the scene as a well-exposed night photo would show it: pools of light, a dark sky, and lamps."""
    shape = light.shape[1:]
    pools = sum(rng.uniform(0.3, 1.3) * smooth_field(shape, cells, rng) for cells in (3, 7))
    night = light ** rng.uniform(1, 1.4) * np.exp(pools - rng.uniform(0.8, 2.6)).clip(0, 1.5)
    night *= lamp_colour(rng.normal(0.25, 0.3))
    if rng.random() < 0.08:  # stars, or a city from the air
        points = rng.random(shape, np.float32) ** rng.uniform(8, 80) * np.exp(smooth_field(shape, 9, rng))
        ground = 10 ** rng.uniform(-3.5, -2.1) * random_tint(0.15, rng)
        return (ground + 0.3 * points**2 * lamp_colour(rng.normal(0.4, 0.6)) + 0.01 * night).clip(0, 1)
    if rng.random() < 0.65:
        ground = _ground(shape, 0.85, rng)
        glow = 10 ** rng.uniform(-3.6, -1.7) * np.exp(0.4 * smooth_field(shape, 3, rng))
        night = ground * night + (1 - ground) * glow * lamp_colour(rng.normal(0, 0.5))
    if rng.random() < 0.4:
        mask = _strokes(shape, rng)
        floodlit = (0.3 + light) * np.exp(rng.uniform(-1.5, 0.7)).item() * random_tint(0.25, rng)
        night += mask * (floodlit - night)
    return (night + lamps(shape, rng)).clip(0, 1)


def in_spotlight(light: Floats, rng: np.random.Generator) -> Floats:
    """Return the scene with only a part near its middle lit, as by a flash or on a stage."""
    shape = light.shape[1:]
    rows, columns = (
        (np.linspace(0, 1, side, dtype=np.float32) - rng.normal(0.5, 0.1)) / rng.uniform(0.15, 0.42)
        for side in shape
    )
    distance = np.hypot(rows[:, None], columns) + 0.15 * smooth_field(shape, 5, rng)
    beam = (0.5 + (1 - distance) / rng.uniform(0.08, 0.9)).clip(0, 1) ** 2
    return light * (beam + (1 - beam) * 10 ** rng.uniform(-3, -1.5))


def lamps(shape: tuple[int, ...], rng: np.random.Generator) -> Floats:
    """Return the light of a few lamps, each with its glow."""
    rows, columns = np.arange(shape[0], dtype=np.float32)[:, None], np.arange(shape[1], dtype=np.float32)
    total = np.zeros((3, *shape), np.float32)
    for _ in range(rng.integers(1, 7)):
        radius = max(shape) * 10 ** rng.uniform(-2.4, -1.7)
        squared = (rows - rng.uniform(0, shape[0])) ** 2 + (columns - rng.uniform(0, shape[1])) ** 2
        glow = rng.uniform(0.5, 4) / (1 + squared / radius**2) ** rng.uniform(1.8, 3)
        total += lamp_colour(rng.normal(0.3, 0.5)) * glow
    return total


def _ground(shape: tuple[int, ...], lowest: float, rng: np.random.Generator) -> Floats:
    """1 below a skyline of roofs and hills, 0 above it."""
    height, width = shape
    roofs = np.repeat(rng.normal(0, rng.uniform(0, 0.15), 8), -(-width // 8))[:width].astype(np.float32)
    skyline = rng.uniform(0.15, lowest) + roofs + 0.12 * smooth_field(shape, int(rng.integers(2, 9)), rng)
    rows = np.arange(height, dtype=np.float32)[:, None] / height
    return (0.5 + (rows - skyline) * min(height, rng.uniform(10, 200))).clip(0, 1)


def _strokes(shape: tuple[int, ...], rng: np.random.Generator, widest: float = NARROW) -> Floats:
    """A mask of towers, signs and tubes, with hard edges beside which no halo may form."""
    sheet = Image.new("L", (2 * shape[1], 2 * shape[0]))
    for _ in range(rng.integers(1, 5)):
        start = rng.random(2) * sheet.size
        end = start + rng.normal(0, 0.25, 2) * sheet.size * (rng.random(2) < 0.7)
        thickness = round(max(sheet.size) * widest * 10 ** rng.uniform(-1.3, 0))
        ImageDraw.Draw(sheet).line([*start, *end], 255, max(thickness, 1))
    return to_float(np.asarray(sheet.reduce(2)))
