"""Enhancing one video file, with decoding, inference and encoding overlapped."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from pydiff.media.samples import Pixels
from pydiff.video.formats import VideoHeader
from pydiff.video.frames import Frame
from pydiff.video.reading import open_video
from pydiff.video.stream import Stream
from pydiff.video.writing import write_video

Item = TypeVar("Item")

_OVERLAP = 3  # frames in the model
_QUEUED = 4  # frames and packets of sound, on each side of the model


def _ahead(items: Iterator[Item], thread: Executor) -> Iterator[Item]:
    waiting = deque(thread.submit(next, items, None) for _ in range(_QUEUED))
    while (item := waiting.popleft().result()) is not None:
        waiting.append(thread.submit(next, items, None))
        yield item


def _across(header: VideoHeader) -> tuple[int, int]:
    """The stored axis that runs across the screen, and 1 if it runs to the right or else -1."""
    x, _, _, y, *_ = header.display or (1, 0, 0, 0)
    return (1, 1 if x > 0 else -1) if abs(x) >= abs(y) else (0, 1 if y > 0 else -1)


def _side_by_side(before: Pixels, after: Pixels, header: VideoHeader) -> Pixels:
    axis, direction = _across(header)
    return np.concatenate([before, after][::direction], axis)


def enhance_video(
    source: Path,
    header: VideoHeader,
    output: Path,
    comparison: Path | None,
    mode: int,
    overwrite: bool,
    stream: Stream,
    quality: int | None,
    strip_metadata: bool,
    on_frame: Callable[[int, int], object],
) -> None:
    """`on_frame` gets the number of frames done, and the number expected or 0."""
    with ExitStack() as stack:
        reader = stack.enter_context(open_video(source))
        # Entered first and so finished last: a result on disk means a finished job.
        writer = stack.enter_context(write_video(output, reader, header, quality, mode, overwrite))
        writer.add_tracks()
        if not strip_metadata:
            writer.add_metadata()
        comparer = None
        if comparison:
            axis, _ = _across(header)
            double = replace(header, height=header.height * (2 - axis), width=header.width * (1 + axis))
            comparer = stack.enter_context(write_video(comparison, reader, double, quality, mode, overwrite))
        decoder, encoder = (stack.enter_context(ThreadPoolExecutor(1, "pydiff")) for _ in range(2))

        # One frame's fine steps fill the cores that the next one's thumbnail leaves idle.
        model = stack.enter_context(ThreadPoolExecutor(_OVERLAP, "pydiff"))

        def write(frame: Frame, enhanced: Future[Pixels]) -> None:
            result = enhanced.result()
            writer.write(replace(frame, pixels=result))
            if comparer:
                comparer.write(replace(frame, pixels=_side_by_side(frame.pixels, result, header)))

        writes: deque[Future[None]] = deque()
        done = 0
        on_frame(done, header.frames)
        for item in _ahead(iter(reader), decoder):
            if isinstance(item, Frame):
                writes.append(
                    encoder.submit(write, item, model.submit(stream.begin(item.pixels, item.time, _OVERLAP)))
                )
                done += 1
                on_frame(done, header.frames)
            else:
                writes.append(encoder.submit(writer.write, item))
            if len(writes) > _QUEUED:
                writes.popleft().result()
        for pending in writes:
            pending.result()
