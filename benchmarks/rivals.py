"""The shipped models beside other methods: time at 600×400 and quality, as a table and a plot.

A rival is a Python file that defines `enhance`, from an H×W×3 uint8 array to another. If its weights are not
at hand, it may define `PUBLISHED`, its plain and GT-mean PSNR.
"""

import runpy
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from measure import EXAMPLE, median_time

import pydiff
from pydiff.evaluation.scores import mean_scores, score_model
from pydiff.media.images import read_rgb
from pydiff.media.pairs import find_pairs
from pydiff.store.folder import shipped_models

_ROUNDS = 9


def compare(rivals: Sequence[Path], pairs: Path, plot: Path) -> None:
    methods = {f"PyDiff {name}": {"enhance": pydiff.load(name)} for name in shipped_models()}
    methods |= {path.stem.replace("_", " "): runpy.run_path(str(path)) for path in rivals}
    figure = Figure((9, 3.4), layout="constrained")
    panels = figure.subplots(1, 2, sharex=True)
    print("\n| method | 600×400 | plain PSNR | GT-mean PSNR |\n|---|---|---|---|")
    calls = [partial(method["enhance"], read_rgb(EXAMPLE)) for method in methods.values()]
    # The methods take turns, since a shared machine's speed drifts.
    times = np.median([[median_time(call, 0.5) for call in calls] for _ in range(_ROUNDS)], axis=0)
    for (name, method), seconds in zip(methods.items(), times, strict=True):
        if scores := method.get("PUBLISHED"):
            name += " (published scores)"
        else:
            mean = mean_scores(result.scores for result in score_model(find_pairs(pairs), method["enhance"]))
            scores = mean["psnr"], mean["gt_mean_psnr"]
        print(f"| {name} | {seconds:.3f} s | {scores[0]:.2f} | {scores[1]:.2f} |", flush=True)
        for panel, score in zip(panels, scores, strict=True):
            panel.plot(seconds, score, "o" if name.startswith("PyDiff") else "s", label=name)
    for panel, label in zip(panels, ["plain PSNR, dB", "GT-mean PSNR, dB"], strict=True):
        panel.set(xscale="log", xlabel="seconds for 600×400", ylabel=label)
        panel.grid(alpha=0.3)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=5, frameon=False)
    figure.savefig(plot, dpi=100)
