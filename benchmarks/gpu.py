"""Check a GPU against the CPU, in inference and in training, and time it. It needs no data.

It prints rows for docs/speed.md, and exits with status 1 if the two disagree.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from measure import EXAMPLE, make_photo, median_time, start_training

import pydiff
from pydiff.evaluation.metrics import psnr
from pydiff.media.images import read_rgb
from pydiff.store.folder import shipped_models

LEAST_PSNR = 45  # dB between the two results; float16 alone gives over 50
MOST_LOSS_ERROR = 0.1  # relative; dropout draws other numbers on each kind of device
UPDATES = 10

Row = tuple[str, float, str, bool]


def inference(device: str, folder: Path) -> Iterator[Row]:
    for model in shipped_models():
        tested, reference = pydiff.load(model, device=device), pydiff.load(model, device="cpu")
        for photo in map(read_rgb, (EXAMPLE, make_photo(folder / "large.jpg", 4000, 3000))):
            agreement = psnr(tested(photo), reference(photo))
            what = f"`{model}`, {photo.shape[1]}×{photo.shape[0]} array"
            yield what, median_time(partial(tested, photo)), f"{agreement:.0f} dB", agreement >= LEAST_PSNR


def training(device: str, folder: Path) -> Iterator[Row]:
    updates = [start_training(folder, name) for name in (device, "cpu")]
    tested, reference = (np.mean([sum(update().values()) for _ in range(UPDATES)]) for update in updates)
    error = abs(tested / reference - 1)
    yield (
        "training `compact`, one update",
        median_time(updates[0]),
        f"loss {error:.1%} off",
        error < MOST_LOSS_ERROR,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device", nargs="?", default="cuda", help="cuda, cuda:N or mps")
    device, failed = parser.parse_args().device, False
    print("| what | time | against the CPU |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for part in (inference, training):
            for what, seconds, agreement, passed in part(device, Path(folder)):
                print(f"| {what} | {seconds:.3g} s | {agreement}{'' if passed else ': FAILED'} |", flush=True)
                failed |= not passed
    sys.exit(failed)


if __name__ == "__main__":
    try:
        main()
    except pydiff.PyDiffError as error:
        sys.exit(str(error))
