"""Errors whose message is meant for the user."""

from collections.abc import Iterator
from contextlib import contextmanager


class PyDiffError(Exception):
    """Something the user can mend. The command line prints the message and no traceback."""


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


def describe(error: Exception) -> str:
    """An error as one line for the user."""
    if isinstance(error, MemoryError):
        return "not enough memory"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
