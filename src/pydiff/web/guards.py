"""The checks that every request passes: its origin, the length of the queue, and the upload's size."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_CHUNK_BYTES = 1 << 20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Limits:
    """What bounds the server's memory."""

    upload: int = 200 * 10**6
    """The most bytes in one request."""
    requests: int = 8
    """The most photos held at once: arriving, waiting, being enhanced or leaving."""
    stall: float = 30
    """Seconds after which a client that neither sends nor reads is dropped."""


class SameOrigin:
    """Keeps other sites from using the server through the user's browser."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = {*_LOOPBACK, *(host.lower() for host in hosts)}

    def _refusal(self, scope: Scope) -> str | None:
        """Return why a request is refused, or `None` if it is not."""
        headers = Headers(scope=scope)
        host, name = headers.get("host", ""), None
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname
        # DNS rebinding points a site's own name at this machine, so only known names are accepted.
        if name not in self._hosts and name != scope["server"][0]:
            return f"the Host '{host}' is not this server's; `pydiff serve --allow-host NAME` adds a name"
        if (origin := headers.get("origin")) not in (None, f"http://{host}", f"https://{host}"):
            return f"the Origin '{origin}' is another site's"
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope)
        app = JSONResponse({"detail": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_policy)


class Admission:
    """Limits the uploads in flight. Each holds a slot from its first byte to the last of its reply."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._slots = asyncio.Semaphore(limits.requests)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_in_chunks(message: Message) -> None:
            """Sent whole, an unread reply would stay in the transport's buffer after its slot is freed."""
            if not (body := message.get("body")):
                return await send(message)
            for start in range(0, len(body), _CHUNK_BYTES):
                chunk = {**message, "body": body[start : start + _CHUNK_BYTES], "more_body": True}
                await asyncio.wait_for(send(chunk), self._limits.stall)
            return await send({**message, "body": b""})

        if scope["method"] != "POST":
            await self._app(scope, receive, send)
        elif self._slots.locked():
            detail = f"the server is busy: its queue of {self._limits.requests} is full; try again shortly"
            await JSONResponse({"detail": detail}, 503, {"Retry-After": "1"})(scope, receive, send)
        else:
            async with self._slots:
                with suppress(TimeoutError):
                    await self._app(scope, receive, send_in_chunks)


async def read_upload(request: Request, limits: Limits, name: str) -> bytes:
    """Return the request's body, which is never written to disk. `name` is the file's, for errors."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise HTTPException(415, "send the photo itself, not a form: curl --data-binary @photo.jpg")
    declared, size, chunks = int(request.headers.get("content-length", 0)), 0, list[bytes]()
    stream = request.stream()
    while max(declared, size) <= limits.upload:
        try:
            async with asyncio.timeout(limits.stall):
                chunk = await anext(stream)
        except StopAsyncIteration:
            return b"".join(chunks)
        except TimeoutError:
            raise HTTPException(408, f"the upload stalled for {limits.stall:g} s") from None
        chunks.append(chunk)
        size += len(chunk)
    raise HTTPException(
        413, f"{name}: larger than the limit of {limits.upload / 10**6:g} MB; see `pydiff serve --max-upload`"
    )
