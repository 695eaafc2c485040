"""Starting the server: its socket and its models."""

import os
import signal
import socket
from collections.abc import Sequence
from pathlib import Path
from types import FrameType

import uvicorn
from fastapi import FastAPI

from pydiff.errors import InputError
from pydiff.inference.enhancer import Enhancer, load
from pydiff.store.folder import find_model, shipped_models
from pydiff.store.hub import is_hub_name


def listen(host: str, port: int) -> socket.socket:
    """Return a listening socket, or raise `InputError` with the cause. Port 0 takes any free port."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(f"cannot listen on {host}, port {port}: {cause}. See --port and --host") from None
    # Connections inherit it. Without it the end of a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def url_of(listener: socket.socket) -> str:
    """Return the address at which a browser on this machine reaches `listener`."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def load_models(given: Sequence[str], device: str) -> dict[str, Enhancer]:
    """Load the `given` models and then the shipped ones, each under its folder's name or its `hf:` name."""
    folders: dict[str, Path] = {}
    for model in [*given, "default", *shipped_models()]:
        folder = Path(os.path.normpath(find_model(model).absolute()))
        name = model if is_hub_name(model) else folder.name
        if (other := folders.setdefault(name, folder)) != folder:
            raise InputError(f"two models would be called '{name}': {other} and {folder}; rename one")
    return {name: load(folder, device) for name, folder in folders.items()}


class Server(uvicorn.Server):
    """Uvicorn without a log of requests, which hold file names, and with an immediate exit on Ctrl-C."""

    def __init__(self, app: FastAPI) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if sig == signal.SIGINT:
            os._exit(130)  # a normal exit would wait for the photos in flight, and nothing is on disk
        super().handle_exit(sig, frame)
