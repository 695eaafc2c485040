"""Reading a sequence of photos as the frames of a clip."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import numpy as np

from pydiff.errors import InputError
from pydiff.media.images import Photo, read_photo
from pydiff.media.profiles import to_srgb
from pydiff.media.samples import color_of, full_scale, has_alpha, to_float
from pydiff.video.formats import VideoHeader
from pydiff.video.frames import BT709, LIMITED, SRGB, Frame, check_size, new_frame
from pydiff.video.settings import DEFAULT_RATE, VideoSettings


def sequence_header(files: Sequence[Path], settings: VideoSettings) -> VideoHeader:
    """Return the header of the clip whose frames are these photos. The first that can be read gives the size.

    The clip is 8-bit 4:2:0, which every player shows, unless `settings` ask for a lossless codec.
    """
    _, photo = next(_readable(files, []))
    height, width = photo.pixels.shape[:2]
    check_size(width, height)
    lossless = settings.codec in ("ffv1", "raw")
    rate = Fraction(settings.rate or DEFAULT_RATE).limit_denominator(1001)
    return VideoHeader(
        width,
        height,
        channels=3,
        bits=16 if lossless else 8,
        frames=len(files),
        rate=rate,
        time_base=1 / rate,
        chroma="444" if lossless else "420",
        colors={"colorspace": BT709, "color_range": LIMITED, "color_primaries": BT709, "color_trc": SRGB},
        files=tuple(files),
    )


def _readable(files: Sequence[Path], errors: list[InputError]) -> Iterator[tuple[int, Photo]]:
    """Yield each photo that can be read, with its index, and add the others to `errors`. One must be."""
    for index, path in enumerate(files):
        try:
            yield index, read_photo(path)
        except InputError as error:
            errors.append(error)
    if len(errors) == len(files):
        raise errors[0]


class SequenceReader:
    """One pass over the photos of a `sequence_header`, with the interface of a `VideoReader`."""

    def __init__(self, header: VideoHeader) -> None:
        self.header = header
        self._errors: list[InputError] = []

    def __iter__(self) -> Iterator[Frame]:
        """Yield the frames in sRGB. A photo that cannot be read leaves a gap in time."""
        header = self.header
        for index, photo in _readable(header.files, self._errors):
            path, (height, width) = header.files[index], photo.pixels.shape[:2]
            if (width, height) != (header.width, header.height):
                raise InputError(f"{path.name} is {width}×{height}, not {header.width}×{header.height}")
            if has_alpha(photo.pixels) and photo.pixels[..., -1].min() < full_scale(photo.pixels.dtype):
                raise InputError(f"{path.name} has transparency, which a video would lose; write frames")
            pixels = to_float(color_of((to_srgb(photo, 16) if photo.metadata.icc else photo).pixels))
            pixels = np.broadcast_to(np.nan_to_num(pixels).clip(0, 1), (height, width, 3))
            yield new_frame(pixels, index, header.time_base)

    def notes(self) -> list[str]:
        """Return a clause for the photos that could not be read, if there were any."""
        count = len(self._errors)
        return [f"{count} of its photos could not be read, such as {self._errors[0]}"] if count else []
