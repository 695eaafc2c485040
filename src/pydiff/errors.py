"""Errors whose message is meant for the user."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

# Control characters, line separators, overrides of the writing direction, and the surrogates that stand for
# a file name's undecodable bytes.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

# How the native libraries word a failed allocation. A thread that cannot start has no memory for its stack.
_OUT_OF_MEMORY = re.compile(
    r"bad.alloc|(out of|insufficient|not enough|unsufficient) memory|(failed to|unable to|can.?not|can't) "
    r"allocate|memory allocation (error|fail)|can't start new thread|error creating thread",
    re.IGNORECASE,
)


class PyDiffError(Exception):
    """A problem that the user can fix. The command line prints the message and no traceback."""


class InputError(PyDiffError, ValueError):
    """A file, array or setting that cannot be used."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the import of an optional dependency, so that its absence names the extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise PyDiffError(
            f"{purpose} needs the extra '{extra}' ({error.name} is not installed). "
            f"In PyDiff's source folder, run: pip install '.[{extra}]'"
        ) from error


@contextmanager
def memory_errors() -> Iterator[None]:
    """Wrap calls to a native library, so that its report of a failed allocation becomes a `MemoryError`."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, PyDiffError) and _OUT_OF_MEMORY.search(str(error)):
            raise MemoryError from error
        raise


def printable(text: object) -> str:
    """Return a file name or a message as one line that is safe to print.

    A character that could move a terminal's cursor or forge a line is spelt as an escape, such as `\\x1b`.
    """
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def describe(error: Exception) -> str:
    """Return an error as one line for the user."""
    if isinstance(error, MemoryError):
        return "not enough memory"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
