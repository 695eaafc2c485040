"""Who may ask, and how much: the checks that every request passes."""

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
_PIECE = 1 << 20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Limits:
    upload: int = 200 * 10**6
    """Bytes in one request."""
    requests: int = 8
    """Photos held at once: arriving, waiting, being enhanced or leaving."""
    stall: float = 30
    """Seconds for which a silent client keeps its place."""


class SameOrigin:
    """Keeps other sites from using the server through the user's browser."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = {*_LOOPBACK, *(host.lower() for host in hosts)}

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, name = headers.get("host", ""), None
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname
        # A site can point its own name at this machine, but cannot make that name our address.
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

        objection = self._objection(scope)
        app = JSONResponse({"detail": objection}, 403) if objection else self._app
        await app(scope, receive, send_with_policy)


class Admission:
    """Bounds memory: an upload has one of a few places, from its first byte to its reply's last."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._places = asyncio.Semaphore(limits.requests)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_in_pieces(message: Message) -> None:
            """Handed over whole, an unread reply would sit in the socket's buffer and hold no place."""
            if not (body := message.get("body")):
                return await send(message)
            for start in range(0, len(body), _PIECE):
                piece = {**message, "body": body[start : start + _PIECE], "more_body": True}
                await asyncio.wait_for(send(piece), self._limits.stall)
            return await send({**message, "body": b""})

        if scope["method"] != "POST":
            await self._app(scope, receive, send)
        elif self._places.locked():
            detail = f"the server is busy: its queue of {self._limits.requests} is full; try again shortly"
            await JSONResponse({"detail": detail}, 503, {"Retry-After": "1"})(scope, receive, send)
        else:
            async with self._places:
                with suppress(TimeoutError):
                    await self._app(scope, receive, send_in_pieces)


async def read_upload(request: Request, limits: Limits, name: str) -> bytes:
    """The request's body, which never touches the disk."""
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
