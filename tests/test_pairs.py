import numpy as np
import pytest

from pydiff.errors import InputError
from pydiff.media.images import write_pixels
from pydiff.media.pairs import Pair, find_outputs, find_pairs, named_images, read_names, read_pair, select


def touch(root, names):
    for name in names.split():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


def matched(root, pairs):
    return [(pair.name, pair.high.relative_to(root).as_posix()) for pair in pairs]


@pytest.mark.parametrize(
    ("low", "high"),
    [
        ("low/1.png", "high/1.png"),
        ("Low/low00690.png", "Normal/normal00690.png"),
        ("input/A.JPG", "GT/a.png"),
        ("dark/7_dark.tif", "target/7-gt.tif"),
        ("low/trip/v1.2.png", "high/Trip/v1.2.jpg"),
        ("low/夜[1]a\u0308.png", "high/夜[1]ä.png"),
    ],
)
def test_layouts(tmp_path, low, high):
    touch(tmp_path, f"{low} {high}")
    assert find_pairs(tmp_path) == [Pair(low.partition("/")[2], tmp_path / low, tmp_path / high)]


def test_order_is_natural_and_clutter_is_passed_over(tmp_path):
    touch(tmp_path, "low/10.png low/9.png high/10.png high/9.png")
    touch(tmp_path, "low/.DS_Store low/._9.png low/notes.txt low/.cache/1.png high/__MACOSX/9.png")
    (tmp_path / "low/again").symlink_to(tmp_path / "low")
    assert matched(tmp_path, find_pairs(tmp_path)) == [("9.png", "high/9.png"), ("10.png", "high/10.png")]


def test_two_folders_of_which_one_holds_the_other(tmp_path):
    touch(tmp_path, "a.png truth/a.png")
    assert matched(tmp_path, find_pairs(tmp_path, tmp_path / "truth")) == [("a.png", "truth/a.png")]


def test_exact_names_win_over_loose_ones(tmp_path):
    touch(tmp_path, "low/a.png low/a.jpg low/low_a.png high/a.png high/a.jpg high/high_a.png")
    expected = [("a.jpg", "high/a.jpg"), ("a.png", "high/a.png"), ("low_a.png", "high/high_a.png")]
    assert matched(tmp_path, find_pairs(tmp_path)) == expected


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ("low/notes.txt high/1.png", r"low: holds no images"),
        ("low/1.png low/2.png high/1.png high/3.png", r"high for \S*low.2\.png\n.*low for \S*high.3\.png$"),
        ("low/lowland.png high/highland.png", r"No partner .*lowland\.png"),
        ("low/a/1.png high/b/1.png", r"No partner .*a.1\.png"),
        ("low/1.png low/1.jpg high/1.tif", r"partners: .*1\.tif.*1\.jpg.*1\.png"),
        ("low/1.png input/1.png high/1.png", r"which two .*high.*input.*low"),
        ("eval15/low/1.png eval15/high/1.png our485/low/2.png our485/high/2.png", r"Choose .*eval15.*our485"),
        ("v2/Real/Test/Low/1.png v2/Real/Test/Normal/1.png", r"Choose .*Real.Test$"),
        ("photos/1.png", "expected a folder of dark photos"),
        ("high/0.png " + " ".join(f"low/{i}.png" for i in range(21)), r"8\.png and 12 more$"),
    ],
)
def test_faults_name_the_files(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        find_pairs(touch(tmp_path, files))


def test_wrong_folders(tmp_path):
    touch(tmp_path, "low/1.png")
    with pytest.raises(InputError, match="absent: No such file"):
        find_pairs(tmp_path / "low", tmp_path / "absent")
    with pytest.raises(InputError, match=r"1\.png: Not a directory"):
        find_pairs(tmp_path / "low/1.png")
    with pytest.raises(InputError, match="both the images and their references"):
        find_pairs(tmp_path / "low", tmp_path / "low/../low")


def test_partial_allows_spare_references_only(tmp_path):
    touch(tmp_path, "low/1.png high/1.png high/2.png")
    assert len(find_pairs(tmp_path, partial=True)) == 1
    with pytest.raises(InputError, match=r"3\.png"):
        find_pairs(touch(tmp_path, "low/3.png"), partial=True)


def outputs_for(root, inputs, outputs, required=None):
    for folder, names in (("low", inputs), ("out", outputs)):
        touch(root / folder, names)
    names = (required or inputs).split()
    found = find_outputs(named_images(root / "low"), root / "out", names)
    return " ".join(found[name].relative_to(root / "out").as_posix() for name in names)


@pytest.mark.parametrize(
    ("inputs", "outputs", "others"),
    [
        ("1.png", "1_enhanced.jpg", "5.png 1_compare.jpg"),
        ("1.png 11.png", "1_SCI.png 11_SCI.png", "12_SCI.png"),
        ("1.png a/1.png", "Zero-DCE_1.jpg a/Zero-DCE_1.jpg", ""),
        ("a.png a_b.png", "a_my_net.png a_b_my_net.png", ""),
        ("7_dark.tif", "7_dark_SCI.png", ""),
        ("normal00690.png", "low00690_SCI.png", ""),
        ("normal00690.png", "low00690.png", ""),
        ("1.png", "1.png", "1_SCI.png"),
    ],
)
def test_outputs_are_found_by_name(tmp_path, inputs, outputs, others):
    assert outputs_for(tmp_path, inputs, f"{outputs} {others}") == outputs


@pytest.mark.parametrize(
    ("inputs", "outputs", "message"),
    [
        ("1.png 2.png", "2_SCI.png", r"No output in .*out for 1\.png$"),
        ("1.png", "1_2.png 11.png", "No output"),
        ("1.png 1_night.png", "1_night.png", "No output"),
        ("1.png", "1_SCI.png 1_gt.png", r"mixes .*1_SCI\.png, .*1_gt\.png"),
    ],
)
def test_no_other_image_is_taken_for_an_output(tmp_path, inputs, outputs, message):
    with pytest.raises(InputError, match=message):
        outputs_for(tmp_path, inputs, outputs, required="1.png")


def test_read_pair(tmp_path):
    pair = Pair("1.png", tmp_path / "dark.png", tmp_path / "bright.png")
    write_pixels(np.full((4, 6, 1), 9, np.uint8), pair.low)
    write_pixels(np.full((4, 6, 4), 999, np.uint16), pair.high)
    low, high = read_pair(pair)
    np.testing.assert_array_equal(low, np.full((4, 6, 3), 9, np.uint8), strict=True)
    np.testing.assert_array_equal(high, np.full((4, 6, 3), 999, np.uint16), strict=True)
    write_pixels(np.zeros((6, 4, 3), np.uint8), pair.high, overwrite=True)
    with pytest.raises(InputError, match=r"dark\.png is 6×4 and .*bright\.png is 4×6"):
        read_pair(pair)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_read_names(tmp_path, encoding):
    (tmp_path / "names.txt").write_bytes("1.png\r\n\r\n  夜 景.jpg \n3".encode(encoding))
    assert read_names(tmp_path / "names.txt") == ["1.png", "夜 景.jpg", "3"]


@pytest.mark.parametrize(
    ("content", "message"), [(None, "No such file"), (b" \n", "holds no names"), (b"\x89PNG", "not UTF-8")]
)
def test_unusable_lists_of_names(tmp_path, content, message):
    if content:
        (tmp_path / "names.txt").write_bytes(content)
    with pytest.raises(InputError, match=rf"names\.txt: {message}"):
        read_names(tmp_path / "names.txt")


def test_select(tmp_path):
    pairs = [
        Pair(name, tmp_path, tmp_path) for name in ("1.png", "2.png", "2.jpg", "a/3.png", "4_enhanced.png")
    ]
    chosen = select(pairs, ["4.png", ".\\a\\3.PNG", "2.jpg", "1", "1.png"])
    assert [pair.name for pair in chosen] == ["1.png", "2.jpg", "a/3.png", "4_enhanced.png"]
    with pytest.raises(InputError, match=r"No image is named 3\.png, 9\.png"):
        select(pairs, ["1.png", "9.png", "3.png"])
    with pytest.raises(InputError, match=r"2 could mean any of 2\.jpg, 2\.png"):
        select(pairs, ["2"])
