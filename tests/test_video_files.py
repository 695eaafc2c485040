"""Videos through `enhance_files` and the command, on clips that the tests make."""

import errno
import gc
import os
import re
import resource
import struct
import subprocess
import sys
import threading
import time
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from rich.console import Console
from sample_photos import save
from video_clips import STEADY, Plain, clip, decoded, grainy, joined, levels, packets, passed, refusal, run

import pydiff
from pydiff.cli import shared
from pydiff.video.frames import Converter, Frame
from pydiff.video.reading import open_video

pytestmark = pytest.mark.usefixtures("in_a_new_folder")


def test_the_command_brightens_a_clip_steadily_and_shows_its_rate(command, enhancer, monkeypatch):
    monkeypatch.setattr(pydiff, "load", lambda *arguments: enhancer)
    monkeypatch.setattr(shared, "console", lambda: Console(stderr=True, force_terminal=True, width=120))
    bars, make_bar = [], shared.progress_bar
    monkeypatch.setattr(shared, "progress_bar", lambda quiet: bars.append(make_bar(quiet)) or bars[0])
    size = (96, 128)
    source = clip("夜 景/a:b [1]%d.MP4", STEADY, size=size, frames=grainy(10, size), options={"crf": "10"})
    status, _, err = command("enhance", source, "-o", "http:out/b.mp4")
    assert status == 0
    assert "Wrote http:out/b.mp4" in err
    task = bars[0].tasks[1]
    assert (task.completed, task.total) == (10, 10)
    assert re.search(r"[1-9][\d.]* frames/s", task.description)
    before, after = ([levels(f)[0] - 16 for f in decoded(path)] for path in (source, "http:out/b.mp4"))
    assert min(after) > 1.5 * max(before)
    assert np.abs(np.diff(after)).max() <= 0.3


def test_the_controls_arrive():
    source = clip("a.mp4", frames=grainy(10, gain=0.3))
    results = passed(source, "b.mp4", gain=2, strength=0), passed(source, "c.mp4", gain=2)
    same, brighter = (levels(decoded(path)[0])[0] - 16 for path in results)
    assert same == pytest.approx(levels(decoded(source)[0])[0] - 16, abs=0.5)
    assert brighter == pytest.approx(2 * same, abs=1)
    rough = passed(source, "d.mp4", gain=2, quality=20)
    assert len(b"".join(packets(rough, "video"))) < 0.8 * len(b"".join(packets(results[1], "video")))


@pytest.mark.parametrize("name", ["b.mp4", "b.mov", "b.mkv", "b.webm"])
@pytest.mark.parametrize("times", [[0], [0, 33, 50, 51, 400, 440, 1440, 1473], [500, 540, 580]])
def test_frames_keep_their_times(name, times):
    result = passed(clip("a.mp4", times, options={"bf": "0"}), name)
    assert [round(1000 * frame.time) for frame in decoded(result)] == times


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.mts", "libx264"), ("a.avi", "mjpeg")])
def test_reordered_frames_and_other_containers(name, codec):
    format = "yuvj422p" if codec == "mjpeg" else "yuv420p"
    start = 90_000 if name == "a.mts" else 0
    result = passed(clip(name, [start + at for at in STEADY], codec, format, frames=grainy(10)))
    assert result == Path("a_enhanced.mp4")
    assert [round(1000 * frame.time) for frame in decoded(result)] == list(STEADY)


@pytest.mark.parametrize(("name", "sound"), [("a.mp4", "aac"), ("a.mov", "pcm_s16le"), ("a.mkv", "flac")])
def test_sound_is_copied(name, sound):
    source = clip(name, sound=sound)
    result = passed(source)
    assert packets(result, "audio") == packets(source, "audio")
    for kind in ("audio", "video"):
        assert [f.time for f in decoded(result, kind)] == [f.time for f in decoded(source, kind)]


@pytest.mark.parametrize(
    ("source", "sound", "name"), [("a.mp4", "aac", "b.webm"), ("a.avi", "pcm_u8", "b.mp4")]
)
def test_sound_that_cannot_be_copied_is_encoded(source, sound, name):
    frames = decoded(passed(clip(source, codec="mpeg4", sound=sound), name), "audio")
    samples = np.concatenate([frame.to_ndarray() for frame in frames], 1)
    assert samples.shape == (1, pytest.approx(19200, abs=1100))
    assert samples.std() == pytest.approx(0.35, abs=0.03)


def test_sound_before_the_start_does_not_delay_the_picture():
    assert decoded(passed(clip("a.mp4", sound="aac"), "b.mkv"))[0].time == 0


def test_subtitles_are_kept_or_the_format_is_refused():
    Path("a.srt").write_text("1\n00:00:00,000 --> 00:00:00,200\nHello\n")
    joined("a.mkv", clip("b.mkv"), "a.srt")
    assert packets(passed("a.mkv"), "subtitles") == [b"Hello"]
    assert "cannot hold its subtitles" in refusal("a.mkv", "c.mp4")


@pytest.mark.parametrize("name", ["b.mp4", "b.mkv"])
def test_rotation_and_pixel_shape_carry_over(name):
    def prepare(output, video):
        video.set_display_rotation(90)
        video.codec_context.sample_aspect_ratio = Fraction(4, 3)

    result = passed(clip("a.mp4", prepare=prepare), name)
    frame = decoded(result)[0]
    assert (frame.rotation, frame.width, frame.height) == (90, 64, 48)
    with av.open(str(result)) as container:
        assert container.streams.video[0].sample_aspect_ratio == Fraction(4, 3)


def test_interlacing_carries_over():
    assert decoded(passed(clip("a.mp4", options={"flags": "+ildct"})))[0].interlaced_frame


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_comparison_shows_before_on_the_left(degrees):
    source = clip("a.mp4", sound="aac", prepare=lambda output, video: video.set_display_rotation(degrees))
    [result] = run(source, gain=3, compare=True)
    frames = decoded(result.comparison)
    shown = np.rot90(frames[0].to_ndarray(format="gray"), frames[0].rotation // 90)
    assert shown.shape == ((64, 96) if degrees % 180 else (48, 128))
    left, right = np.split(shown, 2, 1)
    assert right.mean() > 2.5 * left.mean()
    assert len(frames) == len(decoded(result.output)) == 10


@pytest.mark.parametrize(("matrix", "range"), [(1, 1), (1, 2), (5, 1), (6, 2), (9, 1), (2, 0)])
@pytest.mark.parametrize(("format", "bits"), [("yuv420p", 8), ("yuv422p10le", 10), ("yuv444p12le", 12)])
def test_colour_and_depth_carry_over(matrix, range, format, bits):
    flat = [value << (bits - 8) | (bits > 8) for value in (90, 110, 150)]
    tags = {"colorspace": matrix, "color_range": range, "color_primaries": 9, "color_trc": 1}
    source = clip("a.mkv", [0], "ffv1", format, flat=flat, **tags)
    [frame] = decoded(passed(source, quality=100))
    assert frame.format.name.replace("yuvj", "yuv") == format
    assert {name: getattr(frame, name) for name in tags} == tags | {"color_range": range or frame.color_range}
    luma, *chroma = levels(frame)
    assert luma == pytest.approx(flat[0], abs=2 ** (bits - 9) if range == 2 else 0.5)
    assert chroma == pytest.approx(flat[1:], abs=2 ** (bits - 10))


@pytest.mark.parametrize(
    ("matrix", "height", "red", "blue"),
    [(1, 48, 0.2126, 0.0722), (2, 48, 0.299, 0.114), (2, 720, 0.2126, 0.0722)],
)
def test_dark_frames_reach_the_model_without_bias(matrix, height, red, blue):
    source = clip(
        "a.mkv", [0], "ffv1", size=(height, 16), flat=(36, 124, 135), colorspace=matrix, color_range=1
    )
    y, u, v = 20 / 219, -4 / 224, 7 / 224
    r, b = y + 2 * (1 - red) * v, y + 2 * (1 - blue) * u
    with open_video(source) as reader:
        [frame] = reader
    expected = [r, (y - red * r - blue * b) / (1 - red - blue), b]
    assert frame.pixels.mean((0, 1), float) == pytest.approx(expected, abs=0.2 / 255)


@pytest.mark.parametrize(("format", "range"), [("gray", 0), ("gray", 1), ("gray", 2), ("bgr0", 0)])
def test_grey_and_rgb_sources_look_the_same(format, range):
    source = clip("a.mkv", [0], "ffv1", format, flat=[60], color_range=range)
    [frame] = decoded(passed(source))
    y, u, v = levels(frame)
    shown = y if frame.color_range == 2 else (y - 16) * 255 / 219
    assert [shown, u, v] == pytest.approx([(60 - 16) * 255 / 219 if range == 1 else 60, 128, 128], abs=1.2)


@pytest.mark.parametrize("name", ["b.mp4", "b.webm"])
@pytest.mark.parametrize("size", [(1, 1), (5, 7), (33, 48), (32, 47)])
def test_odd_sizes(name, size):
    frames = decoded(passed(clip("a.mkv", [0, 40], "ffv1", size=size), name))
    assert [(frame.height, frame.width) for frame in frames] == [size] * 2
    assert levels(frames[0]) == pytest.approx([40, 120, 140], abs=3)


def test_a_container_that_would_lose_depth_gives_way():
    source = clip("a.mkv", [0], "ffv1", "yuv420p12le", flat=(800, 2048, 2048)).rename("a.mov")
    assert passed(source) == Path("a_enhanced.mkv")
    assert decoded(passed(source, "b.mp4"))[0].format.name == "yuv420p10le"


@pytest.mark.parametrize("key", ["title", "com.apple.quicktime.location.ISO6709"])
def test_metadata_and_permissions(key):
    muxing = {"movflags": "use_metadata_tags"}
    source = clip(
        "a.mov", muxing=muxing, prepare=lambda output, video: output.metadata.update({key: "secret"})
    )
    source.chmod(0o600)
    with av.open(str(result := passed(source))) as container:
        assert container.metadata[key] == "secret"
    assert result.stat().st_mode & 0o777 == 0o600
    assert b"secret" not in passed(source, "b.mov", strip_metadata=True).read_bytes()


def test_what_would_be_lost_is_refused():
    assert "transparency" in refusal(clip("a.mkv", [0], "ffv1", "yuva420p", flat=(40, 128, 128, 9)))
    passed(clip("opaque.mkv", [0], "ffv1", "yuva420p", flat=(40, 128, 128, 255)))
    first = clip("first.ts").read_bytes()
    Path("c.ts").write_bytes(first + clip("next.ts", range(400, 800, 40), size=(32, 32)).read_bytes())
    assert "size changes" in refusal("c.ts")


def test_the_main_track_of_two_is_enhanced():
    main, still = clip("main.mp4"), clip("still.mp4", [0], size=(96, 128))
    [result] = run(joined("a.mp4", still, main))
    assert [frame.width for frame in decoded(result.output)] == [64] * 10
    assert result.notes == ("its second video track is left out",)


@pytest.mark.parametrize(("name", "codec"), [("a.h264", "libx264"), ("a.hevc", "libx265")])
@pytest.mark.parametrize(("rate", "period"), [(None, 40), (10, 100)])
def test_a_bare_stream_gets_its_own_rate_or_the_one_given(name, codec, rate, period):
    result = passed(clip(name, codec=codec, frames=grainy(10)), rate=rate)
    assert [round(1000 * frame.time) for frame in decoded(result)] == list(range(0, 10 * period, period))


def test_a_camcorders_date_is_kept_and_its_position_named():
    fields = {0x18: "02202001", 0x19: "02030405", 0xB2: "01010101"}  # UTC+1, 2020-01-02 03:04:05, a latitude
    message = bytes.fromhex("17ee8c60f84d11d98cd60800200c9a66") + b"MDPM\3"
    message += b"".join(bytes([tag]) + bytes.fromhex(value) for tag, value in fields.items())
    unit = b"\0\0\1\6\5" + bytes([len(message)]) + message + b"\x80"  # H.264's unit for user data
    with av.open(str(clip("plain.ts"))) as plain, av.open("a.mts", "w") as output:
        stream = output.add_stream_from_template(plain.streams.video[0])
        for old in filter(lambda packet: packet.size, plain.demux()):
            new = av.Packet(bytes(old).replace(b"\0\0\1\x65", unit + b"\0\0\1\x65"))
            new.pts, new.dts, new.time_base, new.stream = old.pts, old.dts, old.time_base, stream
            output.mux(new)
    [result] = run("a.mts")
    with av.open(str(result.output)) as container:
        assert container.metadata["creation_time"].startswith("2020-01-02T02:04:05")
    assert result.notes == ("its GPS position is left out",)


def test_a_data_track_is_named():
    def add_log(output, video):
        packet = av.Packet(b"$GPRMC,030405,A")
        packet.stream, packet.pts, packet.time_base = output.add_data_stream("bin_data"), 0, Fraction(1, 25)
        output.mux(packet)

    [result] = run(clip("a.ts", prepare=add_log))
    assert result.notes == ("its data track (GPS, motion or the like) is left out",)


def test_large_frames_are_queued_in_smaller_numbers(monkeypatch):
    def most_ahead():
        decoded_count, ahead, convert = [], [], Converter.to_floats

        def look(path, done, expected):
            time.sleep(0.02)  # so that the decoder fills its queue
            ahead.append(len(decoded_count) - done)

        with monkeypatch.context() as patch:
            patch.setattr(Converter, "to_floats", lambda *given: decoded_count.append(1) or convert(*given))
            passed(clip("a.mp4"), on_frame=look, overwrite=True)
        return max(ahead)

    assert most_ahead() > 1
    monkeypatch.setattr("pydiff.video.enhance._QUEUED_PIXELS", 48 * 64)
    assert most_ahead() <= 1


def test_a_stereo_layout_is_named():
    [result] = run(clip("a.mp4", options={"x264-params": "frame-packing=3"}))
    assert result.notes == ("its stereo (3D) layout is left out",)


def test_a_crop_in_the_container_is_applied():
    data = clip("a.mov", frames=grainy(10)).read_bytes()
    # The clean aperture is 32×24 about the centre. The file's index comes last, so no offset moves.
    box = struct.pack(">I4s8I", 40, b"clap", 32, 1, 24, 1, 0, 1, 0, 1)
    for parent in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", b"avc1"):
        at = data.rindex(parent) - 4
        data = data[:at] + (int.from_bytes(data[at : at + 4]) + len(box)).to_bytes(4) + data[at + 4 :]
    at = data.rindex(b"avcC") - 4
    Path("a.mov").write_bytes(data[:at] + box + data[at:])
    before, after = (decoded(path)[0].to_ndarray(format="gray") for path in ("a.mov", passed("a.mov")))
    assert np.abs(after - before[12:36, 16:48].astype(float)).mean() < 2


def test_four_channels_of_sound_go_into_webm():
    frames = decoded(passed(clip("a.mov", sound="pcm_s16le", layout="4.0"), "b.webm"), "audio")
    assert frames[0].layout.nb_channels == 4
    assert np.concatenate([frame.to_ndarray() for frame in frames], 1)[0].std() > 0.2


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
def test_a_part_of_a_clip(name):
    frames = [np.full((48, 64, 3), 20 * index, np.uint8) for index in range(10)]
    source = clip(name, frames=frames, sound="pcm_s16le" if name == "a.mkv" else None, options={"g": "3"})
    result = passed(source, "b.mkv", start=0.16, duration=0.12, strength=0)
    assert [round(1000 * frame.time) for frame in decoded(result)] == [0, 40, 80]
    shown = [frame.to_ndarray(format="gray").mean() for frame in decoded(result)]
    assert shown == pytest.approx([80, 100, 120], abs=3)
    assert "no frames that can be decoded from 9 s on" in refusal(source, "c.mkv", start=9)


def test_the_sound_of_a_part_stays_in_step():
    sounds = decoded(passed(clip("a.mp4", sound="aac"), start=0.2, duration=0.1), "audio")
    assert (sounds[0].time, sounds[-1].time) == pytest.approx((0.01, 0.09), abs=0.015)


@pytest.mark.parametrize(
    ("codec", "name", "stored"),
    [
        ("h265", "a_enhanced.mp4", "hevc"),
        ("av1", "a_enhanced.mp4", "av1"),
        ("ffv1", "a_enhanced.mkv", "ffv1"),
    ],
)
def test_codecs(codec, name, stored):
    result = passed(clip("a.mp4", size=(64, 64)), codec=codec)
    with av.open(name) as container:
        assert container.streams.video[0].cctx.codec.canonical_name == stored
    assert [levels(frame) for frame in decoded(result)] == [pytest.approx([40, 120, 140], abs=2)] * 10


def test_bad_settings_are_named():
    source = clip("a.mp4", [0])
    for name, value in [("start", -1), ("duration", 0), ("rate", float("nan")), ("codec", "divx")]:
        with pytest.raises(pydiff.InputError, match=name):
            run(source, **{name: value})
    assert "WebM cannot hold h265" in refusal(source, "b.webm", codec="h265")


def test_other_files_and_playlists_are_refused():
    clip("real.ts")
    playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.ts\n#EXT-X-ENDLIST\n"
    for text in ["notes", "ffconcat version 1.0\nfile real.ts\n", playlist]:
        Path("a.mp4").write_text(text)
        assert "not a video" in refusal("a.mp4")
    Path("a.mp4").write_text("")
    assert "empty" in refusal("a.mp4")
    assert "No such file" in refusal("file:real.ts")


def test_a_folder_of_both_kinds():
    save(Path("in/a.png"))
    for name in ("in/a.mp4", "in/a.avi", "in/sub/b.mkv", "in/._a.mp4"):
        clip(name, [0])
    Path("in/code.ts").write_text("let a")
    Path("in/bad.mov").write_text("notes")
    outputs = [result.output and result.output.as_posix() for result in run("in", "out", format="jpg")]
    assert outputs == ["out/a_avi.mp4", "out/a.mp4", "out/a.jpg", None, "out/sub/b.mkv"]
    assert {r.output.suffix for r in run("in", "web", format="webm") if r.output} == {".webm", ".png"}


def test_videos_follow_the_rules_for_outputs():
    source = clip("a.mp4", [0])
    assert "never replaced" in run(source, source, overwrite=True)[0].message
    passed(source)
    assert "exists" in run(source)[0].message
    assert {result.status for result in run(".", skip_existing=True)} == {"skipped"}
    for arguments, settings in [((source, "b.jpg"), {}), ((source,), {"format": "png"})]:
        with pytest.raises(pydiff.InputError, match="choose from mp4"):
            run(*arguments, **settings)
    with pytest.raises(pydiff.InputError, match="choose from jpg"):
        run(save(Path("a.png")), "b.mp4")
    with pytest.raises(pydiff.InputError, match="must be a folder"):
        run([source, "a.png"], "b.mp4")


def test_ctrl_c_leaves_nothing():
    def interrupt(path, done, expected):
        if done == 8:
            raise KeyboardInterrupt

    source, threads = clip("a.mp4", sound="aac"), set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        run(source, compare=True, on_frame=interrupt)
    assert list(Path().iterdir()) == [source]
    assert set(threading.enumerate()) <= threads


@pytest.mark.parametrize("name", ["b.mp4", "b.mkv"])
def test_a_failed_write_is_blamed_on_the_output_and_leaves_nothing(name):
    source, limits = clip("a.mp4", frames=grainy(10)), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1500, limits[1]))
    try:
        message = refusal(source, name, gain=5)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert message == f"a.mp4: {name}: {os.strerror(errno.EFBIG)}"


def test_a_long_clip_holds_no_more_frames_than_a_short_one():
    def most_alive(count):
        alive = []

        def look(path, done, expected):
            if done % 25 == 10:
                alive.append(sum(type(item) in (Frame, av.VideoFrame) for item in gc.get_objects(0)))

        source = clip(f"{count}.mp4", range(0, 40 * count, 40), size=(16, 16))
        gc.collect()
        gc.disable()  # frames are too large to wait for the collector
        try:
            passed(source, on_frame=look)
        finally:
            gc.enable()
        return max(alive)

    assert 0 < most_alive(200) <= most_alive(20) + 20


def test_decoding_inference_and_encoding_overlap(monkeypatch):
    together = threading.Barrier(3, timeout=20)

    def meet(owner, name, at):
        calls, original = iter(range(99)), getattr(owner, name)

        def wrapped(*arguments):
            if next(calls) == at:
                together.wait()
            return original(*arguments)

        monkeypatch.setattr(owner, name, wrapped)

    meet(Converter, "to_floats", 4), meet(Plain, "run", 3), meet(Converter, "from_floats", 2)
    passed(clip("a.mp4"))


def test_photos_need_no_pyav_and_a_video_names_the_extra():
    save(Path("in/a.png"))
    clip("in/b.mp4", [0])
    script = """
import sys, pydiff
[photo] = pydiff.enhance_files(lambda pixels: pixels, "in/a.png", "one")
print(photo.status, "av" in sys.modules)
sys.modules["av"] = None
for given in ("in", "in/b.mp4"):
    *_, video = pydiff.enhance_files(lambda pixels: pixels, given, "out")
    print(video.status, video.message.startswith("in/b.mp4: video needs the extra 'video'"))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["enhanced False", "skipped True", "failed True"], done.stderr


def test_the_example_in_the_manual_runs():
    manual = (Path(__file__).parents[1] / "docs" / "video.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    shown = []
    exec(example, {"camera": [(frame, i / 30) for i, frame in enumerate(grainy(2))], "detect": shown.append})
    assert [frame.shape for frame in shown] == [(48, 64, 3)] * 2


def test_a_tag_that_is_not_utf8_does_not_stop_a_clip():
    path = clip("a.avi", codec="mpeg4", prepare=lambda output, _: output.metadata.update(title="cafe noir"))
    path.write_bytes(path.read_bytes().replace(b"cafe noir", "café noir".encode("latin-1")))
    (result,) = pydiff.enhance_files(pydiff.load("fast"), path)
    assert result.status == "enhanced", result.message
