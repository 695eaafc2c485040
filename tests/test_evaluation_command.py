import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from rich.console import Console
from typer.testing import CliRunner

import pydiff
from pydiff.cli.main import app
from pydiff.errors import InputError
from pydiff.evaluation.cases import Case
from pydiff.evaluation.methods import Method, run_case, scale_saturation
from pydiff.evaluation.metrics import psnr, ssim
from pydiff.evaluation.report import Report
from pydiff.evaluation.sheet import MAX_ROWS
from pydiff.media.images import read_rgb, write_pixels


def run(arguments):
    return CliRunner().invoke(app, ["evaluate", *arguments.split()], catch_exceptions=False).stdout


def scores(arguments):
    return json.loads(run(f"{arguments} --json"), parse_constant=pytest.fail)


def scene(seed):
    return 4 * np.random.default_rng(seed).integers(0, 64, (16, 24, 3), np.uint8)


def make(folder, names):
    """References, inputs at a quarter of their brightness, and outputs at half."""
    for seed, name in enumerate(names):
        for side, divisor in ((f"{folder}/high", 1), (f"{folder}/low", 4), ("out", 2)):
            write_pixels(scene(seed) // divisor, f"{side}/{name}", overwrite=True)


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make("data", ["1.png", "2.png", "[bold]x.png"])


@pytest.fixture
def calls(monkeypatch):
    """Puts a model that doubles its input in the place of the real ones, and records what it is given."""
    seen = []

    def load(model, device):
        def enhance(pixels, **options):
            seen.append((model, pixels, options))
            return pixels * 2

        return enhance

    monkeypatch.setattr(pydiff, "load", load, raising=False)
    return seen


def test_a_model_gets_the_low_image_and_the_options(calls):
    report = scores("data --model mine --steps 5 --scales 1,2 --no-corrector")
    model, pixels, options = calls[0]
    np.testing.assert_array_equal(pixels, scene(0) // 4)
    assert (model, options["steps"], options["scales"], options["corrector"]) == ("mine", 5, (1, 2), False)
    assert report["settings"]["model"] == "mine"
    assert report["images"][1]["ssim"] == ssim(scene(1) // 2, scene(1))
    assert report["mean"]["psnr"] == pytest.approx(np.mean([psnr(scene(i) // 2, scene(i)) for i in range(3)]))


def test_gt_mean_is_kept_apart_and_infinity_is_null():
    mean = scores("data --outputs out")["mean"]
    assert mean["psnr"] < 12
    assert mean["ssim"] < 0.7
    assert mean["gt_mean_psnr"] is None
    assert mean["gt_mean_ssim"] == mean["gt_mean_paper_ssim"] == pytest.approx(1)


@pytest.mark.parametrize(
    "arguments",
    ["data/low --references data/high", "data --outputs out", "--outputs out --references data/high"],
)
def test_every_form_gives_the_same_scores(calls, arguments):
    assert scores(arguments)["images"] == scores("data")["images"]


def test_the_table_labels_the_protocols_and_keeps_names_as_text():
    lines = run("data --outputs out").splitlines()
    assert " ".join(lines[:3]).split().count("GT-mean") == 3
    row = next(line for line in lines if line.startswith("[bold]x.png")).split()
    assert (row[1], row[3]) == (f"{psnr(scene(2) // 2, scene(2)):.2f}", "inf")
    assert any(line.startswith("Mean of 3") for line in lines)


@pytest.mark.parametrize("arguments", ["data --outputs out", "--outputs out --references data/high"])
def test_missing_outputs_are_an_error_unless_a_subset_is_asked_for(arguments):
    Path("out/1.png").unlink()
    Path("names.txt").write_text("2.png\n")
    assert [image["name"] for image in scores(f"{arguments} --only names.txt")["images"]] == ["2.png"]
    with pytest.raises(InputError, match=r"1\.png"):
        run(arguments)


def test_a_paper_table_shows_the_published_figures_for_the_whole_set_only():
    make("LOL/eval15", [f"{i}.png" for i in range(15)])
    assert "27.09" in run("LOL --table 1 --outputs out")
    Path("names.txt").write_text("2.png\n")
    assert scores("LOL --table 1 --outputs out --only names.txt")["published"] is None


def positions(sheet, image):
    windows = np.lib.stride_tricks.sliding_window_view(sheet, (1, *image.shape[1:]))
    return np.argwhere((windows == image[0]).all(axis=(2, 3, 4, 5))).tolist()


def test_the_sheet_shows_input_output_and_reference_in_a_row(calls):
    run("data --sheet new/sheet.png")
    sheet = read_rgb("new/sheet.png")
    [low], [output], [high] = (positions(sheet, scene(1) // divisor) for divisor in (4, 2, 1))
    assert low[0] == output[0] == high[0]
    assert low[1] < output[1] < high[1]


def test_several_methods_share_one_table_and_one_sheet(calls):
    for seed, name in enumerate(["1", "2", "[bold]x"]):
        write_pixels(scene(seed) // 3, f"sci/{name}_SCI.png")
    arguments = "data -m one -m two --outputs out --outputs sci"
    methods = scores(f"{arguments} --sheet sheet.png")["methods"]
    assert [method["name"] for method in methods] == ["one", "two", "out", "sci"]
    assert [model for model, *_ in calls] == ["one", "two"] * 3
    assert methods[3] == scores("data --outputs sci")
    assert methods[3]["images"][0]["psnr"] == psnr(scene(0) // 3, scene(0))
    rows = run(arguments).partition("Mean of 3")[2].splitlines()[:4]
    assert [row.split()[:2] for row in rows] == [[m["name"], f"{m['mean']['psnr']:.2f}"] for m in methods]
    sheet = read_rgb("sheet.png")
    assert [len(positions(sheet, scene(1) // divisor)) for divisor in (4, 2, 3, 1)] == [1, 3, 1, 1]


def test_the_saturated_row_is_labelled_and_leaves_the_plain_one(calls):
    plain, saturated = scores("data --cidnet-saturation")["methods"]
    assert plain == scores("data")
    assert (saturated["name"], saturated["settings"]["hsv_saturation"]) == (
        "default, HSV saturation x 1.3",
        1.3,
    )
    assert saturated["images"][0]["psnr"] == psnr(scale_saturation(scene(0) // 2, 1.3), scene(0))
    assert "only for comparing with HVI-CIDNet" in run("data --cidnet-saturation")


def test_photos_without_references_are_measured_before_and_after(calls):
    before, after = scores("data/low --sheet sheet.png")["methods"]
    assert (before["name"], after["name"], before["count"]) == ("Input", "default", 3)
    for key in ("brightness", "black_level", "contrast", "colourfulness", "noise"):
        assert after["mean"][key] == pytest.approx(2 * before["mean"][key], rel=1e-4)
    assert [len(positions(read_rgb("sheet.png"), scene(1) // divisor)) for divisor in (4, 2)] == [1, 1]
    assert "No references were found" in run("data/low")
    Path("out").rename("data/low/out")  # results inside the folder are no inputs
    assert scores("data/low --outputs data/low/out")["methods"][1]["images"] == after["images"]


def test_a_metric_of_ones_own_prints_under_its_name(capsys):
    class Largest:
        name = "[largest]"

        def __call__(self, output, reference):
            return output.max()

    report, case = Report({}), Case("1.png", Path("data/low/1.png"), Path("data/high/1.png"))
    report.add(run_case(case, [Method("same", {}, lambda low: low)], Largest()))
    Console(width=200).print(report)
    table = capsys.readouterr().out
    assert (table.count("[largest]"), "63.0000" in table) == (2, True)


def test_the_sheet_replaces_a_file_only_when_told_to(monkeypatch, command):
    Path("mine.png").write_text("mine")
    assert "mine.png: exists" in command("evaluate", "data", "--outputs", "out", "--sheet", "mine.png")[2]
    assert Path("mine.png").read_text() == "mine"
    run("data --outputs out --sheet mine.png --overwrite")
    assert positions(read_rgb("mine.png"), scene(1))

    def saves_a_file_meanwhile(pixels, **_):
        Path("late.png").write_text("mine")
        return pixels

    monkeypatch.setattr(pydiff, "load", lambda *_: saves_a_file_meanwhile, raising=False)
    status, table, _ = command("evaluate", "data", "--sheet", "late.png")
    assert (status, "Mean of 3" in table, Path("late.png").read_text()) == (1, True, "mine")


def test_odd_names_print_as_escapes_on_an_ascii_terminal():
    make("odd", ["夜\x1b[2J\n.png"])
    arguments = [sys.executable, "-m", "pydiff", "evaluate", "odd", "--outputs", "out", "--sheet", "\x1b.png"]
    done = subprocess.run(arguments, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, b"\x1b" in done.stdout + done.stderr) == (0, False)
    assert rb"\u591c\x1b[2J\n.png" in done.stdout


def test_the_sheet_of_a_large_set_is_a_sample():
    make("large", [f"{i}.png" for i in range(MAX_ROWS + 5)])
    run("data --outputs out --sheet three.png")
    run("large --outputs out --sheet many.png")
    assert len(read_rgb("many.png")) == len(read_rgb("three.png")) // 3 * MAX_ROWS


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--json", "Give a paired folder"),
        ("--outputs out", "both --outputs and --references"),
        ("data --outputs out --steps 2", "do not apply"),
        ("--outputs out --references data/high --model lol", "needs the dark photos"),
        ("data/low --lpips", "LPIPS needs references"),
        ("data --eta 3", "eta must be"),
        ("data --lol data", "--table 2 only"),
        ("data --table 1 --references out", "no --references"),
        ("data --sheet data/high/1.png", "among the images"),
        ("data --sheet data/low/sheet.png", "among the images"),
        ("data --outputs out --sheet out/1.png", "among the images"),
        ("data --sheet sheet.pdf", r"sheet\.pdf: cannot write"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(calls, arguments, message):
    with pytest.raises(InputError, match=message):
        run(arguments)
    assert not calls


def test_unusable_images_are_named():
    write_pixels(scene(0)[:8], "out/1.png", overwrite=True)
    with pytest.raises(InputError, match=r"out.1\.png is 24×8"):
        run("data --outputs out")
    write_pixels(scene(0)[:8], "data/high/1.png", overwrite=True)
    with pytest.raises(InputError, match=r"out.1\.png: SSIM needs at least 11×11"):
        run("--outputs out --references data/high")
