"""The page in headless Chromium: what it shows, and what reaches the disk."""

import base64
import re
import zipfile
import zlib

import numpy as np
import pytest
from browser import (
    DESKTOP,
    PHONE,
    choose,
    chromium,
    download,
    drop,
    needs_chromium,
    on_screen,
    pixels_of,
    preview,
    saved,
    settle,
    upload,
    visiting,
)
from pictures import dark_photo
from playwright.sync_api import expect
from sample_photos import camera_exif, scene
from web_server import Held, encoded, hdr_png, serving, until

from pydiff.batch.run import enhance_files
from pydiff.inference.keywords import CONTROLS, DECLARED
from pydiff.web import previews

PIXELS = dark_photo(120, 180)
PHOTO = encoded(PIXELS)
SMALL_PIXELS = dark_photo(32, 48)
SMALL = encoded(SMALL_PIXELS)

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def held(enhancer):
    return Held(enhancer)


@pytest.fixture(scope="module")
def client(enhancer, held, varied):
    with serving({"default": enhancer, "held": held, "varied": varied}) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(**DESKTOP)


@pytest.fixture
def page(tab, client, held):
    held.free.set()
    with visiting(tab, client):
        yield tab
    held.free.set()


def select(page, name):
    page.locator("#photos").get_by_title(name, exact=True).click()
    settle(page)


def use_model(page, name):
    page.locator("#more").evaluate("details => details.open = true")
    page.get_by_label("Model").select_option(name)
    settle(page)


def test_upload_divider_zoom_and_steps(page, enhancer, monkeypatch):
    monkeypatch.setattr(previews, "_MAX_PIXELS", {"screen": 6000, "draft": 2000})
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

    page.get_by_text("Pyramid").click()
    page.locator("#steps button").first.click()
    expect(page.locator("#right-tag")).to_have_text("Step 1")
    assert not np.array_equal(on_screen(page)[rows, 68:178], shown[rows, 68:178])

    page.get_by_label("Strength").fill("0")
    with page.expect_request("**/page/steps?model=held*"):
        use_model(page, "held")
    expect(page.locator("#steps button")).not_to_have_count(0)


def test_the_example_takes_every_control(page, client):
    page.get_by_role("button", name="Try an example").click()
    expect(page.locator("#size")).to_have_text("600 × 400")
    page.get_by_text("More", exact=True).click()
    settings = {}
    for name in CONTROLS:
        field = page.get_by_label(re.compile(f"^(no )?{name.replace('_', ' ')}$", re.IGNORECASE))
        if field.get_attribute("type") == "checkbox":
            field.click()
            settings[name] = not DECLARED[name][1].default
        else:
            field.fill("0.4")
            settings[name] = 0.4
    with page.expect_request("**/api/enhance*") as request:
        result = download(page)
    assert all(f"{name}={value}".lower() in request.value.url for name, value in settings.items())
    wanted = client.post("/api/enhance", params=settings, content=client.get("/static/example.jpg").content)
    assert result == {"example_enhanced.jpg": wanted.content}


def test_settings_belong_to_each_photo_and_downloads_are_the_commands_files(page, enhancer, tmp_path):
    files = {"夜 ä.jpg": encoded(SMALL_PIXELS, "JPEG", exif=camera_exif(6)), "b.png": SMALL}

    def written(name, **options):
        (tmp_path / name).write_bytes(files[name])
        [result] = enhance_files(enhancer, tmp_path / name, overwrite=True, **options)
        return {result.output.name: result.output.read_bytes()}

    upload(page, files)
    page.get_by_label("Strength").press("PageDown")
    assert download(page) == written("夜 ä.jpg", strength=0.9)
    select(page, "b.png")
    expect(page.get_by_label("Strength")).to_have_value("1")
    page.get_by_label("Exposure").fill("-1")
    assert download(page, "Download all") == written("夜 ä.jpg", strength=0.9) | written("b.png", exposure=-1)
    page.get_by_role("button", name="Apply to all").click()
    page.get_by_role("button", name="Reset").click()
    assert download(page, "Download all") == written("夜 ä.jpg", exposure=-1) | written("b.png")


def test_a_look_is_picked_by_its_thumbnail_and_saved(page, varied):
    upload(page, {"a.png": SMALL, "b.png": encoded(dark_photo(32, 48, gain=0.3))})
    use_model(page, "varied")
    looks, thumbnails = varied.looks(SMALL_PIXELS, 4), page.locator("#looks button")
    expect(thumbnails).to_have_text(["Default", *(f"Seed {look['seed']}" for look in looks[1:])])
    thumbnails.nth(2).click()
    wanted = varied(SMALL_PIXELS, **looks[2])
    assert not np.array_equal(wanted, varied(SMALL_PIXELS))
    assert np.array_equal(preview(page), wanted)
    assert np.array_equal(pixels_of(download(page)["a_enhanced.png"]), wanted)

    page.get_by_role("button", name="Apply to all").click()
    select(page, "b.png")
    expect(page.locator("#looks [aria-pressed=true]")).to_have_text(f"Seed {looks[2]['seed']}")
    select(page, "a.png")
    thumbnails.first.click()
    assert np.array_equal(preview(page), varied(SMALL_PIXELS))


def test_all_saves_every_photo_of_a_folder_and_names_what_it_could_not(page, enhancer, tmp_path):
    (folder := tmp_path / "trip/day 2").mkdir(parents=True)
    photos = {f"trip/{index}.png": dark_photo(16, 24, seed=index) for index in range(12)}
    photos["trip/day 2/0.png"] = photos["A.png"] = photos["trip/day 2/a.png"] = SMALL_PIXELS
    for name, pixels in photos.items():
        (tmp_path / name).write_bytes(encoded(pixels))
    for name in ("._0.png", "notes.txt", "clip.MOV"):
        (folder / name).write_text("no photo")
    drop(page, folder.parent, tmp_path / "A.png", folder / "a.png")
    expect(page.locator("#errors li")).to_have_count(1)
    expect(page.get_by_role("alert")).to_contain_text("clip.MOV: videos are enhanced on the command line")
    page.locator("#photos").get_by_title("trip/11.png").click()
    settle(page)
    (tmp_path / "trip/11.png").unlink()

    wanted = {name.replace(".png", "_enhanced.png"): pixels for name, pixels in photos.items()}
    wanted["a_2_enhanced.png"] = SMALL_PIXELS  # beside A_enhanced.png, which many disks take for one name
    del wanted["trip/11_enhanced.png"]
    archive = download(page, "Download all 16")
    assert archive.keys() == wanted.keys()
    assert all(np.array_equal(pixels_of(archive[name]), enhancer(wanted[name])) for name in wanted)
    expect(page.get_by_role("alert")).to_contain_text("11.png: cannot be read")
    expect(page.locator("#outcome")).to_contain_text("Saved 15 of 16 photos")


def test_what_a_result_leaves_out_is_said(page):
    upload(page, {"hdr.png": hdr_png(16, 24)})
    page.get_by_label("Format").select_option("JPEG")
    assert list(download(page)) == ["hdr_enhanced.jpg"]
    expect(page.get_by_role("alert")).to_have_text("hdr.png: saved, but its HDR range is left out")


def test_an_archive_may_exceed_four_gibibytes(page, tmp_path):
    size = 2**26
    tail = page.evaluate(
        """async ([size, crc32]) => {
            const { zip } = await import("./static/zip.js");
            const blob = new Blob([new Uint8Array(size)]);
            const files = Array.from({ length: 64 }, (_, index) => ({ path: `${index}`, blob, crc32: 0 }));
            const archive = zip([...files, { path: "last", blob: new Blob(["photo"]), crc32 }]);
            return new Uint8Array(await archive.slice(64 * size).arrayBuffer()).toBase64();
        }""",
        [size, zlib.crc32(b"photo")],
    )
    with (tmp_path / "sparse.zip").open("w+b") as file:  # only the part beyond 4 GiB is written
        file.seek(64 * size)
        file.write(base64.b64decode(tail))
        with zipfile.ZipFile(file) as archive:
            assert (len(archive.namelist()), archive.read("last")) == (65, b"photo")


def test_a_removed_photo_is_not_saved_and_cancelling_keeps_what_is_done(page, held):
    upload(page, dict.fromkeys(["a.png", "b.png", "c.png", "d.png"], SMALL))
    select(page, "c.png")
    use_model(page, "held")
    select(page, "b.png")
    held.free.clear()
    button = page.get_by_role("button", name="Download all")
    button.click()
    expect(page.locator("#progress")).to_have_js_property("value", 2.25 / 4)
    page.get_by_role("button", name="Cancel").click()
    expect(button).to_be_focused()
    expect(page.locator("#outcome")).to_contain_text("Cancelled after 2 of 4 photos")
    expect(page.get_by_role("alert")).to_be_empty()
    with page.expect_download() as event:
        page.get_by_role("link", name="pydiff-photos.zip").click()
    assert list(saved(event.value)) == ["a_enhanced.png", "b_enhanced.png"]

    with page.expect_download() as event:
        button.click()
        expect(page.locator("#saving-state")).to_contain_text("c.png")
        page.get_by_role("button", name="Remove").click()  # b.png, which is done
        page.locator("#photos").get_by_title("d.png").press("Delete")  # which is yet to come
        held.free.set()
    assert list(saved(event.value)) == ["a_enhanced.png", "c_enhanced.png"]


def test_a_double_click_saves_once_and_only_unsaved_work_holds_up_a_reload(page):
    def asks_before_leaving():
        return page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    upload(page, {"a.png": SMALL})
    assert asks_before_leaving()
    button = page.get_by_role("button", name="Download full size")
    page.evaluate("""() => {
        window.saves = 0;
        const click = HTMLAnchorElement.prototype.click;
        HTMLAnchorElement.prototype.click = function () { saves++; click.call(this); };
    }""")
    with page.expect_download():
        button.dblclick(delay=80)
    expect(button).to_be_enabled()
    assert (page.evaluate("saves"), asks_before_leaving()) == (1, False)
    page.get_by_label("Exposure").fill("1")
    with page.expect_event("dialog") as dialog:
        page.evaluate("setTimeout(() => location.reload())")
    dialog.value.dismiss()
    expect(page.get_by_label("Exposure")).to_have_value("1")


def test_the_page_catches_up_after_the_server_was_away(browser, enhancer):
    page, banner = browser.new_page(**DESKTOP), "The server cannot be reached"
    with serving({"default": enhancer}) as client:
        page.goto(str(client.base_url))
        upload(page, {"a.png": SMALL})
    page.get_by_label("Exposure").fill("0.5")
    expect(page.get_by_text(banner)).to_be_visible()
    page.get_by_label("Exposure").fill("1")
    page.get_by_role("button", name="Download full size").click()
    with page.expect_download() as event, serving({"default": enhancer}, port=client.base_url.port):
        expect(page.get_by_text(banner)).to_be_hidden()
        assert np.array_equal(preview(page), enhancer(SMALL_PIXELS, exposure=1))
        assert np.array_equal(pixels_of(saved(event.value)["a_enhanced.png"]), preview(page))

    choose(page, {"b.png": PHOTO})
    expect(page.get_by_text(banner)).to_be_visible()
    with serving({"default": enhancer}, port=client.base_url.port):
        assert np.array_equal(preview(page), enhancer(PIXELS))
        is_drawn = "canvas => canvas.getContext('2d').getImageData(70, 50, 1, 1).data[3] > 0"
        until(lambda: page.locator("#photos canvas").last.evaluate(is_drawn))
    expect(page.get_by_role("alert")).to_be_empty()
    page.close()


def test_bad_files_are_named_as_text_and_leave_the_selection(page):
    markup = "<img src=x onerror=alert(1)>.jpg"
    upload(page, {"a.png": SMALL, "b.png": SMALL})
    choose(page, {markup: b"123", "clip.mts": b"123"})
    expect(page.get_by_role("alert")).to_contain_text(f"{markup}: not an image")
    expect(page.get_by_role("alert")).to_contain_text("clip.mts: videos are enhanced on the command line")
    expect(page.locator("#photos span")).to_have_text(["a.png", "b.png"])
    expect(page.locator("#name")).to_have_text("a.png")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator("#messages")).to_be_hidden()

    page.evaluate(
        """bytes => {
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([new Uint8Array(bytes)], "pasted.png"));
            document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        list(SMALL),
    )
    expect(page.locator("#name")).to_have_text("pasted.png")
    for _ in range(3):
        page.get_by_role("button", name="Remove").press("Enter")
    expect(page.get_by_role("button", name="Choose photos")).to_be_focused()


def test_on_a_phone_the_picture_its_sliders_and_errors_are_in_view(browser, client):
    with browser.new_page(**PHONE) as page, visiting(page, client):
        upload(page, {"long" * 30 + ".png": SMALL, "alpha.png": encoded(scene(channels=4))})
        assert page.evaluate("document.documentElement.scrollWidth") == 340
        thumbnail = page.locator("#photos").get_by_title("alpha.png")
        box = thumbnail.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] - 10, box["y"] + 10)
        expect(thumbnail).to_have_attribute("aria-pressed", "true")

        page.get_by_label("Format").select_option("JPEG")
        page.get_by_role("button", name="Download full size").tap()
        expect(page.get_by_text("alpha.png: JPEG cannot hold")).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="Dismiss").tap()

        is_on_top = """slider => {
            const { x, y, width, height } = slider.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === slider;
        }"""
        for width, height in [(340, 640), (740, 340)]:
            page.set_viewport_size({"width": width, "height": height})
            page.locator("aside").evaluate("panel => panel.scrollTo(0, 0)")
            assert page.get_by_label("Exposure").evaluate(is_on_top)
            page.get_by_label("Denoise", exact=True).scroll_into_view_if_needed()
            assert page.get_by_label("Denoise", exact=True).evaluate(is_on_top)
            expect(page.locator("#frame")).to_be_in_viewport(ratio=1)
            assert page.locator("#frame").bounding_box()["height"] > 150
