"""XMP packets. One is carried as text, less the properties that an edit makes false."""

import re


def _property(name: bytes) -> re.Pattern[bytes]:
    """Matches a property whose name matches `name`: as an attribute, an empty element or an element."""
    forms = rb"\s%b\s*=\s*(?:\"[^\"]*\"|'[^']*')|<%b(?:\s[^<>]*)?/>|<(%b)[\s>].*?</\1\s*>"
    return re.compile(forms % ((b"(?:%b)" % name,) * 3), re.DOTALL)


_STALE = _property(
    rb"tiff:Orientation|(?:xmp|xap):Thumbnails|G?Container:Directory|(?:hdrgm|HDRGainMap|GImage|GDepth):\w+"
    rb"|G?Camera:(?:MotionPhoto|MicroVideo)\w*|xmlns:(?:hdrgm|HDRGainMap)"
)
_EXTENSION = _property(rb"xmpNote:HasExtendedXMP")


def for_edited_pixels(packet: bytes, *, extended: bool) -> bytes:
    """Return the packet without its orientation, its thumbnails, and what points to other pictures.

    Unless it stays `extended`, the pointer to its continuation goes too.
    """
    return _STALE.sub(b"", packet if extended else _EXTENSION.sub(b"", packet))
