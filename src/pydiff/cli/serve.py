"""`pydiff serve`."""

import sys
from typing import Annotated

import typer

from pydiff.cli import shared
from pydiff.errors import needs_extra


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8765,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 opens it to your network.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name for this server. May be repeated.")
    ] = None,
    model: Annotated[
        list[str] | None,
        typer.Option(
            "--model", "-m", metavar="NAME_OR_PATH", help="A model to offer first. May be repeated."
        ),
    ] = None,
    device: shared.Device = "cpu",
    max_upload: Annotated[int, typer.Option(min=1, metavar="MB", help="The largest file accepted.")] = 200,
    max_queue: Annotated[int, typer.Option(min=1, metavar="N", help="The most photos held at once.")] = 8,
) -> None:
    """Serve a page to try photos on, and an HTTP endpoint."""
    from ipaddress import ip_address

    with needs_extra("web", "pydiff serve"):
        from pydiff.web.app import create_app
        from pydiff.web.guards import Limits
        from pydiff.web.server import Server, listen, load_models, url_of

    with listen(host, port) as listener:
        limits = Limits(max_upload * 10**6, max_queue)
        app = create_app(load_models(model or [], device), limits, [host, *(allow_host or [])])
        if not ip_address(listener.getsockname()[0]).is_loopback:
            print("Warning: there is no password; whoever reaches this machine can use it.", file=sys.stderr)
        print(f"PyDiff is at {url_of(listener)} (Ctrl-C stops it)", flush=True)
        Server(app).run([listener])
