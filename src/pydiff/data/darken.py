"""Turn a well-lit photo into a training pair: what a camera would have recorded of it in poor light."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from pydiff.diffusion.resize import Floats
from pydiff.media.samples import from_float, to_float

_UNCHANGED = 0.2  # the share of pairs that teach the model to leave a good photo alone
_BLANK = 0.03  # the share that teach it to invent nothing where there is nothing
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)[:, None, None]


class Darkened(NamedTuple):
    low: Floats
    target: Floats
    """The photo, with any colour, lamps and sky that were added to the scene."""


def darken(photo: Floats, rng: np.random.Generator, scale: int = 1) -> Darkened:
    """`photo` is 3×H×W in 0..1. With `scale`, it stands for a picture that many times larger, shrunk."""
    if rng.random() < _BLANK:
        colours: list[Floats | int] = [photo.mean((1, 2), keepdims=True), photo[:, :1, :1], 0, 1]
        photo = np.zeros_like(photo) + colours[rng.integers(4)]
        if photo.min() == 1 or photo.max() == 0:
            return Darkened(photo, photo)
    kind = str(rng.choice(["dim", "night", "backlit"], p=[0.55, 0.28, 0.17]))
    stops = {
        "dim": 1 + 8 * rng.random() ** 1.2,
        "night": rng.uniform(1.5, 8),
        "backlit": rng.uniform(1, 4.5),
    }[kind]
    light = _recolour(_to_linear(photo), rng)
    shade = _shade(photo, stops, rng, uneven=kind == "night" or rng.random() < 0.5)
    balance = np.exp(rng.normal(0, 0.025 * min(stops, 4), (3, 1, 1))).astype(np.float32)
    dim = light * np.exp2(-shade) * balance ** np.minimum(shade / stops, 1)
    if kind == "night":
        light, dim = _add_night(light, dim, stops, rng)
    elif kind == "backlit":
        light, dim = _add_bright_sky(light, dim, rng)
    if rng.random() < (0.6 if kind == "night" else 0.08):
        light, dim = _add_floodlit(light, dim, rng)
    target = _to_srgb(light.clip(0, 1))
    if rng.random() < _UNCHANGED:  # with the skies and lamps, or those alone would be the sign to brighten
        return Darkened(target, target)
    signal = _add_noise(dim, stops, rng, scale)
    # Darkened after encoding, as by an editor, shadows lack the contrast that sRGB's straight toe gives them.
    late = 2**stops if rng.random() < 0.18 else 1
    low = _tone_curve((_to_srgb(late * signal.clip(0, 1)) / late ** (1 / 2.4)).clip(0, 1), stops, rng)
    return Darkened(_store(low, rng, scale), target)


def _to_linear(image: Floats) -> Floats:
    return np.where(image < 0.04045, image / 12.92, ((image + 0.055) / 1.055) ** 2.4)


def _to_srgb(light: Floats) -> Floats:
    return np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def _recolour(light: Floats, rng: np.random.Generator) -> Floats:
    """Strong colours and coloured light, which belong to the scene and are not to be balanced away."""
    if rng.random() < 0.7:
        return light
    luma = (light * _LUMA).sum(0) + 1e-4
    tint = np.exp(rng.normal(0, 0.35, (3, 1, 1))).astype(np.float32)
    vivid = (light / luma) ** rng.uniform(1, 1.8) * tint
    return (vivid * luma / ((vivid * _LUMA).sum(0) + 1e-4)).clip(0, 1)


def _field(shape: tuple[int, ...], cells: int, rng: np.random.Generator) -> Floats:
    """Smooth noise of about unit size."""
    grid = Image.fromarray(rng.standard_normal((cells, cells), np.float32))
    return np.asarray(grid.resize((shape[1], shape[0]), Image.Resampling.BICUBIC))


def _blur(image: Floats, amount: float) -> Floats:
    for axis in (-2, -1):
        image = (1 - 2 * amount) * image + amount * (np.roll(image, 1, axis) + np.roll(image, -1, axis))
    return image


def _shade(photo: Floats, stops: float, rng: np.random.Generator, uneven: bool) -> Floats:
    """How many stops each pixel loses."""
    shape = photo.shape[1:]
    shade = np.full(shape, stops, np.float32)
    if not uneven:
        return shade
    shade += rng.uniform(0, 0.3) * min(stops, 4) * _field(shape, int(rng.integers(2, 6)), rng)
    if rng.random() < 0.6 and stops < 7:  # backlight: the brightest things, often the sky, keep their light
        brightness = _blur(photo.max(0), 0.25) + rng.uniform(0, 0.12) * _field(shape, 3, rng)
        edge = float(np.quantile(brightness[::2, ::2], rng.uniform(0.45, 0.97)))
        lit = (0.5 + (brightness - edge) / rng.uniform(0.15, 0.6)).clip(0, 1)
        shade *= 1 - rng.uniform(0.6, 1) * lit
    if rng.random() < 0.3:  # a window or a sign
        (top, bottom), (left, right) = (np.sort(rng.integers(0, side + 1, 2)) for side in shape)
        shade[top:bottom, left:right] *= rng.uniform(0, 0.3)
    return shade.clip(0)


def _ground(shape: tuple[int, ...], lowest: float, rng: np.random.Generator) -> Floats:
    """1 below a skyline of roofs and hills, 0 above it."""
    height, width = shape
    roofs = np.repeat(rng.normal(0, rng.uniform(0, 0.15), 8), -(-width // 8))[:width].astype(np.float32)
    skyline = rng.uniform(0.15, lowest) + roofs + 0.12 * _field(shape, int(rng.integers(2, 9)), rng)
    rows = np.arange(height, dtype=np.float32)[:, None] / height
    return (0.5 + (rows - skyline) * min(height, rng.uniform(10, 200))).clip(0, 1)


def _add_bright_sky(light: Floats, dim: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """The sky that the camera exposed for, which is nearly as bright in both pictures."""
    shape = light.shape[1:]
    clouds = sum(rng.uniform(0, 0.8 / cells**0.5) * _field(shape, cells, rng) for cells in (2, 5, 14))
    blue = (rng.normal(0.5, 0.5) - clouds) * np.array([-0.6, 0, 0.6], np.float32)[:, None, None]
    sky = np.exp(rng.uniform(-1.2, 0.3) + clouds + blue).clip(0, 1)
    lifted, ground = 1.2 * sky / (1 + 0.2 * sky), _ground(shape, 0.7, rng)
    return ground * light + (1 - ground) * lifted, ground * dim + (1 - ground) * sky


def _add_night(light: Floats, dim: Floats, stops: float, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """A black sky, which must stay dark, and lamps, which are bright in both pictures."""
    height, width = shape = light.shape[1:]
    rows, columns = np.arange(height, dtype=np.float32)[:, None], np.arange(width, dtype=np.float32)
    if rng.random() < 0.6:
        ground = _ground(shape, 0.85, rng)
        glow = 2**-stops * 10 ** rng.uniform(-2.8, -0.1) * np.exp(0.3 * _field(shape, 3, rng))
        tint = np.exp(rng.normal(0, 0.3, (3, 1, 1))).astype(np.float32)
        light = ground * light + (1 - ground) * glow * 2 ** max(min(stops, 2), 0.5 * stops) * tint**0.5
        dim = ground * dim + (1 - ground) * glow * tint
    for _ in range(rng.integers(0, 7)):
        radius = max(shape) * 10 ** rng.uniform(-2.4, -1.5)
        distance = ((rows - rng.uniform(0, height)) ** 2 + (columns - rng.uniform(0, width)) ** 2) / radius**2
        colour = np.exp(rng.normal(0.3, 0.5) * np.array([0.5, 0, -1], np.float32)[:, None, None])
        lamp = colour * rng.uniform(0.5, 4) / (1 + distance) ** rng.uniform(1.5, 3)
        light, dim = light + 1.3 * lamp, dim + lamp
    return light, dim


def _add_floodlit(light: Floats, dim: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Towers, signs and tubes: bright in both pictures, with hard edges beside which no halo may form."""
    height, width = light.shape[1:]
    sheet = Image.new("L", (2 * width, 2 * height))
    for _ in range(rng.integers(1, 5)):
        start = rng.random(2) * sheet.size
        end = start + rng.normal(0, 0.25, 2) * sheet.size * (rng.random(2) < 0.7)
        thickness = round(max(sheet.size) * 10 ** rng.uniform(-2.2, -0.9))
        ImageDraw.Draw(sheet).line([*start, *end], 255, max(thickness, 1))
    mask = to_float(np.asarray(sheet.reduce(2)))
    lit = (0.3 + light) * np.exp(rng.uniform(-2, 1) + rng.normal(0, 0.25, (3, 1, 1))).astype(np.float32)
    return light + mask * (lit / (0.5 + 0.5 * lit) - light), dim + mask * (lit - dim)


def _add_noise(light: Floats, stops: float, rng: np.random.Generator, scale: int) -> Floats:
    """Shot and read noise, correlated as demosaicing and a camera's own denoising leave it."""
    electrons = max(10 ** rng.uniform(2.8, 5.2), 25 * 2**stops)  # at white
    sigma = np.sqrt(light * electrons + rng.uniform(0.5, 3) ** 2) / electrons
    noise = rng.standard_normal(light.shape, np.float32)
    if scale == 1:
        luma = noise.mean(0, keepdims=True)
        chroma = noise - luma
        for _ in range(rng.integers(0, 4)):
            chroma = 1.6 * _blur(chroma, 0.25)
        amount = rng.uniform(0, 0.25)
        noise = (1 + 5 * amount) * _blur(luma, amount) + rng.uniform(0.2, 1) * chroma
    return (light + sigma * noise * min(1.5 / scale, 1)).astype(np.float32)


def _tone_curve(image: Floats, stops: float, rng: np.random.Generator) -> Floats:
    """Cameras differ in contrast and saturation; haze and flare make a picture dull."""
    pivot = float(image.mean()) + 1e-4
    contrast = np.exp(rng.normal(0.03, 0.1)).item()
    odds = (image / pivot) ** contrast * pivot
    image = odds / (odds + (1 - image) * (1 - pivot) ** (1 - contrast) + 1e-9) if contrast > 1 else odds
    luma = (image * _LUMA).sum(0)
    image = luma + np.exp(rng.normal(-0.02, 0.07)).item() * (image - luma)
    if rng.random() < 0.2:
        haze = rng.uniform(0, 0.45 if stops < 4 else 0.2)
        image = image + haze * (pivot - image)
    return image.clip(0, 1)


def _store(image: Floats, rng: np.random.Generator, scale: int) -> Floats:
    """Eight bits, and often JPEG. Shrinking averages both away, so a shrunk picture keeps finer steps."""
    if scale > 1:
        steps = 255 * int(rng.integers(1, scale + 1))
        return np.round(image * steps) / np.float32(steps)
    pixels = from_float(np.moveaxis(image, 0, 2), np.dtype(np.uint8))
    if rng.random() < 0.6:
        file = io.BytesIO()
        Image.fromarray(pixels).save(file, "JPEG", quality=int(100 - 45 * rng.random() ** 1.5))
        pixels = np.asarray(Image.open(file))
    return to_float(np.ascontiguousarray(np.moveaxis(pixels, 2, 0)))
