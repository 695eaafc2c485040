"""Recordings that were cut off or lost data: every frame that decodes is kept, and the loss is named."""

import os
from contextlib import suppress
from pathlib import Path

import av
import pytest
from video_clips import clip, decoded, grainy, packets, refusal, run

pytestmark = pytest.mark.usefixtures("in_a_new_folder")

TIMES = range(0, 1200, 40)
TS_PACKET = 188  # bytes


def recording(name, **settings):
    return clip(name, TIMES, frames=grainy(len(TIMES)), options={"qp": "5", "g": "5", "bf": "0"}, **settings)


def times(path):
    """The times in milliseconds, from the first, of all the frames that FFmpeg can decode."""
    found = []
    with av.open(str(path)) as container, suppress(av.FFmpegError):
        for packet in container.demux(video=0):
            with suppress(av.FFmpegError):
                found += [frame.time for frame in packet.decode()]
    return [round(1000 * (time - found[0])) for time in found]


@pytest.mark.parametrize(
    ("name", "muxing"),
    [
        ("a.mp4", {"movflags": "faststart"}),
        ("a.mp4", {"movflags": "frag_keyframe+empty_moov"}),
        ("a.mkv", {}),
        ("a.avi", {}),
        ("a.ts", {}),
    ],
)
def test_a_recording_that_was_cut_off(name, muxing):
    source = recording(name, muxing=muxing)
    os.truncate(source, source.stat().st_size // 2)
    [result] = run(source)
    assert 10 <= len(times(source)) < 20
    assert times(result.output) == list(TIMES[: len(times(source))])
    assert "cut short" in result.message or "damaged near 0." in result.message


def test_an_mp4_that_lost_its_index_is_refused():
    source = recording("a.mp4")
    os.truncate(source, source.stat().st_size // 2)
    assert "cut short" in refusal(source)


def test_a_lost_packet():
    data = recording("a.ts", sound="aac").read_bytes()
    at = len(data) // TS_PACKET // 2 * TS_PACKET
    Path("a.ts").write_bytes(data[:at] + data[at + TS_PACKET :])
    [result] = run("a.ts")
    assert times(result.output) == list(TIMES)
    assert result.notes[0].startswith("it is damaged near 0.")


def test_a_bad_sector_leaves_a_named_gap_and_the_sound_in_step():
    source = recording("a.mp4", sound="aac")
    data = source.read_bytes()
    for packet in packets(source, "video")[10:15]:
        data = data.replace(packet, bytes(len(packet)))
    source.write_bytes(data)
    [result] = run(source)
    assert times(result.output) == [*TIMES[:10], *TIMES[15:]]
    assert result.notes[-1] == "5 frames are missing (0.40 to 0.60 s)"
    assert [f.time for f in decoded(result.output, "audio")] == [f.time for f in decoded(source, "audio")]


def test_recordings_that_were_joined_play_one_after_the_other():
    Path("a.ts").write_bytes(2 * recording("one.ts").read_bytes())
    [result] = run("a.ts")
    assert times(result.output) == list(range(0, 2400, 40))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts", "a.mov"])
def test_a_whole_recording_gets_no_note(name):
    [result] = run(recording(name, sound="aac"))
    assert (result.status, result.notes) == ("enhanced", ())
