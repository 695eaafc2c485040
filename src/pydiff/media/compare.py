"""Before-and-after pictures."""

import numpy as np

from pydiff.media.samples import Pixels, with_type


def side_by_side(before: Pixels, after: Pixels) -> Pixels:
    """Return two pictures of one shape as one, with `before` on the left, at the depth of `after`."""
    return np.concatenate([with_type(before, after.dtype), after], axis=1)


def fit_within(pixels: Pixels, max_side: int) -> Pixels:
    """Return H×W or H×W×C pixels, scaled down if need be so that no side is longer than `max_side`."""
    from pydiff.media.vips import to_array, to_image

    height, width = pixels.shape[:2]
    scale = max_side / max(height, width)
    if scale >= 1:
        return pixels
    image = to_image(pixels).resize(max(scale, 1 / width), vscale=max(scale, 1 / height), kernel="linear")
    return to_array(image)
