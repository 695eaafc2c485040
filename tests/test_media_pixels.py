"""Pixels come through every format at their size and depth, and bad files are refused by name."""

import io
import os
import struct
import subprocess
import sys
import zlib

import imagecodecs
import numpy as np
import pillow_heif
import pytest
import pyvips
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from sample_photos import distance, load, save, scene

from pydiff.errors import InputError, PyDiffError
from pydiff.media import formats
from pydiff.media.compare import fit_within, side_by_side
from pydiff.media.images import (
    Photo,
    decode_photo,
    encode_photo,
    is_image,
    read_photo,
    read_rgb,
    write_photo,
    write_pixels,
)
from pydiff.media.samples import from_float, to_float


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_every_level_survives_floats(dtype):
    levels = np.arange(np.iinfo(dtype).max + 1).astype(dtype)
    values = to_float(levels)
    assert (values.dtype, values[0], values[-1]) == (np.float32, 0, 1)
    assert np.array_equal(from_float(values, dtype), levels)


def test_from_float_clips_and_rounds_a_copy():
    values = np.float32([-0.5, 0.4 / 255, 0.6 / 255, 7])
    assert from_float(values, np.uint8).tolist() == [0, 0, 1, 255]
    assert values[-1] == 7


def test_samples_import_no_codec():
    code = "import sys, pydiff.media.samples; sys.exit('pyvips' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from(
        [(formats.PNG, "u1"), (formats.PNG, "u2"), *((formats.TIFF, t) for t in ("u1", "u2", "f4"))]
    ),
    st.integers(1, 40),
    st.integers(1, 40),
    st.sampled_from([(), (2,), (3,), (4,)]),
)
def test_lossless_formats_are_exact(kind, height, width, channels):
    format, dtype = kind
    pixels = from_float(np.random.default_rng(0).random((height, width, *channels)), dtype)
    encode_photo(Photo(pixels), file := io.BytesIO(), format)
    np.testing.assert_array_equal(decode_photo(file.getvalue(), "upload").pixels, pixels, strict=True)


@pytest.mark.parametrize("suffix", ["jpg", "jfif", "png", "tif", "webp", "avif", "bmp"])
@pytest.mark.parametrize("size", [(1, 1), (5, 7), (3, 2000)])
def test_formats_agree_with_pillow(tmp_path, suffix, size):
    pixels = scene(*size)
    theirs = save(tmp_path / f"theirs.{suffix}", pixels, quality=95, subsampling="4:4:4")
    assert distance(read_photo(theirs).pixels, load(theirs)) <= 6
    write_pixels(pixels, ours := tmp_path / f"ours.{suffix}")
    assert load(ours).format == load(theirs).format
    assert distance(load(ours), pixels) <= (20 if suffix == "webp" else 8)  # WebP halves the chroma


@pytest.mark.parametrize("top", [200, 1023])
def test_depth_comes_from_the_type(tmp_path, top):
    pixels = np.linspace(0, top, 90).astype(np.uint16).reshape(5, 6, 3)
    tifffile.imwrite(tmp_path / "a.tif", pixels)
    write_photo(read_photo(tmp_path / "a.tif"), tmp_path / "a.png")
    np.testing.assert_array_equal(read_photo(tmp_path / "a.png").pixels, pixels, strict=True)


@pytest.mark.parametrize(("suffix", "dtype"), [("jpg", "u1"), ("bmp", "u1"), ("avif", "u2"), ("png", "u2")])
def test_deep_samples_are_scaled_to_the_format(tmp_path, suffix, dtype):
    write_pixels(scene(dtype=np.float64), path := tmp_path / f"a.{suffix}")
    assert read_photo(path).pixels.dtype == dtype
    assert distance(read_photo(path).pixels, scene()) <= 5


def test_palette_transparency_becomes_alpha(tmp_path):
    image = Image.fromarray(scene()).quantize(8)
    for name, transparency in [("a.png", bytes(range(0, 256, 32))), ("a.gif", 2)]:
        image.save(tmp_path / name, transparency=transparency)
        expected, pixels = np.array(load(tmp_path / name).convert("RGBA")), read_photo(tmp_path / name).pixels
        assert np.array_equal(pixels[..., 3], expected[..., 3])
        assert np.array_equal(pixels[pixels[..., 3] > 0], expected[pixels[..., 3] > 0])


@pytest.mark.parametrize("suffix", ["png", "tif", "webp", "avif"])
def test_alpha_is_identical(tmp_path, suffix):
    pixels = scene(channels=4)
    pixels[..., 3] = np.random.default_rng(0).integers(0, 256, pixels.shape[:2])
    write_pixels(pixels, tmp_path / f"a.{suffix}")
    assert np.array_equal(np.array(load(tmp_path / f"a.{suffix}"))[..., 3], pixels[..., 3])


@pytest.mark.parametrize("suffix", ["jpg", "bmp"])
def test_transparency_is_never_flattened(tmp_path, suffix):
    pixels = scene(channels=4)
    with pytest.raises(InputError, match=rf"a\.{suffix}: .* transparency"):
        write_pixels(pixels, tmp_path / f"a.{suffix}")
    assert not list(tmp_path.iterdir())
    pixels[..., 3] = 255
    write_pixels(pixels, tmp_path / f"a.{suffix}")
    assert load(tmp_path / f"a.{suffix}").mode == "RGB"


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp"])
def test_grey_stays_one_channel(tmp_path, suffix):
    write_photo(read_photo(save(tmp_path / f"a.{suffix}", scene(channels=1))), tmp_path / f"b.{suffix}")
    assert load(tmp_path / f"b.{suffix}").mode == "L"


@pytest.mark.parametrize("channels", [1, 2, 4])
def test_read_rgb_has_three_channels(tmp_path, channels):
    expected = Image.fromarray(pixels := scene(channels=channels)).convert("RGB")
    assert np.array_equal(read_rgb(save(tmp_path / "a.png", pixels)), expected)


def test_quality(tmp_path):
    photo = Photo(np.random.default_rng(0).integers(0, 256, (32, 32, 3), np.uint8))
    for suffix in ("jpg", "avif", "webp"):
        write_photo(photo, low := tmp_path / f"low.{suffix}", quality=20)
        write_photo(photo, high := tmp_path / f"high.{suffix}", quality=100)
        assert low.stat().st_size < high.stat().st_size / 2
    assert np.array_equal(load(high), photo.pixels)


def test_a_side_beyond_the_format_is_refused(tmp_path):
    with pytest.raises(InputError, match="WebP holds at most 16383"):
        write_pixels(scene(1, 16384), tmp_path / "a.webp")


def test_the_content_decides_the_format(tmp_path):
    assert np.array_equal(read_photo(save(tmp_path / "a.jpg", format="PNG")).pixels, scene())


@pytest.mark.parametrize("name", ["夜 景/ä [1].JPG", "a.jpg[shrink=2].jpg", "%d.png"])
def test_any_name_works_and_is_never_stale(tmp_path, name):
    for pixels in (scene(), 255 - scene()):
        write_pixels(pixels, tmp_path / name, overwrite=True)
        assert distance(read_photo(tmp_path / name).pixels, pixels) <= 5


def test_is_image():
    assert all(map(is_image, ["a.JPG", "x/a.jfif", "a.HEIC", "a.nef", ".x/a.png"]))
    assert not any(map(is_image, [".DS_Store", "x/._a.jpg", ".a.png", "a.txt", "jpg"]))


def test_heic_keeps_ten_bits(tmp_path):
    pixels = scene(66, 70, dtype=np.uint16)
    pillow_heif.from_bytes("RGB;16", (70, 66), pixels.tobytes()).save(tmp_path / "a.heic", quality=95)
    photo = read_photo(tmp_path / "a.heic")
    assert photo.pixels.dtype == np.uint16
    assert distance(photo.pixels, pixels) <= 4


@pytest.mark.parametrize("bits", [10, 12])
def test_deep_alpha_that_is_opaque_stays_opaque(tmp_path, bits):
    pixels = scene(66, 70, 4, np.uint16)
    pixels[1:, :, 3] = 65535  # an encoder drops an alpha channel that is opaque everywhere
    heic = pillow_heif.from_bytes(f"RGBA;{bits}", (70, 66), (pixels >> 16 - bits).tobytes())
    heic.save(tmp_path / "a.heic", quality=-1)
    (tmp_path / "a.avif").write_bytes(imagecodecs.avif_encode(pixels >> 16 - bits, bitspersample=bits))
    (tmp_path / "a.jxl").write_bytes(imagecodecs.jpegxl_encode(pixels >> 16 - bits, bitspersample=bits))
    for path in tmp_path.iterdir():
        assert distance(read_photo(path).pixels, pixels) <= 4
        assert read_photo(path).pixels[1:, :, 3].min() == 65535


def test_premultiplied_alpha_is_divided_out(tmp_path):
    straight = np.full((66, 70, 4), (200, 100, 60, 128), np.uint8)
    multiplied = np.full((66, 70, 4), (100, 50, 30, 128), np.uint8)
    pillow_heif.from_bytes("RGBa", (70, 66), multiplied.tobytes()).save(tmp_path / "a.heic", quality=-1)
    save(tmp_path / "a.avif", straight, alpha_premultiplied=True, quality=100)
    tifffile.imwrite(tmp_path / "a.tif", multiplied, photometric="rgb", extrasamples=["assocalpha"])
    for path in tmp_path.iterdir():
        assert distance(read_photo(path).pixels, straight) <= 5, path


def test_a_heic_with_two_pictures_gives_its_primary_one(tmp_path):
    heif = pillow_heif.from_bytes("RGB", (70, 66), (255 - scene(66, 70)).tobytes())
    heif.add_frombytes("RGB", (70, 66), scene(66, 70).tobytes())
    heif.save(tmp_path / "a.heic", quality=95, primary_index=1)
    photo = read_photo(tmp_path / "a.heic")
    assert distance(photo.pixels, scene(66, 70)) <= 6
    assert photo.metadata.left_out == ("second picture",)


@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_jpeg_xl_is_read_and_written(tmp_path, channels):
    (path := tmp_path / "a.jxl").write_bytes(imagecodecs.jpegxl_encode(pixels := scene(channels=channels)))
    np.testing.assert_array_equal(read_photo(path).pixels, pixels, strict=True)
    write_pixels(pixels, path, overwrite=True)
    expected = Image.fromarray(pixels).convert("RGB" if channels % 2 else "RGBA")
    assert distance(imagecodecs.jpegxl_decode(path.read_bytes()), expected) <= (4 if channels % 2 else 0)


def test_a_dng_that_holds_jpeg_xl_is_refused_by_name(tmp_path):
    tags, pixels = [(50706, "B", 4, (1, 7, 0, 0))], scene(48, 64, dtype=np.uint16)
    tifffile.imwrite(tmp_path / "a.dng", pixels, compression=52546, extratags=tags)
    with pytest.raises(InputError, match="compressed with JPEG XL"):
        read_photo(tmp_path / "a.dng")


def save_dng(path, level):
    tags = [
        (271, "s", 0, "Acme"),
        (274, "H", 1, 6),
        (33421, "H", 2, (2, 2)),
        (33422, "B", 4, (0, 1, 1, 2)),
        (50706, "B", 4, (1, 4, 0, 0)),
        (50717, "I", 1, 4095),
        (50728, "2I", 3, (1,) * 6),
    ]
    tifffile.imwrite(path, np.full((48, 64), level, np.uint16), photometric="cfa", extratags=tags)
    return path


@pytest.mark.parametrize("name", ["a.DNG", "a.tif"])
def test_raw_is_developed_upright_without_brightening(tmp_path, name):
    photo = read_photo(save_dng(tmp_path / name, 41))
    assert (photo.pixels.shape, photo.pixels.dtype) == ((64, 48, 3), np.uint16)
    assert to_float(photo.pixels).mean() == pytest.approx(0.1, abs=0.01)  # 1% of white on sRGB's curve
    assert b"Acme" in photo.metadata.exif


@pytest.mark.parametrize(
    ("module", "extra", "name"), [("pillow_heif", "heic", "a.heic"), ("rawpy", "raw", "a.nef")]
)
def test_a_missing_decoder_names_its_extra(monkeypatch, module, extra, name):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(PyDiffError, match=rf"{name}: .*\[{extra}\]"):
        decode_photo(b"\0\0\0\x18ftypheic" if extra == "heic" else b"II*\0", name)


@pytest.mark.parametrize("suffix", ["gif", "tif", "png", "webp", "avif"])
def test_several_frames_are_refused(tmp_path, suffix):
    path = save(tmp_path / f"a.{suffix}", save_all=True, append_images=[Image.fromarray(255 - scene())])
    with pytest.raises(InputError, match=rf"a\.{suffix}: .*(2 frames|animation)"):
        read_photo(path)


@pytest.mark.parametrize(
    "layout", [{}, {"bigtiff": True}, {"byteorder": ">"}, {"bigtiff": True, "byteorder": ">"}]
)
def test_a_tiff_preview_is_not_a_page(tmp_path, layout):
    with tifffile.TiffWriter(tmp_path / "a.tif", **layout) as file:
        file.write(scene(dtype=np.uint16))
        file.write(scene(6, 8), subfiletype=1)
    assert np.array_equal(read_photo(tmp_path / "a.tif").pixels, scene(dtype=np.uint16))


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "avif", "bmp", "gif"])
def test_half_a_file_is_an_error(tmp_path, suffix):
    path = save(tmp_path / f"a.{suffix}", np.random.default_rng(0).integers(0, 256, (96, 96, 3), np.uint8))
    os.truncate(path, path.stat().st_size // 2)
    with pytest.raises(InputError, match=rf"a\.{suffix}: damaged, cut short"):
        read_photo(path)


@pytest.mark.parametrize("layout", [{}, {"compression": "zlib"}, {"compression": "zlib", "tile": (32, 32)}])
def test_half_a_tiff_is_an_error_in_any_layout(tmp_path, layout):
    tifffile.imwrite(path := tmp_path / "a.tif", scene(96, 96, dtype=np.uint16), **layout)
    os.truncate(path, path.stat().st_size // 2)
    with pytest.raises(InputError, match="damaged"):
        read_photo(path)


def test_a_jpeg_with_a_gap_is_an_error_but_stray_bytes_are_not(tmp_path):
    data = save(tmp_path / "a.jpg", scene(200, 200), quality=100).read_bytes()
    with pytest.raises(InputError, match="damaged"):
        decode_photo(data[: len(data) // 2] + data[-2:], "a.jpg")
    stray = data.replace(b"\xff\xdb", b"\0\0\xff\xdb", 1)
    assert distance(decode_photo(stray, "a.jpg").pixels, scene(200, 200)) <= 4
    with pytest.raises(InputError, match="damaged"):  # the harmless warning comes first
        decode_photo(stray[: len(data) // 2], "a.jpg")


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_lack_its_end_marker_but_no_pixels(tmp_path, progressive):
    pixels = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)
    data = save(path := tmp_path / "a.jpg", pixels, progressive=progressive).read_bytes()
    assert np.array_equal(decode_photo(data[:-2], "a.jpg").pixels, read_photo(path).pixels)
    for end in (len(data) - 20, data.rindex(b"\xff\xc4")):  # inside the last scan, and before it
        with pytest.raises(InputError, match="damaged"):
            decode_photo(data[:end], "a.jpg")


def test_lack_of_memory_is_not_blamed_on_the_file(tmp_path, monkeypatch):
    def fail(*arguments):
        raise pyvips.Error("unable to fetch from region", "vips_tracked: out of memory --- size == 48MB")

    monkeypatch.setattr(pyvips.Region, "fetch", fail)
    with pytest.raises(MemoryError):
        read_photo(save(tmp_path / "a.png"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jpg", b"", "empty"),
        ("a.jpg", b"BMW service notes, second page", "not an image"),
        ("a.png", b"<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>", "not an image"),
        ("a.cr2", b"hello", "damaged"),
        ("a.jpg", None, "No such file"),
    ],
)
def test_other_files_are_errors(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_photo(tmp_path / name)


def test_an_error_that_quotes_damaged_bytes_does_not_spoil_later_errors(tmp_path):
    write_photo(Photo(scene(channels=4)), tmp_path / "a.avif")  # libheif makes its box `auxC` essential
    data = (tmp_path / "a.avif").read_bytes()
    (tmp_path / "a.avif").write_bytes(data.replace(b"auxC", b"aux\xcb"))
    with pytest.raises(InputError, match=r"a\.avif: damaged.*'aux\ufffd'"):
        read_photo(tmp_path / "a.avif")
    data = save(tmp_path / "b.jpg").read_bytes()
    (tmp_path / "b.jpg").write_bytes(data[:-200])
    with pytest.raises(InputError, match=r"(?i)b\.jpg: damaged.*premature end"):
        read_photo(tmp_path / "b.jpg")


def test_a_large_tiff_in_one_strip(tmp_path):
    pixels = np.full((3000, 3000, 3), 700, np.uint16)
    settings = {"compression": "zlib", "compressionargs": {"level": 0}, "rowsperstrip": 3000}
    tifffile.imwrite(tmp_path / "a.tif", pixels, **settings)
    assert np.array_equal(read_photo(tmp_path / "a.tif").pixels, pixels)


@pytest.mark.parametrize(
    ("channels", "dtype", "space", "cause"),
    [
        (3, "i2", "rgb", "type short"),
        (3, "f8", "rgb", "64 bits"),
        (6, "u1", "rgb", "6 channels"),
        (3, "u1", "cielab", "Lab"),
    ],
)
def test_unsupported_samples_are_named(tmp_path, channels, dtype, space, cause):
    tifffile.imwrite(
        tmp_path / "a.tif", np.zeros((8, 8, channels), dtype), photometric=space, planarconfig="contig"
    )
    with pytest.raises(InputError, match=cause):
        read_photo(tmp_path / "a.tif")


@pytest.mark.parametrize("suffix", ["jpg", "png", "bmp"])
def test_a_huge_header_is_refused_before_decoding(tmp_path, suffix):
    data = bytearray(save(tmp_path / f"a.{suffix}").read_bytes())
    if suffix == "jpg":
        struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, 15_000, 17_000)
    elif suffix == "png":
        struct.pack_into(">II", data, 16, 17_000, 15_000)
        struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    else:
        struct.pack_into("<II", data, 18, 17_000, 15_000)
    with pytest.raises(InputError, match="17000×15000 is above the limit of 250 MP"):
        decode_photo(bytes(data), "a")


def test_side_by_side_matches_depths():
    both = side_by_side(scene(), 65535 - scene(dtype=np.uint16))
    assert distance(both, np.hstack([scene(), 255 - scene()])) < 1


@pytest.mark.parametrize(("size", "small"), [((40, 80), (10, 20)), ((1, 500), (1, 20)), ((5, 7), (5, 7))])
def test_fit_within(size, small):
    assert fit_within(scene(*size), 20).shape == (*small, 3)
