import os

import pytest
from hypothesis import settings

import pydiff
from pydiff.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def compile_cache(tmp_path_factory):
    """Keeps the tests, and the processes that they start, out of the user's cache."""
    os.environ["PYDIFF_CACHE"] = str(tmp_path_factory.mktemp("compiled"))


@pytest.fixture(scope="session")
def enhancer():
    return pydiff.load()


@pytest.fixture
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command(capsys):
    """Runs `pydiff ARGUMENTS` in this process, and returns its exit status, stdout and stderr."""

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main([str(argument) for argument in arguments])
        return exit.value.code, *capsys.readouterr()

    return run
