"""Driving the page in headless Chromium, as a user would."""

import base64
import io
import shutil
import zipfile
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DESKTOP = {"viewport": {"width": 900, "height": 640}}
PHONE = {"viewport": {"width": 340, "height": 640}, "has_touch": True, "is_mobile": True}

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs the browser `chromium` on PATH")
expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser,
    ):
        yield browser


@contextmanager
def visiting(page, client):
    """Loads the page afresh. It must throw nothing, and ask nothing of any other server."""
    url = str(client.base_url)
    page.goto(url)
    expect(page.locator("#welcome")).to_have_js_property("inert", False)
    yield page
    assert not page.page_errors()
    assert all(request.url.removeprefix("blob:").startswith(url) for request in page.requests())
    page.evaluate("window.onbeforeunload = null")


def settle(page):
    expect(page.locator("#viewer")).to_have_attribute("aria-busy", "false")
    page.evaluate("Promise.all([before.decode(), after.decode()])")


def choose(page, files):
    """Adds files through the file dialog: paths, or contents by name."""
    if isinstance(files, dict):
        files = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    with page.expect_file_chooser() as chooser:
        page.locator("#choose:visible, #add:visible").press("Enter")
    chooser.value.set_files(files)


def upload(page, files):
    choose(page, files)
    settle(page)


def drop(page, *paths):
    """Drags files or folders from the disk onto the page."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 100, "y": 300, "data": data})


def pixels_of(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB"))


def on_screen(page):
    box = {key: int(value + 0.5) for key, value in page.locator("#frame").bounding_box().items()}
    return pixels_of(page.screenshot(clip=box))


def preview(page):
    """The pixels of the picture right of the divider, at their own size."""
    settle(page)
    url = page.evaluate("""() => {
        const canvas = Object.assign(document.createElement("canvas"), {
            width: after.naturalWidth, height: after.naturalHeight});
        canvas.getContext("2d").drawImage(after, 0, 0);
        return canvas.toDataURL();
    }""")
    return pixels_of(base64.b64decode(url.partition(",")[2]))


def saved(download):
    """The contents, by name, of what reached the disk: one photo, or those in an archive."""
    if not download.suggested_filename.endswith(".zip"):
        return {download.suggested_filename: download.path().read_bytes()}
    with zipfile.ZipFile(download.path()) as archive:  # reading checks each file's CRC
        assert len(set(archive.namelist())) == len(archive.namelist())
        return {name: archive.read(name) for name in archive.namelist()}


def download(page, button="Download full size"):
    with page.expect_download() as event:
        page.get_by_role("button", name=button).click()
    return saved(event.value)
