"""Orientation, metadata and colour, checked with Pillow as the second opinion."""

import io
import struct
from xml.etree import ElementTree

import numpy as np
import pillow_heif
import pytest
import pyvips
import tifffile
from PIL import Image, ImageCms, ImageOps, IptcImagePlugin, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base
from sample_photos import TAKEN, brighten, camera_exif, distance, load, save, scene

import pydiff
from pydiff.errors import InputError
from pydiff.media.hdr import HLG, PQ
from pydiff.media.heif import read_meta
from pydiff.media.images import Metadata, Photo, read_photo, write_photo
from pydiff.media.light import edit_photo
from pydiff.media.profiles import DISPLAY_P3, SRGB, make_profile, with_color_codes
from pydiff.media.samples import from_float, to_float

TAGGED = ["jpg", "png", "tif", "webp", "avif"]
P3 = make_profile(DISPLAY_P3, None)
ADOBE_RGB = make_profile((0.3127, 0.3290, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06), 2.2)
LINEAR = make_profile(SRGB, 1.0)
XMP = """<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:dc="dc" xmlns:tiff="tiff" xmlns:hdrgm="http://ns.adobe.com/hdr-gain-map/1.0/"
 xmlns:Container="c" xmlns:xmp="xmp" tiff:Orientation="6" hdrgm:Version="1.0" xmp:Rating="5">
<dc:title>夜の港</dc:title><xmp:Thumbnails><rdf:Alt/></xmp:Thumbnails>
<Container:Directory><rdf:Seq><rdf:li>GainMap</rdf:li></rdf:Seq></Container:Directory>
</rdf:Description></rdf:RDF></x:xmpmeta>""".encode()


def rewrite(path, suffix, **settings):
    write_photo(read_photo(path), result := path.with_name(f"result.{suffix}"), **settings)
    return result


def exif_of(path):
    with Image.open(path) as image:
        exif = image.getexif()
        return {**exif.get_ifd(IFD.GPSInfo), **exif.get_ifd(IFD.Exif), **exif}


def as_shown(path):
    """The colours on an sRGB screen."""
    image = load(path)
    if icc := image.info.get("icc_profile"):
        return ImageCms.profileToProfile(image, io.BytesIO(icc), ImageCms.createProfile("sRGB"), 1, "RGB")
    return image.convert("RGB")


@pytest.mark.parametrize("orientation", range(9))
@pytest.mark.parametrize("suffix", TAGGED)
def test_a_photo_is_turned_exactly_once(tmp_path, suffix, orientation):
    path = save(tmp_path / f"a.{suffix}", exif=camera_exif(orientation).tobytes(), quality=95)
    upright = ImageOps.exif_transpose(load(save(tmp_path / "plain.png", exif=camera_exif(orientation))))
    assert distance(read_photo(path).pixels, upright) <= 8
    result = rewrite(path, suffix)
    assert exif_of(result).get(Base.Orientation, 1) == 1
    assert distance(load(result), upright) <= 12


def test_heic_is_turned_exactly_once(tmp_path):
    heif = pillow_heif.from_bytes("RGB", (70, 66), scene(66, 70).tobytes())
    heif.save(tmp_path / "a.heic", quality=95, exif=camera_exif(6).tobytes(), icc_profile=P3)
    result = rewrite(tmp_path / "a.heic", "jpg")
    assert distance(ImageOps.exif_transpose(load(result)), np.rot90(scene(66, 70), -1)) <= 6
    assert exif_of(result)[Base.DateTimeOriginal] == TAKEN
    assert load(result).info["icc_profile"] == P3


def test_a_heic_that_only_its_exif_turns(tmp_path):
    heif = pillow_heif.from_bytes("RGB", (70, 66), scene(66, 70).tobytes())
    heif.save(file := io.BytesIO(), quality=95, exif=camera_exif(1).tobytes())
    upright, turned = (struct.pack(">HHIH", Base.Orientation, 3, 1, value) for value in (1, 6))
    assert b"irot" not in file.getvalue()
    (tmp_path / "a.heic").write_bytes(file.getvalue().replace(upright, turned))
    result = rewrite(tmp_path / "a.heic", "jpg")
    assert distance(ImageOps.exif_transpose(load(result)), np.rot90(scene(66, 70), -1)) <= 6


def test_a_heif_header_is_found_after_the_pixels():
    meta = b"\0\0\0\0\0\0\0\x09irot\1"
    pixels = b"\0\0\0\1mdat" + (16 + 70_000).to_bytes(8) + bytes(70_000)
    assert read_meta(io.BytesIO(b"\0\0\0\x0cftypheic" + pixels + b"\0\0\0\x15meta" + meta)) == meta


@pytest.mark.parametrize("suffix", TAGGED)
def test_metadata_is_kept_there_and_back(tmp_path, suffix):
    there = rewrite(save(tmp_path / "a.jpg", exif=camera_exif(), xmp=XMP, icc_profile=P3), suffix)
    write_photo(read_photo(there), back := tmp_path / "back.jpg")
    for path in (there, back):
        exif, info = exif_of(path), load(path).info
        assert (exif[Base.Make], exif[Base.DateTimeOriginal], exif[Base.ISOSpeedRatings]) == (
            "Acme",
            TAKEN,
            6400,
        )
        assert exif[GPS.GPSLatitude] == (48, 51, 30.5)
        assert "夜の港".encode() in info["xmp"]
        assert info["icc_profile"] == P3


@pytest.mark.parametrize("exif", [b"", camera_exif().tobytes()], ids=["alone", "with EXIF"])
@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp"])
def test_dpi_is_kept(tmp_path, suffix, exif):
    result = rewrite(save(tmp_path / f"a.{suffix}", dpi=(300, 300), exif=exif), suffix)
    assert load(result).info["dpi"] == pytest.approx((300, 300), abs=0.1)


def test_png_text_is_kept(tmp_path):
    (text := PngImagePlugin.PngInfo()).add_text("Title", "夜の港")
    text.add_text("Author", "Ann")
    assert load(rewrite(save(tmp_path / "a.png", pnginfo=text), "png")).text == {
        "Title": "夜の港",
        "Author": "Ann",
    }


@pytest.mark.parametrize("suffix", ["jpg", "tif"])
def test_iptc_is_kept_without_photoshops_thumbnail(tmp_path, suffix):
    block = (
        b"Photoshop 3.0\0" + b"8BIM\4\x0c\0\0\0\0\0\4dark" + b"8BIM\4\4\0\0\0\0\0\x0c\x1c\2\x78\0\7Harbour"
    )
    result = rewrite(
        save(tmp_path / "a.jpg", extra=b"\xff\xed" + struct.pack(">H", len(block) + 2) + block), suffix
    )
    assert b"dark" not in result.read_bytes()
    write_photo(read_photo(result), tmp_path / "back.jpg")
    assert IptcImagePlugin.getiptcinfo(load(tmp_path / "back.jpg"))[2, 120] == b"Harbour"


@pytest.mark.parametrize("suffix", TAGGED)
def test_strip_keeps_only_the_profile(tmp_path, suffix):
    path = save(tmp_path / "a.jpg", exif=camera_exif(6), xmp=XMP, icc_profile=P3)
    result = rewrite(path, suffix, strip_metadata=True)
    assert not any(secret in result.read_bytes() for secret in (b"Acme", TAKEN.encode(), b"xmpmeta"))
    assert load(result).size == (24, 32)
    assert load(result).info["icc_profile"] == P3


@pytest.mark.parametrize("suffix", TAGGED)
def test_the_dark_thumbnail_is_dropped(tmp_path, suffix):
    thumbnail = save(tmp_path / "small.jpg", scene(6, 8)).read_bytes()
    image = pyvips.Image.new_from_file(str(save(tmp_path / "plain.jpg", exif=camera_exif()))).copy()
    image.set_type(pyvips.GValue.blob_type, "jpeg-thumbnail-data", thumbnail)
    image.jpegsave(str(path := tmp_path / "a.jpg"))
    assert thumbnail in path.read_bytes()
    assert thumbnail not in rewrite(path, suffix).read_bytes()


def test_a_phone_jpeg_becomes_one_still_without_its_gain_map(tmp_path):
    second = Image.fromarray(255 - scene())
    path = save(tmp_path / "a.jpg", format="MPO", save_all=True, append_images=[second], xmp=XMP, quality=95)
    result = load(rewrite(path, "jpg"))
    assert result.format == "JPEG"
    assert distance(result, scene()) <= 6
    assert not any(
        stale in result.info["xmp"] for stale in (b"gain-map", b"GainMap", b"Orientation", b"Thumb")
    )
    assert ElementTree.fromstring(result.info["xmp"])[0][0].attrib == {"{xmp}Rating": "5"}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "exif", [b"Exif\0\0junk", b"Exif\0\0II*\0\xff\xff\0\0", camera_exif().tobytes()[:70]], ids="abc"
)
@pytest.mark.parametrize("suffix", ["jpg", "tif"])
def test_damaged_exif_does_not_cost_the_photo(tmp_path, suffix, exif):
    result = rewrite(save(tmp_path / "a.jpg", exif=exif, quality=95), suffix)
    assert distance(read_photo(result).pixels, scene()) <= 6


def test_a_made_profile_agrees_with_the_standard():
    """sRGB's red is (0.9175, 0.2003, 0.1386) in Display P3."""
    image = Image.new("RGB", (1, 1), (234, 51, 35))
    shown = ImageCms.profileToProfile(image, io.BytesIO(P3), ImageCms.createProfile("sRGB"))
    assert shown.getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=2)


@pytest.mark.parametrize("suffix", [*TAGGED, "bmp"])
@pytest.mark.parametrize(
    ("icc", "color"),
    [(P3, (200, 90, 60)), (ADOBE_RGB, (130, 180, 70)), (make_profile(None, 1.8), 100)],
    ids="PAG",
)
def test_pixels_and_profile_agree(tmp_path, suffix, icc, color):
    image = Image.new("L" if color == 100 else "RGB", (16, 16), color)
    image.save(path := tmp_path / "a.png", icc_profile=icc)
    assert distance(as_shown(path), image.convert("RGB")) > 10
    assert distance(as_shown(rewrite(path, suffix)), as_shown(path)) <= 6


@pytest.mark.parametrize("suffix", ["jpg", "tif"])
@pytest.mark.parametrize("embedded", [True, False])
def test_cmyk_becomes_srgb(tmp_path, suffix, embedded):
    cmyk = pyvips.Image.black(8, 8, bands=3).copy(interpretation="srgb").icc_transform("cmyk")
    icc = cmyk.get("icc-profile-data")
    image = Image.new("CMYK", (16, 16), (180, 60, 40, 20))
    image.save(tagged := tmp_path / f"tagged.{suffix}", icc_profile=icc)
    image.save(bare := tmp_path / f"bare.{suffix}")
    result = rewrite(tagged if embedded else bare, suffix)
    assert load(result).mode == "RGB"
    assert distance(as_shown(result), as_shown(tagged)) <= 4


def test_jpeg_xl_keeps_its_profile(tmp_path):
    Image.new("RGB", (16, 16), (200, 90, 60)).save(path := tmp_path / "a.png", icc_profile=P3)
    assert distance(as_shown(rewrite(rewrite(path, "jxl"), "png")), as_shown(path)) <= 3


def test_a_profile_for_other_channels_is_dropped(tmp_path):
    assert read_photo(save(tmp_path / "a.jpg", scene(channels=1), icc_profile=P3)).metadata.icc is None


def save_with_chunk(path, name, data):
    (chunks := PngImagePlugin.PngInfo()).add(name, data)
    return save(path, np.full((4, 4, 3), 55, np.uint8), pnginfo=chunks)


@pytest.mark.parametrize(("stored", "shown"), [(100_000, 128), (45_455, 55)])
def test_png_gamma_is_carried_as_a_profile(tmp_path, stored, shown):
    result = rewrite(save_with_chunk(tmp_path / "a.png", b"gAMA", struct.pack(">I", stored)), "png")
    assert load(result).getpixel((0, 0)) == (55, 55, 55)
    assert as_shown(result).getpixel((0, 0)) == pytest.approx((shown,) * 3, abs=1)


def files_with_codes(folder, primaries, transfer):
    yield save_with_chunk(folder / "a.png", b"cICP", bytes([primaries, transfer, 0, 1]))
    before, tag, after = save(path := folder / "a.avif").read_bytes().partition(b"colrnclx")
    path.write_bytes(before + tag + struct.pack(">HH", primaries, transfer) + after[4:])
    yield path
    heif = pillow_heif.from_bytes("RGB", (32, 24), scene().tobytes())
    heif.save(folder / "a.heic", color_primaries=primaries, transfer_characteristics=transfer)
    yield folder / "a.heic"


def test_colour_codes_become_a_profile(tmp_path):
    assert [read_photo(path).metadata.icc for path in files_with_codes(tmp_path, 12, 13)] == [P3] * 3


@pytest.mark.parametrize("transfer", [PQ, HLG])
def test_an_hdr_still_becomes_an_hdr_png(tmp_path, enhancer, transfer):
    paths = list(files_with_codes(tmp_path, 9, transfer))
    for result in pydiff.enhance_files(enhancer, paths, tmp_path / "out", compare=True, strip_metadata=True):
        assert (result.output.suffix, result.notes) == (".png", ())
        for path in (result.output, result.comparison):
            assert b"cICP" + bytes([9, transfer, 0, 1]) in path.read_bytes()
            assert "icc_profile" not in load(path).info


def test_hdr_is_edited_as_it_looks_and_tone_mapped_where_it_does_not_fit(tmp_path):
    pixels = np.full((16, 16, 3), 0.1499 * 65535, np.uint16)  # 1 cd/m² in PQ
    pixels[:, 8:] = 0.7518 * 65535  # a lamp of 1000 cd/m²
    photo = Photo(pixels, with_color_codes(Metadata(), (9, PQ), grey=False))
    edited = edit_photo(photo, brighten)
    shadow, lamp = to_float(edited.pixels[0, [0, -1], 0])
    assert shadow == pytest.approx(0.2515, abs=0.003)  # twice the level is 2 ** 2.4 times the light
    assert 0.75 < lamp < 0.8
    assert write_photo(edited, tmp_path / "a.jpg") == ("its HDR range is left out",)
    shadow, lamp = np.array(load(tmp_path / "a.jpg"))[0, [0, -1], 0]
    assert shadow == pytest.approx(255 * 2 * (1 / 203) ** (1 / 2.4), abs=2)
    assert 235 < lamp < 250  # near white, and not clipped


@pytest.mark.parametrize("dtype", [np.uint16, np.float32])
def test_linear_light_is_edited_as_it_looks(tmp_path, dtype):
    looks = scene(dtype=np.float32)
    linear = from_float(looks**2.2, dtype)
    tifffile.imwrite(tmp_path / "a.tif", linear, photometric="rgb", iccprofile=LINEAR)
    photo = read_photo(tmp_path / "a.tif")
    np.testing.assert_array_equal(edit_photo(photo, np.copy).pixels, linear, strict=True)
    edited = edit_photo(photo, brighten)
    assert distance(to_float(edited.pixels) ** (1 / 2.2), 2 * looks) < 1
    write_photo(edited, tmp_path / "a.jpg")
    assert distance(load(tmp_path / "a.jpg"), 2 * looks) < 12  # 8 bits get a display's curve


def test_highlights_above_white_survive():
    pixels = scene(dtype=np.float32)
    pixels[0, 0], pixels[0, 1] = 12.5, -0.01
    result = edit_photo(Photo(pixels, Metadata()), brighten).pixels
    assert np.array_equal(result[0, :2], pixels[0, :2])
    np.testing.assert_allclose(result[1:], 2 * pixels[1:], atol=1e-6)


@pytest.mark.parametrize(("factor", "cause"), [(255, "white at 1"), (np.nan, "NaN"), (np.inf, "infinite")])
def test_floats_on_another_scale_are_refused(factor, cause):
    with pytest.raises(InputError, match=cause):
        edit_photo(Photo(scene(dtype=np.float32) * factor), brighten)
