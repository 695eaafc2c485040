"""Sources of training data, their split into training and validation, and the pairs made from them."""

import numpy as np
import pytest
from pictures import darkened, daylight, write_pairs
from skimage import data

from pydiff.data import scenery, tone
from pydiff.data.brightness_fit import with_fitted_brightness
from pydiff.data.darken import Example, darken, photograph, unrounded
from pydiff.data.mix import hold_out_scenes
from pydiff.data.noise import grain
from pydiff.data.pictures import Item, Picture, from_planes, signature, to_planes
from pydiff.data.sources import Brackets, Photos, Source
from pydiff.errors import InputError
from pydiff.media.images import write_pixels
from pydiff.training.config import make_config, read_values
from pydiff.training.run import read_data
from pydiff.training.samples import draw_thumbnail
from pydiff.training.validation import WELL_LIT, validate

PHOTO = daylight(64, 96)


def configure(**keys):
    return make_config(read_values("compact"), {"data": keys}, "test")


def write_bracket(folder, photo, first=1):
    for number, gain in enumerate((0.1, 0.3, 1, 1.8), first):
        write_pixels(darkened(photo, gain, noise=0), folder / f"IMG_{number}.png")


def test_a_bracket_gives_its_dark_frames_and_a_well_lit_target(tmp_path):
    write_bracket(tmp_path / "kitchen", PHOTO)
    source = Brackets(folder=tmp_path)
    (item,) = source.find()
    picture = source.load(item)
    assert [round(low.mean() / PHOTO.mean(), 1) for low in picture.lows] == [0.1, 0.3]
    assert picture.target.mean() / 255 == pytest.approx(tone.USUAL_MEAN, abs=0.05)
    assert np.quantile(picture.target, 0.002) <= 2


def test_brackets_straight_from_a_card_are_told_apart_by_scene(tmp_path):
    write_bracket(tmp_path, PHOTO, first=7)
    write_bracket(tmp_path, daylight(64, 96, data.astronaut), first=11)
    items = Brackets(folder=tmp_path).find()
    assert [(item.name, len(item.files)) for item in items] == [("IMG_7.png", 4), ("IMG_11.png", 4)]


def test_frames_of_two_sizes_are_named(tmp_path):
    write_bracket(tmp_path / "hall", PHOTO)
    write_pixels(PHOTO[:32], tmp_path / "hall/IMG_5.png")
    with pytest.raises(InputError, match="hall: the frames of one bracket must be of one size"):
        read_data(configure(brackets=[tmp_path]), print)


def test_low_key_photos_are_kept_and_underexposed_ones_left_out(tmp_path):
    under = darkened(PHOTO)
    low_key = under.copy()
    low_key[20:40, 30:50] = 200
    for name, photo in [("under", under), ("low-key", low_key)]:
        write_pixels(photo, tmp_path / f"{name}.png")
    source = Photos(folder=tmp_path)
    assert [item.name for item in source.find() if source.load(item)] == ["low-key.png"]


def test_a_finished_night_scene_keeps_its_black_and_gains_at_most_a_stop_in_its_lights():
    night = np.zeros((3, 20, 20), np.float32)
    night[:, 5:9], night[:, 9:12] = 0.08, 0.4
    finished = tone.finish_low_key(night)
    assert finished[:, :5].max() == 0
    assert 0.12 < finished[0, 6, 0] < 0.25
    assert 0.4 < finished[0, 10, 0] < 0.62


def test_a_new_kind_of_source_is_one_class(monkeypatch):
    monkeypatch.setattr(Source, "kinds", dict(Source.kinds))

    class Generated(Source):
        kind: str = "generated"

        def find(self):
            return [Item("one", (self.folder,))]

        def load(self, item):
            return Picture(PHOTO, (PHOTO // 8,))

    config = configure(sources=[{"kind": "generated", "folder": "."}])
    sample = draw_thumbnail(read_data(config, print), (32, 48), config, np.random.default_rng(0))
    assert 4 < sample.target.mean() / sample.low.mean() < 14


def test_sources_are_drawn_by_their_weights(tmp_path):
    a, b = (write_pairs(tmp_path / name, 1) for name in "ab")
    sources = [{"kind": "pairs", "folder": a, "weight": 3, "patch_weight": 0}, {"kind": "pairs", "folder": b}]
    mix, rng = read_data(configure(sources=sources), print), np.random.default_rng(0)

    def share(thumbnail):
        return np.mean([mix.draw(rng, thumbnail).source.folder == a for _ in range(400)])

    assert share(thumbnail=True) == pytest.approx(0.75, abs=0.06)
    assert share(thumbnail=False) == 0


def test_validation_takes_whole_scenes():
    scenes = np.random.default_rng(0).random((12, 16, 24, 3), np.float32)
    signatures = np.stack([signature(scene * gain) for scene in scenes for gain in (1, 0.7, 0.5)])
    held = hold_out_scenes(signatures, 0.25)
    assert len(held) == 9
    assert len({index // 3 for index in held}) == 3
    assert hold_out_scenes(signatures[:3], 0.5) == []


def test_a_scene_that_one_source_holds_out_is_not_trained_on_through_another(tmp_path):
    folder = write_pairs(tmp_path, 6)
    copies = {"kind": "pairs", "folder": folder, "validation": 0.0}
    first, second = read_data(configure(pairs=folder, validation=0.5, sources=[copies]), print).splits
    assert first.validation
    assert second.training
    assert not {entry.item for entry in first.validation} & {entry.item for entry in second.training}


def test_validation_reports_each_source_with_haze_and_the_fidelity_of_good_photos(tmp_path):
    for index, source in enumerate([data.coffee, data.astronaut]):
        photo = daylight(64, 96, source)
        write_pixels(photo, tmp_path / f"photos/{index}.png")
        write_bracket(tmp_path / f"brackets/{index}", photo[::-1])
    config = configure(photos=[tmp_path / "photos"], brackets=[tmp_path / "brackets"], validation=0.5)
    mix = read_data(config, print)
    untouched, hazy = (validate(mix, enhance).scores for enhance in (np.copy, lambda low: low // 2 + 60))
    assert untouched.keys() == {"photos", "brackets", WELL_LIT}
    assert (untouched["brackets"]["milky"], hazy["brackets"]["milky"]) == (0, 1)
    assert untouched[WELL_LIT]["PSNR"] == 50
    assert hazy[WELL_LIT]["PSNR"] < 20


def test_turning_and_recolouring_treat_both_pictures_alike(tmp_path):
    rows = np.linspace(0.5, 1, 64)[:, None, None] * np.ones((1, 96, 1))
    for side, white in (("low", 60), ("high", 240)):
        write_pixels(np.uint8(white * rows * [1, 0.6, 0.3]), tmp_path / side / "a.png")
    config = configure(pairs=tmp_path, disguise=0.5)
    mix = read_data(config, print)
    samples = [draw_thumbnail(mix, (32, 48), config, np.random.default_rng(seed)) for seed in range(24)]

    def look(image):
        return image[:, 0].mean() < image[:, -1].mean(), *image.mean((1, 2)).argsort()

    assert [look(sample.low) for sample in samples] == [look(sample.target) for sample in samples]
    assert len({look(sample.low) for sample in samples}) > 4


def test_darkening_spans_mild_to_deep():
    photo = to_planes(PHOTO)
    pairs = [darken(photo, np.random.default_rng(seed))[:2] for seed in range(150)]
    assert all(0 <= x.min() <= x.max() <= 1 and x.shape == photo.shape for pair in pairs for x in pair)
    ratios = np.array([low.mean() / target.mean() for low, target in pairs if target.any()])
    assert ratios.min() < 0.06
    assert ((ratios > 0.5) & (ratios < 0.9)).any()


def test_a_bright_photo_may_be_noisy_or_clean():
    grey = np.full((3, 48, 48), 0.5, np.float32)
    sigmas = [photograph(Example(grey, grey), np.random.default_rng(seed)).low.std() for seed in range(60)]
    assert min(sigmas) < 1e-6
    assert max(sigmas) > 0.025


def test_grain_is_correlated_between_neighbours():
    noises = [grain((48, 48), np.random.default_rng(seed)) for seed in range(30)]
    correlations = [(noise[..., 1:] * noise[..., :-1]).mean() for noise in noises]
    assert min(correlations) < 0.3
    assert max(correlations) > 0.7


def test_small_lights_mean_night_and_a_window_does_not():
    lamps, window, dim = (np.full((3, 50, 75), 0.03, np.float32) for _ in range(3))
    lamps[:, 20, 5::10] = window[:, 10:30, 10:22] = 0.9
    assert [tone.night_likeness(image) for image in (lamps, window, dim)] == [1, 0, 0]


def test_a_lit_subject_on_a_dark_ground_keeps_its_brightness():
    portrait = np.full((3, 50, 75), 0.02, np.float32)
    portrait[:, 15:35, 30:45] = np.reshape([0.8, 0.6, 0.5], (3, 1, 1))
    np.testing.assert_allclose(tone.finish_low_key(portrait)[:, 25, 37], portrait[:, 25, 37], atol=0.01)
    assert tone.finish_low_key(portrait / 2)[0, 25, 37] > 0.5


def test_shade_opens_more_by_day_than_by_night():
    night, day = (np.full((3, 50, 75), 0.1, np.float32) for _ in range(2))
    night[:, :3] = day[:, :20] = 0.8
    assert tone.finish_low_key(day)[0, -1, 0] > 1.05 * tone.finish_low_key(night)[0, -1, 0] > 0.15


def test_a_spotlight_leaves_some_of_the_scene_lit_and_the_rest_dark():
    for seed in range(10):
        lit = scenery.in_spotlight(np.ones((3, 50, 75), np.float32), np.random.default_rng(seed))
        assert lit.max() > 0.95
        assert lit.min() < 0.04


def test_shade_under_a_bright_sky_opens_although_the_mean_is_high():
    backlit, overcast = (np.full((3, 50, 75), level, np.float32) for level in (0.2, 0.35))
    backlit[:, :25] = overcast[:, :25] = 0.8
    assert tone.is_well_lit(backlit)
    assert tone.open_backlit(backlit)[0, -1, 0] > 0.27
    assert tone.open_backlit(backlit)[0, 0, 0] < 0.805
    np.testing.assert_array_equal(tone.open_backlit(overcast), overcast)


def test_a_black_subject_in_a_bright_scene_is_not_taken_for_shade():
    scene = np.full((3, 50, 75), 0.7, np.float32)
    scene[:, 10:, 15:60] = 0.1
    np.testing.assert_array_equal(tone.open_backlit(scene), scene)


def test_opened_shade_keeps_its_contrast():
    backlit = np.full((3, 50, 75), 0.8, np.float32)
    backlit[:, 25:, ::2], backlit[:, 25:, 1::2] = 0.1, 0.14
    darker, lighter = tone.open_backlit(backlit)[0, 40, 30:32]
    assert darker > 0.25
    assert lighter - darker > 0.07


def test_a_red_lamps_cast_is_tamed_to_amber_and_not_to_pink():
    street = np.tile(np.float32([0.45, 0.1, 0.04])[:, None, None], (1, 20, 30))
    tamed = tone.tame_lamplight(street)
    red, green, blue = tamed[:, 0, 0]
    assert 1.3 * blue < green < red < 3 * blue
    np.testing.assert_allclose(tone.luma(tamed), tone.luma(street), atol=1e-3)


@pytest.mark.parametrize("halves", [((0.6, 0.05, 0.05), (0.15, 0.25, 0.05)), ((0.3, 0.29, 0.05),) * 2])
def test_red_flowers_and_sunlit_grass_are_not_taken_for_lamplight(halves):
    scene = np.float32(halves).T[:, None].repeat(20, 1).repeat(15, 2)
    np.testing.assert_array_equal(tone.tame_lamplight(scene), scene)


def test_a_golden_cast_is_tamed_under_a_purple_sky_and_stays_golden():
    street = np.float32([(0.2, 0.06, 0.2), (0.6, 0.42, 0.05)]).T[..., None].repeat(10, 1).repeat(30, 2)
    red, green, blue = tone.tame_lamplight(street)[:, -1, 0]
    assert red < 3.5 * blue
    assert 0.55 < (green - blue) / (red - blue) < 0.8


def test_fitted_brightness_keeps_what_the_dark_photo_tells_and_drops_the_rest():
    rng, photo = np.random.default_rng(0), to_planes(PHOTO)
    gains = np.linspace(0.1, 0.4, 60)
    told = 0.3 + gains / 2
    pairs = [
        Picture(from_planes(tone.with_mean(photo, mean), np.uint8), (darkened(PHOTO, gain, noise=0),))
        for gain, mean in zip(gains, told + rng.normal(0, 0.05, 60), strict=True)
    ]
    before, after = ([p.target.mean() / 255 for p in x] for x in (pairs, with_fitted_brightness(pairs)))
    assert np.abs(after - told).mean() < 0.015 < 0.03 < np.abs(before - told).mean()


def test_fitted_brightness_reaches_the_training_thumbnails_alone(tmp_path):
    write_pairs(tmp_path, 6)
    for number, path in enumerate(sorted((tmp_path / "high").iterdir())):
        write_pixels(darkened(PHOTO, 0.6 + 0.4 * (number % 2), noise=0), path, overwrite=True)
        write_pixels(darkened(PHOTO), tmp_path / "low" / path.name, overwrite=True)
    source = {"kind": "pairs", "folder": str(tmp_path), "fit_brightness": True, "validation": 0}
    mix = read_data(configure(sources=[source]), print)
    entries = mix.splits[0].training
    assert np.ptp([entry.small.target.mean() for entry in entries]) < 2
    assert np.ptp([mix.picture(entry).target.mean() for entry in entries]) > 30


def test_an_unrounded_example_keeps_detail_far_below_one_level():
    photo, rng = to_planes(PHOTO), np.random.default_rng(0)
    lows = [unrounded(photograph(Example(photo / 20, photo), rng), rng).low for _ in range(20)]
    assert min(low.max() for low in lows) < 1 / 255
    assert all(np.corrcoef(low.ravel(), photo.ravel())[0, 1] > 0.9999 for low in lows)
