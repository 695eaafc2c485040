"""Pictures and metadata for the tests of file handling."""

import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from pydiff.media.samples import color_of, from_float, to_float

TAKEN = "2021:03:04 05:06:07"


def scene(height=24, width=32, channels=3, dtype=np.uint8):
    """A dark, smooth picture without any symmetry. An alpha channel runs from clear to opaque."""
    y, x = np.meshgrid(np.linspace(0, 1, height), np.linspace(0, 1, width), indexing="ij")
    planes = [0.04 + 0.2 * x + 0.08 * y, 0.05 + 0.15 * y, 0.2 - 0.1 * x * y][: 1 if channels < 3 else 3]
    values = np.dstack(planes + [x] * (channels in (2, 4)))
    return from_float(values[..., 0] if channels == 1 else values, dtype)


def save(path, pixels=None, **settings):
    """Write with Pillow, so that the product does not make its own test input."""
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(scene() if pixels is None else pixels).save(path, **settings)
    return path


def load(path):
    with Image.open(path) as image:
        image.load()
        return image


def camera_exif(orientation=1):
    exif = Image.Exif()
    exif.update({Base.Make: "Acme", Base.Orientation: orientation})
    exif[IFD.Exif] = {Base.DateTimeOriginal: TAKEN, Base.ISOSpeedRatings: 6400}
    exif[IFD.GPSInfo] = {GPS.GPSLatitudeRef: "N", GPS.GPSLatitude: (48.0, 51.0, 30.5)}
    return exif


def brighten(pixels, **options):
    """Stands in for a model: doubles the colours, and insists on a model's range."""
    values = to_float(pixels).copy()
    assert 0 <= values.min() <= values.max() <= 1
    color_of(values)[...] *= 1 + options.get("strength", 1)
    return from_float(values, pixels.dtype)


def distance(a, b):
    """The largest difference, in 8-bit levels."""
    a, b = np.asarray(a), np.asarray(b)
    assert a.shape == b.shape
    return 255 * np.abs(to_float(a) - to_float(b)).max()
