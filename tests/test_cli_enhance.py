"""`pydiff enhance` and the entry point, with the shipped model."""

import json
import os
import re
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from sample_photos import brighten, load, save, scene

import pydiff
from pydiff.cli.main import main
from pydiff.inference.options import Options
from pydiff.media.images import read_photo, write_pixels

MANUAL = Path(__file__).parents[1] / "docs" / "photos.md"


@cache
def load_once(*arguments):
    from pydiff.inference.enhancer import load

    return load(*arguments)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pydiff, "load", load_once)

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main(list(arguments))
        return exit.value.code, *capsys.readouterr()

    return run


def test_a_dark_photo_comes_back_brighter_from_a_new_process(tmp_path):
    name = "夜 景/ä [bold]:sun: [1].JPG"
    save(tmp_path / name, scene(64, 96) // 2)
    done = subprocess.run(
        [sys.executable, "-m", "pydiff", "enhance", name], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    output = name.replace(".JPG", "_enhanced.JPG")
    assert (done.returncode, done.stdout) == (0, "")
    assert re.fullmatch(rf"Wrote {re.escape(output)} in [\d.]+ s\n", done.stderr)
    assert np.mean(load(tmp_path / output)) > 1.5 * np.mean(load(tmp_path / name))


@pytest.mark.parametrize(
    ("size", "channels", "dtype"),
    [((1, 1), 3, "u1"), ((5, 7), 1, "u2"), ((399, 601), 4, "u1"), ((3, 2000), 2, "u2"), ((9, 8), 3, "f4")],
)
def test_size_channels_depth_and_alpha_are_kept(cli, size, channels, dtype):
    write_pixels(pixels := scene(*size, channels, dtype), "a.tif")
    assert cli("enhance", "a.tif", "--quiet") == (0, "", "")
    result = read_photo("a_enhanced.tif").pixels
    assert (result.shape, result.dtype) == (pixels.shape, pixels.dtype)
    assert channels in (1, 3) or np.array_equal(result[..., -1], pixels[..., -1])


def test_strength_zero_returns_the_pixels(cli):
    save(Path("a.png"))
    cli("enhance", "a.png", "--strength", "0", "-o", "b.png")
    assert np.array_equal(load("b.png"), scene())


def test_a_photo_is_the_same_alone_and_third_in_a_batch(cli):
    for index, name in enumerate("abc"):
        save(Path(f"in/{name}.png"), scene(40 + index, 50) + 9 * index)
    cli("enhance", "in/c.png", "-o", "alone.png", "--temperature", "1")
    cli("enhance", "in", "-o", "out", "--temperature", "1")
    assert Path("alone.png").read_bytes() == Path("out/c.png").read_bytes()


def test_every_option_arrives(cli, monkeypatch):
    seen = []

    def enhancer(pixels, **options):
        seen.append(Options(**options))
        return brighten(pixels)

    monkeypatch.setattr(pydiff, "load", lambda *arguments: seen.append(arguments) or enhancer)
    save(Path("a.jpg"), comment=b"x", xmp=b"<secret/>", quality=95)
    cli("enhance", "a.jpg")
    cli(
        *["enhance", "a.jpg", "--model", "mine", "--device", "mps", "--strength", "0.5", "--exposure", "-1"],
        *["--keep-color", "--tile", "64", "--seed", "3", "--steps", "4", "--scales", "1,1,2,2", "--eta", "1"],
        *["--temperature", "0.5", "--no-corrector", "--compare", "--format", "webp", "--quality", "100"],
        "--strip-metadata",
    )
    controls = {"strength": 0.5, "exposure": -1, "keep_color": True}
    sampler = {"tile": 64, "seed": 3, "steps": 4, "scales": (1, 1, 2, 2), "eta": 1, "temperature": 0.5}
    chosen = Options(**controls, **sampler, corrector=False)
    assert seen == [("default", "cpu"), Options(), ("mine", "mps"), chosen]
    assert np.array_equal(load("a_enhanced.webp"), brighten(read_photo("a.jpg").pixels))
    assert b"secret" in Path("a_enhanced.jpg").read_bytes()
    assert b"secret" not in Path("a_enhanced.webp").read_bytes()
    assert load("a_compare.webp").size == (64, 24)


def test_failures_are_listed_and_set_the_exit_status(cli):
    save(Path("in/a.png"))
    Path("in/[red]b.jpg").write_text("notes")
    status, out, err = cli("enhance", "in", "-o", "out", "--json")
    report = json.loads(out)
    assert (status, report["enhanced"], report["skipped"], report["failed"]) == (1, 1, 0, 1)
    assert [(file["input"], file["status"], file["output"]) for file in report["files"]] == [
        ("in/[red]b.jpg", "failed", None),
        ("in/a.png", "enhanced", "out/a.png"),
    ]
    assert re.fullmatch(r"Error: in/\[red\]b.jpg: not an image.*\n1 enhanced, 1 failed in .*\n", err)


def test_a_name_cannot_control_the_terminal(cli):
    save(Path("a\x1b[2J.png"))
    Path("b\n\x07.png").write_text("notes")
    assert cli("enhance", "a\x1b[2J.png")[2].startswith(r"Wrote a\x1b[2J_enhanced.png")
    messages = cli("enhance", ".", "--overwrite")[2].splitlines()
    assert len(messages) == 3
    assert all(map(str.isprintable, messages))


def test_a_second_run_must_choose(cli):
    save(Path("a.png"))
    cli("enhance", "a.png")
    status, _, err = cli("enhance", "a.png", "-q")
    assert (status, err) == (1, "Error: a.png: a_enhanced.png exists; use --overwrite or --skip-existing\n")
    for flag, summary in [("--skip-existing", "1 skipped"), ("--overwrite", "Wrote")]:
        status, _, err = cli("enhance", "a.png", flag)
        assert status == 0
        assert err.startswith(summary)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--scales", "1,x"], "scales must be a list"),
        (["--exposure", "nan"], "exposure must be"),
        (["--model", "nowhere"], "nowhere"),
        (["-o", "a.png/b.png"], "a.png"),
        (["-o", "x" * 300 + ".png"], "too long"),
    ],
)
def test_a_mistake_is_one_line(cli, arguments, message):
    save(Path("a.png"))
    status, out, err = cli("enhance", "a.png", "-q", *arguments)
    assert (status, out) == (1, "")
    assert re.fullmatch(f"Error: .*{message}.*\n", err)
    assert list(Path().iterdir()) == [Path("a.png")]


STALLED_WRITER = """
import threading, pydiff, pydiff.media.writing
from pydiff.cli.main import main

def stall(photo, file, *arguments, **settings):
    file.write(b"half")
    file.flush()
    print("writing", flush=True)
    threading.Event().wait()

pydiff.load = lambda *arguments: lambda pixels, **options: pixels
pydiff.media.writing.encode_photo = stall
main(["enhance", "a.png"])
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_leaves_no_partial_result(tmp_path, stop):
    save(tmp_path / "a.png")
    with subprocess.Popen(
        [sys.executable, "-c", STALLED_WRITER],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
    ) as process:
        try:
            assert process.stdout.readline() == b"writing\n"
            process.send_signal(stop)
            _, err = process.communicate(timeout=30)
        finally:
            process.kill()
    left = [path.name for path in tmp_path.iterdir()]
    assert [name for name in left if not name.endswith(".partial")] == ["a.png"]
    if stop == signal.SIGTERM:
        assert (process.returncode, left, err) == (-stop, ["a.png"], b"")
    if stop == signal.SIGINT:
        assert (process.returncode, left) == (130, ["a.png"])
        assert re.fullmatch(b"Interrupted.*\n", err)


def test_version(cli):
    assert cli("--version") == (0, f"pydiff {pydiff.__version__}\n", "")


REPORT_AT_EXIT = """
import atexit, gc, sys
from pydiff.__main__ import run
needless = {"openvino_telemetry", "torch", "av"}
atexit.register(lambda: print(gc.isenabled(), *needless.intersection(sys.modules)))
run()
"""


@pytest.mark.parametrize("name", ["enhance", "evaluate"])
def test_start_up_skips_what_photos_do_not_need_and_leaves_the_collector_on(tmp_path, name):
    save(tmp_path / "a.png", scene())
    output = subprocess.check_output([sys.executable, "-c", REPORT_AT_EXIT, name, tmp_path], text=True)
    assert output.splitlines()[-1] == "True"


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "pydiff", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "enhance" in done.stdout
    assert not re.findall(r"\| +(numpy|pyvips|PIL|pydantic|openvino|torch)$", done.stderr, re.MULTILINE)


def test_shell_completion():
    asking = {"_PYDIFF_COMPLETE": "complete_bash", "COMP_WORDS": "pydiff enhance --keep", "COMP_CWORD": "2"}
    done = subprocess.run([sys.executable, "-m", "pydiff"], env=os.environ | asking, capture_output=True)
    assert done.stdout.split() == [b"--keep-color"]


def test_the_manual_has_every_option_and_its_example_runs(cli):
    manual = MANUAL.read_text(encoding="utf-8")
    others = [MANUAL.with_name(name).read_text(encoding="utf-8") for name in ("controls.md", "video.md")]
    described = re.findall(r"--[a-z-]+", "".join([manual, *others]))
    assert set(re.findall(r"--[a-z-]+", cli("enhance", "--help")[1])) <= set(described)
    save(Path("night/a.png"))
    [example] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})
    assert load("bright/a.jpg").size == (32, 24)
