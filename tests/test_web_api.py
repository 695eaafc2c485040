"""The server as a script meets it."""

import gc
import io
import re
import shutil
import signal
import socket
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from email import message_from_bytes
from urllib.parse import unquote

import httpx
import numpy as np
import pytest
import tifffile
from pictures import dark_photo
from PIL import Image
from sample_photos import camera_exif, scene
from web_server import Held, encoded, hdr_png, serving, until

from pydiff.media.profiles import DISPLAY_P3, make_profile
from pydiff.store.folder import find_model, shipped_models
from pydiff.web import previews
from pydiff.web.results import EnhancedFile

PHOTO = encoded(dark_photo(40, 60))
JPEG = encoded(dark_photo(40, 60), "JPEG", exif=camera_exif(6), icc_profile=make_profile(DISPLAY_P3, None))


def deep_tiff():
    file = io.BytesIO()
    tifffile.imwrite(file, scene(dtype=np.uint16))
    return file.getvalue()


@pytest.fixture(scope="module")
def client(enhancer):
    with serving({"default": enhancer}, ["Studio.test"], upload=10**6) as client:
        yield client


@pytest.fixture
def held(enhancer):
    model = Held(enhancer)
    yield model
    model.free.set()


def enhance(client, data=PHOTO, headers=None, **query):
    return client.post("/api/enhance", content=data, params=query, headers=headers)


def name_of(response):
    return unquote(response.headers["content-disposition"].partition("UTF-8''")[2])


def parts_of(response):
    head = f"Content-Type: {response.headers['content-type']}\r\n\r\n".encode()
    parts = message_from_bytes(head + response.content).get_payload()
    return {part.get_filename(): part.get_payload(decode=True) for part in parts}


@contextmanager
def raw_post(client, body, length=None):
    """A connection that has sent this much of a request, and reads only when told to."""
    with socket.create_connection(("127.0.0.1", client.base_url.port), 30) as connection:
        head = f"POST /api/enhance HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(body)}"
        connection.sendall(head.encode() + b"\r\n\r\n" + body)
        yield connection


@pytest.mark.parametrize(
    ("name", "data", "query"),
    [
        ("夜 ä [1].JPG", JPEG, {}),
        ("a.jpeg", JPEG, {"format": "jpg", "quality": 70, "strip_metadata": True, "keep_color": True}),
        ("a.jpg", JPEG, {"format": "webp", "strength": 0.6, "exposure": -0.5, "seed": 3}),
        ("alpha.jpg", encoded(scene(channels=4)), {}),
        ("deep.tiff", deep_tiff(), {}),
        ("hdr.jpg", hdr_png(40, 60), {}),
        ("a.gif", encoded(scene(), "GIF"), {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_reply_is_the_file_that_the_command_writes(
    client, command, enhancer, monkeypatch, tmp_path, name, data, query
):
    monkeypatch.setattr("pydiff.load", lambda *_: enhancer)
    (source := tmp_path / name).write_bytes(data)
    flags = [f"--{key.replace('_', '-')}={value}".removesuffix("=True") for key, value in query.items()]
    assert command("enhance", source, *flags)[0] == 0
    [written] = tmp_path.glob("*_enhanced.*")
    response = enhance(client, data, name=name, **query)
    assert (name_of(response), response.content) == (written.name, written.read_bytes())


def test_the_looks_are_those_of_the_python_interface(varied):
    with serving({"varied": varied}) as client:
        reply = client.post("/api/looks?count=3&seed=5", content=PHOTO).json()
        assert reply == {"looks": varied.looks(dark_photo(40, 60), 3, seed=5)}
        assert len(reply["looks"]) == 3
        assert client.post("/api/looks?count=9", content=PHOTO).status_code == 400


def test_without_a_name_the_format_is_the_contents(client):
    response = enhance(client, JPEG)
    assert (name_of(response), response.headers["content-type"]) == ("photo_enhanced.jpg", "image/jpeg")


def test_a_name_stays_text(client):
    response = enhance(client, name='../x\\a"; b\r\nX-Extra: é.png')
    assert "x-extra" not in response.headers
    assert name_of(response) == 'a"; b__X-Extra: é_enhanced.png'
    assert 'filename="a__ b__X-Extra_ __enhanced.png";' in response.headers["content-disposition"]


@pytest.mark.parametrize(
    ("data", "query", "status", "cause"),
    [
        (b"", {}, 422, "a.png: the file is empty"),
        (b"hello", {}, 422, "a.png: not an image"),
        (PHOTO[:900], {}, 422, "a.png: damaged, cut short"),
        (encoded(scene(channels=4)), {"format": "jpg"}, 422, "a.png: JPEG cannot hold"),
        (PHOTO, {"strength": 2}, 400, "strength must be a number from 0 to 1"),
        (PHOTO, {"exposure": "nan"}, 400, "exposure"),
        (PHOTO, {"quality": 0}, 400, "quality"),
        (PHOTO, {"format": "gif"}, 400, "cannot write the format 'gif'"),
        (PHOTO, {"steps": 2000}, 400, "unknown key 'steps'"),
        (PHOTO, {"model": str(find_model("default"))}, 400, "choose from default"),
        (bytes(10**6 + 1), {}, 413, "a.png: larger than the limit of 1 MB"),
        ([bytes(10**5)] * 11, {}, 413, "limit of 1 MB"),  # in chunks, of no declared length
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named(client, data, query, status, cause):
    response = enhance(client, data, name="a.png", **query)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_video_of_any_size_is_pointed_to_the_command(client):
    response = enhance(client, bytes(10**6 + 1), name="clip.MTS")
    assert response.status_code == 422
    assert re.match(r"clip\.MTS: .*`pydiff enhance`", response.json()["detail"])


def test_a_form_gets_the_right_curl_option(client):
    response = client.post("/api/enhance", files={"file": PHOTO})
    assert (response.status_code, "--data-binary" in response.text) == (415, True)


def test_a_declared_excess_is_refused_unread(client):
    with raw_post(client, b"", length=10**10) as connection:
        assert b" 413 " in connection.recv(100)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),
        ({"Host": "[::1]:9"}, 200),
        ({"Host": "studio.test", "Origin": "https://studio.test"}, 200),
        ({"Host": "other.test", "Origin": "http://other.test"}, 403),
        ({"Host": "localhost.other.test"}, 403),
        ({"Host": "[oops"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:9", "Origin": "http://localhost:10"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_served(client, headers, status):
    assert enhance(client, headers=headers).status_code == status
    assert client.get("/", headers=headers).status_code == status


def test_nothing_is_loaded_from_elsewhere(client):
    assert client.get("/").headers["content-security-policy"].startswith("default-src 'self';")
    assert client.get("/docs").status_code == 404


def test_twenty_clients_get_their_own_answer_or_a_503(held):
    photos = [encoded(dark_photo(40, 60, seed=seed)) for seed in range(20)]
    with serving({"held": held}, requests=5) as client, ThreadPoolExecutor(20) as pool:
        futures = [pool.submit(enhance, client, photo) for photo in photos]
        until(lambda: sum(future.done() for future in futures) == 15 and len(held.running) == 2)
        assert client.get("/").status_code == 200
        held.free.set()
        responses = [future.result() for future in futures]
        assert sorted(response.status_code for response in responses) == [200] * 5 + [503] * 15
        for photo, response in zip(photos, responses, strict=True):
            if response.is_success:
                assert response.content == enhance(client, photo).content
            else:
                assert response.headers["retry-after"] and "busy" in response.json()["detail"]


def test_progress_is_told_and_then_forgotten(held):
    with serving({"held": held}) as client, ThreadPoolExecutor(1) as pool:
        future = pool.submit(enhance, client, ticket="t")
        until(lambda: client.get("/api/progress?ticket=t").json() == {"done": 0.25})
        held.free.set()
        assert future.result().is_success
        assert client.get("/api/progress?ticket=t").json() == {"done": None}


def test_work_stops_when_its_client_leaves(held):
    with serving({"held": held}, requests=1) as client:
        with raw_post(client, PHOTO):
            until(lambda: held.running)
            [hooks] = held.running
        until(lambda: hooks.abandoned and not held.running)
        held.free.set()
        until(lambda: enhance(client).is_success)


def test_a_stalled_upload_loses_its_place(enhancer):
    with (
        serving({"default": enhancer}, requests=1, stall=0.1) as client,
        raw_post(client, b"x", 99) as stalled,
    ):
        assert b" 408 " in stalled.recv(100)
        until(lambda: enhance(client, b"").status_code == 422)


@pytest.mark.parametrize("start", [PHOTO, JPEG[:2], b"text"], ids=["good", "damaged", "unknown"])
def test_no_upload_stays_in_memory(client, start):
    data = start + bytes(900_000)
    enhance(client, data)
    gc.disable()  # it runs by the count of objects, however large they are
    tracemalloc.start()
    try:
        for _ in range(4):
            enhance(client, data)
        until(lambda: tracemalloc.get_traced_memory()[0] < 2 * len(data))
    finally:
        tracemalloc.stop()
        gc.enable()


def test_an_unread_reply_holds_its_place_until_it_stalls(monkeypatch, enhancer):
    large = EnhancedFile("a.png", "image/png", bytes(40 * 10**6))
    monkeypatch.setattr("pydiff.web.app.enhanced_file", lambda *_, **__: large)
    with serving({"default": enhancer}, requests=1, stall=1) as client, raw_post(client, b"x") as unread:
        assert b" 200 " in unread.recv(100)
        assert enhance(client, strength=2).status_code == 503
        until(lambda: enhance(client, strength=2).status_code == 400)


@pytest.mark.parametrize("data", [encoded(dark_photo(400, 600)), hdr_png(400, 600)], ids=["plain", "HDR"])
def test_a_draft_has_the_tones_of_the_full_result(client, monkeypatch, data):
    monkeypatch.setattr(previews, "_MAX_PIXELS", {"screen": 10**6, "draft": 70_000})
    parts = parts_of(client.post("/page/open", content=data))
    assert "screen" not in parts
    draft = Image.open(io.BytesIO(parts_of(client.post("/page/view", content=parts["draft"]))["after"]))
    assert draft.size == (300, 200)
    full = Image.open(io.BytesIO(parts_of(client.post("/page/view", content=data))["after"]))
    assert np.abs(np.asarray(draft.reduce(10), float) - np.asarray(full.reduce(20))).mean() < 4


def test_the_command_serves_until_interrupted(tmp_path):
    mine = shutil.copytree(find_model("default"), tmp_path / "mine")
    arguments = [sys.executable, "-m", "pydiff", "serve", "--port", "0", "--model", mine]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            [url] = re.findall(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                models = client.get("/api/info").json()["models"]
                assert (models[:2], set(models)) == (["mine", "default"], {"mine", *shipped_models()})
                assert enhance(client, model="mine").is_success
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[1]
        finally:
            process.kill()


def test_a_port_in_use_is_named(client, command):
    status, _, errors = command("serve", "--port", client.base_url.port)
    assert status == 1
    assert f"port {client.base_url.port}: Address already in use" in errors


def test_two_models_may_not_share_a_name(command, tmp_path):
    twin = shutil.copytree(find_model("default"), tmp_path / "default")
    status, _, errors = command("serve", "--port", 0, "--model", twin)
    assert (status, "two models would be called 'default'" in errors) == (1, True)
