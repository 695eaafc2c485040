import os
import signal

import pytest
from hypothesis import settings

import pydiff
from pydiff.cli.main import main
from pydiff.store.folder import find_model
from pydiff.store.loading import load_backend

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")
# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Tests run side by side, and torch's threads would spin while they wait for each other's cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")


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


class VariedBackend:
    """The default model, with a first network whose brightness surely depends on the noise."""

    workers = batch = 1

    def __init__(self):
        self.backend = load_backend(find_model("default"), "cpu")

    def __contains__(self, name):
        return name in self.backend

    def __call__(self, name, *inputs):
        output = self.backend(name, *inputs)
        return output + 0.2 * inputs[0][0, 0, 0, 0] if name == "denoiser0" else output


@pytest.fixture(scope="session")
def varied(enhancer):
    return pydiff.Enhancer(enhancer.spec, VariedBackend())


@pytest.fixture
def command(capsys):
    """Runs `pydiff ARGUMENTS` in this process, and returns its exit status, stdout and stderr."""

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main([str(argument) for argument in arguments])
        return exit.value.code, *capsys.readouterr()

    return run
