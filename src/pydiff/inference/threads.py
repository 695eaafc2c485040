"""Sharing one picture's tiles among threads."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache


def run_in_parallel[Item](work: Callable[[Item], None], items: Sequence[Item], workers: int) -> None:
    """Call `work` on each item, on up to `workers` threads, of which the calling thread is one.

    With one worker the items are taken in order. The first error stops all threads, and is raised here.
    """
    waiting = deque(items)
    helpers = [_pool(os.getpid()).submit(_drain, work, waiting) for _ in range(min(workers, len(items)) - 1)]
    try:
        _drain(work, waiting)
    finally:
        for helper in helpers:
            if not helper.cancel():
                helper.result()


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """The pool is kept, since a new thread takes milliseconds to warm up. A forked process gets its own."""
    return ThreadPoolExecutor(thread_name_prefix="tiles")


def _drain[Item](work: Callable[[Item], None], waiting: deque[Item]) -> None:
    try:
        while True:
            try:
                item = waiting.popleft()
            except IndexError:
                return
            work(item)
    finally:
        waiting.clear()
