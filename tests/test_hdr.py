"""HDR clips and stills: enhanced as SDR is, and then still HDR, or tone-mapped where they cannot be."""

import av
import numpy as np
import pytest
from video_clips import clip, decoded, levels, passed, run

from pydiff.media import hdr

pytestmark = pytest.mark.usefixtures("in_a_new_folder")

WHITE = {hdr.PQ: 0.58, hdr.HLG: 0.75}  # the signals of reference white, from ITU-R BT.2408
GREY = {hdr.PQ: 0.38, hdr.HLG: 0.38}  # and those of an 18% grey card, at 26 cd/m²
each_transfer = pytest.mark.parametrize("transfer", hdr.NAMES, ids=hdr.NAMES.values())


def hdr_clip(name, transfer, signal, **settings):
    tags = {"colorspace": 9, "color_range": 1, "color_primaries": 9, "color_trc": transfer}
    return clip(name, [0, 40], format="yuv420p10le", flat=(64 + 876 * signal, 512, 512), **tags, **settings)


@each_transfer
def test_tone_mapping_puts_grey_and_white_where_sdr_has_them(transfer):
    signal = np.float32([0, GREY[transfer], WHITE[transfer], 1])
    assert hdr.tone_map(signal, transfer) == pytest.approx([0, (26 / 203) ** (1 / 2.4), 0.86, 1], abs=0.025)


@each_transfer
def test_an_unedited_picture_comes_back_within_a_10_bit_step(transfer):
    signal = np.linspace(0, 1, 1024, dtype=np.float32)
    restored = hdr.restore_highlights(hdr.tone_map(signal, transfer), signal, transfer)
    assert np.abs(restored - signal).max() < 0.5 / 1023


@each_transfer
def test_a_lamp_stays_a_highlight_and_a_wall_does_not_become_one(transfer):
    wall, lamp = hdr.restore_highlights(np.float32([1, 1]), np.float32([0.2, 0.95]), transfer)
    assert wall == pytest.approx(WHITE[transfer], abs=0.005)
    assert lamp >= 0.95


@each_transfer
def test_a_clip_is_brightened_and_stays_hdr(transfer):
    dark = {hdr.PQ: 0.2388, hdr.HLG: 0.1900}[transfer]  # half the grey card's SDR level: 4.9 cd/m²
    [result] = run(hdr_clip("a.mov", transfer, dark), gain=2)
    frame = decoded(result.output)[0]
    assert (frame.format.name, frame.color_trc, frame.color_primaries) == ("yuv420p10le", transfer, 9)
    assert (levels(frame)[0] - 64) / 876 == pytest.approx(GREY[transfer], abs=0.015)
    assert result.notes == ()
    with av.open(str(result.output)) as container:
        assert container.streams.video[0].cctx.codec_tag == "hvc1"


@each_transfer
def test_a_clip_is_tone_mapped_for_an_8_bit_codec(transfer):
    [result] = run(hdr_clip("a.mp4", transfer, WHITE[transfer]), "b.webm")
    frame = decoded(result.output)[0]
    assert (frame.format.name, frame.color_trc, frame.color_primaries) == ("yuv420p", 1, 1)
    assert (levels(frame)[0] - 16) / 219 == pytest.approx(0.86, abs=0.025)
    assert "tone-mapped to SDR" in result.message


@pytest.mark.parametrize("codec", ["h264", "h265", "av1"])
def test_hdr10_mastering_metadata_carries_over(codec):
    display = "G(13250,34500)B(7500,3000)R(34000,16000)WP(15635,16450)L(10000000,50)"
    options = {"x264-params": f"mastering-display={display}:cll=900,300"}
    source = hdr_clip("a.mp4", hdr.PQ, 0.2, size=(64, 64), options=options)

    def read(path):
        sides = {kind.name: bytes(data) for kind, data in decoded(path)[0].side_data.items()}
        terms = np.frombuffer(sides["MASTERING_DISPLAY_METADATA"], np.int32, 20)
        return [*terms[::2] / terms[1::2], *np.frombuffer(sides["CONTENT_LIGHT_LEVEL"], np.uint32, 2)]

    assert read(passed(source, codec=codec)) == pytest.approx(read(source), abs=2e-4)
