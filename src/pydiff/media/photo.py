"""A photo in memory."""

from dataclasses import dataclass, field, replace
from typing import Self

from pydiff.media.samples import Pixels

GAIN_MAP = "HDR gain map"  # one of the parts in `Metadata.left_out`


@dataclass(frozen=True)
class Metadata:
    """What travels with the pixels. Each block is kept as the bytes that the file held."""

    icc: bytes | None = None
    hdr: tuple[int, int] | None = None
    """For PQ or HLG pixels, the ITU-T H.273 codes of their primaries and transfer curve. `icc` then describes
    the pixels after tone mapping."""
    exif: bytes | None = None
    xmp: bytes | None = None
    iptc: bytes | None = None
    photoshop: bytes | None = None
    """Photoshop's image resources other than IPTC, such as clipping paths."""
    jpeg_segments: tuple[tuple[int, bytes], ...] = ()
    """The marker and payload of a JPEG's comments and of its vendors' own segments."""
    png_texts: tuple[tuple[bytes, bytes], ...] = ()
    """The name and data of a PNG's text chunks."""
    pixels_per_mm: tuple[float, float] | None = None
    lossless: bool = False
    """It came from a lossless WebP, and should go into one."""
    left_out: tuple[str, ...] = ()
    """What else the file held, which the result does not carry: each a noun, such as "motion clip"."""

    def __post_init__(self) -> None:
        if self.exif:  # containers differ on whether this comes before the block
            object.__setattr__(self, "exif", self.exif.removeprefix(b"Exif\0\0"))

    def only_color(self) -> Metadata:
        """Return just what is needed to show the pixels in their right colours."""
        return Metadata(self.icc, self.hdr)

    def leaving_out(self, *parts: str) -> Self:
        """Return a copy whose `left_out` also has `parts`."""
        return replace(self, left_out=(*self.left_out, *parts))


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
    hdr: bool = False

    @property
    def alpha(self) -> bool:
        return self.channels in (2, 4)
