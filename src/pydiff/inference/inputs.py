"""The kinds of picture that Python callers pass: each is turned into an array, and the result turned back."""

import io
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from pydiff.errors import InputError
from pydiff.media.compare import side_by_side
from pydiff.media.samples import Pixels

Edit = Callable[[Pixels], Pixels]
"""Takes an H×W×C array, and returns one of the same shape and type."""

_PIL_AS_IS = ("L", "LA", "RGB", "RGBA", "F", "I;16", "I;16L", "I;16B")


def edit_any(image: Any, edit: Edit, compare: bool = False) -> Any:
    """Apply `edit` to an array, a PIL image or a tensor and return the same kind; for a path, an array.

    With `compare`, the result is twice as wide, and has the input on its left.
    """
    if isinstance(image, str | os.PathLike):
        from pydiff.media.images import read_photo
        from pydiff.media.light import edit_photo

        photo = read_photo(Path(image))
        result = edit_photo(photo, partial(_edit_array, edit=edit)).pixels
        return side_by_side(photo.pixels, result) if compare else result
    if compare:
        return edit_any(image, lambda pixels: side_by_side(pixels, edit(pixels)))
    if isinstance(image, np.ndarray):
        return _edit_array(image, edit)
    # A caller who holds one of these has imported its library already.
    if (pil := sys.modules.get("PIL.Image")) and isinstance(image, pil.Image):
        return _edit_pil(image, edit)
    if (torch := sys.modules.get("torch")) and isinstance(image, torch.Tensor):
        return _edit_tensor(image, edit)
    raise InputError(
        f"expected a NumPy array, a PIL image, a torch tensor or a path, got {type(image).__name__}"
    )


def pixels_of(image: Any) -> Pixels:
    """Return the H×W×C array that `edit_any` would edit, for any one picture that it takes."""
    pictures = []

    def keep(pixels: Pixels) -> Pixels:
        pictures.append(pixels)
        return pixels

    edit_any(image, keep)
    if len(pictures) > 1:
        raise InputError(f"expected one picture, got a batch of {len(pictures)}")
    return pictures[0]


def _edit_array(array: Pixels, edit: Edit) -> Pixels:
    if not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] <= 4)) or not array.size:
        raise InputError(
            f"expected an array of shape H×W, or H×W×C with 1 to 4 channels last, got {array.shape}"
        )
    if array.dtype.kind == "f":
        low, high = array.min(), array.max()
        if not np.isfinite([low, high]).all():
            raise InputError("expected finite samples, got NaN or infinity")
        if low < -1e-5 or high > 1 + 1e-5:
            raise InputError(
                f"expected float samples from 0 to 1, got {low:g} to {high:g}; scale or clip them"
            )
    elif array.dtype.kind != "u" or array.dtype.itemsize > 2:
        raise InputError(f"expected samples of type uint8, uint16 or float, got {array.dtype}")
    result = edit(np.atleast_3d(np.asarray(array)))
    return result if array.ndim == 3 else result[..., 0]


def _edit_pil(image: Any, edit: Edit) -> Any:
    from PIL import Image, ImageCms

    info = dict(image.info)
    if image.mode == "I":
        raise InputError("a PIL image of mode I has no known white; convert it to I;16, L or F")
    if image.mode in ("CMYK", "LAB") and info.pop("icc_profile", None):
        profile = io.BytesIO(image.info["icc_profile"])
        image = ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB"), outputMode="RGB")
    elif info.pop("transparency", None) is not None or image.mode not in _PIL_AS_IS:
        mode = "L" if image.mode in ("1", "L", "La") else "RGB"
        image = image.convert(mode + "A" if image.has_transparency_data else mode)
    result = Image.fromarray(_edit_array(np.asarray(image), edit))
    result.info = info
    return result


def _edit_tensor(tensor: Any, edit: Edit) -> Any:
    import torch

    if not (tensor.ndim == 2 or (tensor.ndim in (3, 4) and tensor.shape[-3] <= 4)) or not tensor.numel():
        raise InputError(
            f"expected a tensor of shape H×W, C×H×W or N×C×H×W with C up to 4, got {tuple(tensor.shape)}"
        )
    if tensor.ndim == 4:
        return torch.stack([_edit_tensor(one, edit) for one in tensor])
    plain = tensor.detach().cpu()
    array = (plain.float() if plain.dtype == torch.bfloat16 else plain).numpy()
    result = _edit_array(np.moveaxis(array, 0, -1) if array.ndim == 3 else array, edit)
    result = np.moveaxis(result, -1, 0) if array.ndim == 3 else result
    return torch.from_numpy(np.ascontiguousarray(result)).to(tensor.device, tensor.dtype)
