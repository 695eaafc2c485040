"""What each result is called."""

import os
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pydiff.media.formats import BY_SUFFIX, PNG, TIFF, Format
from pydiff.media.photo import Header

ENHANCED, COMPARE = "_enhanced", "_compare"


def default_suffix(source: Path, header: Header) -> str:
    """The source's own suffix, unless its format is only read or would lose depth or transparency."""
    own = BY_SUFFIX.get(source.suffix.lower())
    choices = (own.successor or own, PNG, TIFF) if own else (PNG, TIFF)
    format = next(f for f in choices if f.bits >= header.bits and f.alpha >= header.alpha)
    return source.suffix if format is own else format.suffixes[0]


def result_suffix(source: Path, header: Header, wanted: Format | None) -> str:
    """The suffix for the format that was asked for, if any, spelt as the source's where they agree."""
    if wanted is None:
        return default_suffix(source, header)
    return source.suffix if source.suffix.lower() in wanted.suffixes else wanted.suffixes[0]


def _key(path: Path) -> str:
    """Equal for names that macOS, Windows or a memory card take for one file."""
    return unicodedata.normalize("NFC", f"{os.path.realpath(path.parent)}/{path.name}").casefold()


def _distinct(wishes: Sequence[Path]) -> list[Path]:
    """Number the second and later uses of a name, avoiding every name that is wished for."""
    keys = [_key(wish) for wish in wishes]
    taken, uses = set(keys), Counter[str]()
    names = []
    for wish, key in zip(wishes, keys, strict=True):
        name = wish
        uses[key] += 1
        if uses[key] > 1:
            while _key(name := _marked(wish, f"_{uses[key]}")) in taken:
                uses[key] += 1
            taken.add(_key(name))
        names.append(name)
    return names


def _marked(path: Path, mark: str) -> Path:
    return path.with_name(path.stem + mark + path.suffix)


def result_names(sources: Sequence[Path], wishes: Sequence[Path], mark: str) -> list[Path]:
    """The wishes made distinct, with `mark` after each stem.

    Where a change of format makes two names one, the old format joins the name: `a_png.jpg`.
    """
    uses = Counter(map(_key, wishes))
    wishes = [
        _marked(wish, "_" + source.suffix[1:])
        if wish.suffix != source.suffix and uses[_key(wish)] > 1
        else wish
        for source, wish in zip(sources, wishes, strict=True)
    ]
    return [_marked(name, mark) for name in _distinct(wishes)]


def comparison_names(results: Sequence[Path], mark: str) -> list[Path]:
    wishes = [path.with_name(path.stem.removesuffix(mark) + COMPARE + path.suffix) for path in results]
    return _distinct([*results, *wishes])[len(results) :]


def earlier_results(paths: Sequence[Path]) -> set[Path]:
    """Those that are named as the result of another among them."""
    stems = {path.with_suffix("") for path in paths}
    found = set()
    for path in paths:
        stem = path.stem.rpartition("_")[0]
        if path.stem.endswith((ENHANCED, COMPARE)):
            origins = (stem, stem.rsplit("_", 1)[0], stem.rsplit("_", 2)[0])  # a, a_png, a_png_2
            if any(path.parent / origin in stems for origin in origins):
                found.add(path)
    return found
