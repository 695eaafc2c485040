"""Model folders are replaced whole, checked on loading, and found on the Hugging Face Hub."""

import json
import os
import shutil
import sys
from pathlib import Path

import huggingface_hub.constants
import numpy as np
import pytest
from pictures import dark_photo

import pydiff
from pydiff.backends import compile_cache
from pydiff.store import hub
from pydiff.store.folder import SPEC, WEIGHTS, find_model, graph_files, read_spec, verify, write_model
from pydiff.store.weights import load_networks, save_model
from pydiff.web.server import load_models

STORED = Path(__file__).parent / "data/model-1-gated"  # from before there were checksums
FILES = {name: (STORED / name).read_bytes() for name in [WEIGHTS, *graph_files(STORED)]}
OTHER_FILES = {WEIGHTS: b"weights", "graphs/denoiser0.xml": b"graph", "graphs/denoiser0.bin": b"constants"}
COMMIT = "0123456789" * 4


@pytest.fixture
def folder(tmp_path):
    write_model(read_spec(STORED), FILES, tmp_path / "model")
    return tmp_path / "model"


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != SPEC]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def fail_on_call(monkeypatch, name, number, error):
    """Make call `number` of `os.NAME` raise `error`."""
    real, calls = getattr(os, name), iter(range(1, 1000))

    def failing(*arguments):
        if next(calls) == number:
            raise error
        return real(*arguments)

    monkeypatch.setattr(os, name, failing)


@pytest.mark.parametrize("name", [WEIGHTS, "graphs/denoiser1.bin", "graphs/denoiser1.xml"])
@pytest.mark.parametrize("load", [pydiff.load, load_networks])
def test_one_changed_bit_is_noticed(folder, name, load):
    (folder / name).write_bytes(FILES[name][:-1] + bytes([FILES[name][-1] ^ 1]))
    with pytest.raises(pydiff.InputError, match=f"{name} is damaged or belongs to another model"):
        load(folder)


def test_a_missing_or_foreign_graph_is_noticed(folder):
    (folder / "graphs/denoiser7.xml").write_text("another model's")
    with pytest.raises(pydiff.InputError, match=r"denoiser7\.xml is damaged or belongs"):
        pydiff.load(folder)
    (folder / "graphs/denoiser2.xml").unlink()
    with pytest.raises(pydiff.InputError, match=r"denoiser2\.xml is missing"):
        pydiff.load(folder)


def test_a_copy_through_macos_or_windows_opens(folder):
    (folder / "graphs/._denoiser0.xml").write_bytes(b"\0\5\x16\7")
    graph = folder / "graphs/denoiser0.xml"
    graph.write_bytes(graph.read_bytes().replace(b"\n", b"\r\n"))
    np.testing.assert_array_equal(pydiff.load(folder)(dark_photo()), pydiff.load(STORED)(dark_photo()))


def test_a_damaged_graph_without_a_checksum_is_named(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "model")
    (folder / "graphs/denoiser1.bin").write_bytes(b"half")
    with pytest.raises(pydiff.InputError, match=r"denoiser1\.xml: this graph is damaged"):
        pydiff.load(folder)


def test_an_interruption_while_tracing_changes_nothing(folder, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    networks = load_networks(folder)
    next(networks.parameters()).data += 1
    monkeypatch.setattr("pydiff.store.weights.trace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        save_model(networks, folder)
    assert contents(folder) == FILES


@pytest.mark.parametrize(("call", "expected"), [("fsync", FILES), ("replace", OTHER_FILES)])
@pytest.mark.parametrize("number", [1, 2, 4])
def test_an_interruption_leaves_the_old_model_or_the_new(folder, monkeypatch, call, number, expected):
    (folder / "checkpoint").write_bytes(b"kept")
    fail_on_call(monkeypatch, call, number, KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        write_model(read_spec(STORED), OTHER_FILES, folder)
    assert contents(folder) == expected | {"checkpoint": b"kept"}
    verify(folder)


def test_every_state_that_a_kill_could_leave_is_refused(tmp_path, monkeypatch):
    folder, replace, refused = shutil.copytree(STORED, tmp_path / "model"), os.replace, []

    def replace_and_verify(*paths):
        replace(*paths)
        with pytest.raises(pydiff.InputError):
            verify(folder)
        refused.append(Path(paths[1]).name)

    monkeypatch.setattr(os, "replace", replace_and_verify)
    write_model(read_spec(STORED), OTHER_FILES, folder)
    assert len(refused) == 1 + len(OTHER_FILES)
    verify(folder)


def test_the_spec_may_be_edited(folder):
    (folder / SPEC).write_text(json.dumps(json.loads((folder / SPEC).read_text()), indent=8))
    assert pydiff.load(folder).spec == read_spec(STORED)


@pytest.fixture
def hub_cache(folder, tmp_path, monkeypatch):
    """A cache that holds the model as ann/night, with the Hub's client kept off the network."""
    repository = tmp_path / "hub/models--ann--night"
    shutil.copytree(folder, repository / "snapshots" / COMMIT, copy_function=os.symlink)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(COMMIT)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(repository.parent))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    return repository


def test_a_model_from_the_hub(hub_cache):
    pinned = hub.pinned("hf:ann/night", find_model("hf:ann/night"))
    assert pinned == f"hf:ann/night@{COMMIT}"
    for name in ("hf:ann/night", pinned):
        np.testing.assert_array_equal(pydiff.load(name)(dark_photo()), pydiff.load(STORED)(dark_photo()))


def test_the_server_offers_a_hub_model_under_its_name(hub_cache):
    assert next(iter(load_models(["hf:ann/night"], "cpu"))) == "hf:ann/night"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("hf:ann/day", "hf:ann/day could not be fetched"),
        ("hf:ann/night@v2", "could not be fetched"),
        ("hf:night", "expected hf:OWNER/NAME"),
        ("hf:ann/night", "is not a PyDiff model"),
    ],
)
def test_a_bad_hub_name_is_explained(hub_cache, name, message):
    (hub_cache / "snapshots" / COMMIT / SPEC).unlink()
    with pytest.raises(pydiff.InputError, match=message):
        pydiff.load(name)


def test_the_hub_needs_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    with pytest.raises(pydiff.PyDiffError, match=r"\[hub\]"):
        pydiff.load("hf:ann/night")


def test_the_compile_cache_is_checked_and_bounded(tmp_path, monkeypatch):
    monkeypatch.setenv("PYDIFF_CACHE", str(tmp_path))
    monkeypatch.setattr(compile_cache, "_MAX_ENTRIES", 3)
    assert compile_cache.cached([b"a", b"b"], lambda: b"first") == b"first"
    assert compile_cache.cached([b"a", b"b"], lambda: b"second") == b"first"
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert compile_cache.cached([b"a", b"b"], lambda: b"third") == b"third"
    for key in (b"ab", b"c", b"d", b"e"):
        assert compile_cache.cached([key], key.upper) == key.upper()
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize("folder", ["", "a file/cache"])
def test_a_model_opens_without_a_cache(tmp_path, monkeypatch, folder):
    expected = pydiff.load(STORED)(dark_photo())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYDIFF_CACHE", folder)
    Path("a file").touch()
    np.testing.assert_array_equal(pydiff.load(STORED)(dark_photo()), expected)
    assert list(Path().iterdir()) == [Path("a file")]
