"""The test sets of the paper's Tables 1 to 3, found in the data sets as they unpack."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydiff.errors import InputError
from pydiff.media.pairs import Pair, find_pairs, find_splits


@dataclass(frozen=True)
class PaperTable:
    """One of the paper's comparisons."""

    data: str
    """The data set's name, for messages."""
    splits: tuple[str, ...]
    """Glob patterns for the ends of the paths of its paired folders."""
    size: int
    """The number of test pairs."""
    published: dict[str, float]
    """The authors' figures for their own weights, under the keys of `scores.score`."""


def _published(psnr: float, ssim: float, lpips: float) -> dict[str, float]:
    return {"gt_mean_psnr": psnr, "gt_mean_paper_ssim": ssim, "gt_mean_paper_lpips_alex": lpips}


TABLES = {
    1: PaperTable("LOL", ("eval15",), 15, _published(27.09, 0.93, 0.10)),
    2: PaperTable("LOL-v2 Real", ("Real*/Train", "Real*/Test"), 100, _published(24.01, 0.876, 0.23)),
    3: PaperTable("LOL-v2 Synthetic", ("Syn*/Test",), 100, _published(19.60, 0.878, 0.22)),
}


def table_pairs(number: int, folder: Path, lol: Path | None = None) -> list[Pair]:
    """Return the test pairs of Table `number`. `folder` is the paired folder itself, or one above it.

    Table 2 takes the lowest-numbered pairs of LOL-v2 Real whose numbers are not in LOL's training set, so
    it needs LOL too: in `lol`, or else in `folder`.
    """
    table = TABLES[number]
    pairs = [pair for split in table.splits for pair in _split_pairs(folder, split, table.data)]
    if number == 2:
        trained_on = set(map(_number, _split_pairs(lol or folder, "our485", "LOL (see --lol)")))
        pairs = sorted((pair for pair in pairs if _number(pair) not in trained_on), key=_number)[: table.size]
    if (found := len({pair.name for pair in pairs})) != table.size:
        raise InputError(f"Table {number} has {table.size} pairs of {table.data}, but {folder} gives {found}")
    return pairs


def _split_pairs(folder: Path, pattern: str, data: str) -> list[Pair]:
    splits = [
        split for split in find_splits(folder) if Path(str(split.absolute()).lower()).match(pattern.lower())
    ]
    if len(splits) != 1:
        found = ", ".join(map(str, splits)) or "none"
        raise InputError(f"{folder}: expected one paired folder {pattern} of {data}, found {found}")
    return find_pairs(splits[0])


def _number(pair: Pair) -> int:
    digits = re.search(r"\d+$", pair.low.stem)
    if digits is None:
        raise InputError(f"{pair.low}: Table 2 selects by image number, and this name ends in none")
    return int(digits[0])
