"""The settings that apply to clips only. Importing this does not load PyAV."""

import math
from dataclasses import dataclass
from numbers import Real

from pydiff.errors import InputError
from pydiff.video.formats import CODECS

DEFAULT_RATE = 25  # frames a second, for a clip that stores no times; FFmpeg assumes the same


@dataclass(frozen=True)
class VideoSettings:
    """Which part of a clip is enhanced, and how it is encoded. A bad value raises `InputError`."""

    start: float = 0.0
    """The seconds to pass over at the beginning."""
    duration: float | None = None
    """The seconds to enhance, or `None` for all that follow."""
    rate: float | None = None
    """The frames a second of a clip that stores no times: a sequence of photos, or a bare stream."""
    codec: str | None = None
    """A key of `CODECS`, or `None` for the container's usual one."""
    temporal: bool = True
    """Whether noise is averaged over time."""

    def __post_init__(self) -> None:
        if not (is_finite(self.start) and self.start >= 0):
            raise InputError(f"start must be a number of seconds, at least 0, got {self.start!r}")
        for name in ("duration", "rate"):
            if (value := getattr(self, name)) is not None and not (is_finite(value) and value > 0):
                raise InputError(f"{name} must be a number above 0, got {value!r}")
        if self.codec is not None and self.codec not in CODECS:
            raise InputError(f"there is no codec '{self.codec}'; choose from {', '.join(CODECS)}")


def is_finite(value: object) -> bool:
    """Return whether `value` is a real number other than NaN and infinity."""
    return isinstance(value, Real) and math.isfinite(value)
