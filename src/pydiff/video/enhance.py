"""Enhancing one clip, with decoding, inference and encoding overlapped."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import numpy as np

from pydiff.media import hdr
from pydiff.media.samples import Pixels
from pydiff.video.encoders import choose_encoding
from pydiff.video.formats import VideoHeader
from pydiff.video.frames import Frame
from pydiff.video.reading import VideoReader
from pydiff.video.sequence import SequenceReader
from pydiff.video.stream import PendingFrame, Stream
from pydiff.video.writing import Target, write_video

_OVERLAP = 3  # frames rendered at once, to fill the cores that one frame's serial parts leave idle
_QUEUED = 4  # frames and sound packets that wait on each side of the model, at most
_QUEUED_PIXELS = 4 * 1920 * 1080  # in those frames, unless one has more; this bounds the memory


def _prefetched[Item](items: Iterator[Item], thread: Executor, count: int) -> Iterator[Item]:
    """Yield `items`, while `thread` reads the next `count`."""
    waiting = deque(thread.submit(next, items, None) for _ in range(count))
    while (item := waiting.popleft().result()) is not None:
        waiting.append(thread.submit(next, items, None))
        yield item


def _horizontal_axis(header: VideoHeader) -> tuple[int, int]:
    """Return the stored axis that runs across the screen, and 1 if it runs to the right or else -1."""
    x, _, _, y, *_ = header.display or (1, 0, 0, 0)
    return (1, 1 if x > 0 else -1) if abs(x) >= abs(y) else (0, 1 if y > 0 else -1)


def _to_model(pixels: Pixels, source: VideoHeader) -> Pixels:
    """Return a decoded frame as SDR, which is all that the model knows."""
    return hdr.tone_map(pixels, source.transfer) if source.transfer else pixels


def _from_model(edited: Pixels, decoded: Pixels, source: VideoHeader, result: VideoHeader) -> Pixels:
    """Return an edited version of `_to_model(decoded)` in the colour space of the result."""
    if result.transfer:
        return hdr.restore_highlights(edited, decoded, result.transfer)
    return hdr.to_bt709(edited, source.colors["color_primaries"]) if source.transfer else edited


def enhance_video(
    source: VideoReader | SequenceReader,
    stream: Stream,
    target: Target,
    comparison: Target | None = None,
    *,
    codec: str | None = None,
    quality: int | None = None,
    strip_metadata: bool = False,
    on_frame: Callable[[int, int], object] = lambda done, expected: None,
) -> tuple[str, ...]:
    """Pass every frame of `source` through `stream`, and write the result to `target`.

    `comparison`, if given, gets a silent clip of before beside after. `codec`, `quality` and `strip_metadata`
    are the command's options. `on_frame` gets the number of frames done, and the number expected or 0.

    The result is a clause for each thing that the user should know: what the source was missing, and what
    the output does not carry.
    """
    header = source.header
    axis, direction = _horizontal_axis(header)
    queued = min(max(_QUEUED_PIXELS // (header.width * header.height), 1), _QUEUED)
    overlap = min(queued, _OVERLAP)
    encoding = choose_encoding(header, target.container, codec, quality, target.is_pipe)
    with ExitStack() as stack:
        # Entered first and so finished last: a result on disk means a finished job.
        writer = stack.enter_context(write_video(target, encoding))
        if isinstance(source, VideoReader):
            writer.add_tracks(source)
            if not strip_metadata:
                writer.add_metadata(source)
        comparer = None
        if comparison:
            double = replace(header, height=header.height * (2 - axis), width=header.width * (1 + axis))
            wide = choose_encoding(double, target.container, codec, quality, False)
            comparer = stack.enter_context(write_video(comparison, wide))
        decoder, encoder = (stack.enter_context(ThreadPoolExecutor(1, "pydiff")) for _ in range(2))
        renderer = stack.enter_context(ThreadPoolExecutor(overlap, "pydiff"))

        def write(frame: Frame, pending: PendingFrame, rendered: Future[Pixels]) -> None:
            after = _from_model(pending.finish(rendered.result()), frame.pixels, header, encoding.header)
            writer.write(replace(frame, pixels=after))
            if comparer:
                before = _from_model(_to_model(frame.pixels, header), frame.pixels, header, encoding.header)
                comparer.write(replace(frame, pixels=np.concatenate([before, after][::direction], axis)))

        writes: deque[Future[None]] = deque()
        done = 0
        on_frame(done, header.frames)
        for item in _prefetched(iter(source), decoder, queued):
            if isinstance(item, Frame):
                pending = stream.begin(_to_model(item.pixels, header), item.time, overlap)
                writes.append(encoder.submit(write, item, pending, renderer.submit(pending.render)))
                done += 1
                on_frame(done, header.frames)
            else:
                writes.append(encoder.submit(writer.write, item))
            if len(writes) > queued:
                writes.popleft().result()
        for written in writes:
            written.result()
    return *source.notes(), *writer.notes(header)
