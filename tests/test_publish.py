"""The function through which every file is written."""

import errno
import os
from pathlib import Path

import pytest

from pydiff.errors import printable
from pydiff.media.formats import is_image
from pydiff.media.publish import discard_leftovers, discard_unfinished, publish


@pytest.fixture(params=["with hard links", "without"])
def path(request, tmp_path, monkeypatch):
    def unsupported(*arguments, **settings):
        raise OSError(errno.EPERM, "Operation not permitted")

    if request.param == "without":
        monkeypatch.setattr(os, "link", unsupported)
    return tmp_path / "a.png"


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


def test_a_file_is_on_the_disk_before_it_has_its_name(path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((Path(file.name), path.exists())))
    with publish(path) as temporary:
        temporary.write_text("new")
    assert synced == [(temporary, False)]
    assert contents(path.parent) == {"a.png": "new"}


def test_a_file_that_appears_meanwhile_is_kept(path):
    with pytest.raises(FileExistsError) as error, publish(path) as temporary:
        temporary.write_text("new")
        path.write_text("mine")
    assert error.value.filename == str(path)
    assert contents(path.parent) == {"a.png": "mine"}


def test_only_overwrite_replaces(path):
    path.write_text("old")
    with pytest.raises(FileExistsError), publish(path):
        pytest.fail("the work of writing was begun")
    with publish(path, overwrite=True) as temporary:
        temporary.write_text("new")
    assert contents(path.parent) == {"a.png": "new"}


def test_an_unfinished_file_is_neither_hidden_nor_a_photo_and_can_be_discarded(tmp_path):
    with pytest.raises(KeyboardInterrupt), publish(tmp_path / "a.png") as temporary:
        assert not temporary.name.startswith(".")
        assert not is_image(temporary)
        discard_unfinished()
        assert not contents(tmp_path)
        raise KeyboardInterrupt


def test_only_old_leftovers_of_the_named_files_are_discarded(tmp_path):
    def leftover(name, changed):
        with publish(tmp_path / name) as temporary:
            pass
        os.utime((tmp_path / name).rename(temporary), (changed, changed))
        return temporary

    leftover("a.png", 100)
    kept = {leftover("a.png", 300), leftover("b.png", 100)}
    discard_leftovers([tmp_path / "a.png"], older_than=200)
    assert set(tmp_path.iterdir()) == kept


def test_a_name_cannot_control_the_terminal():
    assert printable("a\x1b[2J\n\x9b\u202e\udcff.png") == r"a\x1b[2J\n\x9b\u202e\udcff.png"
    assert printable(Path("夜\u3000景 ä.png")) == "夜\u3000景 ä.png"
