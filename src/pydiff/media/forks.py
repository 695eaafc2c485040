"""Guarding native libraries whose threads do not survive a fork."""

import os

from pydiff.errors import PyDiffError

_first_users: dict[str, int] = {}


def claim_threads(library: str, purpose: str) -> None:
    """Call this before `library` runs work on its pool of threads.

    A process that is forked afterwards has the pool but none of its threads, and would wait for them for
    ever. There, this raises a `PyDiffError` that begins with `purpose`.
    """
    if _first_users.setdefault(library, os.getpid()) != os.getpid():
        raise PyDiffError(
            f"{purpose} needs the threads of {library}, which were lost when this process was forked. Start "
            "workers with multiprocessing.get_context('spawn'), or give a DataLoader "
            "multiprocessing_context='spawn'"
        )
