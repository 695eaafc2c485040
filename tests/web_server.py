"""A real server on loopback, and a model that a test can hold up."""

import io
import threading
import time
from contextlib import contextmanager

import httpx
from pictures import dark_photo
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from pydiff.web.app import create_app
from pydiff.web.guards import Limits
from pydiff.web.server import Server, listen, url_of


@contextmanager
def serving(models, hosts=(), port=0, **limits):
    """Yields a client for the server."""
    server = Server(create_app(models, Limits(**limits), hosts))
    with listen("127.0.0.1", port) as listener:
        url = url_of(listener)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join(10)


class Held:
    """A model that reports a quarter of its work and then, while `free` is not set, waits."""

    def __init__(self, enhancer):
        self.enhancer, self.free, self.running = enhancer, threading.Event(), []

    def run(self, pixels, options, hooks):
        self.running.append(hooks)
        try:
            hooks.progress(0.25)
            until(lambda: hooks.progress(0) or self.free.is_set())
            return self.enhancer.run(pixels, options, hooks)
        finally:
            self.running.remove(hooks)

    def looks(self, *arguments, **options):
        return self.enhancer.looks(*arguments, **options)


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def encoded(pixels, format="PNG", **settings):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format, **settings)
    return file.getvalue()


def hdr_png(height, width):
    """A dark photo whose cICP chunk says BT.2020 and PQ."""
    chunks = PngInfo()
    chunks.add(b"cICP", bytes([9, 16, 0, 1]))
    return encoded(dark_photo(height, width, gain=0.35), pnginfo=chunks)
