"""The bridge between arrays and libvips."""

import numpy as np
import pyvips

from pydiff.media.forks import claim_threads
from pydiff.media.samples import Pixels, color_of

pyvips.cache_set_max(0)  # the operation cache would keep finished photos in memory
# libvips's messages may quote a damaged file's bytes. pyvips would fail to decode them, and so never clear
# them: every later error in the process, even a JPEG's harmless warning, would fail in the same way.
pyvips.error._to_string = lambda text: pyvips.ffi.string(text).decode(errors="replace")

_ROWS_PER_FETCH = 16  # few enough for the copies on the way to stay in the CPU's cache
SAMPLE_TYPES: dict[str, np.dtype] = {
    "uchar": np.dtype("u1"),
    "ushort": np.dtype("u2"),
    "float": np.dtype("f4"),
}


def to_image(pixels: Pixels) -> pyvips.Image:
    """Return an image that shares the array's memory."""
    grey = color_of(pixels).shape[2] == 1
    shallow, deep = ("b-w", "grey16") if grey else ("srgb", "rgb16")
    space = deep if pixels.dtype == np.uint16 else shallow
    return pyvips.Image.new_from_array(np.ascontiguousarray(pixels), interpretation=space)


def to_array(image: pyvips.Image) -> Pixels:
    """Return an image's pixels as H×W, or H×W×C if it has several channels.

    They are computed on the calling thread, so this works in a forked process, as `Image.numpy` does not.
    """
    channels = () if image.bands == 1 else (image.bands,)
    pixels = np.empty((image.height, image.width, *channels), SAMPLE_TYPES[image.format])
    region = pyvips.Region.new(image)
    for top in range(0, image.height, _ROWS_PER_FETCH):
        band = pixels[top : top + _ROWS_PER_FETCH]
        band.data.cast("B")[:] = region.fetch(0, top, image.width, len(band))
    return pixels


def encode(image: pyvips.Image, saver: str, icc: bytes | None, **settings: object) -> memoryview:
    """Return the file that a saver such as `jpegsave` makes of `image`, with the colour profile `icc`."""
    claim_threads("libvips", "Writing JPEG, PNG or AVIF")
    keep = pyvips.ForeignKeep.ICC if icc else pyvips.ForeignKeep.NONE
    image = image.copy()
    if icc:
        image.set_type(pyvips.GValue.blob_type, "icc-profile-data", icc)
    for name, flag in (("exif-data", pyvips.ForeignKeep.EXIF), ("xmp-data", pyvips.ForeignKeep.XMP)):
        keep |= flag if image.get_typeof(name) else 0
    return memoryview(pyvips.Operation.call(f"{saver}_buffer", image, keep=keep, **settings))


def field(image: pyvips.Image, name: str) -> bytes | None:
    """Return a block of an image's metadata, such as `exif-data`, if it has it."""
    return image.get(name) if image.get_typeof(name) else None


def cause(error: Exception) -> str:
    """Return a codec's complaint, on one line. Earlier lines of libvips's log can be about other files."""
    text = (error.detail or error.message) if isinstance(error, pyvips.Error) else str(error)
    if error.args and isinstance(error.args[0], bytes):  # LibRaw's
        text = error.args[0].decode(errors="replace")
    return text.strip().rpartition("\n")[2] or type(error).__name__
