"""Several processes under `torchrun`, and gradient accumulation, against one process with the whole batch."""

import os
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest
import torch
from pictures import write_pairs
from safetensors.torch import load_file

from pydiff.training import run
from pydiff.training.config import parse_overrides
from pydiff.training.distributed import ProcessGroup
from pydiff.training.trainer import read_header

STEPS = 12


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    data = write_pairs(tmp_path_factory.mktemp("pairs"), 4)
    return [
        f"data.pairs='{data}'",
        "data.patch=[32,32]",
        "model.denoisers=[{kind='tone',widths=[16],down=[1]},{kind='detail',until=60,widths=[16],down=[1]}]",
        "model.thumbnail=32",
        # Odd sizes, so that the parts are unequal.
        "train={patches=5,thumbnails=7,precision='float32',checkpoint_every=2,warmup=100}",
        f"train.steps={STEPS}",
    ]


def train_alone(folder, settings):
    trainer = run.start(folder, "compact", parse_overrides(settings), ProcessGroup(torch.device("cpu")))
    first = weights(trainer.networks.state_dict())
    batches = trainer.batches(run.read_data(trainer.config, print))
    for _ in range(STEPS):
        trainer.update(batches)
    return first, weights(trainer.networks.state_dict())


def weights(state, prefix=""):
    return torch.cat([state[key].flatten() for key in sorted(state) if key.startswith(prefix)])


@pytest.fixture(scope="module")
def difference(tmp_path_factory, settings):
    """How far some weights are from one process's, as a share of how far training moved those."""
    first, last = train_alone(tmp_path_factory.mktemp("alone"), settings)
    return lambda other: float((other - last).norm() / (first - last).norm())


def torchrun(*arguments):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = f"--nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port} -m pydiff train --device cpu"
    line = [sys.executable, "-m", "torch.distributed.run", *launch.split(), *map(str, arguments)]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
    return subprocess.Popen(line, env=environment, stderr=subprocess.PIPE, text=True)


def test_accumulation_equals_the_whole_batch(tmp_path, settings, difference):
    assert difference(train_alone(tmp_path, [*settings, "train.accumulate=3"])[1]) < 0.01
    assert difference(train_alone(tmp_path, [*settings, "train.patches=4"])[1]) > 0.05


def test_two_processes_equal_one_and_resume_after_a_kill(tmp_path, settings, difference):
    checkpoint = tmp_path / run.CHECKPOINT

    def saved_step():
        return read_header(checkpoint)["progress"]["step"] if checkpoint.exists() else 0

    with torchrun("-o", tmp_path, *(f"--set={one}" for one in [*settings, "train.accumulate=2"])) as first:
        while not saved_step():
            assert first.poll() is None, first.stderr.read()
            time.sleep(0.01)
        for worker in psutil.Process(first.pid).children():
            worker.send_signal(signal.SIGKILL)
        first.communicate(timeout=60)
    assert 0 < saved_step() < STEPS

    with torchrun("-o", tmp_path, "--resume") as second:
        messages = second.communicate(timeout=120)[1]
    assert second.returncode == 0, messages
    assert messages.count("to train on") == messages.count("2 processes") == 1
    assert (tmp_path / "spec.json").exists()
    assert difference(weights(load_file(checkpoint), "networks/")) < 0.01
