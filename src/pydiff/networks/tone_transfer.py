"""Giving the low image the tone of the estimate of the step above.

The ratio of that estimate to the low image at its size is a map of gains. Upsampled and applied to the low
image, it gives a picture with the estimate's tone and all of the low image's detail and noise.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from pydiff.networks.layers import brighten, exposure_of, filtered, per_pixel, soften, upsample

_MARGIN = 1 / 128  # of the range, which keeps `brighten` off black and white, where it can move nothing
_SPAN = 1 - 2 * _MARGIN
_BELOW_BLACK = 1 + 1 / 32  # added to a level in [-1, 1], it keeps a ratio of two blacks finite
_EDGE = 7 / 32  # a step in exposed brightness, whose range is 2, at which a neighbour's weight is quartered


class Toned(NamedTuple):
    """The result of a transfer, at half the low image's height and width."""

    blocks: Tensor
    """The toned image, N×12×H×W, laid out as by `pixel_unshuffle`."""
    tone: Tensor
    """The estimate whose tone it was given, N×3×H×W."""
    gain: Tensor
    """The amounts for `brighten` that did so, beyond the picture's automatic exposure, N×3×H×W."""


def transfer_bilateral(estimate: Tensor, low: Tensor, statistics: Tensor) -> Toned:
    """Joint bilateral upsampling (Kopf et al. 2007): a pixel takes the gain of neighbours as bright as it is.

    A dark sky therefore keeps its gain right up to a lamp's edge. `estimate` has half the size of `low`.
    """
    exposure = exposure_of(statistics)[..., 0]
    tone = _tone(estimate)
    blocks = _inside(F.pixel_unshuffle(low, 2), exposure).flatten(2).unflatten(1, (3, 2, 2))  # N×3×2×2×P
    rows = blocks[:, :, 0] + blocks[:, :, 1]
    coarse = (rows[:, :, 0] + rows[:, :, 1]) / 4
    gain = brighten(tone.flatten(2), -coarse)

    def brightness(image: Tensor) -> Tensor:
        red, green, blue = image.flatten(2).split(1, dim=1)
        return brighten((red + blue) / 4 + green / 2, exposure)

    # Each pixel of a block mixes three coarse pixels: its own, and the nearest one on each axis.
    own = torch.cat([brightness(coarse), gain], dim=1)
    around = F.pad(own.reshape(len(own), 4, tone.shape[2], tone.shape[3]), (1, 1, 1, 1), "replicate")
    vertical = torch.stack([around[..., :-2, 1:-1], around[..., 2:, 1:-1]], dim=2).flatten(3)[:, :, :, None]
    horizontal = torch.stack([around[..., 1:-1, :-2], around[..., 1:-1, 2:]], dim=2).flatten(3)[:, :, None]
    guide = brightness(blocks).unflatten(2, (2, 2, -1))
    candidates = [(2, own[:, :, None, None]), (1, vertical), (1, horizontal)]
    weights = [near / ((guide - x[:, :1]).square() + _EDGE**2).square() for near, x in candidates]
    a, b, c = (weight * x[:, 1:] for weight, (_, x) in zip(weights, candidates, strict=True))
    toned = brighten(blocks, (a + b + c) / (weights[0] + weights[1] + weights[2])) / _SPAN
    size = tone.shape[2:]
    return Toned(toned.reshape(-1, 12, *size), tone, brighten(gain, -exposure).reshape(-1, 3, *size))


def transfer_bilinear(estimate: Tensor, low: Tensor, statistics: Tensor) -> Toned:
    """The same with bilinear upsampling, which leaves a dark rim beside bright edges.

    Here `estimate` has been through `soften`.
    """
    exposure = exposure_of(statistics)[..., 0]
    inside, tone = _inside(low, exposure), _tone(estimate)
    coarse = F.avg_pool2d(inside, 2)
    first = per_pixel(lambda x, y: brighten(x, -y), tone, soften(coarse))
    # Softening and a tone curve do not commute, so a second round corrects the first.
    reached = soften(per_pixel(brighten, coarse, first))
    gain = per_pixel(lambda x, y, z: brighten(x, brighten(y, -z)), first, tone, reached)
    toned = per_pixel(lambda x, y: brighten(x, y) / _SPAN, inside, upsample(gain))
    return Toned(F.pixel_unshuffle(toned, 2), tone, per_pixel(lambda x: brighten(x, -exposure), gain))


def with_local_mean(toned: Toned) -> Toned:
    """Return the blocks, scaled so that their local mean is that of the estimate.

    A block's gain is right for its mean. Since the curve is concave, the mean of its pixels comes out lower
    (Jensen's inequality): in a very noisy picture by a tenth, and unequally in each colour. A factor, unlike
    an offset, leaves the dark side of an edge dark.
    """
    blocks = toned.blocks.flatten(2).unflatten(1, (3, 4)) + _BELOW_BLACK
    first, second, third, fourth = blocks.split(1, dim=2)
    reached = ((first + second + third + fourth) / 4).reshape(toned.tone.shape)
    wanted = per_pixel(lambda x: x / _SPAN + _BELOW_BLACK, toned.tone)
    wanted, reached = (filtered(x, [1 / 4, 1 / 2, 1 / 4]).flatten(2) for x in (wanted, reached))
    scaled = blocks * (wanted / reached)[:, :, None] - _BELOW_BLACK
    return toned._replace(blocks=scaled.reshape(toned.blocks.shape))


def _inside(low: Tensor, exposure: Tensor) -> Tensor:
    """The low image, within the margins that it would have once exposed."""
    black = _MARGIN * (1 - exposure) / (1 + exposure)
    return per_pixel(lambda x: x * (1 - _MARGIN - black) + (black - _MARGIN), low)


def _tone(estimate: Tensor) -> Tensor:
    return per_pixel(lambda x: _SPAN * x.clamp(-1, 1), estimate)
