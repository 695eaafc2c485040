"""A disk cache of compiled graphs. Compiling takes several times as long as enhancing a small photo."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from pydiff.media.publish import publish

_MAX_ENTRIES = 100  # about twenty models, or 50 MB
_SUFFIX = ".compiled"
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def _cache_folder() -> Path | None:
    """The folder, or None if caching is turned off by an empty `PYDIFF_CACHE`, or there is no home."""
    base = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    folder = os.path.expanduser(os.environ.get("PYDIFF_CACHE", f"{base}/pydiff"))  # noqa: PTH111 (no raising)
    return Path(folder) if folder and not folder.startswith("~") else None


def cached(inputs: Iterable[bytes], compute: Callable[[], bytes]) -> bytes:
    """Return the result of `compute`, from the cache if it was stored under the same `inputs`.

    `inputs` must be everything that the result depends on. A damaged entry is replaced, and a folder that
    cannot be written merely caches nothing.
    """
    folder = _cache_folder()
    if folder is None:
        return compute()
    key = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in inputs))
    path = folder / (key.hexdigest() + _SUFFIX)
    with suppress(OSError):
        entry = path.read_bytes()
        if entry[:_CHECKSUM_BYTES] == hashlib.sha256(entry[_CHECKSUM_BYTES:]).digest():
            return entry[_CHECKSUM_BYTES:]
    result = compute()
    with suppress(OSError):
        with publish(path, overwrite=True, mode=0o600) as temporary:
            temporary.write_bytes(hashlib.sha256(result).digest() + result)
        for old in sorted(folder.glob("*" + _SUFFIX), key=os.path.getmtime)[:-_MAX_ENTRIES]:
            old.unlink()
    return result
