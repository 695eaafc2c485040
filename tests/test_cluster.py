"""`pydiff enhance --cluster`, on a real Dask cluster of two processes bound to 127.0.0.1."""

import os
import shutil
import signal
import socket
from pathlib import Path

import dask
import pytest
from distributed import Client, LocalCluster
from pictures import dark_photo
from PIL import Image
from video_clips import clip

import pydiff
from pydiff.batch.cluster import _loaded, _on_worker
from pydiff.batch.jobs import WorkerDiedError, list_jobs
from pydiff.batch.ledger import LEDGER
from pydiff.media.publish import publish
from pydiff.store.folder import find_model
from pydiff.video.settings import VideoSettings


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": None}
    settings |= {"scheduler_kwargs": {"dashboard": False}, "local_directory": tmp_path_factory.mktemp("dask")}
    with (
        dask.config.set({"distributed.deploy.lost-worker-timeout": "10 minutes"}),  # a restart can be slow
        LocalCluster(n_workers=2, threads_per_worker=2, **settings) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in/sub").mkdir(parents=True)
    for n in range(24):
        Image.fromarray(dark_photo(60 + n, 90, seed=n)).save(f"in/{'sub/' * (n % 2)}{n}.png")


def contents(folder):
    paths = [path for path in Path(folder).rglob("*") if path.is_file() and path.name != LEDGER]
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def test_results_equal_the_local_ones_and_each_worker_loads_the_model_once(client, command):
    clip("in/clip.mp4")
    Path("in/bad.jpg").write_text("not a picture")
    shutil.copytree(find_model("fast"), "model")
    client.run(lambda: _loaded.cache_clear())
    options = ["in", "--model", "model", "--exposure", 0.5, "-o"]
    status, _, messages = command("enhance", *options, "far", "--cluster", client.scheduler.address)
    assert (status, "bad.jpg" in messages, "25 enhanced, 1 failed" in messages) == (1, True, True), messages
    command("enhance", *options, "near")
    assert contents("far") == contents("near")
    assert list(client.run(lambda: _loaded.cache_info().misses).values()) == [1, 1]


def test_a_killed_worker_loses_nothing_and_work_in_flight_is_bounded(client, monkeypatch):
    victim, done, in_flight = min(client.run(os.getpid).values()), [], []
    with publish("far/0.png") as leftover:
        pass
    Path("far/0.png").rename(leftover)  # what a kill in mid-write leaves

    def on_result(result):
        done.append(result)
        if len(done) == 3:
            os.kill(victim, signal.SIGKILL)

    with pydiff.Cluster(client.scheduler.address) as cluster:
        submit = cluster.submit

        def counted(work, job):
            in_flight.append(len(in_flight) + 1 - len(done))
            return submit(work, job)

        monkeypatch.setattr(cluster, "submit", counted)
        results = pydiff.enhance_files(
            cluster.load("fast"), "in", "far", cluster=cluster, on_result=on_result
        )
    assert [result.status for result in results] == ["enhanced"] * 24
    assert max(in_flight) == 8
    pydiff.enhance_files(pydiff.load("fast"), "in", "near")
    assert contents("far") == contents("near")


def test_a_file_that_kills_workers_fails_alone(client, monkeypatch):
    def die(job):  # as `_on_worker` does after two deaths; real ones would take seconds each
        raise WorkerDiedError

    with pydiff.Cluster(client.scheduler.address) as cluster:
        submit, submitted = cluster.submit, []

        def submit_beside_the_culprit(work, job):
            submitted.append(job)
            return submit(die if len(submitted) <= 4 or job.input.name == "0.png" else work, job)

        monkeypatch.setattr(cluster, "submit", submit_beside_the_culprit)
        results = pydiff.enhance_files(cluster.load("fast"), ["in/0.png", "in/sub"], "far", cluster=cluster)
    assert [result.status for result in results] == ["failed"] + ["enhanced"] * 12
    assert "every worker that tried it died" in results[0].message
    assert len(contents("far")) == 12


def test_a_job_is_resumed_after_a_death_and_given_up_after_two(enhancer):
    options = {"format": None, "compare": True, "overwrite": False, "skip_existing": False}
    done, half_done, deadly = list_jobs(
        [Path(f"in/{n}.png") for n in (0, 2, 4)], "far", VideoSettings(), **options
    )
    pydiff.enhance_files(enhancer, [done.input, half_done.input], "far", compare=True)
    half_done.output.unlink()
    marker = Path("far/marker")

    def attempt(job, earlier):
        marker.write_bytes(bytes(earlier))
        return _on_worker(lambda rest: rest, job, marker, repeated=False)

    assert attempt(done, 0) == done
    assert attempt(done, 1).status == "enhanced"
    assert attempt(half_done, 1).files == [half_done.output]
    with pytest.raises(WorkerDiedError):
        attempt(deadly, 2)


@pytest.mark.skipif(not Path("/proc/self/cwd").exists(), reason="needs a path that differs between processes")
@pytest.mark.parametrize("paths", [("/proc/self/cwd/in", "out"), ("in", "/proc/self/cwd/out")])
def test_a_worker_that_cannot_see_a_folder_says_so(client, command, paths):
    status, _, message = command("enhance", paths[0], "-o", paths[1], "--cluster", client.scheduler.address)
    assert status == 1
    assert "cannot see the folder /proc/self/cwd/" in message
    assert not contents("out")


def test_an_address_with_no_scheduler_is_named(command, monkeypatch):
    monkeypatch.setattr("pydiff.batch.cluster._CONNECT_SECONDS", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for address in (f"127.0.0.1:{unused.getsockname()[1]}", "carrier-pigeon://127.0.0.1:1"):
            status, _, message = command("enhance", "in", "-o", "out", "--cluster", address)
            assert (status, f"No Dask scheduler answers at '{address}'" in message) == (1, True)
