"""The page, in headless Chromium."""

import io
import shutil

import numpy as np
import pytest
from pictures import dark_photo
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from sample_photos import camera_exif
from web_server import Held, encoded, serving, until

from pydiff.batch.run import enhance_files
from pydiff.web import previews

CHROMIUM = shutil.which("chromium")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PIXELS = dark_photo(120, 180)
PHOTO = encoded(PIXELS)

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs the browser `chromium` on PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def held(enhancer):
    return Held(enhancer)


@pytest.fixture(scope="module")
def tab(enhancer, held):
    with serving({"default": enhancer, "held": held}) as client, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser.new_page(), str(client.base_url)
        browser.close()


@pytest.fixture
def page(tab):
    """A fresh page, which must throw nothing and ask nothing of any other server."""
    page, url = tab
    page.set_viewport_size({"width": 900, "height": 640})
    page.goto(url)
    expect(page.locator("#model option")).to_have_count(2)
    yield page
    assert not page.page_errors()
    assert all(request.url.removeprefix("blob:").startswith(url) for request in page.requests())


def settle(page):
    expect(page.locator("#viewer")).to_have_attribute("aria-busy", "false")
    page.evaluate("Promise.all([before.decode(), after.decode()])")


def upload(page, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose photos").press("Enter")
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])
    settle(page)


def on_screen(page):
    box = {key: int(value + 0.5) for key, value in page.locator("#frame").bounding_box().items()}
    return np.asarray(Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB"))


def test_upload_divider_zoom_and_steps(page, enhancer, monkeypatch):
    monkeypatch.setattr(previews, "_COPIES", {"screen": 6000, "draft": 2000})
    upload(page, {"a.png": PHOTO})
    expect(page.locator("#size")).to_have_text("180 × 120")
    expect(page.locator("#after")).to_have_js_property("naturalWidth", 90)

    with page.expect_request("**/page/view*") as request:
        page.get_by_label("Exposure").fill("1")
    assert "preview" in request.value.url  # the small copy went, not the file
    settle(page)

    frame, divider = page.locator("#frame").bounding_box(), page.get_by_role("slider", name="Divider")
    divider.hover()
    page.mouse.down()
    page.mouse.move(frame["x"] + frame["width"] / 4, frame["y"] + 50)
    page.mouse.up()
    expect(divider).to_have_attribute("aria-valuenow", "25")
    divider.press("PageUp")
    expect(divider).to_have_attribute("aria-valuenow", "35")

    page.get_by_role("button", name="100%").click()
    settle(page)
    shown, rows = on_screen(page), slice(95, 118)  # below the labels and the handle's shadow
    assert np.array_equal(shown[rows, 2:58], PIXELS[rows, 2:58])
    assert np.array_equal(shown[rows, 68:178], enhancer(PIXELS, exposure=1)[rows, 68:178])

    page.locator("#steps button").first.click()
    expect(page.locator("#right-tag")).to_have_text("Step 1")
    assert not np.array_equal(on_screen(page)[rows, 68:178], shown[rows, 68:178])


def test_downloads_are_the_commands_files(page, enhancer, tmp_path):
    files = {"夜 ä.jpg": encoded(PIXELS, "JPEG", exif=camera_exif(6)), "b.png": PHOTO}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    wanted = {r.output.name: r.output.read_bytes() for r in enhance_files(enhancer, tmp_path, strength=0.9)}
    upload(page, files)
    page.get_by_label("Strength").press("PageDown")
    with page.expect_download() as single:
        page.get_by_role("button", name="Download full size").press("Enter")
    expect(page.locator("#saving")).to_be_hidden()
    with page.expect_download(lambda download: download.suggested_filename.startswith("b")) as last:
        page.get_by_role("button", name="Download all 2").click()
    assert {d.value.suggested_filename: d.value.path().read_bytes() for d in (single, last)} == wanted


def test_a_download_shows_progress_and_can_be_cancelled(page, held):
    upload(page, {"a.png": PHOTO})
    held.free.set()
    page.get_by_label("Model").select_option("held")
    settle(page)
    held.free.clear()
    page.get_by_role("button", name="Download full size").click()
    expect(page.locator("#progress")).to_have_js_property("value", 0.25)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#saving")).to_be_hidden()
    until(lambda: not held.running)
    expect(page.get_by_role("alert")).to_be_empty()


def test_drop_paste_and_a_bad_file_on_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 640})
    markup = "<img src=x onerror=alert(1)>" + "long" * 20
    give = """([kind, files]) => {
        const data = new DataTransfer();
        for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
        const type = kind === "drop" ? DragEvent : ClipboardEvent;
        document.dispatchEvent(new type(kind, {dataTransfer: data, clipboardData: data}));
    }"""
    small = list(encoded(PIXELS[:20, :30]))
    page.evaluate(give, ["paste", [["pasted.png", small]]])
    page.evaluate(give, ["drop", [[f"{markup}.jpg", [1, 2, 3]], [f"{markup}.png", small]]])
    expect(page.get_by_role("alert")).to_contain_text(f"{markup}.jpg: not an image")
    expect(page.locator("#photos span")).to_have_text(["pasted.png", f"{markup}.png"])
    expect(page.locator("#name")).to_have_text(f"{markup}.png")
    settle(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 340

    for _ in range(2):
        page.locator("#photos .remove").first.press("Enter")
    expect(page.get_by_role("button", name="Choose photos")).to_be_focused()
