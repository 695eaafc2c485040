"""Files and folders, with a simple function in the model's place."""

import errno
import os
import threading
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from sample_photos import brighten, camera_exif, distance, load, save, scene

from pydiff.batch import jobs
from pydiff.batch import run as batch
from pydiff.batch.ledger import LEDGER, fingerprint
from pydiff.batch.run import enhance_files
from pydiff.errors import InputError
from pydiff.media import writing
from pydiff.media.images import read_photo, write_pixels
from pydiff.media.publish import publish


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(*names):
    return [save(Path(name), scene() + 3 * index) for index, name in enumerate(names)]


def files(folder="."):
    paths = [path for path in Path(folder).rglob("*") if path.is_file() and path.name != LEDGER]
    return {path.relative_to(folder).as_posix() for path in paths}


def run(*arguments, **settings):
    return enhance_files(brighten, *arguments, **settings)


def statuses(results):
    return [result.status for result in results]


@pytest.mark.parametrize(
    ("output", "format", "expected"),
    [
        (None, None, "in/a.b_enhanced.PNG"),
        (None, "jpeg", "in/a.b_enhanced.jpg"),
        (None, "png", "in/a.b_enhanced.PNG"),
        ("new/b.tif", None, "new/b.tif"),
        ("out", None, "out/a.b.PNG"),
        ("out.v2/", "webp", "out.v2/a.b.webp"),
    ],
)
def test_where_a_result_goes(output, format, expected):
    [result] = run(make("in/a.b.PNG"), output, format=format)
    assert result.output == Path(expected)
    assert files() == {"in/a.b.PNG", expected}
    assert distance(load(expected), 2 * scene()) <= 10


@pytest.mark.parametrize(
    ("inputs", "settings", "message"),
    [
        (["a.png"], {"output": "b.heic"}, "cannot write the format '.heic'"),
        (["a.png"], {"output": "b.png", "format": "jpg"}, "disagrees"),
        (["a.png"], {"format": "gif"}, "choose from jpg, png"),
        (["a.png", "b.png"], {"output": "c.png"}, "must be a folder"),
        (["."], {"output": "a.png"}, "must be a folder"),
        (["a.png"], {"overwrite": True, "skip_existing": True}, "exclude each other"),
        (["a.png"], {"quality": 0}, "quality must be"),
        (["a.png"], {"strength": 2}, "strength must be"),
    ],
)
def test_bad_settings_stop_everything(inputs, settings, message):
    make("a.png", "b.png")
    with pytest.raises(InputError, match=message):
        run(inputs, **settings)
    assert files() == {"a.png", "b.png"}


def test_the_default_format_loses_nothing():
    make("in/a.gif")
    save(Path("in/clear.jpg"), scene(channels=4), format="PNG")
    pillow_heif.from_bytes("RGB", (32, 24), scene().tobytes()).save("in/phone.heic")
    pillow_heif.from_bytes("RGB;16", (32, 24), scene(dtype=np.uint16).tobytes()).save("in/deep.heic")
    run("in", "out")
    assert files("out") == {"a.png", "clear.png", "phone.jpg", "deep.png"}


def test_lossless_webp_stays_lossless():
    [result] = run(save(Path("a.webp"), lossless=True))
    assert np.array_equal(load(result.output), 2 * scene())


def test_sixteen_bits_reach_the_model_and_the_file():
    pixels = np.arange(201, dtype=np.uint16).reshape(1, 67, 3)
    write_pixels(pixels, "a.png")
    np.testing.assert_array_equal(read_photo(run("a.png")[0].output).pixels, 2 * pixels, strict=True)


def test_folders_are_mirrored_and_clutter_passed_over():
    make("in/a.jpg", "in/a.png", "in/夜 景/ä [1].JPG", "in/x/y/a.jpg", "in/.cache/b.jpg")
    for name in (".DS_Store", "._a.jpg", "notes.txt"):
        Path("in", name).write_text("clutter")
    assert statuses(run("in", "out")) == ["enhanced"] * 4
    assert files("out") == {"a.jpg", "a.png", "夜 景/ä [1].JPG", "x/y/a.jpg"}


@pytest.mark.parametrize(
    ("names", "format", "expected"),
    [
        (["a.png", "a.jpg"], "jpg", ["a_png.jpg", "a.jpg"]),
        (["a.png", "a.bmp", "a_png.tif"], "tif", ["a_png.tif", "a_bmp.tif", "a_png_2.tif"]),
        (["x/a.png", "y/a.png", "a_2.png"], None, ["a.png", "a_3.png", "a_2.png"]),
        (["x/a.png", "y/A.PNG"], None, ["a.png", "A_2.PNG"]),
        (["x/\u00e4.png", "y/a\u0308.png"], None, ["\u00e4.png", "a\u0308_2.png"]),
    ],
)
def test_names_never_collide(names, format, expected):
    results = run(make(*names), "out", format=format)
    assert [result.output.name for result in results] == expected
    for result in results:
        assert distance(load(result.output), 2 * np.array(load(result.input))) <= 5


def test_several_folders_keep_their_names_and_a_photo_is_done_once():
    make("x/a.png", "y/a.png")
    assert len(run(["x", "y", "y/../x/a.png", "x"], "out")) == 2
    assert files("out") == {"x/a.png", "y/a.png"}


def test_bad_files_do_not_stop_the_rest():
    make("in/a.png", "in/b.jpg", "in/e.png")
    os.truncate("in/b.jpg", 650)
    Path("in/c.png").symlink_to("nowhere")
    os.mkfifo("in/d.png")
    Path("empty").mkdir()
    seen = []
    results = run(["in", "missing.jpg", "empty"], "out", on_start=seen.append, on_result=seen.append)
    assert statuses(results) == ["enhanced", "failed", "failed", "failed", "enhanced", "failed", "failed"]
    assert all(r.message.count(str(r.input)) == 1 for r in results if r.status == "failed")
    assert files("out") == {"in/a.png", "in/e.png"}
    assert (seen[0], set(seen[1:])) == (7, set(results))


def test_a_crash_in_the_model_fails_one_photo():
    def picky(pixels):
        if np.array_equal(pixels, scene()):
            raise RuntimeError("out of GPU memory")
        return pixels

    first, second = enhance_files(picky, make("a.png", "b.png"))
    assert (first.message, second.status) == ("a.png: RuntimeError: out of GPU memory", "enhanced")


def test_an_unfit_format_is_refused_before_inference():
    [result] = enhance_files(lambda _: 1 / 0, save(Path("a.png"), scene(channels=4)), format="jpg")
    assert "a.png: JPEG cannot hold" in result.message


def test_an_existing_output():
    make("a.png")
    Path("a_enhanced.png").write_text("mine")
    assert "--overwrite or --skip-existing" in run("a.png")[0].message
    assert statuses(run("a.png", skip_existing=True)) == ["skipped"]
    assert Path("a_enhanced.png").read_text() == "mine"
    assert statuses(run("a.png", overwrite=True)) == ["enhanced"]
    assert np.array_equal(load("a_enhanced.png"), 2 * scene())


def assert_each_has_its_own_result(results):
    assert len({result.output for result in results}) == len(results)
    for result in results:
        assert distance(load(result.output), 2 * np.array(load(result.input).convert("RGB"))) <= 8


@pytest.mark.parametrize(
    ("first", "added", "output"),
    [
        ("in/a.bmp", "in/a.png", "out"),
        ("in/a.png", "in/a.bmp", "out"),
        ("in/a.bmp", "in/a.png", None),
        ("card2/a.png", "card1/a.png", "out"),
        ("card2/a.png", "card1/A.png", "out"),
    ],
)
def test_resuming_skips_only_a_photo_whose_own_result_exists(first, added, output):
    [before] = run(make(first), output, format="png")
    save(Path(added), scene() + 30)
    results = run([added, first], output, format="png", skip_existing=True)
    assert statuses(results) == ["enhanced", "skipped"]
    assert (results[1].output, results[1].notes) == (before.output, ())
    assert_each_has_its_own_result(results)
    for settings, status in [({"skip_existing": True}, "skipped"), ({"overwrite": True}, "enhanced")]:
        again = run([first, added], output, format="png", **settings)
        assert [(r.status, r.output) for r in again] == [(status, r.output) for r in results[::-1]]


def test_a_card_that_reuses_a_name_is_not_skipped():
    for level in (0, 15, 30):
        save(Path("card/a.png"), scene() + level)
        assert_each_has_its_own_result(run("card", "out", skip_existing=True))
    assert files("out") == {"a.png", "a_2.png", "a_3.png"}
    Path("out/a_2.png").unlink()
    Path("card").rename("moved")
    assert statuses(run("moved", "out", skip_existing=True)) == ["skipped"]


def test_a_result_of_unknown_origin_is_skipped_only_if_one_input_could_have_made_it():
    run(make("in/a.bmp", "in/b.png"), "out", format="png")
    Path("out", LEDGER).unlink()
    save(Path("in/a.png"), scene() + 30)
    results = run("in", "out", format="png", skip_existing=True)
    assert statuses(results) == ["enhanced", "enhanced", "skipped"]
    assert "no record" in results[2].message
    assert_each_has_its_own_result(results)


def test_a_chosen_name_that_holds_another_photos_result_is_not_skipped():
    first, second = make("a.png", "b.png")
    results = [run(photo, "c.png", skip_existing=True)[0] for photo in (first, first, second)]
    assert statuses(results) == ["enhanced", "skipped", "failed"]


def test_a_comparison_is_not_taken_for_a_result():
    run(make("in/a.png"), "out", compare=True)
    save(Path("in/a_compare.png"), scene() + 30)
    assert statuses(run("in", "out", skip_existing=True)) == ["skipped", "enhanced"]


def test_one_photo_leaves_no_ledger():
    run(make("a.png"))
    run("a.png", "b.jpg")
    assert not Path(LEDGER).exists()


@pytest.mark.parametrize(("size", "place"), [(100, 50), (400_000, 123_456), (9_000_000, 0), (9_000_000, -1)])
def test_a_fingerprint_covers_a_small_file_and_the_ends_of_a_large_one(size, place):
    data = bytearray(size)
    Path("a").write_bytes(data)
    data[place] = 1
    Path("b").write_bytes(data)
    assert fingerprint(Path("a")) != fingerprint(Path("b"))


def test_a_file_saved_during_the_run_is_kept():
    def intruder(pixels):
        Path("a_enhanced.png").write_text("mine")
        return pixels

    [result] = enhance_files(intruder, make("a.png"))
    assert result.message == "a.png: a_enhanced.png appeared during the run, and was not replaced"
    assert (result.status, Path("a_enhanced.png").read_text()) == ("failed", "mine")


def test_a_drive_that_numbers_no_file(monkeypatch):
    def unnumbered(path, stat=Path.stat, **settings):
        mode, _, *rest = stat(path, **settings)
        return os.stat_result([mode, 0, *rest])

    make("in/a.png", "in/sub/b.png")
    Path("in/out").mkdir()
    monkeypatch.setattr(Path, "stat", unnumbered)
    for _ in range(2):
        assert statuses(run("in", "in/out", overwrite=True)) == ["enhanced"] * 2
    assert "never replaced" in run("in/a.png", "in/sub/../a.png", overwrite=True)[0].message


def test_the_next_run_removes_what_a_kill_left():
    with publish("a_enhanced.png") as leftover:
        pass
    os.utime(Path("a_enhanced.png").rename(leftover), (0, 0))
    run(make("a.png"))
    assert files() == {"a.png", "a_enhanced.png"}


@pytest.mark.parametrize("output", ["a.png", ".", "x/../a.png", "soft.png", "hard.png", "linked/a.png"])
def test_an_input_is_never_replaced(output):
    [photo] = make("a.png")
    Path("x").mkdir()
    Path("soft.png").symlink_to("a.png")
    Path("hard.png").hardlink_to("a.png")
    Path("linked").symlink_to(".")
    assert "never replaced" in run(photo, output, overwrite=True)[0].message
    assert np.array_equal(load(photo), scene())


def test_another_input_is_never_replaced():
    for first, second, settings in [("a.png", "a_enhanced.png", {}), ("b.png", "x/b.png", {"output": "x"})]:
        photos = make(first, second)
        assert "never replaced" in run(photos, overwrite=True, **settings)[0].message
        assert np.array_equal(load(second), scene() + 3)


@pytest.mark.parametrize("output", [None, "in/out"])
def test_a_second_run_does_not_read_the_first(output):
    make("in/a.png", "in/a.bmp", "in/x/orphan_enhanced.png")
    run("in", output, compare=True, format="png")
    after_one = files()
    again = run("in", output, compare=True, format="png", overwrite=True)
    assert statuses(again).count("enhanced") == 3
    assert files() == after_one
    assert len(after_one) == 9


def test_a_linked_folder_is_reported_and_not_followed():
    make("in/a.png")
    Path("in/loop").symlink_to(".")
    assert statuses(run("in", "out")) == ["enhanced", "skipped"]


def test_compare_shows_before_and_after(monkeypatch):
    save(Path("in/a.png"), exif=camera_exif())
    save(Path("in/a_compare.png"), scene(48, 64))
    monkeypatch.setattr(batch, "COMPARISON_SIDE", 32)
    small, large = run("in", "out", compare=True)
    assert len(files("out")) == 4
    assert np.array_equal(load(small.comparison), np.hstack([scene(), 2 * scene()]))
    assert not load(small.comparison).getexif()
    assert load(large.comparison).size == (64, 24)


@pytest.mark.parametrize(
    ("given", "expected"), [(0o644, 0o644), (0o600, 0o600), (0o444, 0o644), (0o777, 0o644)]
)
def test_a_result_is_as_private_as_its_photo(given, expected):
    make("a.png")[0].chmod(given)
    umask = os.umask(0o022)
    try:
        [result] = run("a.png")
    finally:
        os.umask(umask)
    assert result.output.stat().st_mode & 0o777 == expected


def test_a_full_disk_leaves_the_old_output(monkeypatch):
    def fill_the_disk(photo, file, *arguments, **settings):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    make("a.png")
    Path("b.png").write_text("old")
    monkeypatch.setattr(writing, "encode_photo", fill_the_disk)
    assert run("a.png", "b.png", overwrite=True)[0].message == "a.png: b.png: No space left on device"
    assert (files(), Path("b.png").read_text()) == ({"a.png", "b.png"}, "old")


def test_the_next_photo_is_decoded_and_the_last_encoded_during_inference(monkeypatch):
    stages = threading.Barrier(3, timeout=20)

    def meeting(function, turn):
        calls = iter(range(3))

        def wrapped(*arguments, **settings):
            if next(calls) == turn:
                stages.wait()
            return function(*arguments, **settings)

        return wrapped

    monkeypatch.setattr(batch, "write_photo", meeting(batch.write_photo, 0))
    monkeypatch.setattr(batch, "read_photo", meeting(batch.read_photo, 2))
    assert statuses(enhance_files(meeting(brighten, 1), make("a.png", "b.png", "c.png"))) == ["enhanced"] * 3


@pytest.mark.parametrize(
    ("megapixels", "bits", "most"), [(1, 8, 3), (12, 8, 3), (12, 16, 2), (120, 8, 2), (120, 16, 1)]
)
def test_fewer_large_photos_are_in_flight(monkeypatch, megapixels, bits, most):
    in_flight, counts = [], []

    class Counting(batch._LocalExecutor):
        def submit(self, work, job):
            in_flight.append(job)
            counts.append(len(in_flight))
            (future := Future()).set_result(work(job))
            return future

    header = replace(jobs.read_header(make("a.png")[0]), width=1000 * megapixels, height=1000, bits=bits)
    monkeypatch.setattr(jobs, "read_header", lambda _: header)
    monkeypatch.setattr(batch, "_LocalExecutor", Counting)
    run(make(*(f"{n}.png" for n in range(5))), on_result=lambda _: in_flight.pop())
    assert max(counts) == most
