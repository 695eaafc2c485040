"""From a numbered sequence of photos, such as a time-lapse, to the jobs that enhance it as one clip."""

import math
import os
import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from pydiff.batch import naming
from pydiff.batch.jobs import FileResult, Job, check_job, list_jobs
from pydiff.errors import InputError, needs_extra
from pydiff.media.formats import is_image
from pydiff.video.formats import find_container, is_video, writable_container
from pydiff.video.settings import DEFAULT_RATE, VideoSettings

_NUMBER = re.compile(r"%(0\d)?d")  # as FFmpeg and printf spell it


def is_pattern(path: Path) -> bool:
    """Return whether `path` stands for numbered photos, as `frame%04d.png` does, and names no file."""
    return bool(_NUMBER.search(path.name)) and is_image(path) and not os.path.lexists(path)


def _frames_of(given: Path) -> list[Path]:
    """Return the photos that one input names: itself, those that match it, or those in the folder."""
    if given.is_dir():
        photos = [path for path in given.iterdir() if is_image(path) and not path.is_dir()]
        return list(set(photos) - naming.earlier_results(photos))
    if not is_pattern(given):
        return [given]
    before, digits, after = _NUMBER.split(given.name, maxsplit=1)
    name = re.compile(rf"{re.escape(before)}\d{{{int(digits or 1)},}}{re.escape(after)}")
    return [path for path in given.parent.iterdir() if name.fullmatch(path.name)]


def _numeric_order(path: Path) -> list[str | int]:
    """A sort key that puts `9.png` before `10.png`."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", str(path)))]


def _find_frames(inputs: Sequence[Path], video: VideoSettings) -> list[Path]:
    """Return the photos that the start and the duration select, in the order of their numbers."""
    frames = sorted({frame for given in inputs for frame in _frames_of(given)}, key=_numeric_order)
    if clip := next(filter(is_video, frames), None):
        raise InputError(f"{clip}: a sequence is made of photos, and this is a video")
    suffixes = {frame.suffix.lower() for frame in frames}
    if len(suffixes) > 1:  # such as a camera's RAW and JPEG of each shot
        raise InputError(
            f"a sequence has one format, not {' and '.join(sorted(suffixes))}; name only its files"
        )
    start, duration, rate = (
        Fraction(str(x)) for x in (video.start, video.duration or 0, video.rate or DEFAULT_RATE)
    )
    selected = frames[math.ceil(start * rate) : math.ceil((start + duration) * rate) if duration else None]
    if not selected:
        raise InputError(f"{inputs[0]}: no frames" + (f" from {video.start:g} s on" if frames else " found"))
    return selected


def _video_name(first: Path, output: str | Path | None, format: str | None) -> Path | None:
    """Return the name of the video to make, or `None` if the results are to be frames."""
    if (
        output
        and is_video(Path(output))
        and not Path(output).is_dir()
        and not str(output).endswith(("/", os.sep))
    ):
        own = writable_container(Path(output).suffix)
        if format and find_container(format) is not own:
            raise InputError(f"{output}: the name disagrees with the format '{format}'")
        return Path(output)
    if not (container := find_container(format or "")):
        return None
    folder = first.parent.resolve()
    if output:
        return Path(output, folder.name + container.suffixes[0])
    return folder.parent / (folder.name + naming.ENHANCED + container.suffixes[0])


def list_sequence_jobs(
    inputs: Sequence[Path],
    output: str | Path | None,
    video: VideoSettings,
    *,
    format: str | None,
    compare: bool,
    overwrite: bool,
    skip_existing: bool,
) -> list[Job | FileResult]:
    """Do what `list_jobs` does, for inputs that are the frames of one clip.

    If `output` or `format` names a video, there is one job, whose input is the first frame. Otherwise there
    is a job for each frame, and they must be run in order.
    """
    frames = _find_frames(inputs, video)
    name = _video_name(frames[0], output, format)
    if name is None:
        return list_jobs(
            frames,
            output,
            video,
            format=format,
            compare=compare,
            overwrite=overwrite,
            skip_existing=skip_existing,
        )
    with needs_extra("video", "Writing a video"):
        from pydiff.video.sequence import sequence_header
    comparison = naming.comparison_names([name], "" if output else naming.ENHANCED)[0] if compare else None
    job = Job(frames[0], name, comparison, sequence_header(frames, video), overwrite, in_ledger=skip_existing)
    return [check_job(job, frames, skip_existing)]
