"""The one rule for black, brightness and shade that every training target is brought to.

Data sets differ in style. A network that trains on them as they are learns to guess the set, and then flips
between styles on photos that are alike. Images here are 3×H×W float32 in 0..1, gamma-encoded.
"""

import math

import cv2
import numpy as np

from pydiff.diffusion.resize import Floats

LUMA = np.array([0.299, 0.587, 0.114], np.float32)[:, None, None]  # ITU-R BT.601
USUAL_MEAN = 0.43  # the median of finished photos' means
BRIGHTNESS_PULL = 0.6  # the share of the way to that mean: snow stays brighter than a forest

_BLACK_SHARE = 0.004  # of the samples, which are set to black
_HIGHEST_BLACK = 0.15  # anything lighter is fog or a pale subject, not a lifted black
_DARK_MEAN = 0.29
_SHADE_SHARE, _SHADE_LEVEL = 0.35, 0.19  # a photo with this share of its area below this level is in shade
_HIGHLIGHT_SHARE, _HIGHLIGHT_LEVEL = 0.004, 0.6
_LOW_KEY_LEVEL = 0.43  # the cubic mean of a lit face on a black ground; a daylight photo's is about 0.53
_LIT_SHARE, _LIT_LEVEL = 0.04, 0.62  # a lit subject turns pale if it is lifted beyond this
_LOW_KEY_GAIN = 3.0  # at most, so that night stays night
_NIGHT_SCALE, _NIGHT_POWER = 0.85, 0.55  # a night scene's mean rises from 4 levels to 22, and from 26 to 62
_FAINT_LEVEL = 6 / 255
_PLEASANT_WARMTH = 0.65  # log(red / blue) of lamplight that nobody would correct
_WARMTH_KEPT = 0.25  # the share that stays of any more
_LAMPLIT_SHARES = 0.55, 0.75  # of a picture's light is warm, between no cast and a certain one
_HUES_FADED = 0.4
_AMBER_HUES = 0.47, 0.8  # where 0 is red and 1 is yellow
_OPEN_SHADE = 0.35  # the mean brightness of a backlit picture's shade, once it is opened
_OPENING_GAIN = 5.0  # at most


def luma(image: Floats) -> Floats:
    """Return the H×W brightness of a 3×H×W image."""
    return (image * LUMA).sum(0)


def quantile(values: Floats, share: float) -> float:
    """Return the value that `share` of the values lie below. On a thumbnail `np.quantile` is far slower."""
    rank = int(share * (values.size - 1))
    return float(np.partition(values.ravel(), rank)[rank])


def lift(image: Floats, gain: Floats | float) -> Floats:
    """Return the image with its shadows multiplied by `gain`, rolling off towards white."""
    return gain * image / (1 + (gain - 1) * image)


def shade_level(image: Floats) -> float:
    """Return the brightness of the picture's darker third."""
    return quantile(luma(image), _SHADE_SHARE)


def is_well_lit(image: Floats) -> bool:
    """Return whether a photo needs no help: it is neither dark nor largely in shade."""
    return float(image.mean()) >= _DARK_MEAN and shade_level(image) >= _SHADE_LEVEL


def has_highlights(image: Floats) -> bool:
    """Return whether anything is brightly lit, which tells a low-key photo from an underexposed one."""
    return quantile(image.max(0), 1 - _HIGHLIGHT_SHARE) >= _HIGHLIGHT_LEVEL


def black_level(image: Floats) -> float:
    """Return the level that should be black."""
    return min(quantile(image, _BLACK_SHARE), _HIGHEST_BLACK)


def with_black(image: Floats, black: float) -> Floats:
    """Return the image stretched so that the level `black` is 0."""
    return np.maximum(image - black, 0) / (1 - black)


def with_saturation(image: Floats, factor: float) -> Floats:
    """Return the image with its HSL saturation multiplied by `factor`, as far as the gamut allows."""
    most, least = image.max(0), image.min(0)
    lightness = (most + least) / 2
    room = np.minimum(lightness, 1 - lightness) / (most - lightness + 1e-6)
    return (lightness + np.minimum(factor, room) * (image - lightness)).clip(0, 1)


def with_mean(image: Floats, mean: float) -> Floats:
    """Return the image with this mean, as far as a gain from 1/4 to 4 reaches. Black and white stay."""
    return lift(image, _gain_for(image, mean, 1, 1 / 4, 4))


def with_usual_brightness(image: Floats, pull: float = BRIGHTNESS_PULL) -> Floats:
    """Return the image with its mean moved `pull` of the way to `USUAL_MEAN`. Black and white stay."""
    mean = float(image.mean())
    return lift(image, _gain_for(image[:, ::2, ::2], mean + pull * (USUAL_MEAN - mean), 1, 0.5, 3))


def finish_low_key(image: Floats) -> Floats:
    """Return a night scene or a photo with deep shade as a photographer would finish it.

    Shade opens, more by day than by night. Black stays black, lit parts grow brighter only if they are dim,
    and an orange cast is tamed.
    """
    brightness = luma(image)
    depth = min(max(1 - shade_level(image) / _SHADE_LEVEL, 0) * 2, 1)
    daylight = float(np.interp(quantile(brightness, 0.85), [0.4, 0.6], [0, 1]))
    opened = lift(image, 1 + (2.3 + 0.6 * daylight) * depth * _shadows(brightness))
    samples = luma(opened)[::2, ::2]
    lit = quantile(samples, 1 - _LIT_SHARE)
    most = min(max(_LIT_LEVEL * (1 - lit) / ((1 - _LIT_LEVEL) * lit + 1e-6), 1), _LOW_KEY_GAIN)
    gain = _gain_for(samples, _LOW_KEY_LEVEL, 3, 1, most)
    return tame_lamplight(lift(opened, 1 + (gain - 1) * brightness / (brightness + np.float32(0.03))))


def backlit_likeness(image: Floats) -> float:
    """Return, from 0 to 1, how far a thumbnail shows deep shade under a bright sky.

    Levels alone would not tell that from a black dog on a lawn, which must stay black.
    """
    brightness = luma(image)
    smooth = abs(cv2.Laplacian(brightness, cv2.CV_32F)) < 0.08
    is_sky = smooth & (brightness > 0.5) & (image[2] > 0.93 * image[0])
    sky = np.interp(is_sky[: len(is_sky) // 3 + 1].mean(), [0.2, 0.35], [0, 1])
    shade = np.interp(quantile(brightness, _SHADE_SHARE), [0.27, 0.34], [1, 0])
    foreground = brightness[len(brightness) * 2 // 3 :]
    return float(sky * shade * np.interp(quantile(foreground, 0.85), [0.34, 0.48], [1, 0]))


def open_backlit(image: Floats) -> Floats:
    """Return a thumbnail with its shade opened, as far as it is backlit.

    The sky raises such a photo's mean, so that it passes for well lit.
    """
    if not (amount := backlit_likeness(image)):
        return image
    brightness = luma(image)
    # A gain that follows regions, not pixels, keeps the contrast within a face. It stops at the sky's edge.
    regions = cv2.bilateralFilter(brightness, 9, 0.12, 3)
    weight = np.interp(regions, [0, 0.06, 0.6], [0.5, 1, 0]) ** 1.5
    level = float(brightness[brightness <= quantile(brightness, _SHADE_SHARE)].mean())
    gain = min(max(_OPEN_SHADE * (1 - level) / ((1 - _OPEN_SHADE) * level + 1e-6), 1), _OPENING_GAIN)
    return lift(image, (1 + amount * (gain - 1) * weight).astype(np.float32))


def night_likeness(low: Floats) -> float:
    """Return, from 0 to 1, how far a thumbnail shows a few small lights in the dark.

    Underexposed daylight has no bright lights, and a sky or a window is larger than they are.
    """
    brightness, lights = luma(low), quantile(low.max(0), 0.999)
    bright = np.interp(lights, [0.25, 0.45], [0, 1])
    in_the_dark = np.interp(lights / (quantile(brightness, 0.88) + 0.01), [2.3, 3.9], [0, 1])
    small = np.interp(lights / (quantile(brightness, 0.97) + 0.01), [1.2, 1.75], [0, 1])
    return float(bright * in_the_dark * small)


def keep_night(low: Floats, target: Floats) -> Floats:
    """Return a thumbnail's target, made darker and less orange as far as `low` shows a night scene.

    Fused brackets turn night into day, which few photographers want.
    """
    if not (likeness := night_likeness(low)):
        return target
    mean, most = float(target.mean()), _NIGHT_SCALE * float(low.mean()) ** _NIGHT_POWER
    if mean > most:
        gain = _gain_for(target[:, ::2, ::2], mean + likeness * (most - mean), 1, 0.05, 1)
        target = tame_lamplight(lift(target, gain), likeness)
    # Where the camera recorded only a few levels, their tint is rounding and their light mostly haze.
    faint = (likeness / (1 + (luma(low) / _FAINT_LEVEL) ** 2)).astype(np.float32)
    return (target + 0.75 * faint * (luma(target) - target)) * (1 - 0.4 * faint)


def tame_lamplight(image: Floats, amount: float = 1.0) -> Floats:
    """Return the image with `amount` of a strong orange cast taken out. Its brightness stays."""
    brightness, (red, green, blue) = luma(image), image
    warm = (red > 1.1 * green) & (red > 1.5 * blue) & (blue < green + 0.1 * red)
    # A lamp colours nearly all that it lights. Red flowers and sunlit grass leave other colours beside them.
    lit = float((brightness * warm).sum() / (brightness.sum() + 1e-6))
    if not (amount := amount * float(np.interp(lit, _LAMPLIT_SHARES, [0, 1]))):
        return image
    cast = (image * warm).mean((1, 2), keepdims=True) + np.float32(0.005)
    warmth = math.log(cast[0].item() / cast[2].item())
    if warmth <= _PLEASANT_WARMTH:
        return image
    # Subtracting the cast, unlike a white balance, also works where the blue channel is empty.
    # A pixel loses no more of it than it has, or a white lamp would turn blue.
    direction, chroma = cast / luma(cast) - 1, image - brightness
    held = np.minimum((chroma * direction).sum(0) / (direction**2).sum(), brightness).clip(0)
    # What stays is amber or gold, as a paler red looks pink.
    least = math.exp(-min(_PLEASANT_WARMTH + _WARMTH_KEPT * (warmth - _PLEASANT_WARMTH), 0.95))
    hue = np.clip((cast[1] - cast[2]) / (cast[0] - cast[2]), *_AMBER_HUES).item()
    amber = np.array([1, least + hue * (1 - least), least], np.float32)[:, None, None]
    change = held * (amber / luma(amber) - 1 - direction)
    # Yellow less an orange cast is green, and red less that cast is pink, so the other hues fade with it.
    change -= _HUES_FADED * held / (brightness + 1e-6) * (chroma - held * direction)
    return (image + amount * min(2 * (warmth - _PLEASANT_WARMTH), 1) * change).clip(0, 1)


def _shadows(brightness: Floats) -> Floats:
    """A weight for the shadows. Its toe keeps a night sky and a black ground from turning grey."""
    return (1 - brightness) ** 4 * brightness / (brightness + 0.05)


def _gain_for(samples: Floats, wanted: float, power: int, least: float, most: float) -> float:
    """The gain for `lift`, from `least` to `most`, that gives the samples this power mean."""
    gain = 1.0
    for _ in range(5):
        level = float(np.mean(lift(samples, gain) ** power)) ** (1 / power)
        gain = min(max(gain * wanted * (1 - level) / (level * (1 - wanted) + 1e-6), least), most)
    return gain
