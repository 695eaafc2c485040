"""A training run in its folder: start or resume, validate, log, checkpoint, and end in a model."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch.utils.tensorboard import SummaryWriter

from pydiff.backends.torch_backend import TorchBackend
from pydiff.data.mix import Mix
from pydiff.errors import InputError
from pydiff.inference.options import Options
from pydiff.inference.pipeline import enhance_pixels
from pydiff.networks.mobilenet import from_timm
from pydiff.networks.model import Networks
from pydiff.store.folder import SPEC, find_model
from pydiff.store.weights import load_networks, save_model
from pydiff.training.config import Config, make_config, read_values
from pydiff.training.distributed import ProcessGroup
from pydiff.training.trainer import NonFiniteError, Trainer, read_header
from pydiff.training.validation import Validation, describe, validate

CHECKPOINT = "checkpoint.safetensors"

_LOGS = "logs"
_LOG_EVERY = 20  # steps; more often only makes the curves noisier
_CROP_ROOM = 1.7  # the copies for thumbnails are this much longer, so that a crop of one is seldom enlarged

Report = Callable[[str], None]


def start(
    folder: Path,
    source: str,
    overrides: dict[str, Any],
    group: ProcessGroup,
    init: str | None = None,
    report: Report = lambda message: None,
) -> Trainer:
    """Return a new run, configured by the preset or TOML file `source` and then by `overrides`.

    `init` names a model whose networks and weights the run starts from.
    """
    _check_unused(folder)
    model = None if init is None else load_networks(find_model(init))
    values = read_values(source, None if model is None else model.spec.model_dump(mode="json"))
    trainer = Trainer(make_config(values, overrides, source), group)
    taken = [] if model is None else trainer.start_from(model)
    if model is not None and not taken:
        raise InputError(f"--init {init}: none of its networks is built like one of this config's")
    new = [name for name in trainer.networks.names() if name not in taken]
    if taken and new:
        report(f"{init} has no match for {', '.join(new)}, which will be trained from scratch")
    if any(trainer.networks.feature_extractors(name) for name in new):
        trainer.set_features(_pretrained_features(trainer.config.train.features), new)
    return trainer


def resume(folder: Path, overrides: dict[str, Any], group: ProcessGroup) -> Trainer:
    """Return the run in `folder`, with its own config. `overrides` may extend its budget or move its data."""
    path = folder / CHECKPOINT
    if not path.is_file():
        raise InputError(f"Nothing to resume: {path} does not exist")
    saved = read_header(path)["config"]
    before, config = make_config(saved, {}, path), make_config(saved, overrides, path)
    if config.model != before.model or config.train.optimizer != before.train.optimizer:
        raise InputError(
            "A resumed run keeps its model and optimizer. To change them, start a run with --init"
        )
    trainer = Trainer(config, group)
    trainer.restore(path)
    return trainer


def read_data(config: Config, report: Report) -> Mix:
    """Return the config's sources, checked, split and cached."""
    data = config.data
    small_side = round(config.thumbnail * _CROP_ROOM)
    return Mix(data.all_sources(), data.validation, small_side, data.cache_gb * 2**30, report)


def train(
    trainer: Trainer,
    folder: Path,
    report: Report = lambda message: None,
    on_step: Callable[[dict[str, float]], None] = lambda losses: None,
) -> None:
    """Spend the run's budget, then write its model to `folder`. `on_step` gets each update's losses.

    Ctrl-C or SIGTERM saves a checkpoint and raises `KeyboardInterrupt`.
    """
    state, group = trainer.state, trainer.group
    mix = read_data(trainer.config, report)
    for split in mix.splits:
        counts = f"{len(split.training)} scenes to train on, {len(split.validation)} to validate on"
        report(f"{split.source.folder}: {counts}")
    report(f"Device {group.device}" + f", {group.size} processes" * (group.size > 1))
    with ExitStack() as stack:
        log = None
        if group.is_main:
            stack.enter_context(_claim(folder, is_new=not trainer.restored))
            log = stack.enter_context(SummaryWriter(str(folder / _LOGS), purge_step=state.step + 1))
        if log and any(split.validation for split in mix.splits):
            _score_start(trainer, mix)
        _run_steps(trainer, mix, folder, log, report, on_step)
        if group.is_main:
            best = trainer.config.train.keep == "best" and state.best_score is not None
            save_model(trainer.best if best else trainer.averaged, folder)
            report(f"Wrote the model of step {state.best_step if best else state.step} to {folder}")


def _run_steps(
    trainer: Trainer,
    mix: Mix,
    folder: Path,
    log: SummaryWriter | None,
    report: Report,
    on_step: Callable[[dict[str, float]], None],
) -> None:
    settings, state, group = trainer.config.train, trainer.state, trainer.group
    checkpoint, batches = folder / CHECKPOINT, trainer.batches(mix)
    with _stop_requests() as stop:
        trainer.save(checkpoint)
        saved = state.step
        try:
            while trainer.done < 1:
                began = time.monotonic()
                losses = trainer.update(batches)
                if log and (state.step % _LOG_EVERY == 0 or state.step == 1):
                    for name, loss in losses.items():
                        log.add_scalar(f"loss/{name}", loss, state.step)
                if log and state.step % settings.validate_every == 0:
                    _validate(trainer, mix, log, report)
                # All processes keep rank 0's time, and stop at the same step.
                seconds, stopping = group.all_sum([group.is_main * (time.monotonic() - began), stop.is_set()])
                state.seconds += seconds
                on_step(losses)
                if state.step % settings.checkpoint_every == 0 or stopping:
                    trainer.save(checkpoint)
                    saved = state.step
                if stopping:
                    report(f"Saved step {saved}. Continue with: pydiff train --resume -o {folder}")
                    raise KeyboardInterrupt
            if log and state.step % settings.validate_every:
                _validate(trainer, mix, log, report)
            trainer.save(checkpoint)
        except NonFiniteError as error:
            raise NonFiniteError(
                f"{error}. {checkpoint} keeps step {saved}; resume from it with a lower train.learning_rate"
            ) from None


def _check_unused(folder: Path) -> None:
    if (folder / CHECKPOINT).exists() or (folder / SPEC).exists():
        raise InputError(f"{folder} already holds a run or a model. Use --resume, or another folder")


@contextmanager
def _claim(folder: Path, is_new: bool) -> Iterator[None]:
    """Keep other runs out of `folder`. The system frees the lock if this process dies."""
    lock = FileLock(folder / _LOGS / "lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"Another run is training in {folder}. Use another folder") from None
    try:
        if is_new:  # a short run may have come and gone while this one read its data
            _check_unused(folder)
        yield
    finally:
        lock.release()


def _pretrained_features(path: Path | None) -> dict[str, torch.Tensor]:
    """MobileNet's weights from timm's checkpoint at `path`, or else the copy inside `default`."""
    if path is None:
        return load_networks(find_model("default")).feature_extractors("denoisers.0")[0].state_dict()
    try:
        return from_timm(load_file(path))
    except SafetensorError, KeyError, FileNotFoundError:
        raise InputError(
            f"train.features: {path} is not timm's mobilenetv3_small_100 as safetensors"
        ) from None


def _score(trainer: Trainer, networks: Networks, mix: Mix) -> Validation:
    backend = TorchBackend(networks, trainer.group.device)
    return validate(mix, lambda low: enhance_pixels(networks.spec, backend, low, Options()))


def _score_start(trainer: Trainer, mix: Mix) -> None:
    """Score what later weights are compared with: those of step 0, and a checkpoint's unscored best."""
    state = trainer.state
    if state.step == 0:
        state.start_scores = _score(trainer, trainer.averaged, mix).scores
    elif state.best_step and state.best_score is None:
        state.best_score = _score(trainer, trainer.best, mix).merit


def _validate(trainer: Trainer, mix: Mix, log: SummaryWriter, report: Report) -> None:
    """Score the averaged weights, log the result, and remember them if they are the best so far."""
    state, result = trainer.state, _score(trainer, trainer.averaged, mix)
    if not result.scores:
        return
    for source, row in result.scores.items():
        for name, value in row.items():
            log.add_scalar(f"validation {source}/{name}", value, state.step)
    for source, picture in result.pictures.items():
        log.add_image(f"low, result, target/{source}", picture, state.step)
    report(f"Step {state.step} (and step 0):\n{describe(result.scores, state.start_scores)}")
    if state.best_score is None or result.merit > state.best_score:
        state.best_score, state.best_step = result.merit, state.step
        trainer.best.load_state_dict(trainer.averaged.state_dict())


@contextmanager
def _stop_requests() -> Iterator[threading.Event]:
    """Turn the first Ctrl-C or SIGTERM into a flag, so that a step is never left half applied."""
    stop = threading.Event()
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()

    def handle(number: int, frame: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    previous = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
