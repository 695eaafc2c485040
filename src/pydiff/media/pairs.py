"""Matching files by name: dark photos with their well-lit references, and with a method's outputs."""

import codecs
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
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
_SEPARATOR = re.compile(r"[-_ .]")
_MAX_NAMES_IN_MESSAGE = 8  # enough to show a pattern, and few enough to read


@dataclass(frozen=True)
class Pair:
    """A photo and its reference. `name` is the photo's path below its folder, with forward slashes."""

    name: str
    low: Path
    high: Path


def find_pairs(folder: Path | str, high: Path | str | None = None, *, partial: bool = False) -> list[Pair]:
    """Return the pairs of a data set, ordered by name with 9.png before 10.png.

    `folder` holds a low and a high folder under their usual names; or it is the low folder itself and
    `high` the other. Every image needs exactly one partner, except that `partial` allows unused references.
    """
    low_folder, high_folder = _sides(Path(folder)) if high is None else (Path(folder), Path(high))
    lows, highs = named_images(low_folder, high_folder), named_images(high_folder, low_folder)
    if low_folder.samefile(high_folder):
        raise InputError(f"{low_folder} is given as both the images and their references")
    pairs = _take_partners(lows, highs)
    unmatched = [(lows, high_folder)] if partial else [(lows, high_folder), (highs, low_folder)]
    problems = [f"No partner in {other} for {_listed(left.values())}" for left, other in unmatched if left]
    if problems:
        raise InputError("\n".join(problems))
    return sorted(pairs, key=lambda pair: natural_order(pair.name))


def find_splits(folder: Path, depth: int = 3) -> list[Path]:
    """Return the paired folders at most `depth` levels below `folder`. LOL-v2's lie two levels down."""
    if all(_candidates(folder)):
        return [folder]
    children = [path for path in _children(folder) if path.is_dir()] if depth else []
    return [split for child in children for split in find_splits(child, depth - 1)]


def find_outputs(inputs: Mapping[str, Path], folder: Path, required: Iterable[str]) -> dict[str, Path]:
    """Return, for the name of each input, the output that a method made from it.

    `inputs` is as `named_images` gives it, and the outputs are looked for in `folder`. It is an error if one
    of the `required` names has no output. Outputs that belong to no input are passed over.
    """
    inputs, outputs = dict(inputs), named_images(folder)
    pairs = _take_partners(inputs, outputs, [str, _stem])
    pairs += _take_tagged(inputs, outputs) + _take_partners(inputs, outputs, [_scene])
    if missing := inputs.keys() & required:
        raise InputError(f"No output in {folder} for {_listed(missing)}")
    return {pair.name: pair.high for pair in pairs}


def named_images(folder: Path, *skipped: Path) -> dict[str, Path]:
    """Return the images below `folder` under their relative names, leaving out the `skipped` subfolders."""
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
    return {name: found[name] for name in sorted(found, key=natural_order)}


def find_images(folder: Path) -> list[Path]:
    """Return the sorted paths of the images in `folder` and its subfolders. Finding none is an error."""
    return sorted(named_images(folder).values())


def read_pair(pair: Pair) -> tuple[Pixels, Pixels]:
    """Return the dark photo and its reference as H×W×3 arrays of one size, each at the depth of its file."""
    low, high = read_rgb(pair.low), read_rgb(pair.high)
    check_sizes(pair, low, high)
    return low, high


def check_sizes(pair: Pair, low: Pixels, high: Pixels) -> None:
    """Raise an error that names the files of `pair` if their pixels, `low` and `high`, differ in size."""
    if low.shape != high.shape:
        raise InputError(
            f"Partners must be of one size, but {pair.low} is {low.shape[1]}×{low.shape[0]} "
            f"and {pair.high} is {high.shape[1]}×{high.shape[0]}"
        )


def read_names(path: Path | str) -> list[str]:
    """Return the names in a text file that has one on each line. Blank lines are passed over."""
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
    """Return the pairs that `names` lists, in the order of `pairs`. See `select_names`."""
    chosen = select_names([pair.name for pair in pairs], names)
    return [pair for pair in pairs if pair.name in chosen]


def select_names(known: Sequence[str], names: Iterable[str]) -> set[str]:
    """Return those of `known` that `names` lists. Names match as loosely as partners do, and each must."""
    indexes = [(key, _grouped(known, key)) for key in _KEYS]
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
        example = f" (names look like {known[0]})" if known else ""
        raise InputError(f"No image is named {_listed(unknown)}{example}")
    return chosen


def _stem(name: str) -> str:
    """The name without its extension, its letter case or the encoding of its accents, which macOS changes."""
    path = PurePosixPath(unicodedata.normalize("NFC", name).casefold())
    return str(path.parent / path.stem) if is_image(Path(name)) else str(path)


def _scene(name: str) -> str:
    """The name's `_stem`, without a word that tells the file's role."""
    folder, slash, stem = _stem(name).rpartition("/")
    return folder + slash + _ROLE_WORD.sub("", stem)


# From strict to loose. A looser key sees only what the stricter ones left unmatched.
_KEYS: tuple[Callable[[str], str], ...] = (str, _stem, _scene)


def _take_partners(
    lows: dict[str, Path], highs: dict[str, Path], keys: Iterable[Callable[[str], str]] = _KEYS
) -> list[Pair]:
    """Pair files by name and remove them from both mappings, which leaves those without a partner."""
    pairs = []
    for key in keys:
        low_groups, high_groups = _grouped(lows, key), _grouped(highs, key)
        for shared in sorted(low_groups.keys() & high_groups.keys()):
            files = [lows.pop(n) for n in low_groups[shared]] + [highs.pop(n) for n in high_groups[shared]]
            if len(files) > 2:
                raise InputError(f"Cannot tell which of these files are partners: {_listed(files)}")
            pairs.append(Pair(low_groups[shared][0], *files))
    return pairs


def _take_tagged(inputs: dict[str, Path], outputs: dict[str, Path]) -> list[Pair]:
    """Like `_take_partners`, for outputs whose names all carry one tag, as in 1_SCI.png or SCI-1.png."""
    scenes = _grouped(inputs, _scene)
    by_tag = defaultdict[str, dict[str, str]](dict)  # tag -> input's name -> output's name
    for name in outputs:
        folder, slash, stem = _stem(name).rpartition("/")
        for cut in _SEPARATOR.finditer(stem):
            start, end = cut.span()
            for rest, tag in ((stem[:start], stem[start:]), (stem[end:], stem[:end])):
                sources = scenes.get(_scene(f"{folder}{slash}{rest}.png"), [])
                # A tag has a letter, since 1_2.png is more likely another photo than a result of 1.png.
                if len(sources) == 1 and any(map(str.isalpha, tag)):
                    by_tag[tag][sources[0]] = name
    most = max(map(len, by_tag.values()), default=0)
    best = {tag: matches for tag, matches in by_tag.items() if len(matches) == most}
    chosen = best.get("_enhanced") or next(iter(best.values()), {})  # PyDiff writes _compare beside it
    if "_enhanced" not in best and any(matches != chosen for matches in best.values()):
        examples = {outputs[min(matches.values())] for matches in best.values()}
        raise InputError(f"Give each method a folder of its own; this one mixes {_listed(examples)}")
    return [Pair(source, inputs.pop(source), outputs.pop(name)) for source, name in chosen.items()]


def _grouped(names: Iterable[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for name in names:
        groups[key(name)].append(name)
    return groups


def natural_order(name: str) -> list[str | int]:
    """A sort key that orders runs of digits by their value."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", name))]


def _listed(items: Iterable[object]) -> str:
    names = sorted(map(str, items), key=natural_order)
    hidden = len(names) - _MAX_NAMES_IN_MESSAGE
    more = f" and {hidden} more" if hidden > 0 else ""
    return ", ".join(names[:_MAX_NAMES_IN_MESSAGE]) + more


def _children(folder: Path) -> list[Path]:
    """What a folder holds, less hidden files and the leftovers of macOS archives."""
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith((".", "__MACOSX")))
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error


def _candidates(folder: Path) -> tuple[list[Path], list[Path]]:
    """The subfolders that are named like one of dark photos, and those named like one of references."""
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
