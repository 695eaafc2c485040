"""Which metadata a result keeps: all that its format holds, less what an edit makes false."""

from dataclasses import replace
from typing import Any

from pydiff.media import exif, jpeg, xmp
from pydiff.media.formats import Format
from pydiff.media.photo import Metadata

# The fields of `Metadata` that a format may not hold, as the user knows them.
_NAMES = {
    "exif": "EXIF",
    "xmp": "XMP",
    "iptc": "IPTC",
    "photoshop": "Photoshop data",
    "jpeg_segments": "JPEG comment or vendor data",
    "png_texts": "PNG text",
}


def _within_size(metadata: Metadata, limit: int) -> Metadata:
    """Leave out the blocks that have more than `limit` bytes, or of EXIF just the maker note if that does."""
    if len(metadata.exif or b"") > limit and (reader := exif.open_block(metadata.exif)):
        block = exif.extract(reader, keep_maker_note=False)
        if not block or len(block) > limit:
            metadata = replace(metadata, exif=None).leaving_out("EXIF")
        else:
            metadata = replace(metadata, exif=block)
            if exif.has_maker_note(reader):
                metadata = metadata.leaving_out("maker note")
    if len(metadata.xmp or b"") > limit:
        metadata = replace(metadata, xmp=None).leaving_out("XMP")
    return metadata


def for_result(metadata: Metadata, format: Format) -> Metadata:
    """Return the metadata to write with edited, upright pixels. What `format` cannot hold is `left_out`."""
    lost = [field for field in _NAMES if getattr(metadata, field) and field not in format.metadata]
    empty: dict[str, Any] = {field: getattr(Metadata, field) for field in lost}
    metadata = replace(metadata, **empty).leaving_out(*(_NAMES[field] for field in lost))
    if metadata.exif and not exif.open_block(metadata.exif):
        metadata = replace(metadata, exif=None).leaving_out("damaged EXIF")
    metadata = replace(
        metadata,
        exif=metadata.exif and exif.for_upright_pixels(metadata.exif),
        xmp=metadata.xmp and xmp.for_edited_pixels(metadata.xmp, extended=jpeg.has_extended_xmp(metadata)),
    )
    return _within_size(metadata, format.max_block)
