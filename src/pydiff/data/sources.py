"""The kinds of training data. Each is one class: its keys in a config, its files, and the pairs it gives."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar

import cv2
import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat

from pydiff.data import tone
from pydiff.data.brightness_fit import with_fitted_brightness
from pydiff.data.darken import Example, add_flare, darken, photograph
from pydiff.data.pictures import Item, Picture, fit, from_planes, signature, to_planes
from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError
from pydiff.media.images import read_rgb
from pydiff.media.pairs import Pair, find_images, find_pairs, natural_order, read_pair
from pydiff.media.samples import to_float
from pydiff.spec import Settings

Share = Annotated[float, Field(ge=0, le=1)]
Fraction = Annotated[float, Field(ge=0, lt=1)]
HeldOut = Annotated[Fraction | Path, Field(union_mode="left_to_right")]
"""A share of the scenes, or a text file of their names."""

_FUSION_SIDE = 1024  # fusing larger frames is slow, and shows the slightest movement between them as ghosts
_SAME_BRACKET = 0.75  # the least correlation of two neighbouring exposures of one scene
_BLACK_FRAME = 0.012  # a frame with a lower mean holds little but rounding


class Source(Settings):
    """A folder of training data. A subclass with a default `kind` can be named in a config by that kind."""

    kinds: ClassVar[dict[str, type[Source]]] = {}

    useless: ClassVar[str] = "scenes have nothing to teach"
    """What to say of the scenes for which `load` returns `None`."""

    kind: str
    folder: Path
    name: str | None = None
    """Its label in reports. Sources with one name are reported together."""
    weight: NonNegativeFloat = 1.0
    """How often it is drawn from, relative to the other sources."""
    patch_weight: NonNegativeFloat | None = None
    """The same for patches, if that differs from thumbnails."""
    validation: HeldOut | None = None
    """What to hold out, if that differs from `data.validation`."""
    unchanged: Share = 0.0
    """The share of its examples whose input is already well lit, and must keep its tone."""
    keep_night: bool = False
    """Whether a target is darkened where its input shows a night scene."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        Source.kinds[cls.model_fields["kind"].default] = cls

    @abstractmethod
    def find(self) -> list[Item]:
        """Return the files of each scene."""

    @abstractmethod
    def load(self, item: Item) -> Picture | None:
        """Return the decoded scene, or `None` if it has nothing to teach."""

    def frequency(self, picture: Picture) -> float:
        """Return how often the scene is drawn, relative to this source's others."""
        return 1.0

    def for_thumbnails(self, pictures: list[Picture]) -> list[Picture]:
        """Return the small copies of all the training scenes, with any change that needs the whole set."""
        return pictures

    def example(
        self, low: Floats | None, target: Floats, black: float, rng: np.random.Generator, thumbnail: bool
    ) -> Example:
        """Return a training pair, given 3×H×W crops of a `Picture`'s target and of one dark exposure."""
        assert low is not None
        return Example(low, target)


class Pairs(Source):
    """Dark photos, each with a well-lit reference."""

    kind: str = "pairs"
    references: Path | None = None
    """The folder of references, if `folder` holds only the dark photos."""
    saturation: PositiveFloat = 1.0
    """A factor on the references' saturation."""
    black: Share = 0.0
    """How far the references' darkest level is moved to black."""
    brightness: Share = 0.0
    """How far their mean is moved to that of a usual photo."""
    fit_brightness: bool = False
    """Whether a thumbnail's reference gets the mean that a linear fit to the whole set predicts for it."""
    flare: bool = False
    """Whether the dark photos are sometimes given a veil of stray light."""

    def find(self) -> list[Item]:
        return [Item(pair.name, (pair.low, pair.high)) for pair in find_pairs(self.folder, self.references)]

    def load(self, item: Item) -> Picture:
        low, high = read_pair(Pair(item.name, *item.files))
        if self.saturation != 1 or self.black or self.brightness:
            target = tone.with_saturation(to_planes(high), self.saturation)
            target = tone.with_black(target, self.black * tone.black_level(target))
            high = from_planes(tone.with_usual_brightness(target, self.brightness), high.dtype)
        return Picture(high, (low,))

    def for_thumbnails(self, pictures: list[Picture]) -> list[Picture]:
        return with_fitted_brightness(pictures) if self.fit_brightness and pictures else pictures

    def example(
        self, low: Floats | None, target: Floats, black: float, rng: np.random.Generator, thumbnail: bool
    ) -> Example:
        assert low is not None
        return Example(add_flare(low, rng) if self.flare else low, target)


class Brackets(Source):
    """Several exposures of each scene from a tripod. The target is their fusion (Mertens et al. 2007).

    Each subfolder is one scene. Frames in `folder` itself are one scene for as long as, in the order of their
    names, each looks like those before it.
    """

    useless = "scenes have a single frame, or no dark one"

    kind: str = "brackets"
    unchanged: Share = 0.08
    keep_night: bool = True

    def find(self) -> list[Item]:
        folders = defaultdict(list)
        for path in sorted(find_images(self.folder), key=lambda path: natural_order(str(path))):
            folders[path.parent].append(path)
        items = [Item(files[0].name, tuple(files)) for files in _runs(folders.pop(self.folder, []))]
        return items + [Item(f.relative_to(self.folder).as_posix(), tuple(v)) for f, v in folders.items()]

    def load(self, item: Item) -> Picture | None:
        frames = [fit(read_rgb(path), _FUSION_SIDE) for path in item.files]
        if len({frame.shape for frame in frames}) > 1:
            raise InputError(f"{item.files[0].parent}: the frames of one bracket must be of one size")
        if len(frames) < 2:
            return None
        # OpenCV takes samples to be from 0 to 255, and by default gives good exposure no weight.
        fused = cv2.createMergeMertens(1, 1, 1).process([255 * to_float(frame) for frame in frames])
        target = to_planes(fused.clip(0, 1))
        target = tone.with_usual_brightness(tone.with_black(target, tone.black_level(target)))
        wanted = tone.shade_level(target[:, ::4, ::4])

        def is_dark(frame: Floats) -> bool:  # a lighter one would contradict "leave a good photo alone"
            return (
                float(frame.mean()) >= _BLACK_FRAME
                and not tone.is_well_lit(frame)
                and tone.shade_level(frame) < wanted
            )

        lows = tuple(frame for frame in frames if is_dark(to_planes(frame[::4, ::4])))
        return Picture(from_planes(target, frames[0].dtype), lows) if lows else None

    def example(
        self, low: Floats | None, target: Floats, black: float, rng: np.random.Generator, thumbnail: bool
    ) -> Example:
        assert low is not None
        example = Example(add_flare(low, rng), target)
        return example if thumbnail else photograph(example, rng)  # a tripod's frames have little noise


class Photos(Source):
    """Finished photos, which are darkened on the fly. Low-key ones count; underexposed ones are left out."""

    useless = "photos are underexposed, and so are no example of a good result"

    kind: str = "photos"
    unchanged: Share = 0.3
    keep_night: bool = True

    def find(self) -> list[Item]:
        return [Item(path.relative_to(self.folder).as_posix(), (path,)) for path in find_images(self.folder)]

    def load(self, item: Item) -> Picture | None:
        photo = read_rgb(item.files[0])
        step = max(max(photo.shape) // 200, 1)
        samples = to_planes(photo[::step, ::step])
        if tone.is_well_lit(samples) or tone.has_highlights(samples):
            return Picture(photo, black=tone.black_level(samples))
        return None

    def frequency(self, picture: Picture) -> float:
        # Night scenes are about one photo in thirty and backlit ones fewer, but people bring many of both.
        small = to_planes(picture.target[::2, ::2])
        night = float(np.interp(small.mean(), [0.1, 0.16, 0.24], [12, 5, 1]))
        return max(night, 7 * tone.backlit_likeness(small))

    def example(
        self, low: Floats | None, target: Floats, black: float, rng: np.random.Generator, thumbnail: bool
    ) -> Example:
        return photograph(darken(target, rng, black, thumbnail), rng, thumbnail)


def _runs(paths: Sequence[Path]) -> list[list[Path]]:
    """The frames cut into runs that each show one scene."""
    runs: list[list[Path]] = []
    earlier: list[Floats] = []
    shape = None
    for path in paths:
        frame = read_rgb(path)
        look = signature(frame)
        if frame.shape != shape or max(look @ other for other in earlier) < _SAME_BRACKET:
            runs.append([])
            earlier, shape = [], frame.shape
        runs[-1].append(path)
        earlier.append(look)
    return runs
