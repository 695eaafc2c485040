"""All of a run's sources together: checked before training starts, split by scene, cached, and drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from pydiff.data.pictures import Item, Picture, signature
from pydiff.data.sources import Source
from pydiff.diffusion.resize import Floats
from pydiff.errors import InputError
from pydiff.media.pairs import Pair, read_names, select

_SAME_SCENE = 0.9  # correlation of two signatures


@dataclass(frozen=True, eq=False)
class Entry:
    """One scene of one source."""

    source: Source
    item: Item
    small: Picture
    """A copy to cut thumbnails from, which is always in memory."""


@dataclass(frozen=True)
class Split:
    """One source's scenes."""

    source: Source
    training: list[Entry]
    validation: list[Entry]
    chances: Floats
    """For each training scene, the chance that it or one before it is drawn."""

    @property
    def name(self) -> str:
        return self.source.name or self.source.folder.name


class Mix:
    """Reads every file once, so that each bad one is named before training starts.

    `small_side` is the longer side of the copies for thumbnails, and `cache_bytes` the room for full-size
    pictures. `held_out` serves the sources that do not say themselves what to validate on.
    """

    def __init__(
        self,
        sources: Sequence[Source],
        held_out: float | Path,
        small_side: int,
        cache_bytes: float,
        report: Callable[[str], None],
    ) -> None:
        if not sources:
            raise InputError("No training data: give a folder with --data, --brackets or --photos")
        self._cache: dict[Item, Picture] = {}
        self._room = self._cache_bytes = cache_bytes
        faults: list[str] = []
        found = [self._read(source, small_side, faults, report) for source in sources]
        if faults:
            raise InputError("\n".join(["The training data has faults:", *faults]))

        signatures = [np.stack([signature(entry.small.target) for entry in entries]) for entries in found]
        held = [
            _choose(entries, looks, held_out if source.validation is None else source.validation)
            for source, entries, looks in zip(sources, found, signatures, strict=True)
        ]
        reserved = np.concatenate([looks[indices] for looks, indices in zip(signatures, held, strict=True)])
        owners = np.repeat(np.arange(len(held)), [len(indices) for indices in held])
        self.splits: list[Split] = []
        for number, (source, entries, looks) in enumerate(zip(sources, found, signatures, strict=True)):
            # Data sets borrow from each other, so a scene that one holds out may be in another.
            usable = (looks @ reserved[owners != number].T <= _SAME_SCENE).all(1)
            usable[held[number]] = False
            training = [entry for entry, kept in zip(entries, usable, strict=True) if kept]
            copies = source.for_thumbnails([entry.small for entry in training])
            training = [replace(entry, small=small) for entry, small in zip(training, copies, strict=True)]
            chances = np.cumsum([source.frequency(entry.small) for entry in training], dtype=np.float32)
            validation = [entries[index] for index in held[number]]
            self.splits.append(Split(source, training, validation, chances / chances[-1:]))
        if not any(split.training for split in self.splits):
            raise InputError("Every scene is held out for validation, which leaves none to train on")

    def __getstate__(self) -> dict[str, Any]:
        """A loader's worker fills a cache of its own."""
        return vars(self) | {"_cache": {}, "_room": self._cache_bytes}

    def draw(self, rng: np.random.Generator, thumbnail: bool) -> Entry:
        """Return a random training scene, for a `thumbnail` or for a patch."""
        weights = np.array([_weight(split.source, thumbnail) * bool(split.training) for split in self.splits])
        if not weights.any():
            raise InputError(f"No source has a weight above 0 for {'thumbnails' if thumbnail else 'patches'}")
        split = self.splits[rng.choice(len(weights), p=weights / weights.sum())]
        return split.training[np.searchsorted(split.chances, rng.random())]

    def picture(self, entry: Entry) -> Picture:
        """Return the scene at full size."""
        picture = self._cache.get(entry.item) or self._load(entry.source, entry.item)
        if picture is None:
            raise InputError(f"{entry.item.files[0]} has changed since training began")
        return picture

    def _load(self, source: Source, item: Item) -> Picture | None:
        picture = source.load(item)
        if picture and _weight(source, thumbnail=False) and picture.nbytes <= self._room:
            self._cache[item] = picture
            self._room -= picture.nbytes
        return picture

    def _read(
        self, source: Source, side: int, faults: list[str], report: Callable[[str], None]
    ) -> list[Entry]:
        items, entries, known = source.find(), [], len(faults)
        for item in items:
            try:
                if picture := self._load(source, item):
                    entries.append(Entry(source, item, picture.reduced(side)))
            except InputError as error:
                faults.append(str(error))
        if len(faults) == known and len(entries) < len(items):
            message = f"{source.folder}: {len(items) - len(entries)} of {len(items)} {source.useless}"
            report(f"Left out of {message}") if entries else faults.append(message)
        return entries


def _weight(source: Source, thumbnail: bool) -> float:
    return source.weight if thumbnail or source.patch_weight is None else source.patch_weight


def _choose(entries: Sequence[Entry], signatures: Floats, held_out: float | Path) -> list[int]:
    if not isinstance(held_out, Path):
        return hold_out_scenes(signatures, held_out)
    named = [Pair(entry.item.name, entry.item.files[0], entry.item.files[-1]) for entry in entries]
    chosen = set(select(named, read_names(held_out)))
    return [index for index, pair in enumerate(named) if pair in chosen]


def hold_out_scenes(signatures: Floats, share: float) -> list[int]:
    """Return the indices of whole scenes that make up about `share` of the pictures, but never all of them.

    Data sets shoot one scene several times, so a split by picture would validate on what was trained on.
    """
    held: set[int] = set()
    wanted = share * len(signatures)
    most = min(max(2 * wanted, 1), len(signatures) - 1)
    for first in np.random.default_rng(0).permutation(len(signatures)).tolist():
        if len(held) >= wanted:
            break
        scene, added = {first}, {first}
        while added and len(held | scene) <= most:
            alike = (signatures @ signatures[list(added)].T > _SAME_SCENE).any(1)
            added = set(np.flatnonzero(alike).tolist()) - scene
            scene |= added
        if len(held | scene) <= most:
            held |= scene
    return sorted(held)
