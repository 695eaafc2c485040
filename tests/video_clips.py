"""Tiny clips, and running them through `enhance_files` with a plain gain in the model's place."""

from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
from av.stream import Disposition
from pictures import darkened, daylight

import pydiff
from pydiff.diffusion.condition import Scene
from pydiff.media.samples import to_float

TICK = Fraction(1, 1000)
STEADY = range(0, 400, 40)


def clip(name, times=STEADY, codec="libx264", format="yuv420p", size=(48, 64), *, sound=None, **more):
    """`frames` are RGB; without them every sample of a plane is its value in `flat`. Times are in ms."""
    frames, flat = more.pop("frames", None), more.pop("flat", (40, 120, 140))
    prepare, muxing = more.pop("prepare", None), more.pop("muxing", {})
    layout = av.AudioLayout(more.pop("layout", "mono"))
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(Path(name).absolute()), "w", container_options=muxing) as output:
        video = output.add_stream(
            codec, 25, height=size[0], width=size[1], pix_fmt=format, time_base=TICK, **more
        )
        audio = sound and output.add_stream(sound, 48000, layout=layout)
        if prepare:
            prepare(output, video)
        for index, time in enumerate(times):
            if frames is None:
                frame = av.VideoFrame(size[1], size[0], format)
                kind = "u1" if frame.format.components[0].bits <= 8 else "u2"
                for plane, value in zip(frame.planes, flat, strict=False):
                    np.frombuffer(plane, kind)[:] = value
            else:
                frame = av.VideoFrame.from_ndarray(frames[index])
            frame.pts, frame.time_base, frame.duration = time, TICK, 40
            output.mux(video.encode(frame))
        output.mux(video.encode())
        if audio:
            wave = np.sin(np.arange(48 * (times[-1] + 40), dtype="f") / 9) / 2
            tone = av.AudioFrame.from_ndarray(np.tile(wave, (layout.nb_channels, 1)), "fltp", layout)
            tone.sample_rate, tone.pts = 48000, 0
            output.mux([*audio.encode(tone), *audio.encode()])
    return Path(name)


def joined(name, *sources):
    """A file with the first track of each source."""
    with ExitStack() as stack:
        inputs = [stack.enter_context(av.open(str(source))) for source in sources]
        output = stack.enter_context(av.open(name, "w"))
        streams = [output.add_stream_from_template(each.streams[0], opaque=True) for each in inputs]
        for container, stream in zip(inputs, streams, strict=True):
            stream.disposition = Disposition.default
            for packet in filter(lambda packet: packet.size, container.demux()):
                packet.stream = stream
                output.mux(packet)
    return Path(name)


def decoded(path, kind="video"):
    with av.open(str(Path(path).absolute())) as container:
        return list(container.decode(**{kind: 0}))


def packets(path, kind):
    with av.open(str(path)) as container:
        return [bytes(packet) for packet in container.demux(**{kind: 0}) if packet.size]


def levels(frame):
    """The mean of each plane, as stored."""
    kind = "u1" if frame.format.components[0].bits <= 8 else "u2"
    return [np.frombuffer(p, kind).reshape(p.height, -1)[:, : p.width].mean() for p in frame.planes]


def grainy(count, size=(48, 64), gain=0.1):
    return [darkened(daylight(*size), gain, noise=0.01, seed=seed) for seed in range(count)]


class Plain:
    """A gain in the model's place."""

    workers = 2

    def __init__(self, gain=1):
        self.gain = gain

    def __call__(self, pixels, **options):
        return pixels

    def pipeline(self, pixels, options, workers):
        pixels = to_float(pixels)
        return SimpleNamespace(
            canvas=SimpleNamespace(scene=Scene.from_quantiles(pixels.reshape(-1, 3).T)),
            decide_tone=lambda *arguments: SimpleNamespace(vectors={}),
            render=lambda tone, floats: self.run(pixels),
        )

    def run(self, pixels):
        return (pixels * self.gain).clip(0, 1)


def run(*arguments, gain=1, **settings):
    return pydiff.enhance_files(Plain(gain), *arguments, **settings)


def passed(*arguments, **settings):
    [result] = run(*arguments, **settings)
    assert result.status == "enhanced", result.message
    return result.output


def refusal(source, *arguments, **settings):
    before = set(Path().iterdir())
    [result] = run(source, *arguments, **settings)
    assert result.status == "failed"
    assert result.message.count(str(source)) == 1
    assert set(Path().iterdir()) == before
    return result.message
