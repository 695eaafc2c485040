"""A training run in its folder: start or resume, validate, log, checkpoint, and end in a model."""

import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import numpy as np
from torch.utils.tensorboard import SummaryWriter

from pydiff.backends.torch_backend import TorchBackend
from pydiff.errors import InputError
from pydiff.evaluation.metrics import gt_mean, psnr, ssim
from pydiff.inference.options import Options
from pydiff.inference.pipeline import enhance_pixels
from pydiff.inference.windows import thinned
from pydiff.media.pairs import Pair, read_pair
from pydiff.media.samples import to_float
from pydiff.store.folder import SPEC, find_model
from pydiff.store.weights import load_networks, save_model
from pydiff.training.config import make_config, read_values
from pydiff.training.sources import Sources
from pydiff.training.team import Team
from pydiff.training.trainer import NonFiniteError, Trainer, read_header

CHECKPOINT = "checkpoint.safetensors"

_LOG_EVERY = 20
_PICTURES = 4


def start(
    folder: Path, source: str, overrides: dict[str, Any], team: Team, init: str | None = None
) -> Trainer:
    """A new run from a preset or a TOML file. `init` brings a model's networks and weights."""
    if (folder / CHECKPOINT).exists() or (folder / SPEC).exists():
        raise InputError(f"{folder} already holds a run or a model. Use --resume, or another folder")
    model = None if init is None else load_networks(find_model(init))
    values = read_values(source, None if model is None else model.spec.model_dump(mode="json"))
    trainer = Trainer(make_config(values, overrides, source), team)
    if model is not None:
        trainer.start_from(model)
    return trainer


def resume(folder: Path, overrides: dict[str, Any], team: Team) -> Trainer:
    """The run in `folder`, with its own config. `overrides` may extend its budget or move its data."""
    path = folder / CHECKPOINT
    if not path.is_file():
        raise InputError(f"Nothing to resume: {path} does not exist")
    saved = read_header(path)["config"]
    before, config = make_config(saved, {}, path), make_config(saved, overrides, path)
    if config.model != before.model or config.train.optimizer != before.train.optimizer:
        raise InputError(
            "A resumed run keeps its model and optimizer. To change them, start a run with --init"
        )
    trainer = Trainer(config, team)
    trainer.restore(path)
    return trainer


def train(
    trainer: Trainer,
    folder: Path,
    report: Callable[[str], None] = lambda message: None,
    on_step: Callable[[dict[str, float]], None] = lambda losses: None,
) -> None:
    """Spend the budget, then make `folder` a model. Ctrl-C or SIGTERM saves a checkpoint and raises."""
    settings, progress, team = trainer.config.train, trainer.progress, trainer.team
    checkpoint, sources = folder / CHECKPOINT, Sources(trainer.config, report)
    report(
        f"Training on {len(sources.pairs)} pairs and {len(sources.photos)} photos, validating on "
        f"{len(sources.validation)} pairs; device {team.device}"
        + f", {team.size} processes"
        * (team.size > 1)
    )
    trainer.save(checkpoint)
    saved = progress.step
    writer = (
        SummaryWriter(str(folder / "logs"), purge_step=progress.step + 1) if team.leads else nullcontext()
    )
    with writer as log, _stop_requests() as stop:
        try:
            while trainer.done < 1:
                began = time.monotonic()
                losses = trainer.update(sources)
                if log and (progress.step % _LOG_EVERY == 0 or progress.step == 1):
                    for name, loss in losses.items():
                        log.add_scalar(f"loss/{name}", loss, progress.step)
                if log and progress.step % settings.validate_every == 0:
                    _validate(trainer, sources.validation, log, report)
                # All processes keep the first one's time, and stop at the same step.
                seconds, stopping = team.total([team.leads * (time.monotonic() - began), stop.is_set()])
                progress.seconds += seconds
                on_step(losses)
                if progress.step % settings.checkpoint_every == 0 or stopping:
                    trainer.save(checkpoint)
                    saved = progress.step
                if stopping:
                    report(f"Saved step {saved}. Continue with: pydiff train --resume -o {folder}")
                    raise KeyboardInterrupt
            if log and progress.step % settings.validate_every:
                _validate(trainer, sources.validation, log, report)
            trainer.save(checkpoint)
        except NonFiniteError as error:
            raise NonFiniteError(
                f"{error}. {checkpoint} keeps step {saved}; resume from it with a lower train.learning_rate"
            ) from None

    if team.leads:
        best = settings.keep == "best" and progress.best_score is not None
        save_model(trainer.best if best else trainer.averaged, folder)
        report(f"Wrote the model of step {progress.best_step if best else progress.step} to {folder}")


def _validate(
    trainer: Trainer, pairs: Sequence[Pair], log: SummaryWriter, report: Callable[[str], None]
) -> None:
    """Score the averaged weights through the same code that users run, and remember the best."""
    if not pairs:
        return
    progress, backend = trainer.progress, TorchBackend(trainer.averaged, trainer.team.device)
    rows = []
    for index, pair in enumerate(pairs):
        low, high = read_pair(pair)
        result = enhance_pixels(trainer.config.model, backend, low, Options())
        rows.append([psnr(result, high), ssim(result, high), psnr(gt_mean(result, high), high)])
        if index % max(len(pairs) // _PICTURES, 1) == 0:
            panels = [to_float(thinned(np.moveaxis(x, 2, 0), 1 << 18)) for x in (low, result, high)]
            log.add_image(f"low, result, reference/{index}", np.concatenate(panels, axis=2), progress.step)
    plain, similarity, matched = np.minimum(rows, 100).mean(0).tolist()
    for name, value in (("PSNR", plain), ("SSIM", similarity), ("GT-mean PSNR", matched)):
        log.add_scalar(f"validation/{name}", value, progress.step)
    report(f"Step {progress.step}: PSNR {plain:.2f}, SSIM {similarity:.4f}, GT-mean PSNR {matched:.2f}")
    score = (plain + matched) / 2
    if progress.best_score is None or score > progress.best_score:
        progress.best_score, progress.best_step = score, progress.step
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
