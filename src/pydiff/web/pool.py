"""Running a request's work off the event loop, with progress, and stopping it when its client leaves."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import Request
from starlette.requests import ClientDisconnect

from pydiff.inference.hooks import Hooks


class RequestHooks(Hooks):
    """Records how far one request's enhancement has come, and stops it at the next tile once `abandoned`."""

    def __init__(self) -> None:
        self.shares: list[float] = []  # tiles report from several threads, and appending needs no lock
        self.abandoned = False

    def progress(self, share: float) -> None:
        if self.abandoned:
            raise ClientDisconnect
        self.shares.append(share)


class RequestPool:
    """The threads on which photos are decoded, enhanced and encoded."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "pydiff-web")  # two, so a preview need not wait for a download
        self._tickets: dict[str, RequestHooks] = {}

    def share_done(self, ticket: str) -> float | None:
        """Return the progress, from 0 to 1, of the request with this ticket, or `None` if there is none."""
        hooks = self._tickets.get(ticket)
        return min(sum(hooks.shares), 1) if hooks else None

    async def run[Result](
        self, request: Request, ticket: str, hooks: RequestHooks, task: Callable[[], Result]
    ) -> Result:
        """Return the result of `task`, which reports to `hooks`, or raise `ClientDisconnect`.

        The request's body must have been read, since its next message is taken for a disconnection.
        """
        job = self._threads.submit(task)
        result = asyncio.wrap_future(job)
        disconnection: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
        self._tickets[ticket] = hooks
        try:
            await asyncio.wait([result, disconnection], return_when=asyncio.FIRST_COMPLETED)
        finally:
            hooks.abandoned = True
            job.cancel()
            disconnection.cancel()
            self._tickets.pop(ticket, None)
        if job.cancelled():
            raise ClientDisconnect
        try:
            return await result  # work that has begun counts towards the queue's limit until it stops
        finally:
            del job, result  # with an error they would form a cycle, and keep the upload in memory
