"""Turn a finished photo into a training pair: what a camera would have recorded of it in poor light.

Images are 3×H×W float32 in 0..1. The random ranges were set by eye against real dark photos.
"""

from typing import NamedTuple

import numpy as np

from pydiff.data import scenery, tone
from pydiff.data.noise import add_grain, store, store_thumbnail
from pydiff.diffusion.resize import Floats

_BLANK = 0.02  # the share of pairs that teach the model to invent nothing where there is nothing
_NIGHT = 0.14  # the share of well-lit photos that are turned into night scenes
_SPOTLIT = 0.07  # the share of the other thumbnails that become a lit subject on a dark ground
_FLOODLIT = 0.15  # the share of dim scenes that get bright things before an even sky
_FLOODLIT_PATCHES = 0.3  # the same share of patches, in which the fine steps must learn to draw no rim
_CAST = 0.14  # the share that are lit by a coloured lamp
_SODIUM = 0.25  # the same share of night scenes
_CAST_KEPT = 0.3  # how much of that colour the target keeps, so that lamplight still looks warm
_FLARE = 0.45  # the share of dark pictures with a veil of stray light
_NOISELESS = 0.13


class Example(NamedTuple):
    """A picture to be enhanced, and the wanted result."""

    low: Floats
    target: Floats
    noiseless: Floats | None = None
    """`low` before a camera's noise was added to it, if that is known."""


def darken(photo: Floats, rng: np.random.Generator, black: float = 0.0, thumbnail: bool = False) -> Example:
    """Return the photo in poor light, without noise, and its target.

    `black` is the photo's black level. A `thumbnail` stands for a whole scene, not for a patch of one.
    """
    low_key = not tone.is_well_lit(photo)
    if rng.random() < _BLANK:
        colours: list[Floats | int] = [photo.mean((1, 2), keepdims=True), 0, 1]
        flat = np.zeros_like(photo) + colours[rng.integers(3)]
        if flat.mean() > 0.05 and flat.min() < 1:
            return Example(flat * np.float32(rng.uniform(0.05, 0.5)), tone.with_usual_brightness(flat))
        return Example(flat, flat)
    if not low_key and rng.random() < _NIGHT:
        photo, low_key = _to_srgb(scenery.at_night(_to_linear(photo), rng)), True
        black = tone.black_level(photo)
    elif not low_key and thumbnail and rng.random() < _SPOTLIT:
        photo, low_key = _to_srgb(scenery.in_spotlight(_to_linear(photo), rng)), True
        black = 0
    if low_key and rng.random() < _SODIUM:
        light = _to_linear(photo)
        photo, black = _to_srgb(_under_lamp(light, light, rng)[1].clip(0, 1)), 0
    if low_key:
        target = tone.finish_low_key(tone.with_black(photo, black))
        if rng.random() < 0.45:  # as it was taken, or as it was finished, which a second pass must not change
            return Example(add_flare(photo, rng) if rng.random() < 0.65 else target, target)
        stops = 4.5 * rng.random() ** 1.3
        return Example(_record(_to_linear(photo) * 2**-stops, stops, rng), target)

    light = _recolour(_to_linear(tone.with_usual_brightness(tone.with_black(photo, black))), rng)
    backlit = rng.random() < 0.25
    stops = rng.uniform(1.3, 5) if backlit else 1.3 + 7.5 * rng.random() ** 1.5
    shade = _shade(photo, stops, backlit, rng)
    dim = light * np.exp2(-shade) * scenery.random_tint(0.02 * min(stops, 4), rng)
    if backlit and rng.random() < 0.5:
        light, dim = scenery.with_bright_sky(light, dim, rng)
    elif not backlit and rng.random() < (_FLOODLIT if thumbnail else _FLOODLIT_PATCHES):
        light, dim = scenery.with_floodlit(light, dim, 2**-stops, scenery.NARROW if thumbnail else 0.5, rng)
    elif rng.random() < 0.1:
        lamps = scenery.lamps(photo.shape[1:], rng)
        light, dim = light + 1.3 * lamps, dim + lamps
    if not backlit and rng.random() < _CAST:
        light, dim = _under_lamp(light, dim, rng)
    return Example(_record(dim, stops, rng), _to_srgb(light.clip(0, 1)))


def add_flare(low: Floats, rng: np.random.Generator) -> Floats:
    """Return `low`, often with the slightly tinted offset that stray light and a raised black level add.

    Real dark photos have one, and a model that never saw it lifts it into fog.
    """
    if rng.random() >= _FLARE:
        return low
    offset = rng.random() * min(0.7 * float(low.mean()), 0.07) * scenery.random_tint(0.15, rng)
    return low + offset * (1 - low)


def photograph(example: Example, rng: np.random.Generator, thumbnail: bool = False) -> Example:
    """Return the example with a camera's noise and JPEG on its low image. A `thumbnail` keeps a trace."""
    low, target, _ = example
    if thumbnail:
        return Example(store_thumbnail(low, rng), target, low)
    if rng.random() < _NOISELESS:
        return Example(store(low, rng) if low is not target else low, target, low)
    # The noise is set by how strong it will look once lifted. A darker picture may have more of it.
    gain = max((float(target.mean()) + 0.01) / (float(low.mean()) + 0.01), 1)
    least, most = 0.005, 0.04 * min(gain, 6) ** 0.65
    sigma = least * (most / least) ** rng.random() ** 0.75
    return Example(store(add_grain(low, sigma / gain, rng), rng), target, low)


def unrounded(example: Example, rng: np.random.Generator) -> Example:
    """Return the example as a clean 16-bit file holds it, which may be darker than 8 bits could show.

    A model that never saw one takes its faint detail for rounding, and blurs it.
    """
    if (low := example.noiseless) is None:
        return example
    if low.mean() < example.target.mean() / 3:
        low = low * np.float32(2 ** -rng.uniform(0, 6))
    return Example(low, example.target, low)


def _to_linear(image: Floats) -> Floats:
    return np.where(image < 0.04045, image / 12.92, ((image + 0.055) / 1.055) ** 2.4)


def _to_srgb(light: Floats) -> Floats:
    return np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def _recolour(light: Floats, rng: np.random.Generator) -> Floats:
    """Strong colours, which belong to the scene and are not to be balanced away."""
    if rng.random() < 0.8:
        return light
    luma = tone.luma(light) + 1e-4
    vivid = np.power(light / luma, rng.uniform(1, 1.7), dtype=np.float32) * scenery.random_tint(0.12, rng)
    return (vivid * luma / (tone.luma(vivid) + 1e-4)).clip(0, 1)


def _under_lamp(light: Floats, dim: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Tungsten or sodium light, or a greenish tube. A strong one leaves the gamut, and blue is lost."""
    warm = rng.random() < 0.85
    strength = rng.uniform(0.5, 2.8) if warm else rng.uniform(0.3, 0.9)
    direction = [0.55, rng.uniform(-0.55, 0.25), -0.9] if warm else [-0.2, 0.2, rng.uniform(-0.9, -0.2)]
    cast = np.exp(strength * np.array(direction, np.float32))[:, None, None]
    cast /= tone.luma(cast)
    tinted = dim * cast
    tinted = np.maximum(tinted - rng.uniform(0, 0.03) * strength * tone.luma(tinted), 0)
    kept = np.power(cast, _CAST_KEPT) * (1 - 0.12 * strength)
    return light * kept.astype(np.float32), tinted


def _shade(photo: Floats, stops: float, backlit: bool, rng: np.random.Generator) -> Floats:
    """How many stops each pixel loses."""
    shape = photo.shape[1:]
    shade = np.full(shape, stops, np.float32)
    if backlit or rng.random() < 0.4:
        shade += (
            rng.uniform(0, 0.2) * min(stops, 4) * scenery.smooth_field(shape, int(rng.integers(2, 6)), rng)
        )
    if backlit:  # the brightest things, often the sky, keep their light
        brightness = photo.max(0) + rng.uniform(0, 0.12) * scenery.smooth_field(shape, 3, rng)
        edge = tone.quantile(brightness, rng.uniform(0.55, 0.97))
        shade *= 1 - rng.uniform(0.6, 1) * (0.5 + (brightness - edge) / rng.uniform(0.15, 0.6)).clip(0, 1)
    if rng.random() < 0.08:  # a window or a sign
        (top, bottom), (left, right) = (np.sort(rng.integers(0, side + 1, 2)) for side in shape)
        shade[top:bottom, left:right] *= rng.uniform(0, 0.3)
    return shade.clip(0)


def _record(light: Floats, stops: float, rng: np.random.Generator) -> Floats:
    """The linear light through a camera's tone curve. Cameras differ in contrast and saturation."""
    # Darkened after encoding, as by an editor, shadows lack the contrast that sRGB's straight toe gives them.
    late = 2**stops if rng.random() < 0.18 else 1
    image = (_to_srgb(late * light.clip(0, 1)) / late ** (1 / 2.4)).clip(0, 1)
    pivot = min(float(image.mean()) + 1e-4, 0.999)
    contrast = np.exp(rng.normal(0.03, 0.1)).item()
    odds = (image / pivot) ** contrast * pivot
    image = odds / (odds + (1 - image) * (1 - pivot) ** (1 - contrast) + 1e-9) if contrast > 1 else odds
    luma = tone.luma(image)
    return add_flare((luma + np.exp(rng.normal(-0.03, 0.07)).item() * (image - luma)).clip(0, 1), rng)
