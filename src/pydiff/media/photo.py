"""A photo in memory."""

from dataclasses import dataclass, field

from pydiff.media.samples import Pixels


@dataclass(frozen=True)
class Metadata:
    """What travels with the pixels, in a form that no file format owns."""

    icc: bytes | None = None
    exif: bytes | None = None
    xmp: bytes | None = None
    iptc: bytes | None = None
    pixels_per_mm: tuple[float, float] | None = None
    png_text: dict[str, str] = field(default_factory=dict)
    lossless: bool = False
    """It came from a lossless WebP, and should go into one."""
    left_out: tuple[str, ...] = ()
    """What else the file held, which no result can carry: each a noun, such as "motion clip"."""


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: Pixels
    """Upright, H×W or H×W×{2,3,4}; uint8, uint16 or float32."""
    metadata: Metadata = field(default_factory=Metadata)


@dataclass(frozen=True)
class Header:
    """What is known of a photo before it is decoded."""

    width: int
    height: int
    channels: int
    bits: int
    """8, 16 or 32: the size of a decoded sample."""
    frames: int = 1

    @property
    def alpha(self) -> bool:
        return self.channels in (2, 4)
