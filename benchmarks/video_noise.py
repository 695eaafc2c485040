"""What averaging noise over time gains on simulated clips: `python benchmarks/video_noise.py [MODEL]`.

Each cell is the PSNR of a `Stream` less that of frame-by-frame enhancement, in dB. The reference is the
model's result on the noiseless frames. In brackets is the same for the worst block of 32×32 pixels.
"""

import sys
from typing import NamedTuple

import cv2
import numpy as np
from skimage import data

import pydiff

SETTLING_FRAMES = 8  # not scored: the average is still building up
EVENT = 10  # the frame of the flash or the cut


class Action(NamedTuple):
    """Speeds are in pixels a frame."""

    pan: float = 0.0
    zoom: float = 1.0
    object_speed: int = 0
    shadow: bool = False
    """The object only dims what is behind it."""
    flash: bool = False
    cut: bool = False


ACTIONS = {
    "still": Action(),
    "pan and object": Action(pan=1.37, object_speed=3),
    "zoom": Action(zoom=1.015),
    "occlusion": Action(object_speed=8),
    "shadow": Action(object_speed=6, shadow=True),
    "fast motion": Action(pan=9.3, object_speed=13),
    "flash": Action(pan=0.5, flash=True),
    "cut": Action(pan=0.5, cut=True),
}
NOISES = ("white", "shot", "blotchy")


def film(action, count=16, height=240, width=320):
    """Return noiseless float frames of a scene at 12% of its brightness."""
    scene = cv2.resize(data.coffee(), (3 * width // 2, 3 * height // 2), interpolation=cv2.INTER_AREA) / 255
    side = height // 3
    figure = cv2.resize(data.astronaut(), (side, side), interpolation=cv2.INTER_AREA) / 255
    frames = []
    for index in range(count):
        scale, shift = action.zoom**-index, action.pan * index
        view = [
            [scale, 0, width * (0.6 - scale / 2) + shift],
            [0, scale, height * (0.7 - scale / 2) + 0.3 * shift],
        ]
        source = scene[::-1] if action.cut and index >= EVENT else scene
        flags = cv2.INTER_LANCZOS4 | cv2.WARP_INVERSE_MAP
        frame = cv2.warpAffine(source, np.array(view), (width, height), None, flags, cv2.BORDER_REFLECT)
        if action.object_speed:
            place = frame[side : 2 * side, action.object_speed * index :][:, :side]
            place[:] = 0.8 * place if action.shadow else figure[:, : place.shape[1]]
        if action.flash and index == EVENT:
            frame *= np.linspace(1, 1.4, width)[:, None]
        frames.append((0.12 * frame).clip(0, 1).astype(np.float32))
    return frames


def with_noise(frames, kind):
    """Return the frames with fresh noise of this kind, rounded to 8 bits but still as floats."""
    rng, noisy = np.random.default_rng(0), []
    for frame in frames:
        grain = rng.standard_normal(frame.shape, np.float32)
        if kind == "blotchy":
            grain = 0.02 * cv2.GaussianBlur(grain / 2 + grain[..., :1], (0, 0), 1)
        else:
            grain *= 0.012 if kind == "white" else np.sqrt(1e-5 + 2e-3 * frame)
        noisy.append(np.round(255 * (frame + grain).clip(0, 1)) / 255)
    return noisy


def block_errors(results, references, side=32):
    """Return the mean squared error of each block of each frame that is scored."""
    errors = np.square(np.subtract(results, references))[SETTLING_FRAMES:].mean(3)
    count, rows, columns = len(errors), errors.shape[1] // side, errors.shape[2] // side
    return errors[:, : rows * side, : columns * side].reshape(count, rows, side, columns, side).mean((2, 4))


def decibels(ratio):
    return 10 * np.log10(ratio)


def main(model="default"):
    enhancer = pydiff.load(model)
    print(f"| | {' | '.join(NOISES)} |\n|{'---|' * (len(NOISES) + 1)}")
    for name, action in ACTIONS.items():
        clean, cells = film(action), []
        references = list(map(enhancer, clean))
        for noisy in (with_noise(clean, kind) for kind in NOISES):
            alone, streamed = (
                block_errors(list(map(enhance, noisy)), references).mean(0)
                for enhance in (enhancer, pydiff.Stream(enhancer))
            )
            whole, worst = decibels(alone.mean() / streamed.mean()), decibels(alone / streamed).min()
            cells.append(f"{whole:.1f} ({worst:.1f})")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
