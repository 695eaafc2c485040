"""Editing photos whose samples are not display values: HDR, linear light, or floats outside 0..1."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from pydiff.errors import InputError
from pydiff.media.hdr import restore_highlights
from pydiff.media.photo import Photo
from pydiff.media.profiles import DISPLAY_GAMMA, tone_mapped, unusual_gamma
from pydiff.media.samples import Pixels, color_of, from_float, row_bands, to_float


def _overshoots(pixels: Pixels) -> bool:
    if pixels.dtype.kind != "f":
        return False
    low, high = pixels.min(), pixels.max()
    if not np.isfinite([low, high]).all():
        raise InputError("it holds NaN or infinite samples")
    if high > 1 and np.count_nonzero(pixels > 1) > pixels.size / 4:
        raise InputError(f"float samples must have white at 1, but these reach {high:g}; scale them first")
    return bool(low < 0 or high > 1)


def _bent(pixels: Pixels, exponent: float) -> Pixels:
    values = np.clip(to_float(pixels), 0, 1)
    color_of(values)[...] **= exponent
    return values


def _edit_hdr(pixels: Pixels, transfer: int, edit: Callable[[Pixels], Pixels]) -> Pixels:
    edited, result = edit(tone_mapped(pixels, transfer)), pixels.copy()
    for band in row_bands(pixels):
        signal = color_of(result[band])
        restored = restore_highlights(to_float(color_of(edited[band])), to_float(signal), transfer)
        signal[...] = from_float(restored, pixels.dtype)
    return result


def edit_photo(photo: Photo, edit: Callable[[Pixels], Pixels]) -> Photo:
    """Apply `edit`, which takes and returns gamma-encoded samples from black to white.

    A photo that is stored otherwise is converted for `edit`, and only the change is converted back and
    added. So the profile stays true, and highlights above white survive.
    """
    if photo.metadata.hdr:
        return replace(photo, pixels=_edit_hdr(photo.pixels, photo.metadata.hdr[1], edit))
    pixels, gamma = photo.pixels, unusual_gamma(photo.metadata.icc)
    if not _overshoots(pixels) and gamma is None:
        return replace(photo, pixels=edit(pixels))

    exponent, floating = (gamma or DISPLAY_GAMMA) / DISPLAY_GAMMA, pixels.dtype.kind == "f"
    shown = np.empty(pixels.shape, np.float32 if floating else np.uint16)
    for band in row_bands(pixels):
        shown[band] = from_float(_bent(pixels[band], exponent), shown.dtype)
    edited = edit(shown)
    result = shown if shown.dtype == pixels.dtype else np.empty_like(pixels)
    for band in row_bands(pixels):
        change = _bent(edited[band], 1 / exponent) - _bent(shown[band], 1 / exponent)
        values = to_float(pixels[band]) + change
        result[band] = values if floating else from_float(values, pixels.dtype)
    return replace(photo, pixels=result)
