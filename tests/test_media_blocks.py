"""Metadata arrives byte for byte, what cannot is named, and damaged metadata never costs the photo."""

import io
import struct
import zlib

import numpy as np
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin
from PIL.ExifTags import IFD, Base
from sample_photos import camera_exif, load, save, scene

from pydiff.media import formats
from pydiff.media.images import Metadata, Photo, decode_photo, encode_photo, read_photo, write_photo

ARTIST, UNKNOWN_TAG, LENS = "Zoë © 夜".encode(), 0xFEDC, b"A lens that only the maker note names\0"
XMP = '<x:xmpmeta xmlns:x="adobe:ns:meta/">夜</x:xmpmeta>'.encode()
IPTC = b"\x1c\2\x78\0\4" + "Zoë".encode()


def camera_block(order="<", note_size=100):
    """EXIF whose maker note, like Canon's and Sony's, holds an offset from the start of the block."""

    def directory(*entries):
        packed = (struct.pack(order + "HHII", *entry) for entry in entries)
        return struct.pack(order + "H", len(entries)) + b"".join(packed) + bytes(4)

    main = directory(
        (Base.Artist, 2, len(ARTIST) + 1, 120), (IFD.Exif, 4, 1, 80), (UNKNOWN_TAG, 4, 1, 123456)
    )
    start = (b"II*\0" if order == "<" else b"MM\0*") + struct.pack(order + "I", 8) + main
    details = directory((Base.MakerNote, 7, note_size, 200))
    note = directory((1, 2, len(LENS), 230)).ljust(30, b"\0") + LENS
    return start.ljust(80, b"\0") + details.ljust(40, b"\0") + ARTIST.ljust(80, b"\0") + note.ljust(note_size)


def segment(marker, payload):
    return struct.pack(">2BH", 0xFF, marker, len(payload) + 2) + payload


def encoded(photo, format, **options):
    notes = encode_photo(photo, file := io.BytesIO(), format, **options)
    return file.getvalue(), notes


def assert_has_camera_tags(data):
    """Follow the block's offsets, as a program that knows the camera would."""
    block = data[min(found for mark in (b"II*\0", b"MM\0*") if (found := data.find(mark)) >= 0) :]
    (exif := Image.Exif()).load(block)
    assert (exif[Base.Artist].encode("latin-1"), exif[UNKNOWN_TAG]) == (ARTIST, 123456)
    (offset,) = struct.unpack_from(exif.endian + "I", exif.get_ifd(IFD.Exif)[Base.MakerNote], 10)
    assert block[offset:].startswith(LENS)


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "avif", "jxl"])
def test_a_maker_note_and_unknown_tags_survive_there_and_back(tmp_path, suffix, order):
    photo = read_photo(save(tmp_path / "a.jpg", exif=b"Exif\0\0" + camera_block(order), xmp=XMP))
    there = tmp_path / f"b.{suffix}"
    assert write_photo(photo, there) == ()
    assert_has_camera_tags(there.read_bytes())
    back, notes = encoded(read_photo(there), formats.JPEG)
    assert_has_camera_tags(back)
    assert (XMP in back, notes) == (True, ())


@pytest.mark.parametrize("dtype", [np.uint16, np.float32])
def test_a_tiff_takes_the_byte_order_of_its_exif(dtype):
    pixels = scene(1100, 1000, 4, dtype)  # two strips
    data, _ = encoded(Photo(pixels, Metadata(exif=camera_block(">", 101))), formats.TIFF)
    np.testing.assert_array_equal(tifffile.imread(io.BytesIO(data)), pixels)


@pytest.mark.parametrize("layout", [{}, {"byteorder": ">"}, {"bigtiff": True}, {"dng": True}], ids=str)
@pytest.mark.parametrize("format", [formats.JPEG, formats.PNG, formats.TIFF], ids=lambda f: f.name)
def test_text_xmp_and_iptc_come_out_of_a_tiff_or_a_dng(format, layout):
    tags = [(Base.Artist, "s", 0, ARTIST), (700, "B", len(XMP), XMP), (33723, 7, len(IPTC), IPTC)]
    settings = layout
    if "dng" in layout:
        tags, settings = [*tags, (Base.DNGVersion, "B", 4, (1, 4, 0, 0))], {"photometric": "linear_raw"}
    pixels = scene(48, 64, dtype=np.uint16)
    tifffile.imwrite(file := io.BytesIO(), pixels, extratags=tags, planarconfig="contig", **settings)
    data, notes = encoded(decode_photo(file.getvalue(), "a"), format)
    with Image.open(io.BytesIO(data)) as image:
        assert (image.getexif()[Base.Artist].encode("latin-1"), image.info["xmp"]) == (ARTIST, XMP)
        assert Base.DNGVersion not in image.getexif()
    assert (decode_photo(data, "b").metadata.iptc, notes) == (IPTC, ())


def test_an_invalid_resolution_unit_does_not_spoil_a_tiff(tmp_path):
    (exif := camera_exif())[Base.ResolutionUnit] = 0
    data, _ = encoded(read_photo(save(tmp_path / "a.jpg", exif=exif)), formats.TIFF)
    assert load(io.BytesIO(data)).getexif()[Base.ResolutionUnit] == 2
    valid, invalid = (struct.pack(">HHIH", Base.ResolutionUnit, 3, 1, unit) for unit in (2, 0))
    assert valid in data
    assert decode_photo(data.replace(valid, invalid), "a.tif").pixels.shape == scene().shape


def test_widths_and_heights_in_exif_follow_the_turn(tmp_path):
    exif = camera_exif(6)
    exif.update({Base.XResolution: 300.0, Base.YResolution: 150.0})
    exif[IFD.Exif] = {Base.ExifImageWidth: 32, Base.ExifImageHeight: 24}
    data, _ = encoded(read_photo(save(tmp_path / "a.jpg", exif=exif)), formats.JPEG)
    after = load(io.BytesIO(data)).getexif()
    assert (after[Base.XResolution], after[Base.YResolution]) == (150, 300)
    assert after.get_ifd(IFD.Exif) == {Base.ExifImageWidth: 24, Base.ExifImageHeight: 32}


def test_comments_and_vendor_segments_stay_in_a_jpeg_and_are_named_elsewhere(tmp_path):
    path_resource = b"8BIM\x07\xd0\0\0\0\0\0\4path"
    extra = [
        segment(0xFE, ARTIST),
        segment(0xE5, b"RMETA\0x"),
        segment(0xED, b"Photoshop 3.0\0" + path_resource),
    ]
    photo = read_photo(save(tmp_path / "a.jpg", extra=b"".join(extra)))
    data, notes = encoded(photo, formats.JPEG)
    assert ([part in data for part in extra], notes) == ([True] * 3, ())
    assert encoded(photo, formats.WEBP)[1] == (
        "its Photoshop data is left out",
        "its JPEG comment or vendor data is left out",
    )
    data, notes = encoded(photo, formats.JPEG, strip_metadata=True)
    assert ([part in data for part in extra], notes) == ([False] * 3, ())


def test_png_metadata_after_the_pixels_and_in_imagemagicks_form(tmp_path):
    block = b"Exif\0\0" + camera_block()
    (info := PngImagePlugin.PngInfo()).add_text(
        "Raw profile type exif", f"\nexif\n 1\n{block.hex()}\n", zip=True
    )
    info.add_text("Raw profile type xmp", "\nxmp\n 1\nnot hexadecimal")
    data, body = save(tmp_path / "a.png", pnginfo=info).read_bytes(), b"tEXtAuthor\0" + ARTIST
    late = (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)
    result, _ = encoded(decode_photo(data[:-12] + late + data[-12:], "a.png"), formats.PNG)
    assert_has_camera_tags(result)
    assert late in result


SECOND = {"format": "MPO", "save_all": True, "append_images": [Image.fromarray(scene())]}


@pytest.mark.parametrize(
    ("settings", "trailer", "part"),
    [
        ({}, b"\0\0\0\x18ftypmp42" + bytes(99), "motion clip"),
        (SECOND, b"", "second picture"),
        (SECOND | {"xmp": b"<x xmlns:hdrgm='http://ns.adobe.com/hdr-gain-map/1.0/'/>"}, b"", "HDR gain map"),
        ({"extra": segment(0xEB, b"JP\0\1jumb")}, b"", "Content Credentials signature"),
        ({"exif": b"Exif\0\0junk"}, b"", "damaged EXIF"),
    ],
    ids=["clip", "stereo", "gain map", "signature", "damage"],
)
def test_what_a_jpeg_leaves_behind_is_named(tmp_path, settings, trailer, part):
    photo = decode_photo(save(tmp_path / "a.jpg", **settings).read_bytes() + trailer, "a.jpg")
    assert encoded(photo, formats.JPEG)[1] == (f"its {part} is left out",)


def test_what_is_too_large_for_a_jpeg_is_named():
    metadata = Metadata(exif=camera_block(note_size=70_000), xmp=bytes(70_000), iptc=IPTC * 10_000)
    data, notes = encoded(Photo(scene(), metadata), formats.JPEG)
    assert notes == ("its maker note is left out", "its XMP is left out")
    assert (ARTIST in data, decode_photo(data, "a").metadata.iptc) == (True, metadata.iptc)
    assert_has_camera_tags(encoded(Photo(scene(), metadata), formats.PNG)[0])
    largest = camera_block(note_size=formats.JPEG.max_block - 200)
    for format in (formats.JPEG, formats.AVIF):
        assert largest in encoded(Photo(scene(), Metadata(exif=largest, xmp=bytes(len(largest)))), format)[0]


@settings(max_examples=300)
@given(
    st.sampled_from([formats.JPEG, formats.TIFF]),
    st.lists(st.tuples(st.integers(0, 249), st.integers(0, 255)), max_size=6),
    st.integers(1, 300),
)
def test_any_damage_to_exif_leaves_a_file_that_opens(format, changes, length):
    block = bytearray(camera_block())
    for index, value in changes:
        block[index] = value
    data, _ = encoded(Photo(scene(8, 8), Metadata(exif=bytes(block[:length]))), format)
    assert decode_photo(data, "a").pixels.shape == (8, 8, 3)
