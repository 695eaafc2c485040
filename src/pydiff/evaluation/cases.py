"""The images that an evaluation runs on, found from the folders that the user names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydiff.errors import InputError
from pydiff.evaluation.tables import table_pairs
from pydiff.media.pairs import find_pairs, find_splits, named_images


@dataclass(frozen=True)
class Case:
    """One test image: a dark photo, its reference, or both."""

    name: str
    low: Path | None
    reference: Path | None

    @property
    def files(self) -> list[Path]:
        """The one or two files that the case has, the dark photo first."""
        return [file for file in (self.low, self.reference) if file]


def find_cases(
    data: Path | None,
    references: Path | None,
    outputs: Sequence[Path],
    *,
    table: int | None,
    lol: Path | None,
    partial: bool,
) -> list[Case]:
    """Return the cases that the arguments of `pydiff evaluate` name, of which there is at least one.

    `partial` allows references that have no dark photo. Images inside the `outputs` folders are no cases.
    """
    if lol and table != 2:
        raise InputError("--lol serves --table 2 only")
    if table and (references or not data):
        raise InputError("--table takes the data set's folder as DATA, and no --references")
    if not data:
        if not (outputs and references):
            raise InputError(
                "Give a paired folder such as LOLdataset/eval15, a folder of dark photos, "
                "or both --outputs and --references"
            )
        return [Case(name, None, file) for name, file in named_images(references, *outputs).items()]
    if not (table or references or find_splits(data)):
        return [Case(name, file, None) for name, file in named_images(data, *outputs).items()]
    pairs = table_pairs(table, data, lol) if table else find_pairs(data, references, partial=partial)
    return [Case(pair.name, pair.low, pair.high) for pair in pairs]
