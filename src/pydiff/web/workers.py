"""Running a request's work off the event loop, with progress, and dropping it when its client leaves."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

from pydiff.inference.hooks import Hooks

Result = TypeVar("Result")


class Progress(Hooks):
    """Follows one enhancement, and ends it at the next tile once it is abandoned."""

    def __init__(self) -> None:
        self.shares: list[float] = []
        self.abandoned = False

    def progress(self, share: float) -> None:
        if self.abandoned:
            raise ClientDisconnect
        self.shares.append(share)


class Workers:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(2, "pydiff-web")  # so that a preview need not wait for a download
        self._tickets: dict[str, Progress] = {}

    def share_done(self, ticket: str) -> float | None:
        """How far the request with this ticket has come, or None if there is none at work."""
        hooks = self._tickets.get(ticket)
        return min(sum(hooks.shares), 1) if hooks else None

    async def run(self, request: Request, ticket: str, hooks: Progress, task: Callable[[], Result]) -> Result:
        """The result of `task`, which reports to `hooks`. The request's body must have been read."""
        job = self._pool.submit(task)
        result = asyncio.wrap_future(job)
        departure: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
        self._tickets[ticket] = hooks
        try:
            await asyncio.wait([result, departure], return_when=asyncio.FIRST_COMPLETED)
        finally:
            hooks.abandoned = True
            job.cancel()
            departure.cancel()
            self._tickets.pop(ticket, None)
        if job.cancelled():
            raise ClientDisconnect
        try:
            return await result  # work that has begun keeps its place until it stops
        finally:
            del job, result  # with an error they would form a cycle, and keep the upload in memory
