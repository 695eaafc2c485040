"""What a camera adds to a picture: correlated grain, rounding and JPEG. Images are 3×H×W float32 in 0..1."""

import io

import cv2
import numpy as np
from PIL import Image

from pydiff.data.tone import luma
from pydiff.diffusion.resize import Floats
from pydiff.media.samples import from_float, to_float

# Two directions of colour that leave the luma alone: blue against yellow, and red against cyan.
_CHROMA = np.array([[0, 1.402], [-0.344, -0.714], [1.772, 0]], np.float32) / np.float32(1.6)
_JPEG_BLOCK = 16


def grain(shape: tuple[int, ...], rng: np.random.Generator) -> Floats:
    """Return 3×H×W noise of unit variance, correlated as demosaicing, denoising and sharpening leave it."""
    squared = np.fft.fftfreq(shape[0])[:, None] ** 2 + np.fft.rfftfreq(shape[1]) ** 2

    def blur(radius: float) -> Floats:
        return np.exp(-2 * np.pi**2 * radius**2 * squared.astype(np.float32))

    # A phone's many small pixels, or an enlargement, make the grain coarser.
    size = rng.uniform(1, 2.2) if rng.random() < 0.2 else 1
    radius, sharpening = size * rng.uniform(0.1, 1.0), max(rng.uniform(-0.6, 0.7), 0)
    bright = blur(radius) * (1 - sharpening * blur(size * rng.uniform(0.8, 2)))
    bright += 2.5 * rng.random() ** 2.5 * blur(size * rng.uniform(1.2, 3))  # blotches that denoising left
    colour = blur(size * 0.4 * 9 ** rng.random()) + 0.15 * rng.random() ** 2 * blur(radius)
    white = np.fft.rfft2(rng.standard_normal((3, *shape), np.float32))
    planes = np.fft.irfft2(white * np.stack([bright, colour, colour]), shape).astype(np.float32)
    planes /= planes.std((1, 2), keepdims=True) + 1e-9
    if rng.random() < 0.2:  # a camera's denoising flattens the weak grain and leaves the strong as specks
        planes[0] *= np.abs(planes[0]) ** rng.uniform(0.2, 0.8)
    noise = planes[0] + 1.5 * rng.random() ** 2.2 * np.tensordot(_CHROMA, planes[1:], 1)
    return noise / (noise.std() + 1e-9)


def add_grain(image: Floats, sigma: float, rng: np.random.Generator) -> Floats:
    """Return the image with grain whose standard deviation is `sigma` at its mean brightness."""
    brightness = luma(image)
    # Shot noise grows with the light, but a camera's tone curve lifts the noise of shadows the most.
    relative = (brightness + 0.01) / (float(brightness.mean()) + 0.01)
    amount = ((relative + 0.3) / 1.3) ** rng.uniform(-0.7, 0.5) * np.minimum(6 * (1.02 - brightness), 1)
    return (image + sigma * amount * grain(image.shape[1:], rng)).clip(0, 1)


def without_own_grain(photo: Floats, level: float) -> Floats:
    """Return an H×W×3 photo without its variations below about `level`, summed over the channels."""
    return np.asarray(cv2.bilateralFilter(photo, 7, sigmaColor=level, sigmaSpace=2.5), np.float32)


def store(image: Floats, rng: np.random.Generator) -> Floats:
    """Return the image after rounding to 8 bits and, more often than not, JPEG."""
    pixels = from_float(np.moveaxis(image, 0, 2), np.uint8)
    if rng.random() < 0.65:
        top, left = rng.integers(0, _JPEG_BLOCK, 2)  # a cropped photo's blocks start anywhere
        file = io.BytesIO()
        Image.fromarray(np.pad(pixels, [(top, 0), (left, 0), (0, 0)], "edge")).save(
            file, "JPEG", quality=int(99 - 45 * rng.random() ** 1.8), subsampling=int(rng.integers(3))
        )
        pixels = np.asarray(Image.open(file))[top:, left:]
    return to_float(np.ascontiguousarray(np.moveaxis(pixels, 2, 0)))


def store_thumbnail(image: Floats, rng: np.random.Generator) -> Floats:
    """Return what is left of noise, rounding and JPEG in the thumbnail of a picture."""
    level = 1 / 255
    sigma = float(image.mean()) * 0.03 * rng.random() ** 2 + 0.3 * level * rng.random()
    image = image + sigma * rng.standard_normal(image.shape, np.float32)
    if rng.random() < 0.5:  # JPEG rounds the colour of a smooth area, which tints a nearly black one
        brightness = luma(image)
        offset = rng.uniform(-0.8, 0.8, (3, 1, 1)).astype(np.float32) * level
        image = image + offset * np.minimum(brightness / (2 * level), 1).clip(0)
    steps = 255 * int(rng.integers(1, 5))  # averaging keeps finer steps wherever there is noise
    return (np.round(image * steps) / np.float32(steps)).clip(0, 1)
