"""The user's controls, applied per pixel to the model's result. Images here are C×H×W in 0..1."""

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.inference.options import Options

_GAMMA = 2.2


def lift(image: Floats, gain: Floats | float) -> Floats:
    """Multiply the shadows by `gain` and roll off towards white, so that nothing clips."""
    return gain * image / (1 + (gain - 1) * image)


def tint_gains(result: Floats, low: Floats) -> Floats:
    """Gains for `lift` that give `result` the colour balance of `low`; both are thumbnails."""
    wanted = low.mean((1, 2), keepdims=True) + 1e-6
    wanted *= result.mean() / wanted.mean()
    gains = np.ones_like(wanted)
    for _ in range(20):
        gains = (gains * wanted / (lift(result, gains).mean((1, 2), keepdims=True) + 1e-6)).clip(1 / 16, 16)
    return gains


def apply_controls(result: Floats, source: Floats | None, options: Options, gains: Floats | None) -> Floats:
    """Tint, then exposure, then strength, for which `source` is needed."""
    if gains is not None:
        result = lift(result, gains)
    if options.exposure > 0:
        result = lift(result**_GAMMA, 2 ** float(options.exposure)) ** (1 / _GAMMA)
    elif options.exposure < 0:
        result = result * 2 ** float(options.exposure / _GAMMA)
    return result if source is None else source + float(options.strength) * (result - source)
