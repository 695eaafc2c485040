"""An enhancer that has been used goes on working in forked processes, and can be sent to spawned ones."""

import multiprocessing
import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from pictures import dark_photo
from sample_photos import camera_exif, save

import pydiff

STORED_WITHOUT_GRAPHS = Path(__file__).parent / "data/model-1"

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def in_a_fork(function):
    """Return what `function` returns in a forked process. A hang fails the test."""
    if not hasattr(os, "fork"):
        pytest.skip("needs fork")
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=lambda: sender.send(function()))
    process.start()
    sender.close()
    try:
        assert receiver.poll(60), "the forked process hangs"
        return receiver.recv()
    finally:
        process.kill()
        process.join()


def test_an_array_in_several_tiles_after_a_fork():
    def enhance():
        return pydiff.enhance(dark_photo(160, 240), tile=64)

    expected = enhance()
    np.testing.assert_array_equal(in_a_fork(enhance), expected)


def test_paths_after_a_fork(tmp_path, enhancer):
    suffixes = ["jpg", "png", "tif", "webp", "avif", "gif", "bmp"]
    paths = [save(tmp_path / f"a.{suffix}", exif=camera_exif(6).tobytes()) for suffix in suffixes]
    pydiff.enhance_files(enhancer, paths[0])  # starts the threads of libvips
    expected = list(map(enhancer, paths))
    np.testing.assert_equal(in_a_fork(lambda: list(map(enhancer, paths))), expected)


def test_a_writer_that_would_hang_after_a_fork_says_what_to_do(tmp_path, enhancer):
    paths = [save(tmp_path / name) for name in ("a.jpg", "b.tif")]
    pydiff.enhance_files(enhancer, paths, tmp_path / "parent")
    jpeg, tiff = in_a_fork(lambda: pydiff.enhance_files(enhancer, paths, tmp_path / "child"))
    assert (jpeg.status, tiff.status) == ("failed", "enhanced")
    assert "get_context('spawn')" in jpeg.message


def test_the_torch_back_end_after_a_fork():
    enhancer, threads = pydiff.load(STORED_WITHOUT_GRAPHS), torch.get_num_threads()
    torch.set_num_threads(2)
    try:
        expected = enhancer(dark_photo())
        np.testing.assert_allclose(in_a_fork(lambda: enhancer(dark_photo())), expected, atol=1)
    finally:
        torch.set_num_threads(threads)


@pytest.mark.parametrize("model", ["default", STORED_WITHOUT_GRAPHS], ids=["OpenVINO", "torch"])
def test_an_enhancer_pickles(model):
    enhancer = pydiff.load(model)
    expected = enhancer(dark_photo())
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(enhancer))(dark_photo()), expected)


def test_an_enhancer_goes_to_a_spawned_worker(enhancer):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        np.testing.assert_array_equal(pool.apply(enhancer, [dark_photo()]), enhancer(dark_photo()))


def test_dir_lists_the_api():
    assert set(dir(pydiff)) >= set(pydiff.__all__)


DROPPED_ON_ANOTHER_THREAD = """
import gc, pathlib, signal, threading, pydiff
held = [pydiff.load()]
thread = threading.Thread(target=lambda: (held.clear(), gc.collect()))
thread.start()
thread.join()
assert "cpu_plugin" in pathlib.Path("/proc/self/maps").read_text(), "the stack for signals is gone"
try:
    signal.raise_signal(signal.SIGINT)
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_works_after_an_enhancer_is_dropped_on_another_thread():
    assert subprocess.check_output([sys.executable, "-c", DROPPED_ON_ANOTHER_THREAD]) == b"interrupted\n"
