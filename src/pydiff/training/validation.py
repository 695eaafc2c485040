"""Scores on the held-out scenes, through the same code that users run."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from pydiff.data import tone
from pydiff.data.mix import Entry, Mix
from pydiff.data.pictures import fit, from_planes, to_planes
from pydiff.evaluation.metrics import gt_mean, psnr, ssim
from pydiff.media.samples import Pixels

WELL_LIT = "well-lit"

_MILKY_LEVEL = 25 / 255  # a result whose darkest 1% is this light looks hazy; 8% of good photos are so
_HIGHEST_PSNR = 50  # more cannot be seen, and one exact copy would outweigh every other picture
_PHOTO_SIDE = 384  # darkened photos are scored at this size, which also hides their own noise


@dataclass(frozen=True)
class Validation:
    scores: dict[str, dict[str, float]]
    """Mean scores by source, and under `WELL_LIT` for photos that should keep their tone."""
    pictures: dict[str, Pixels]
    """For each source, one low image, result and target side by side."""

    @property
    def merit(self) -> float:
        """One number to choose a checkpoint by, in dB.

        Every source counts alike. 10 dB on well-lit photos, or 20% fewer milky results, are worth 1 dB.
        """
        dark = [row["PSNR"] - 5 * row["milky"] for name, row in self.scores.items() if name != WELL_LIT]
        return float(np.mean(dark)) + self.scores.get(WELL_LIT, {}).get("PSNR", 0) / 10


def validate(mix: Mix, enhance: Callable[[Pixels], Pixels]) -> Validation:
    """Score `enhance`, which takes and returns H×W×3 arrays, on every held-out scene of `mix`."""
    rows: dict[str, list[dict[str, float]]] = defaultdict(list)
    pictures = {}
    for split in mix.splits:
        for index, entry in enumerate(split.validation):
            for low, target in _cases(mix, entry, index):
                result = enhance(low)
                row = {"PSNR": min(psnr(result, target), _HIGHEST_PSNR)}
                if low is target:
                    rows[WELL_LIT].append(row)
                    continue
                row["GT-mean PSNR"] = min(psnr(gt_mean(result, target), target), _HIGHEST_PSNR)
                row["SSIM"] = ssim(result, target)
                row["milky"] = float(_is_milky(result) and not _is_milky(target))
                rows[split.name].append(row)
                if split.name not in pictures:
                    panels = [to_planes(fit(image, _PHOTO_SIDE)) for image in (low, result, target)]
                    pictures[split.name] = np.concatenate(panels, axis=2)
    scores = {
        name: {key: float(np.mean([r[key] for r in own])) for key in own[0]} for name, own in rows.items()
    }
    return Validation(scores, pictures)


def describe(scores: dict[str, dict[str, float]], start: dict[str, dict[str, float]]) -> str:
    """Return a line for each source, with the starting model's scores in brackets."""
    formats = {"SSIM": ".4f", "milky": ".0%"}

    def cell(name: str, key: str) -> str:
        now, then = (
            format(x.get(name, {}).get(key, np.nan), formats.get(key, ".2f")) for x in (scores, start)
        )
        return f"{key} {now} ({then})"

    return "\n".join(f"  {name}: {', '.join(cell(name, key) for key in row)}" for name, row in scores.items())


def _cases(mix: Mix, entry: Entry, index: int) -> Iterator[tuple[Pixels, Pixels]]:
    """Pairs of a low image and its target, the same at every validation."""
    picture = mix.picture(entry)
    if picture.lows:
        yield from (
            (low, picture.target) for low in picture.lows[index % 2 if len(picture.lows) > 1 else 0 :: 2]
        )
        return
    photo = fit(picture.target, _PHOTO_SIDE)
    planes, rng = to_planes(photo), np.random.default_rng([index, *photo.shape])
    low, target, _ = entry.source.example(None, planes, picture.black, rng, thumbnail=False)
    yield from_planes(low, np.uint8), from_planes(target, np.uint8)
    if tone.is_well_lit(planes):
        yield photo, photo


def _is_milky(image: Pixels) -> bool:
    return tone.quantile(tone.luma(to_planes(image)), 0.01) >= _MILKY_LEVEL
