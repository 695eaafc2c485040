"""The server's routes: `/api` for scripts, `/page` for the page's previews, and the page's own files."""

import mimetypes
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from pydiff import __version__
from pydiff.batch.run import photo_looks
from pydiff.errors import InputError, PyDiffError, describe
from pydiff.inference.enhancer import Enhancer
from pydiff.inference.keywords import CONTROLS, DECLARED
from pydiff.inference.looks import Look
from pydiff.media.formats import BY_SUFFIX
from pydiff.media.images import decode_photo
from pydiff.media.light import edit_photo
from pydiff.media.samples import Pixels
from pydiff.video.formats import VIDEO_SUFFIXES, is_video
from pydiff.web import previews, responses
from pydiff.web.guards import Admission, Limits, SameOrigin, read_upload
from pydiff.web.pool import RequestHooks, RequestPool
from pydiff.web.query import FileQuery, LooksQuery, Query, ViewQuery
from pydiff.web.results import enhanced_file

_VIDEO_ADVICE = "videos are enhanced on the command line, with `pydiff enhance`"

mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which browsers will not run


def create_app(models: Mapping[str, Enhancer], limits: Limits, hosts: Collection[str] = ()) -> FastAPI:
    """Return the application.

    A request chooses among `models` by name, and gets the first by default. `hosts` are the names, beyond
    `localhost` and its own address, by which clients may call the server.
    """
    app = FastAPI(
        openapi_url=None,  # and so no documentation pages, which load from a CDN
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(Admission, limits)
    app.add_middleware(SameOrigin, hosts)
    pool = RequestPool()

    def parse[AnyQuery: Query](request: Request, kind: type[AnyQuery]) -> AnyQuery:
        try:
            query = kind.parse(dict(request.query_params), "the query")
        except InputError as error:
            raise HTTPException(400, str(error)) from None
        if query.model not in (None, *models):
            raise HTTPException(400, f"no model '{query.model}'; choose from {', '.join(models)}")
        return query

    def model_of(query: Query) -> Enhancer:
        return models[query.model or next(iter(models))]

    def editor(query: Query, hooks: RequestHooks) -> Callable[[Pixels], Pixels]:
        return partial(model_of(query).run, options=query.options, hooks=hooks)

    async def work[Result](
        request: Request, query: Query, hooks: RequestHooks, task: Callable[[bytes], Result]
    ) -> Result:
        """Run `task` on the uploaded file, and turn its errors into replies that name the file."""
        try:
            if is_video(Path(query.name)):
                raise InputError(_VIDEO_ADVICE)
            data = await read_upload(request, limits, query.label)
            return await pool.run(request, query.ticket, hooks, partial(task, data))
        except (PyDiffError, MemoryError) as error:
            cause = describe(error).removeprefix(f"{query.label}: ")
            status = 413 if isinstance(error, MemoryError) else 422
            raise HTTPException(status, f"{query.label}: {cause}") from None
        except ClientDisconnect:
            raise HTTPException(499, "the client has left") from None

    @app.get("/api/info")
    async def info() -> dict[str, object]:
        declared = {name: DECLARED[name][1] for name in CONTROLS}
        controls = {
            name: {"default": option.default, "min": option.low, "max": option.high, "help": option.help}
            for name, option in declared.items()
        }
        return {
            "version": __version__,
            "models": list(models),
            "suffixes": list(BY_SUFFIX),
            "video_suffixes": VIDEO_SUFFIXES,
            "controls": controls,
        }

    @app.get("/api/progress")
    async def progress(ticket: str) -> dict[str, float | None]:
        return {"done": pool.share_done(ticket) if ticket else None}

    @app.post("/api/enhance")
    async def enhance(request: Request) -> Response:
        query, hooks = parse(request, FileQuery), RequestHooks()
        task = partial(enhanced_file, query=query, edit=editor(query, hooks))
        return responses.attachment(await work(request, query, hooks, task))

    @app.post("/api/looks")
    async def looks(request: Request) -> JSONResponse:
        query = parse(request, LooksQuery)

        def choose(data: bytes) -> list[Look]:
            photo = decode_photo(data, query.label)
            return photo_looks(model_of(query), photo, query.count, **query.options.model_dump())

        return JSONResponse({"looks": await work(request, query, RequestHooks(), choose)})

    @app.post("/page/open")
    async def open_(request: Request) -> Response:
        query = parse(request, Query)
        task = partial(previews.open_photo, name=query.label)
        return responses.form(await work(request, query, RequestHooks(), task))

    @app.post("/page/view")
    async def view(request: Request) -> Response:
        query, hooks = parse(request, ViewQuery), RequestHooks()
        task = partial(previews.view_photo, query=query, edit=editor(query, hooks))
        return responses.form(await work(request, query, hooks, task))

    @app.post("/page/steps")
    async def steps(request: Request) -> Response:
        query, recorder = parse(request, Query), previews.StepRecorder()
        edit = editor(query, recorder)
        await work(request, query, recorder, lambda data: edit_photo(decode_photo(data, query.label), edit))
        return responses.form(recorder.parts)

    static = Path(__file__).parent / "static"
    app.mount("/static", StaticFiles(directory=static))
    app.get("/")(lambda: FileResponse(static / "index.html"))
    return app
