"""What each result is called."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from pydiff.batch.ledger import Ledgers
from pydiff.inference.keywords import MOST_LOOKS
from pydiff.media.formats import BY_SUFFIX, PNG, TIFF, Format
from pydiff.media.photo import Header

ENHANCED, COMPARE = "_enhanced", "_compare"
_LOOKS = tuple(f"_look{number}" for number in range(2, MOST_LOOKS + 1))


def default_suffix(source: Path, header: Header) -> str:
    """Return the source's own suffix, unless its format is only read or would lose depth, alpha or HDR."""
    own = BY_SUFFIX.get(source.suffix.lower())
    choices = (own.successor or own, PNG, TIFF) if own else (PNG, TIFF)
    fitting = (
        f for f in choices if f.bits >= header.bits and f.alpha >= header.alpha and f.hdr >= header.hdr
    )
    format = next(fitting, PNG)  # none holds both floats and HDR
    return source.suffix if format is own else format.suffixes[0]


def result_suffix(source: Path, header: Header, wanted: Format | None) -> str:
    """Return the suffix for the format that was asked for, if any, spelt as the source's where they agree."""
    if wanted is None:
        return default_suffix(source, header)
    return source.suffix if source.suffix.lower() in wanted.suffixes else wanted.suffixes[0]


def name_key(path: Path) -> str:
    """Return a string that is equal for names that macOS, Windows or a memory card take for one file."""
    return unicodedata.normalize("NFC", f"{os.path.realpath(path.parent)}/{path.name}").casefold()


def _tagged(path: Path, tag: str) -> Path:
    return path.with_name(path.stem + tag + path.suffix)


def _untagged_stems(stem: str) -> list[str]:
    """The stems that could have become this one in a clash: `a_png_2`, `a_png` and `a` for `a_png_2`."""
    return [stem.rsplit("_", tags)[0] for tags in range(min(stem.count("_"), 2) + 1)]


def _distinct(
    names: Sequence[Path], is_unavailable: Callable[[Path], bool] = lambda name: False
) -> list[Path]:
    """Number each name that is unavailable or was used before, avoiding all the names that are given."""
    keys = [name_key(name) for name in names]
    taken, uses = set(keys), Counter[str]()
    results = []
    for name, key in zip(names, keys, strict=True):
        result = name
        uses[key] += 1
        if uses[key] > 1 or is_unavailable(name):
            uses[key] = max(uses[key], 2)
            while name_key(result := _tagged(name, f"_{uses[key]}")) in taken or is_unavailable(result):
                uses[key] += 1
            taken.add(name_key(result))
        results.append(result)
    return results


def _existing_variants(folders: Iterable[Path], mark: str) -> dict[str, list[Path]]:
    """The files in `folders`, shortest name first, under the key of each name that they may be a form of."""
    variants = defaultdict(list)
    for folder in folders:
        with suppress(OSError):  # most often, the folder is yet to be made
            for path in sorted(folder.iterdir(), key=lambda path: (len(path.name), path.name)):
                if path.stem.endswith(mark):
                    for stem in _untagged_stems(path.stem.removesuffix(mark)):
                        variants[name_key(folder / (stem + path.suffix))].append(path)
    return variants


def result_names(
    sources: Sequence[Path], preferred: Sequence[Path], mark: str, ledgers: Ledgers, *, resuming: bool
) -> list[Path]:
    """Return a distinct name for each source's result: its `preferred` one, with `mark` after the stem.

    A source whose result exists keeps that name, whatever other sources there are now. Where a change of
    format makes two names one, the old format joins the name: `a_png.jpg`. Other clashes are numbered.

    When `resuming`, an existing name will be taken for a finished result. So no source is given the name of
    a file that another one made, or may have made.
    """
    keys = [name_key(name) for name in preferred]
    uses = Counter(keys)
    variants = _existing_variants({name.parent for name in preferred}, mark)
    names: dict[Path, Path] = {}
    claimed: set[str] = set()
    for source, key in zip(sources, keys, strict=True):
        for path in variants.get(key, ()):
            if name_key(path) not in claimed and ledgers.is_result_of(path, source):
                names[source] = path
                claimed.add(name_key(path))
                break

    def is_unavailable(name: Path) -> bool:
        path = _tagged(name, mark)
        if name_key(path) in claimed:
            return True
        in_doubt = uses[name_key(name)] != 1
        return resuming and os.path.lexists(path) and (in_doubt or bool(ledgers.sources_of(path)))

    unnamed = {
        source: _tagged(name, "_" + source.suffix[1:])
        if name.suffix != source.suffix and uses[key] > 1
        else name
        for source, name, key in zip(sources, preferred, keys, strict=True)
        if source not in names
    }
    for source, name in zip(unnamed, _distinct(list(unnamed.values()), is_unavailable), strict=True):
        names[source] = _tagged(name, mark)
    return [names[source] for source in sources]


def comparison_names(results: Sequence[Path], mark: str) -> list[Path]:
    """Return a name for each result's before-and-after picture that is no result's name."""
    names = [path.with_name(path.stem.removesuffix(mark) + COMPARE + path.suffix) for path in results]
    return _distinct([*results, *names])[len(results) :]


def look_names(results: Sequence[Path], mark: str, count: int) -> list[tuple[Path, ...]]:
    """Return for each result, which is the first of `count` looks, names for the rest that no result has."""
    tags = _LOOKS[: count - 1]
    names = [path.with_stem(path.stem.removesuffix(mark) + tag) for path in results for tag in tags]
    distinct = iter(_distinct([*results, *names])[len(results) :] if names else ())
    return [tuple(next(distinct) for _ in tags) for _ in results]


def earlier_results(paths: Sequence[Path]) -> set[Path]:
    """Return those of `paths` that are named as the result, a look or the comparison of another one."""
    stems = {path.with_suffix("") for path in paths}
    return {
        path
        for path in paths
        if path.stem.endswith((ENHANCED, COMPARE, *_LOOKS))
        and any(path.parent / stem in stems for stem in _untagged_stems(path.stem.rpartition("_")[0]))
    }
