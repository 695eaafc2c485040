"""Turning the timestamps that recordings really have into ones that start at 0 and always rise."""

from fractions import Fraction
from typing import Any

import av

from pydiff.errors import InputError

# A step outside these limits, in seconds, is a reset of the clock and not a loss of data.
_STEP_BACK, _STEP_FORWARD = 0.1, 60
_LONGEST_FRAME = Fraction(1, 10)  # seconds


def fraction(ratio: Any) -> Fraction:
    """Return one of PyAV's ratios, such as a time base or a rate, as a `Fraction`."""
    return Fraction(ratio.numerator, ratio.denominator)


def shift(packet: av.Packet[Any], seconds: Fraction) -> None:
    """Move the timestamps of `packet` later by this many seconds."""
    ticks = round(seconds / packet.time_base)
    packet.pts, packet.dts = (None if time is None else time + ticks for time in (packet.pts, packet.dts))


class BroadcastClock:
    """Mends the clock of an MPEG stream, which starts anywhere and jumps where recordings were joined.

    All tracks take the same offset after a jump, so they stay in step. `start` is the clock's first reading.
    """

    def __init__(self, start: Fraction) -> None:
        self._newest = -start
        self._offsets: dict[int, Fraction] = {}
        self._times: dict[int, Fraction] = {}
        self._end = Fraction(0)

    def mend(self, packet: av.Packet[Any]) -> None:
        """Rewrite the timestamps of the stream's next packet."""
        track = packet.stream_index
        if packet.dts is not None and packet.stream and packet.stream.type != "subtitle":
            time = Fraction(packet.dts * packet.time_base)
            for offset in (self._offsets.get(track, self._newest), self._newest):
                if -_STEP_BACK <= time + offset - self._times.get(track, time + offset) <= _STEP_FORWARD:
                    break
            else:
                offset = self._newest = self._end - time
            # The duration of a packet is often a guess, so the step from the last one counts too.
            step = min(time + offset - self._times.get(track, time + offset), _LONGEST_FRAME)
            self._offsets[track], self._times[track] = offset, time + offset
            self._end = max(self._end, time + offset + max(step, (packet.duration or 0) * packet.time_base))
        shift(packet, self._offsets.get(track, self._newest))


class FrameTimes:
    """Gives each decoded frame a display time that is later than the last, as encoders need.

    `period` is the nominal number of ticks between frames. `bare` says that the stream stores no times, and
    `decode_order` that it stores only those of decoding, as AVI does.
    """

    def __init__(self, period: Fraction, bare: bool, decode_order: bool) -> None:
        self._period, self._bare, self._decode_order = period, bare, decode_order
        self._count = 0
        self._last: int | None = None
        self._first_dts: int | None = None
        self._pts_is_dts = True
        self._delay = 0

    def packet(self, packet: av.Packet[Any]) -> None:
        """Take note of a packet that is about to be decoded."""
        if self._first_dts is None:
            self._first_dts = packet.dts
        self._pts_is_dts &= packet.pts == packet.dts

    def stamp(self, frame: av.VideoFrame) -> None:
        """Set `frame.pts`. The frame must have its time base."""
        if self._last is None and frame.dts is not None and self._first_dts is not None:
            # Reordered frames leave the decoder late. Without display times, FFmpeg's guesses then stutter.
            self._decode_order |= self._pts_is_dts and frame.dts != frame.pts
            self._delay = frame.dts - self._first_dts
        own = frame.best_effort_timestamp
        if self._bare:
            own, frame.duration = round(self._count * self._period), round(self._period)
        elif self._decode_order:
            own = None if frame.dts is None else frame.dts - self._delay
        if self._last is None:
            own = own or 0
        elif own is None:
            own = self._last + max(frame.duration or round(self._period), 1)
        elif (self._last - own) * frame.time_base > 0.5:
            seconds = float(self._last * frame.time_base)
            raise InputError(f"its timestamps jump back at {seconds:.1f} s; split it there first")
        else:
            own = max(own, self._last + 1)
        frame.pts = self._last = own
        self._count += 1
