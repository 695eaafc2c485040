"""Inputs and clocks for the benchmarks."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import av
import numpy as np
import pyvips

import pydiff
from pydiff.media.images import read_rgb, write_pixels

EXAMPLE = Path(__file__).parents[1] / "examples" / "dark.jpg"
PYDIFF = [sys.executable, "-m", "pydiff"]
# Children inherit their parent's peak memory, so a small process starts the one that is measured.
_LAUNCHER = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def make_photo(path: Path, width: int, height: int) -> Path:
    """The example at another size, with noise at that size."""
    image = pyvips.Image.thumbnail(str(EXAMPLE), width, height=height, size="force")
    image = image + pyvips.Image.gaussnoise(width, height, mean=0.5, sigma=2, seed=0)
    image.cast("uchar").jpegsave(str(path), Q=92)
    return path


def make_clip(path: Path, width: int, height: int, frames: int) -> Path:
    """A pan across the example, with fresh noise in each frame."""
    scene = read_rgb(make_photo(path.with_suffix(".jpg"), width + frames, height))
    rng = np.random.default_rng(0)
    with av.open(path, "w") as output:
        video = output.add_stream(
            "libx264", 30, {"preset": "veryfast", "crf": "18"}, width=width, height=height
        )
        for at in range(frames):
            pixels = np.minimum(scene[:, at : at + width], 250) + rng.integers(
                0, 5, (height, width, 3), np.uint8
            )
            output.mux(video.encode(av.VideoFrame.from_ndarray(pixels)))
        output.mux(video.encode())
    return path


def start_training(folder: Path, device: str) -> Callable[[], dict[str, float]]:
    """Return a function that takes one update of `compact`, on a pair, a bracket and a photo."""
    from pydiff.backends.torch_backend import choose_device
    from pydiff.training import run
    from pydiff.training.distributed import ProcessGroup

    dark = read_rgb(EXAMPLE)
    for name, pixels in [("low", dark), ("high", pydiff.enhance(dark))]:
        for path in (folder / "pairs" / name / "a.png", folder / "brackets" / "a" / f"{name}.png"):
            if not path.exists():
                write_pixels(pixels, path)
    data = {"pairs": folder / "pairs", "brackets": [folder / "brackets"], "photos": [folder / "pairs/high"]}
    trainer = run.start(folder / "run", "compact", {"data": data}, ProcessGroup(choose_device(device)))
    return partial(trainer.update, trainer.batches(run.read_data(trainer.config, print)))


def median_time(work: Callable[[], object], seconds: float = 2.0) -> float:
    """The median over about `seconds` of calls. The first warms up, unless it took that long by itself."""
    times: list[float] = []
    while sum(times) < seconds:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:] or times)


def command(*arguments: object, repeats: int = 1) -> tuple[float, float]:
    """The median seconds and the peak bytes of a whole process."""
    line = [sys.executable, "-c", _LAUNCHER, *PYDIFF, *map(str, arguments)]
    # Where this is set, a library that was installed without bytecode is compiled in every run.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    runs = [subprocess.check_output(line, env=environment).split() for _ in range(repeats)]
    seconds, peaks = zip(*(map(float, run) for run in runs), strict=True)
    return statistics.median(seconds), max(peaks) * (1 if sys.platform == "darwin" else 1024)
