"""Rerun the paper's Tables 4 and 5 at compact size, and draw its Figures 4b and 5.

Each of eight runs gets the same training time. Finished runs are kept, so the script can be started again.
"""

import argparse
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from measure import EXAMPLE, PYDIFF, median_time

import pydiff
from pydiff.diffusion.resize import Floats
from pydiff.diffusion.schedule import NoiseSchedule, Step
from pydiff.evaluation.scores import mean_scores, score_model
from pydiff.inference.hooks import Hooks
from pydiff.inference.options import Options
from pydiff.media.images import read_rgb
from pydiff.media.pairs import find_pairs, read_names, select
from pydiff.training.config import read_values

CONFIG = Path(__file__).parents[1] / "configs" / "ablation.toml"
# The paper's PSNR, by schedule and position encoding, and by batch size and corrector.
TABLE_4 = {
    ("1,1,1,1", True): 22.11,
    ("1,1,2,2", True): 22.17,
    ("1,1,2,2", False): 21.96,
    ("1,1,2,4", True): 22.02,
    ("1,2,2,2", True): 22.15,
    ("1,2,4,8", True): 22.12,
}
TABLE_5 = {
    (16, True): 22.17,
    (16, False): 21.65,
    (8, True): 21.98,
    (8, False): 20.74,
    (4, True): 21.42,
    (4, False): 18.35,
}
COLUMNS = (
    "updates | plain PSNR | SSIM | GT-mean PSNR | images a second | the paper's GT-mean PSNR |\n"
    + "|---" * 8
    + "|"
)


def trained(
    arguments: argparse.Namespace, scales: str = "1,1,2,2", position: bool = True, batch: int = 16
) -> Path:
    folder = arguments.output / f"{scales.replace(',', '')}-{'position' if position else 'plain'}-{batch}"
    if (folder / "checkpoint.safetensors").exists():
        options = ["--resume"]
    else:
        settings = [f"model.scales=[{scales}]", f"train.patches={batch}"]
        if not position:
            (network,) = read_values(CONFIG)["model"]["denoisers"]
            keys = ",".join(
                f"{key}={value!r}" for key, value in (network | {"condition": ["low", "equalised"]}).items()
            )
            settings.append(f"model.denoisers=[{{{keys}}}]")
        options = [
            CONFIG,
            "--data",
            arguments.pairs,
            "--minutes",
            arguments.minutes,
            *(f"--set={s}" for s in settings),
        ]
    if not (folder / "spec.json").exists():
        subprocess.run([*PYDIFF, "train", "--quiet", "-o", folder, *map(str, options)], check=True)
    return folder


def row(pairs: Path, folder: Path, corrector: bool = True) -> str:
    from pydiff.training.trainer import read_header

    enhance = partial(pydiff.load(folder), corrector=corrector)
    validation = select(find_pairs(pairs), read_names(CONFIG.with_name("lol-validation.txt")))
    mean = mean_scores(result.scores for result in score_model(validation, enhance))
    updates = read_header(folder / "checkpoint.safetensors")["progress"]["step"]
    rate = 1 / median_time(partial(enhance, read_rgb(EXAMPLE)))
    return f"{updates} | {mean['psnr']:.2f} | {mean['ssim']:.3f} | {mean['gt_mean_psnr']:.2f} | {rate:.1f}"


def draw_amplification(path: Path) -> None:
    noise = NoiseSchedule()
    times = range(1, noise.timesteps + 1)
    figure = Figure((5, 2.8), layout="constrained")
    panel = figure.subplots()
    panel.plot(times, [noise.step(t, 1).amplification for t in times])
    panel.axhline(1, color="grey", linestyle="--", label="γ: the corrector runs above this")
    panel.set(xlabel="t", ylabel="amplification of the noise's error", yscale="log")
    panel.legend(frameon=False)
    figure.savefig(path, dpi=100)


class Estimates(Hooks):
    def __init__(self) -> None:
        self.pictures: dict[str, Floats] = {}

    def step(self, step: Step, clean: Floats) -> None:
        self.pictures[f"t = {step.t}, scale {step.scale}"] = np.moveaxis(clean, 0, 2) / 2 + 0.5


def draw_steps(model: Path, path: Path) -> None:
    figure = Figure((10, 3.7), layout="constrained")
    for panels, corrector in zip(figure.subplots(2, 4), (False, True), strict=True):
        estimates = Estimates()
        result = pydiff.load(model).run(EXAMPLE, Options(corrector=corrector), estimates)
        for panel, (title, picture) in zip(
            panels, (estimates.pictures | {"result": result}).items(), strict=True
        ):
            panel.imshow(picture)
            panel.set(title=title, xticks=[], yticks=[])
        panels[0].set_ylabel("with the corrector" if corrector else "without it")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, help="LOL's our485")
    parser.add_argument("-o", "--output", type=Path, default=Path("runs/ablation"))
    parser.add_argument("--minutes", type=float, default=10, help="of training for each run")
    arguments = parser.parse_args()
    print(f"| schedule | positions | {COLUMNS}")
    for (scales, position), published in TABLE_4.items():
        figures = row(arguments.pairs, trained(arguments, scales, position))
        print(f"| {scales} | {'yes' if position else 'no'} | {figures} | {published} |", flush=True)
    print(f"\n| batch | corrector | {COLUMNS}")
    for (batch, corrector), published in TABLE_5.items():  # it sends no gradient back, so one run serves both
        figures = row(arguments.pairs, trained(arguments, batch=batch), corrector)
        print(f"| {batch} | {'yes' if corrector else 'no'} | {figures} | {published} |", flush=True)
    draw_amplification(arguments.output / "amplification.png")
    draw_steps(trained(arguments), arguments.output / "steps.jpg")


if __name__ == "__main__":
    main()
