"""Taking a frame apart into planes of floats, and putting a result back together.

A stream works on floats, to steady the level within one integer step, and on planes, since NumPy is slow
across interleaved channels. Both ways go strip by strip, which stays in the cache and can use every core.
"""

from collections.abc import Sequence

import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.inference.threads import run_in_parallel
from pydiff.inference.windows import Window, strips
from pydiff.media.samples import Pixels, store, to_float
from pydiff.video.flicker import LevelCurve


def split_frame(pixels: Pixels, workers: int) -> Floats:
    """Return an H×W×C frame as contiguous C×H×W floats, using up to `workers` threads.

    A frame that is stored in this way already is not copied.
    """
    source = np.moveaxis(pixels, 2, 0)
    if source.dtype == np.float32 and source.flags.c_contiguous:
        return source
    planes = np.empty(source.shape, np.float32)

    def convert(strip: Window) -> None:
        for plane, samples in zip(strip.crop(planes), strip.crop(source), strict=True):
            plane[:] = to_float(np.ascontiguousarray(samples))

    run_in_parallel(convert, strips(*source.shape[1:]), workers)
    return planes


def join_frame(
    planes: Floats, curves: Sequence[LevelCurve], visible: Pixels | None, workers: int, *, out: Pixels
) -> None:
    """Store C×H×W `planes` in the H×W×C array `out`, in its sample type, using up to `workers` threads.

    The first planes each pass through one of `curves`, where the H×W mask `visible`, if any, is true.
    `planes` may be overwritten.
    """

    def convert(strip: Window) -> None:
        for channel, samples in enumerate(strip.crop(planes)):
            result = curves[channel].apply(samples) if channel < len(curves) else samples
            if visible is not None:
                result = np.where(visible[strip], result, samples)
            store(result, black=0, out=out[strip][..., channel])

    run_in_parallel(convert, strips(*planes.shape[1:]), workers)
