"""Starting the server: its socket and its models."""

import socket
from collections.abc import Sequence

import uvicorn
from fastapi import FastAPI

from pydiff.errors import InputError
from pydiff.runtime.enhancer import Enhancer, load
from pydiff.runtime.folder import find_model, shipped_models


def listen(host: str, port: int) -> socket.socket:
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
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def load_models(given: Sequence[str], device: str) -> dict[str, Enhancer]:
    """The given models and then the shipped ones, each under its folder's name."""
    models: dict[str, Enhancer] = {}
    shipped = {find_model(name).resolve(): name for name in ["default", *shipped_models()]}
    for folder in dict.fromkeys([*(find_model(model).resolve() for model in given), *shipped]):
        name = shipped.get(folder, folder.name)
        while folder not in shipped and (name in models or name in shipped.values()):
            name += "+"
        models[name] = load(folder, device)
    return models


def make_server(app: FastAPI) -> uvicorn.Server:
    """It logs no requests, since they hold file names."""
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
