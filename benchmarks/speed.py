"""Time PyDiff's interfaces and measure their peak memory, beside the targets. Run it on an idle machine.

python benchmarks/speed.py [--model NAME] [--huge]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyvips

import pydiff
from pydiff.media.images import read_rgb

EXAMPLE = Path(__file__).parents[1] / "examples" / "dark.jpg"
# Children inherit their parent's peak memory, so a small process starts the one that is measured.
LAUNCHER = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def make_photo(path: Path, width: int, height: int) -> Path:
    """The example at another size, with noise at that size."""
    image = pyvips.Image.thumbnail(str(EXAMPLE), width, height=height, size="force")
    image = image + pyvips.Image.gaussnoise(width, height, mean=0.5, sigma=2, seed=0)
    image.cast("uchar").jpegsave(str(path), Q=92)
    return path


def median_time(work: Callable[[], object], repeats: int) -> float:
    work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def command(*arguments: object, repeats: int = 1) -> tuple[float, float]:
    """The median seconds and the peak bytes of a whole process."""
    line = [sys.executable, "-c", LAUNCHER, sys.executable, "-m", "pydiff", *map(str, arguments)]
    seconds, peaks = zip(
        *(map(float, subprocess.check_output(line).split()) for _ in range(repeats)), strict=True
    )
    return statistics.median(seconds), max(peaks) * (1 if sys.platform == "darwin" else 1024)


def show(what: str, target: str, seconds: float, peak: float | None = None) -> None:
    memory = f"{peak / 1e6:.0f} MB" if peak else ""
    print(f"| {what} | {seconds:.3f} s | {memory} | {target} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--huge", action="store_true", help="add a 120 MP photo")
    arguments = parser.parse_args()
    enhancer = pydiff.load(arguments.model)
    enhance = ["enhance", "--model", arguments.model, "--quiet", "--overwrite"]

    matrix = np.ones((2048, 2048), np.float32)
    peak = 2 * 2048**3 / median_time(lambda: matrix @ matrix, 5)
    print(f"{os.cpu_count()} cores, {peak / 1e9:.0f} GFLOP/s in a float32 matrix product\n")
    print("| what | time | peak memory | target |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for width, height, repeats, target in [
            (600, 400, 20, "0.04 s"),
            (1280, 720, 5, ""),
            (4000, 3000, 1, ""),
        ]:
            array = read_rgb(make_photo(folder / f"{width}.jpg", width, height))
            show(f"array, {width}×{height}", target, median_time(lambda a=array: enhancer(a), repeats))
        show("`pydiff --help`", "0.15 s", *command("--help", repeats=5))
        show("command, 600×400 JPEG", "0.6 s", *command(*enhance, folder / "600.jpg", repeats=5))
        show("command, 12 MP JPEG", "3 s, 1 GB", *command(*enhance, folder / "4000.jpg"))
        if arguments.huge:
            show(
                "command, 120 MP JPEG",
                "4 GB",
                *command(*enhance, make_photo(folder / "huge.jpg", 12000, 10000)),
            )

        (folder / "many").mkdir()
        sizes = np.random.default_rng(0).integers(200, 800, (200, 2)).tolist()
        arrays = [read_rgb(make_photo(folder / "many" / f"{i}.jpg", *size)) for i, size in enumerate(sizes)]
        start = time.perf_counter()
        for array in arrays:
            enhancer(array)
        target = f"{1.3 * (time.perf_counter() - start):.1f} s (1.3 × their inference)"
        show(
            "command, 200 photos of mixed sizes",
            target,
            *command(*enhance, folder / "many", "-o", folder / "out"),
        )


if __name__ == "__main__":
    main()
