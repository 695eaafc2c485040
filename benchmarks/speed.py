"""Time every interface, beside its target. Run it on an idle machine; docs/speed.md has the method."""

import argparse
import os
import re
import subprocess
import tempfile
import time
from email import message_from_bytes
from functools import partial
from pathlib import Path

import httpx
import numpy as np
from measure import (
    EXAMPLE,
    PYDIFF,
    command,
    flops_a_pixel,
    make_clip,
    make_photo,
    median_time,
    peak_flops,
)

import pydiff
from pydiff.media.images import read_rgb, write_pixels

ENHANCE = ["enhance", "--quiet", "--overwrite"]


def show(what: str, target: str, seconds: float, peak: float = 0, flops: float = 0) -> None:
    memory = f"{peak / 1e6:.0f} MB" if peak else ""
    share = f"{flops / seconds / peak_flops():.0%}" if flops else ""
    print(f"| {what} | {seconds:.3g} s | {memory} | {share} | {target} |", flush=True)


def arrays(folder: Path) -> None:
    targets = {("default", 600): "0.04 s", ("fast", 600): "0.008 s", ("fast", 1280): "0.033 s"}
    for model in ("default", "fast", "lol"):
        enhancer = pydiff.load(model)
        for width, height in [(600, 400), (1280, 720), (4000, 3000)]:
            array = read_rgb(make_photo(folder / "array.jpg", width, height))
            seconds, flops = median_time(partial(enhancer, array)), width * height * flops_a_pixel(model)
            show(f"`{model}`, {width}×{height} array", targets.get((model, width), ""), seconds, flops=flops)


def commands(folder: Path) -> None:
    show("`pydiff --help`", "0.15 s", *command("--help", repeats=5))
    show("command, 600×400 JPEG", "0.6 s", *command(*ENHANCE, EXAMPLE, "-o", folder, repeats=5))
    photo = make_photo(folder / "12.jpg", 4000, 3000)
    show("command, 12 MP JPEG", "3 s, 1 GB", *command(*ENHANCE, photo), 12e6 * flops_a_pixel("default"))
    show("the same, `fast`", "", *command(*ENHANCE, photo, "-m", "fast"), 12e6 * flops_a_pixel("fast"))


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
    from pydiff.training import run
    from pydiff.training.sources import Sources
    from pydiff.training.team import join_team

    dark = read_rgb(EXAMPLE)
    for side, pixels in [("low", dark), ("high", pydiff.enhance(dark))]:
        write_pixels(pixels, folder / side / "a.png")
    with join_team("cpu") as team:
        trainer = run.start(folder / "run", "compact", {"data": {"pairs": folder}}, team)
        show(
            "training `compact`, one update",
            "",
            median_time(partial(trainer.update, Sources(trainer.config, print)), 5),
        )


def huge(folder: Path) -> None:
    photo = make_photo(folder / "120.jpg", 12000, 10000)
    show("command, 120 MP JPEG", "4 GB", *command(*ENHANCE, photo), 120e6 * flops_a_pixel("default"))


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
    usual = [arrays, commands, many, video, web, training]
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
    print(f"{os.cpu_count()} cores, {peak_flops() / 1e9:.0f} GFLOP/s in a float32 matrix product\n")
    print("| what | time | peak memory | share of the arithmetic peak | target |\n|---|---|---|---|---|")
    for part in chosen if arguments.only is None else map(parts.get, arguments.only):
        with tempfile.TemporaryDirectory() as folder:
            part(Path(folder))
    if arguments.pairs:
        from rivals import compare

        compare(arguments.rival, arguments.pairs, arguments.plot)


if __name__ == "__main__":
    main()
