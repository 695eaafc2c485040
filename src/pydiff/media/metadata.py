"""Carrying metadata across, less what an edit makes false: orientation, thumbnails and gain maps."""

import re

import pyvips

from pydiff.media.formats import JPEG, PNG, Format
from pydiff.media.photo import Metadata
from pydiff.media.vips import field

EXIF_PREFIX = b"Exif\0\0"
_PHOTOSHOP = b"Photoshop 3.0\0"
_IPTC_RESOURCE = b"8BIM\x04\x04\0\0"

_STALE_NAME = (
    rb"(?:tiff:Orientation|xmp:Thumbnails|xap:Thumbnails|xmpNote:HasExtendedXMP|G?Container:Directory"
    rb"|(?:hdrgm|HDRGainMap|GImage|GDepth):\w+|G?Camera:(?:MotionPhoto|MicroVideo)\w*)"
)
_STALE_XMP = re.compile(
    rb"\s%b\s*=\s*(?:\"[^\"]*\"|'[^']*')|<%b(?:\s[^<>]*)?/>|<(%b)[\s>].*?</\1\s*>" % ((_STALE_NAME,) * 3),
    re.DOTALL,
)
_GAIN_MAP_NAMESPACE = re.compile(rb"\sxmlns:(?:hdrgm|HDRGainMap)=(?:\"[^\"]*\"|'[^']*')")


def _iptc_records(block: bytes | None) -> bytes | None:
    """A JPEG wraps its IPTC records in Photoshop resources, beside a thumbnail."""
    if not block or not block.startswith(_PHOTOSHOP):
        return block
    rest = block.partition(_IPTC_RESOURCE)[2]
    return rest[4 : 4 + int.from_bytes(rest[:4])] or None


def metadata_of(image: pyvips.Image) -> Metadata:
    return Metadata(
        icc=field(image, "icc-profile-data"),
        exif=field(image, "exif-data"),
        xmp=field(image, "xmp-data"),
        iptc=_iptc_records(field(image, "iptc-data")),
        pixels_per_mm=None if image.xres == image.yres == 1 else (image.xres, image.yres),  # 1 means unset
        png_text={
            name.split("-", 3)[3]: image.get(name)
            for name in image.get_fields()
            # A raw profile is ImageMagick's copy of the EXIF, with the old orientation and thumbnail.
            if name.startswith("png-comment-") and "Raw profile type" not in name
        },
    )


def fresh_xmp(xmp: bytes | None) -> bytes | None:
    return xmp and _GAIN_MAP_NAMESPACE.sub(b"", _STALE_XMP.sub(b"", xmp))


def attach(image: pyvips.Image, metadata: Metadata, format: Format) -> tuple[pyvips.Image, int]:
    """The upright `image` with `metadata` on it, and the `keep` flags that make a saver write just that."""
    exif, iptc = metadata.exif, None  # a TIFF's IPTC and a PNG's XMP are added after saving
    if format is JPEG and (records := metadata.iptc):
        iptc = _PHOTOSHOP + _IPTC_RESOURCE + len(records).to_bytes(4) + records + bytes(len(records) % 2)
    blobs = {
        "exif-data": (pyvips.ForeignKeep.EXIF, exif and EXIF_PREFIX + exif.removeprefix(EXIF_PREFIX)),
        "xmp-data": (pyvips.ForeignKeep.XMP, None if format is PNG else fresh_xmp(metadata.xmp)),
        "iptc-data": (pyvips.ForeignKeep.IPTC, iptc),
        "icc-profile-data": (pyvips.ForeignKeep.ICC, metadata.icc),
    }
    image, keep = image.copy(xres=72 / 25.4, yres=72 / 25.4), pyvips.ForeignKeep.OTHER
    for name, (flag, blob) in blobs.items():
        if blob:
            image.set_type(pyvips.GValue.blob_type, name, blob)  # EXIF unfolds into one field a tag
            keep |= flag
    for name in image.get_fields():
        if name == "jpeg-thumbnail-data" or name.startswith("exif-ifd1-"):
            image.remove(name)
    image.set_type(pyvips.GValue.gint_type, "orientation", 1)
    if metadata.pixels_per_mm:
        image = image.copy(xres=metadata.pixels_per_mm[0], yres=metadata.pixels_per_mm[1])
        if format is JPEG:
            keep |= pyvips.ForeignKeep.EXIF  # libvips writes a JPEG's resolution nowhere else
    return image, keep
