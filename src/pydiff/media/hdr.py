"""HDR pictures (PQ and HLG): showing them to a model that knows only SDR, and restoring their highlights.

A *signal* is a sample as stored, from 0 to 1. Its *level* is the light that it stands for, relative to
reference white and gamma-encoded as SDR is. So levels up to 1 are ordinary SDR samples, and those above are
highlights. Tone mapping compresses the levels into 0..1. The factor by which it lowered each sample is
multiplied back into the edited picture, which keeps lamps bright and cannot make a wall glare.

Every curve acts on each channel alone, so it is a lookup table.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from pydiff.media.samples import Pixels, from_float

PQ, HLG = 16, 18  # their transfer codes in ITU-T H.273
NAMES = {PQ: "PQ", HLG: "HLG"}
WHITE_NITS = 203  # reference white in cd/m², from ITU-R BT.2408
GAMMA = 2.4  # of an SDR display, from ITU-R BT.1886

_KNEE = 0.7  # tone mapping leaves the levels below this alone, and puts reference white near 0.85
_ENTRIES = 1 << 16

_TO_BT709 = {  # in linear light, by the H.273 code of the primaries: BT.2020 and Display P3
    9: ((1.6605, -0.5876, -0.0729), (-0.1245, 1.1329, -0.0084), (-0.0182, -0.1006, 1.1188)),
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0982)),
}


class _Tables(NamedTuple):
    tone_mapped: Pixels
    """From a signal to its SDR sample."""
    gain: Pixels
    """From a signal to the factor that takes its SDR sample to a fraction of the peak level."""
    signal: Pixels
    """From a fraction of the peak level to its signal."""


def _nits(signal: Pixels, transfer: int) -> Pixels:
    """The light of a reference display in cd/m², by the equations and constants of ITU-R BT.2100."""
    if transfer == PQ:
        power = signal ** (32 / 2523)
        return 10_000 * (np.maximum(power - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * power)) ** (
            8192 / 1305
        )
    scene = np.where(
        signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    )
    return 1000 * scene**1.2


@cache
def _tables(transfer: int) -> _Tables:
    ramp = np.linspace(0, 1, _ENTRIES)
    level = (_nits(ramp, transfer) / WHITE_NITS) ** (1 / GAMMA)
    # Above the knee, Reinhard's curve, extended so that the peak level reaches exactly 1.
    excess = np.maximum(level - _KNEE, 0) / (1 - _KNEE)
    mapped = np.minimum(level, _KNEE) + (1 - _KNEE) * excess * (1 + excess / excess[-1] ** 2) / (1 + excess)
    gain = np.divide(level, mapped, out=np.ones(_ENTRIES), where=mapped > 0) / level[-1]
    signal = np.interp(ramp * level[-1], level, ramp)
    return _Tables(*(table.astype(np.float32) for table in (mapped, gain, signal)))


def _look_up(table: Pixels, samples: Pixels) -> Pixels:
    return table[samples if samples.dtype == np.uint16 else from_float(samples, np.uint16)]


def tone_map(signal: Pixels, transfer: int) -> Pixels:
    """Return the SDR rendering of an HDR picture, as float32 in 0..1 with the same shape and primaries.

    `signal` holds colour samples, as uint16 or as floats in 0..1. `transfer` is `PQ` or `HLG`.
    """
    return _look_up(_tables(transfer).tone_mapped, signal)


def restore_highlights(edited: Pixels, signal: Pixels, transfer: int) -> Pixels:
    """Return the HDR signal, as float32, for an edited version of `tone_map(signal, transfer)`."""
    tables = _tables(transfer)
    return _look_up(tables.signal, edited * _look_up(tables.gain, signal))


def to_bt709(pixels: Pixels, primaries: int) -> Pixels:
    """Convert H×W×3 SDR floats from the primaries with this H.273 code to those of BT.709, clipping."""
    if primaries not in _TO_BT709:
        return pixels
    light = pixels.clip(0, 1) ** np.float32(GAMMA) @ np.array(_TO_BT709[primaries], np.float32).T
    return light.clip(0, 1) ** np.float32(1 / GAMMA)
