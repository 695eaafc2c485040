"""The routes."""

import mimetypes
import re
import secrets
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from pydiff import __version__
from pydiff.errors import InputError, PyDiffError, describe
from pydiff.inference.enhancer import Enhancer
from pydiff.media.formats import BY_SUFFIX
from pydiff.media.samples import Pixels
from pydiff.web.guards import Admission, Limits, SameOrigin, read_upload
from pydiff.web.previews import Parts, Steps, open_photo, view_photo
from pydiff.web.query import FileQuery, Query, ViewQuery
from pydiff.web.results import enhanced_file
from pydiff.web.workers import Progress, Result, Workers

Asked = TypeVar("Asked", bound=Query)

mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which browsers will not run


def _attachment(name: str, data: bytes) -> Response:
    plain = re.sub(r"[^\w. -]", "_", name, flags=re.ASCII)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    format = BY_SUFFIX[Path(name).suffix.lower()]
    return Response(data, 200, {"Content-Disposition": disposition}, f"image/{format.name.lower()}")


def _form(parts: Parts) -> Response:
    """Several files in one reply, as a browser's `Response.formData` reads them."""
    boundary, pieces = secrets.token_hex(), []
    for name, data in parts:
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"; filename="{name}"\r\n\r\n'
        pieces += [head.encode(), data, b"\r\n"]
    body = b"".join([*pieces, f"--{boundary}--\r\n".encode()])
    return Response(body, media_type=f"multipart/form-data; boundary={boundary}")


def create_app(models: Mapping[str, Enhancer], limits: Limits, hosts: Collection[str] = ()) -> FastAPI:
    """Requests choose among `models`, the first by default, and may call the server by one of `hosts`."""
    app = FastAPI(
        openapi_url=None,  # and so no documentation pages, which load from a CDN
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(Admission, limits)
    app.add_middleware(SameOrigin, hosts)
    workers = Workers()

    def parse(request: Request, kind: type[Asked]) -> Asked:
        try:
            query = kind.parse(dict(request.query_params), "the query")
        except InputError as error:
            raise HTTPException(400, str(error)) from None
        if query.model not in (None, *models):
            raise HTTPException(400, f"no model '{query.model}'; choose from {', '.join(models)}")
        return query

    def editor(query: Query, hooks: Progress) -> Callable[[Pixels], Pixels]:
        return partial(models[query.model or next(iter(models))].run, options=query.options, hooks=hooks)

    async def work(
        request: Request, query: Query, hooks: Progress, task: Callable[[bytes], Result]
    ) -> Result:
        try:
            data = await read_upload(request, limits, query.label)
            return await workers.run(request, query.ticket, hooks, partial(task, data))
        except (PyDiffError, MemoryError) as error:
            cause = describe(error).removeprefix(f"{query.label}: ")
            status = 413 if isinstance(error, MemoryError) else 422
            raise HTTPException(status, f"{query.label}: {cause}") from None
        except ClientDisconnect:
            raise HTTPException(499, "the client has left") from None

    @app.get("/api/info")
    async def info() -> dict[str, object]:
        return {"version": __version__, "models": list(models), "suffixes": list(BY_SUFFIX)}

    @app.get("/api/progress")
    async def progress(ticket: str) -> dict[str, float | None]:
        return {"done": workers.share_done(ticket) if ticket else None}

    @app.post("/api/enhance")
    async def enhance(request: Request) -> Response:
        query, hooks = parse(request, FileQuery), Progress()
        task = partial(enhanced_file, query=query, edit=editor(query, hooks))
        return _attachment(*await work(request, query, hooks, task))

    @app.post("/page/open")
    async def open_(request: Request) -> Response:
        query = parse(request, Query)
        return _form(await work(request, query, Progress(), partial(open_photo, name=query.label)))

    @app.post("/page/view")
    async def view(request: Request) -> Response:
        query, steps = parse(request, ViewQuery), Steps()
        hooks = steps if query.steps else Progress()
        parts = await work(request, query, hooks, partial(view_photo, query=query, edit=editor(query, hooks)))
        return _form(parts + steps.parts)

    static = Path(__file__).parent / "static"
    app.mount("/static", StaticFiles(directory=static))
    app.get("/")(lambda: FileResponse(static / "index.html"))
    return app
