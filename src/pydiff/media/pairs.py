"""Dark photos matched with their well-lit references, for training and evaluation."""

import codecs
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pydiff.errors import InputError
from pydiff.media.images import is_image, read_rgb
from pydiff.media.samples import Pixels

LOW_FOLDERS = ("low", "dark", "input", "inputs", "lq", "short")
HIGH_FOLDERS = ("high", "normal", "bright", "gt", "target", "targets", "reference", "hq", "long")

# A word that tells a file's role and not its scene: low00690, 12_gt, a_enhanced.
_ROLES = "|".join((*LOW_FOLDERS, *HIGH_FOLDERS, "enhanced"))
_ROLE_WORD = re.compile(rf"^(?:{_ROLES})(?:[-_ ]+|(?=\d))|(?:[-_ ]+|(?<=\d))(?:{_ROLES})$")
_LISTED = 8


@dataclass(frozen=True)
class Pair:
    """A photo and its reference. `name` is the photo's path below its folder, with forward slashes."""

    name: str
    low: Path
    high: Path


def find_pairs(folder: Path | str, high: Path | str | None = None, *, partial: bool = False) -> list[Pair]:
    """Match the images of a data set, in natural order of their names.

    `folder` holds a low and a high folder under their usual names; or it is the low folder itself and
    `high` the other. Every image needs exactly one partner, except that `partial` allows unused references.
    """
    low_folder, high_folder = _sides(Path(folder)) if high is None else (Path(folder), Path(high))
    lows, highs = _images(low_folder, high_folder), _images(high_folder, low_folder)
    if low_folder.samefile(high_folder):
        raise InputError(f"{low_folder} is given as both the images and their references")
    pairs = _take_partners(lows, highs)
    unmatched = [(lows, high_folder)] if partial else [(lows, high_folder), (highs, low_folder)]
    problems = [f"No partner in {other} for {_listed(left.values())}" for left, other in unmatched if left]
    if problems:
        raise InputError("\n".join(problems))
    return sorted(pairs, key=lambda pair: _natural(pair.name))


def find_splits(folder: Path, depth: int = 3) -> list[Path]:
    """The paired folders at or below `folder`. LOL's lie one level down, LOL-v2's two."""
    if all(_candidates(folder)):
        return [folder]
    children = [path for path in _children(folder) if path.is_dir()] if depth else []
    return [split for child in children for split in find_splits(child, depth - 1)]


def find_outputs(pairs: Sequence[Pair], folder: Path) -> dict[str, Path]:
    """For each pair's name, the image in `folder` that was made from it. Other images are passed over."""
    wanted = {pair.name: pair.low for pair in pairs}
    found = _take_partners(wanted, _images(folder))
    if wanted:
        raise InputError(f"No output in {folder} for {_listed(wanted)}")
    return {pair.name: pair.high for pair in found}


def find_images(folder: Path) -> list[Path]:
    """The images below a folder, in the order of their names."""
    return sorted(_images(folder).values())


def read_pair(pair: Pair) -> tuple[Pixels, Pixels]:
    """Both images as H×W×3 arrays, each in the depth of its file."""
    low, high = read_rgb(pair.low), read_rgb(pair.high)
    if low.shape != high.shape:
        raise InputError(
            f"Partners must be of one size, but {pair.low} is {low.shape[1]}×{low.shape[0]} "
            f"and {pair.high} is {high.shape[1]}×{high.shape[0]}"
        )
    return low, high


def read_names(path: Path | str) -> list[str]:
    """The names in a text file, one a line."""
    try:
        data = Path(path).read_bytes()
        # Windows PowerShell's `>` writes UTF-16.
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; expected a list of image names, one a line") from error
    names = [name for line in text.splitlines() if (name := line.strip())]
    if not names:
        raise InputError(f"{path}: holds no names; expected a list of image names, one a line")
    return names


def select(pairs: Sequence[Pair], names: Iterable[str]) -> list[Pair]:
    """The named pairs, in the order of `pairs`. Names match as loosely as partners do."""
    indexes = [(key, _grouped((pair.name for pair in pairs), key)) for key in _KEYS]
    chosen, unknown = set(), []
    for name in names:
        posix = name.replace("\\", "/").removeprefix("./")
        matches = next((index[key(posix)] for key, index in indexes if key(posix) in index), [])
        if len(matches) > 1:
            raise InputError(f"The name {name} could mean any of {_listed(matches)}")
        if not matches:
            unknown.append(name)
        chosen.update(matches)
    if unknown:
        example = f" (names look like {pairs[0].name})" if pairs else ""
        raise InputError(f"No pair is named {_listed(unknown)}{example}")
    return [pair for pair in pairs if pair.name in chosen]


def _stem(name: str) -> str:
    """Without extension, letter case or the accents' encoding, which macOS changes."""
    path = PurePosixPath(unicodedata.normalize("NFC", name).casefold())
    return str(path.parent / path.stem) if is_image(Path(name)) else str(path)


def _scene(name: str) -> str:
    folder, slash, stem = _stem(name).rpartition("/")
    return folder + slash + _ROLE_WORD.sub("", stem)


# From strict to loose. A looser key sees only what the stricter ones left unmatched.
_KEYS: tuple[Callable[[str], str], ...] = (str, _stem, _scene)


def _take_partners(lows: dict[str, Path], highs: dict[str, Path]) -> list[Pair]:
    """Pair files by name and remove them from both mappings, which leaves those without a partner."""
    pairs = []
    for key in _KEYS:
        low_groups, high_groups = _grouped(lows, key), _grouped(highs, key)
        for shared in sorted(low_groups.keys() & high_groups.keys()):
            files = [lows.pop(n) for n in low_groups[shared]] + [highs.pop(n) for n in high_groups[shared]]
            if len(files) > 2:
                raise InputError(f"Cannot tell which of these files are partners: {_listed(files)}")
            pairs.append(Pair(low_groups[shared][0], *files))
    return pairs


def _grouped(names: Iterable[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for name in names:
        groups[key(name)].append(name)
    return groups


def _natural(name: str) -> list[str | int]:
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", name))]


def _listed(items: Iterable[object]) -> str:
    names = sorted(map(str, items), key=_natural)
    more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    return ", ".join(names[:_LISTED]) + more


def _children(folder: Path) -> list[Path]:
    """What a folder holds, less hidden files and the leftovers of macOS archives."""
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith((".", "__MACOSX")))
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error


def _images(folder: Path, *skipped: Path) -> dict[str, Path]:
    """The images below `folder` by relative name, leaving out the `skipped` folders."""
    found = {}
    pending, seen = [folder], {path.resolve() for path in (folder, *skipped)}
    while pending:
        for path in _children(pending.pop()):
            if not path.is_dir():
                if is_image(path):
                    found[path.relative_to(folder).as_posix()] = path
            elif path.resolve() not in seen:
                seen.add(path.resolve())
                pending.append(path)
    if not found:
        raise InputError(f"{folder}: holds no images")
    return found


def _candidates(folder: Path) -> tuple[list[Path], list[Path]]:
    children = [path for path in _children(folder) if path.is_dir()]
    return (
        [path for path in children if path.name.casefold() in LOW_FOLDERS],
        [path for path in children if path.name.casefold() in HIGH_FOLDERS],
    )


def _sides(folder: Path) -> tuple[Path, Path]:
    lows, highs = _candidates(folder)
    if len(lows) == len(highs) == 1:
        return lows[0], highs[0]
    if lows and highs:
        raise InputError(
            f"Cannot tell which two of these folders to pair; name both: {_listed(lows + highs)}"
        )
    if splits := find_splits(folder):
        raise InputError(f"{folder} holds no pairs itself. Choose one of its splits: {_listed(splits)}")
    raise InputError(
        f"{folder}: expected a folder of dark photos ({', '.join(LOW_FOLDERS)}) and one of references "
        f"({', '.join(HIGH_FOLDERS)}) inside it. For other layouts, name the two folders separately"
    )
