"""Time every interface, beside its target. Run it on an idle machine; docs/speed.md has the method."""

import argparse
import os
import re
import subprocess
import tempfile
import time
from email import message_from_bytes
from functools import cache, partial
from pathlib import Path

import cv2
import httpx
import numpy as np
from arithmetic import least_seconds, peak_rates
from measure import EXAMPLE, PYDIFF, command, make_clip, make_photo, median_time, start_training

import pydiff
from pydiff.media.images import read_rgb

ENHANCE = ["enhance", "--quiet", "--overwrite"]
ZEN_5_YARDSTICK = 0.125  # seconds; see `yardstick`


def show(what: str, target: str, seconds: float, peak: float = 0, least: float = 0) -> None:
    """Print a row. `peak` is in bytes, and `least` is the time that the arithmetic alone would take."""
    memory = f"{peak / 1e6:.0f} MB" if peak else ""
    share = f"{least / seconds:.0%}" if least else ""
    print(f"| {what} | {seconds:.3g} s | {memory} | {share} | {target} |", flush=True)


@cache
def yardstick() -> float:
    """Return the time of OpenCV's non-local means at 600×400, by which the targets follow the machine."""
    return median_time(partial(cv2.fastNlMeansDenoisingColored, read_rgb(EXAMPLE)))


def scaled(seconds: float) -> str:
    """Return a target that was set for two Zen 5 cores, as it stands for this machine."""
    return f"{seconds * yardstick() / ZEN_5_YARDSTICK:.3g} s"


def arrays(folder: Path) -> None:
    targets = {("default", 600): 0.033, ("fast", 600): 0.0055, ("lol", 600): 0.15}
    for model in ("default", "fast", "lol"):
        enhancer = pydiff.load(model)
        for width, height in [(600, 400), (1280, 720), (4000, 3000)]:
            array = read_rgb(make_photo(folder / "array.jpg", width, height))
            target = scaled(targets[model, width]) if (model, width) in targets else ""
            seconds, least = median_time(partial(enhancer, array)), least_seconds(model, width * height)
            show(f"`{model}`, {width}×{height} array", target, seconds, least=least)


def commands(folder: Path) -> None:
    show("`pydiff --help`", scaled(0.1), *command("--help", repeats=5))
    show("command, 600×400 JPEG", scaled(0.35), *command(*ENHANCE, EXAMPLE, "-o", folder, repeats=5))
    photo = make_photo(folder / "12.jpg", 4000, 3000)
    show(
        "command, 12 MP JPEG",
        f"{scaled(2)}, 700 MB",
        *command(*ENHANCE, photo),
        least_seconds("default", 12e6),
    )
    show("the same, `fast`", "", *command(*ENHANCE, photo, "-m", "fast"), least_seconds("fast", 12e6))


def many(folder: Path) -> None:
    sizes = np.random.default_rng(0).integers(200, 800, (200, 2)).tolist()
    photos = [read_rgb(make_photo(folder / f"{i}.jpg", *size)) for i, size in enumerate(sizes)]
    enhancer, start = pydiff.load(), time.perf_counter()
    for photo in photos:
        enhancer(photo)
    target = f"{1.3 * (time.perf_counter() - start):.1f} s: 1.3 × their inference"
    show("command, 200 JPEGs of mixed sizes", target, *command(*ENHANCE, folder, "-o", folder / "out"))


def video(folder: Path) -> None:
    clip = make_clip(folder / "clip.mp4", 640, 360, 300)
    show("command, `fast`, 300 frames of 640×360", "10 s", *command(*ENHANCE, clip, "-m", "fast"))
    clip = make_clip(folder / "hd.mp4", 1280, 720, 250)
    show("the same, 250 frames of 1280×720", scaled(10), *command(*ENHANCE, clip, "-m", "fast"))
    scene = read_rgb(make_photo(folder / "scene.jpg", 1920 + 30, 1080))
    frames = [scene[:, at : at + 1920].copy() for at in range(30)]
    for temporal, target in [(False, scaled(1 / 25)), (True, "")]:
        stream = pydiff.Stream(pydiff.load("fast"), temporal=temporal)
        seconds = median_time(lambda stream=stream: list(map(stream, frames)), 5) / len(frames)
        show(f"`Stream(temporal={temporal})`, `fast`, a frame of 1920×1080", target, seconds)


def controls(folder: Path) -> None:
    enhancer, photo = pydiff.load(), read_rgb(make_photo(folder / "photo.jpg", 1777, 1183))
    every = {"exposure": 0.5, "shadows": 0.3, "contrast": 0.2, "saturation": 0.2, "white_balance": 0.5}
    for what, work in {
        "`default`, 1777×1183 array": partial(enhancer, photo),
        "the same, with five controls": partial(enhancer, photo, **every),
        "the same, inside a white frame": partial(
            enhancer, np.pad(photo, [(60, 60), (60, 60), (0, 0)], constant_values=255)
        ),
        "the same, at temperature 1": partial(enhancer, photo, temperature=1),
        "choosing four looks for it": partial(enhancer.looks, photo, 4),
    }.items():
        show(what, "", median_time(work))


def web(folder: Path) -> None:
    large = make_photo(folder / "12.jpg", 4000, 3000).read_bytes()
    with subprocess.Popen(
        [*PYDIFF, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as server:
        try:
            url = re.findall(r"http://\S+", server.stdout.readline().decode())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:

                def post(route: str, data: bytes) -> httpx.Response:
                    return client.post(route, content=data).raise_for_status()

                reply = post("/page/open", large)
                form = message_from_bytes(
                    f"Content-Type: {reply.headers['content-type']}\n\n".encode() + reply.content
                )
                (draft,) = (
                    part.get_payload(decode=True) for part in form.walk() if part.get_filename() == "draft"
                )
                for what, target, route, data in [
                    ("page, preview of a 12 MP photo", "0.3 s", "/page/view?exposure=1", draft),
                    ("endpoint, 600×400 JPEG", "", "/api/enhance", EXAMPLE.read_bytes()),
                    ("endpoint, 12 MP JPEG", "", "/api/enhance", large),
                ]:
                    show(what, target, median_time(partial(post, route, data)))
        finally:
            server.terminate()


def training(folder: Path) -> None:
    show("training `compact` on three sources, one update", "", median_time(start_training(folder, "cpu"), 5))


def huge(folder: Path) -> None:
    photo = make_photo(folder / "120.jpg", 12000, 10000)
    show("command, 120 MP JPEG", "4 GB", *command(*ENHANCE, photo), least_seconds("default", 120e6))


def paper(folder: Path) -> None:
    """With random weights, which take as long as trained ones."""
    from pydiff.networks.model import Networks
    from pydiff.spec import ModelSpec
    from pydiff.store.weights import save_model
    from pydiff.training.config import read_values

    save_model(Networks(ModelSpec.parse(read_values("paper")["model"], "paper")), folder)
    show(
        "`paper`, 600×400 array",
        "half the authors' release",
        median_time(partial(pydiff.load(folder), read_rgb(EXAMPLE))),
    )


def main() -> None:
    usual = [arrays, controls, commands, many, video, web, training]
    parts = {part.__name__: part for part in [*usual, huge, paper]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=parts, help="by default, all but `huge` and `paper`")
    parser.add_argument("--all", action="store_true", help="those two as well")
    parser.add_argument("--pairs", type=Path, help="a paired folder: also plot quality against time")
    parser.add_argument(
        "--rival", type=Path, action="append", default=[], help="a file as rivals.py describes"
    )
    parser.add_argument("--plot", type=Path, default=Path("quality-time.png"))
    arguments = parser.parse_args()
    if arguments.rival and not arguments.pairs:
        parser.error("--rival needs --pairs")
    chosen = parts.values() if arguments.all else usual
    floats, integers = peak_rates() / 1e9
    print(f"{os.cpu_count()} cores: {floats:.0f} G operations a second in float32, {integers:.0f} G in int8")
    print(f"OpenCV's non-local means at 600×400: {yardstick():.3g} s\n")
    print("| what | time | peak memory | share of the arithmetic peak | target |\n|---|---|---|---|---|")
    for part in chosen if arguments.only is None else map(parts.get, arguments.only):
        with tempfile.TemporaryDirectory() as folder:
            part(Path(folder))
    if arguments.pairs:
        from rivals import compare

        compare(arguments.rival, arguments.pairs, arguments.plot)


if __name__ == "__main__":
    main()
