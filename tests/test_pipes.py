"""`-` for stdin and stdout, through real pipes."""

import io
import os
import select
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from pictures import dark_photo
from PIL import Image
from video_clips import STEADY, Plain, clip, decoded, levels, packets

import pydiff

pytestmark = pytest.mark.usefixtures("in_a_new_folder")


@pytest.fixture
def piped(command, monkeypatch):
    """Runs `pydiff enhance` in this process between two pipes, with a gain of 2 in the model's place.

    Returns the exit status, a file with what it wrote to stdout, and stderr.
    """
    monkeypatch.setattr(pydiff, "load", lambda *arguments: Plain(2))

    def feed(descriptor, data):
        with suppress(BrokenPipeError), os.fdopen(descriptor, "wb") as pipe:
            pipe.write(data)

    def drain(descriptor):
        with os.fdopen(descriptor, "rb") as pipe:
            Path("stdout").write_bytes(pipe.read())

    def run(data, *arguments):
        (stdin, into), (out_of, stdout) = os.pipe(), os.pipe()
        with ThreadPoolExecutor(2) as threads, monkeypatch.context() as patch:
            threads.submit(feed, into, data), threads.submit(drain, out_of)
            with os.fdopen(stdin) as reader, os.fdopen(stdout, "w") as writer:
                patch.setattr(sys, "stdin", reader), patch.setattr(sys, "stdout", writer)
                status, _, err = command("enhance", *arguments)
        return status, Path("stdout"), err

    return run


def encoded(pixels, format):
    Image.fromarray(pixels).save(file := io.BytesIO(), format)
    return file.getvalue()


def start(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "pydiff", "enhance", *arguments], bufsize=0, **pipes)


def test_a_photo_comes_out_as_it_does_from_a_file(enhancer):
    photo = dark_photo(48, 64)
    with start("-") as process:
        out, err = process.communicate(encoded(photo, "PNG"))
    assert (process.returncode, err) == (0, b"")
    assert np.array_equal(Image.open(io.BytesIO(out)), enhancer(photo))


@pytest.mark.parametrize(
    ("arguments", "result", "format"),
    [
        (["-"], "stdout", "JPEG"),
        (["-", "--format", "tif"], "stdout", "TIFF"),
        (["a.jpg", "-o", "-"], "stdout", "JPEG"),
        (["-", "-o", "b.webp"], "b.webp", "WEBP"),
    ],
)
def test_a_photos_format(piped, arguments, result, format):
    Path("a.jpg").write_bytes(data := encoded(dark_photo(48, 64), "JPEG"))
    assert piped(data, *arguments)[0] == 0
    with Image.open(result) as image:
        assert (image.format, image.size) == (format, (64, 48))
    assert not Path("-").exists()


@pytest.mark.parametrize(
    ("name", "codec", "sound"),
    [("a.nut", "rawvideo", "pcm_s16le"), ("a.mkv", "ffv1", "flac"), ("a.ts", "libx264", None)],
)
def test_a_stream_keeps_its_container_its_times_and_its_sound(piped, name, codec, sound):
    source = clip(name, codec=codec, sound=sound, flat=(40, 128, 128))
    status, result, err = piped(source.read_bytes(), "-")
    assert (status, err) == (0, "")
    assert result.read_bytes()[:4] == source.read_bytes()[:4]
    frames = decoded(result)
    assert [round(1000 * frame.time) for frame in frames] == list(STEADY)
    assert [levels(frame)[0] for frame in frames] == pytest.approx([64] * 10, abs=1)
    assert not sound or packets(result, "audio") == packets(source, "audio")


@pytest.mark.parametrize("format", ["mp4", "webm", "y4m"])
def test_a_file_is_streamed_in_any_format(piped, format):
    _, result, _ = piped(b"", clip("a.mp4", sound="aac"), "-o", "-", "--format", format)
    assert len(decoded(result)) == 10


def test_pictures_in_a_row_are_a_video_given_a_rate(piped):
    data = 3 * encoded(dark_photo(48, 64), "JPEG")
    assert "add --rate" in piped(data, "-")[2]
    assert [frame.time for frame in decoded(piped(data, "-", "--rate", "10")[1])] == [0, 0.1, 0.2]


@pytest.mark.parametrize(
    ("data", "arguments", "cause"),
    [
        (b"", ["-"], "stdin: it is empty"),
        (b"some notes", ["-"], "not a video"),
        (b"", ["-", "a.png"], "one photo or video"),
        (b"", ["-", "--compare"], "--compare does not work"),
        (b"", ["-", "-o", "folder"], "must be a file name"),
    ],
)
def test_mistakes_are_named_and_nothing_is_written(piped, data, arguments, cause):
    status, result, err = piped(data, *arguments)
    assert (status, result.read_bytes()) == (1, b"")
    assert cause in err


Y4M_HEADER, Y4M_FRAME = b"YUV4MPEG2 W64 H48 F25:1 Ip C420\n", b"FRAME\n" + b"\x28" * 3072 + b"\x80" * 1536


def test_a_camera_gets_each_frame_back_before_it_sends_the_next():
    with start("-", "--model", "fast") as process:
        process.stdin.write(Y4M_HEADER)
        received = b""
        for count in range(1, 4):
            process.stdin.write(Y4M_FRAME)
            while received.count(b"FRAME\n") < count:
                assert select.select([process.stdout], [], [], 60)[0], f"frame {count} is held back"
                received += process.stdout.read(1 << 16)
        process.stdout.close()  # as a player does when it is closed
        with pytest.raises(BrokenPipeError):
            for _ in range(1000):
                process.stdin.write(Y4M_FRAME)
        assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_an_interrupt_while_waiting_for_stdin_leaves_nothing():
    with start("-", "-o", "a.mp4", "--model", "fast") as process:
        process.stdin.write(Y4M_HEADER + 3 * Y4M_FRAME)
        while not any(Path().iterdir()) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    assert not any(Path().iterdir())
