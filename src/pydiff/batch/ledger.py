"""The ledger: a hidden file in each output folder that says which input each result was made from.

A name cannot say that. `IMG_0001.jpg` may come from a HEIC or from a JPEG, and from any memory card. A line
of the ledger holds two fingerprints, a result's and its input's. It names no file, so it stays true when
files are moved or replaced, and needs no locking.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

LEDGER = ".pydiff-results"

# A large file is sampled, so that resuming a folder of videos does not read them all. Two captures differ
# nearly everywhere, and edited metadata is at the start or the end.
_SAMPLES = 16
_SAMPLE_BYTES = 1 << 15


def fingerprint(path: Path) -> str | None:
    """Return a short hash of a file's contents, or None if it is not a file that can be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb", buffering=0) as file:
                size = file.seek(0, os.SEEK_END)
                digest = hashlib.blake2b(size.to_bytes(8), digest_size=12)
                last_start = max(size - _SAMPLE_BYTES, 0)
                for start in sorted({last_start * index // (_SAMPLES - 1) for index in range(_SAMPLES)}):
                    file.seek(start)
                    digest.update(file.read(_SAMPLE_BYTES))
            return digest.hexdigest()
    return None


def record(result: Path, source_fingerprint: str) -> None:
    """Add a finished result to its folder's ledger. If that fails, the result is merely of unknown origin."""
    with suppress(OSError), (result.parent / LEDGER).open("ab", buffering=0) as file:
        file.write(f"{fingerprint(result)} {source_fingerprint}\n".encode())


class Ledgers:
    """Answers questions from the ledgers of any folders. It reads each ledger and each result once."""

    def __init__(self) -> None:
        self._folders: dict[Path, dict[str | None, set[str]]] = {}
        self._results: dict[Path, set[str]] = {}

    def _entries(self, folder: Path) -> dict[str | None, set[str]]:
        if folder not in self._folders:
            entries = self._folders[folder] = {}
            with suppress(OSError):
                for line in (folder / LEDGER).read_text("latin-1").splitlines():
                    result, _, source = line.partition(" ")
                    entries.setdefault(result, set()).add(source)
        return self._folders[folder]

    def sources_of(self, result: Path) -> set[str]:
        """Return the fingerprints of the inputs that gave this file: none if its origin is unknown."""
        if result not in self._results:
            entries = self._entries(result.parent)
            self._results[result] = entries.get(fingerprint(result), set()) if entries else set()
        return self._results[result]

    def is_result_of(self, result: Path, source: Path) -> bool:
        """Return whether `result` is recorded as made from a file with the contents of `source`."""
        sources = self.sources_of(result)
        return bool(sources) and fingerprint(source) in sources
