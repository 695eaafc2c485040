"""Estimating the motion between two noisy frames, and moving a picture along it.

A *flow* is an H×W×2 array. For each pixel of a frame, it holds the x and y offset to the same point of the
scene in the frame before.
"""

import cv2
import numpy as np

from pydiff.diffusion.resize import Floats
from pydiff.media.samples import Pixels

_LEAST_SIDE = 24  # pixels; DIS needs room for a few patches, so anything smaller is taken to be still
_PATCH_STRIDE = 5  # pixels between DIS's 8×8 patches; its own 4 is slower and no better under noise
_FITTED_POINTS = 300  # of the flow, to which the camera's motion is fitted
_FIT_TOLERANCE = 0.3  # pixels; a point that is further from the fit belongs to a moving object
_CAMERA_PREFERENCE = 2  # the camera's motion is used until its squared error is this many times DIS's
# OpenCV's cubic kernel sharpens and its linear one blurs, and over many frames either effect adds up.
# This mixture of the two does least harm to a sharp picture that pans by fractions of a pixel.
_CUBIC_SHARE = 0.9


def estimate_flow(current: Floats, previous: Floats) -> Pixels:
    """Return the flow between two small H×W grey frames, equally exposed and with no sample below 0.

    Dense optical flow (DIS, Kroeger et al. 2016) follows the noise wherever the scene has little detail. So
    it is used only where it fits much better than one affine motion of the whole frame.
    """
    if min(current.shape) < _LEAST_SIDE:
        return np.zeros((*current.shape, 2), np.float32)
    dis = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    dis.setFinestScale(0)
    dis.setPatchStride(_PATCH_STRIDE)
    # DIS takes 8 bits. This curve puts the mean at mid-grey, and clips no lamp.
    mean = float(current.mean()) + 1e-4
    first, second = (cv2.convertScaleAbs(frame / (frame + mean), alpha=255) for frame in (current, previous))
    dense = dis.calc(first, second, None)  # type: ignore[call-overload]
    camera = _affine_fit(dense)
    dense_error, camera_error = (
        cv2.blur(np.square(current - warp(previous, flow)), (7, 7)) for flow in (dense, camera)
    )
    return cv2.copyTo(dense, (camera_error > _CAMERA_PREFERENCE * dense_error).view(np.uint8), camera)


def _affine_fit(flow: Pixels) -> Pixels:
    """Return the flow of the affine motion that most of `flow` agrees with."""
    height, width = flow.shape[:2]
    step = max(int(np.sqrt(height * width / _FITTED_POINTS)), 1)
    rows, columns = np.mgrid[step // 2 : height : step, step // 2 : width : step].reshape(2, -1)
    points = np.stack([columns, rows], 1).astype(np.float32)
    matrix, _ = cv2.estimateAffine2D(
        points, points + flow[rows, columns], ransacReprojThreshold=_FIT_TOLERANCE, maxIters=100
    )
    if matrix is None:
        return flow.copy()
    x, y = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    return cv2.merge([a * x + (b * y + c) for a, b, c in (matrix - np.eye(2, 3)).astype(np.float32)])


def resize_flow(flow: Pixels, factor: float, shape: tuple[int, ...]) -> Pixels:
    """Return the same flow for a frame that is `factor` times as large, and has this height and width."""
    return cv2.resize(flow * factor, shape[::-1])


def mean_of(planes: Floats) -> Floats:
    """Return the grey image of C×H×W planes. This is three times as fast as `planes.mean(0)`."""
    total = planes.sum(0)
    total *= 1 / len(planes)
    return total


def warp(
    image: Pixels,
    flow: Pixels,
    *,
    cubic: bool = False,
    outside: float | None = None,
    out: Pixels | None = None,
) -> Pixels:
    """Return an H×W image of the frame before, moved to where its content is now.

    What comes from beyond the edge has the value `outside`, or else that of the nearest pixel.
    """
    flags = (cv2.INTER_CUBIC if cubic else cv2.INTER_LINEAR) | cv2.WARP_RELATIVE_MAP
    border = cv2.BORDER_REPLICATE if outside is None else cv2.BORDER_CONSTANT
    return cv2.remap(image, flow, None, flags, out, border, outside or 0)


def warp_sharply(planes: Floats, grey: Floats, flow: Pixels) -> tuple[Floats, Floats]:
    """Do what `warp` does to C×H×W planes, without loss of detail. `grey` is the mean of the planes.

    Cubic interpolation is slow, so only the grey image gets it, and lends its detail to each plane. That
    detail is returned too: it is largest where interpolation is least exact.
    """
    moved = np.empty_like(planes, order="C")
    for plane, out in zip(planes, moved, strict=True):
        warp(plane, flow, out=out)
    detail = warp(grey, flow, cubic=True)
    detail -= mean_of(moved)
    detail *= _CUBIC_SHARE
    moved += detail
    return moved, detail
