"""Keeping account of what a damaged recording lacks, in memory that does not grow with its length."""

from dataclasses import dataclass, field

_NAMED = 3  # a note names this many places, and then says that there are more
_SAME_PLACE = 0.5  # seconds; one lost packet shows in several ways, a few frames apart
_GAP = 1.5  # frame periods; a longer interval has room for another frame
_VARIABLE_RATE = 0.1  # with gaps after a greater share of its frames, an undamaged clip has a variable rate


@dataclass
class _Places:
    names: list[str] = field(default_factory=list)
    count: int = 0

    def add(self, name: str) -> None:
        self.count += 1
        if self.count <= _NAMED:
            self.names.append(name)

    def __str__(self) -> str:
        return ", ".join(self.names) + (f" and {self.count - _NAMED} more" if self.count > _NAMED else "")


class Damage:
    """Collects the faults that are met while a clip is read, and words them. All times are in seconds.

    `period` is the nominal time between frames. `exact_durations` says that the container stores how long
    each frame lasts, so that every gap is a loss.
    """

    def __init__(self, period: float, exact_durations: bool) -> None:
        self._period, self._exact_durations = period, exact_durations
        self._gaps, self._faults = _Places(), _Places()
        self._frames = self._missing = 0
        self._last_fault: float | None = None
        self._last_frame: tuple[float, float] | None = None

    def fault(self, time: float) -> None:
        """Record a packet or a frame that is corrupt."""
        if self._last_fault is None or abs(time - self._last_fault) > _SAME_PLACE:
            self._faults.add(f"{time:.1f} s")
        self._last_fault = time

    def frame(self, time: float, duration: float) -> None:
        """Record a frame that was decoded."""
        self._look_for_gap(time)
        self._frames += 1
        self._last_frame = time, max(duration, self._period)

    def end(self, promised: float) -> None:
        """Record when the frames should have ended. An edit list can move that, so it needs other signs."""
        if self._faults.count:
            self._look_for_gap(promised)

    def _look_for_gap(self, time: float) -> None:
        if self._last_frame is None:
            return
        last, duration = self._last_frame
        if time - last > _GAP * duration:
            self._gaps.add(f"{last + duration:.2f} to {time:.2f} s")
            self._missing += round((time - last - duration) / self._period)

    def notes(self) -> list[str]:
        """Return a clause for each kind of fault that was found."""
        notes = [f"it is damaged near {self._faults}"] if self._faults.count else []
        lost = notes or self._exact_durations or self._gaps.count <= _VARIABLE_RATE * self._frames
        if self._missing and lost:
            frames = "1 frame is" if self._missing == 1 else f"{self._missing} frames are"
            notes.append(f"{frames} missing ({self._gaps})")
        return notes
