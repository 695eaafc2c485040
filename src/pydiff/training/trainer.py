"""The state of a training run, one update of it, and its checkpoint."""

import copy
import json
import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import nn
from torch.nn.parallel import DistributedDataParallel
from torch.optim.swa_utils import get_ema_multi_avg_fn

from pydiff.data.mix import Mix
from pydiff.errors import InputError, PyDiffError
from pydiff.media.publish import publish
from pydiff.networks.model import Networks
from pydiff.store.folder import check_version
from pydiff.training.batches import Batch, load_batches
from pydiff.training.config import Config
from pydiff.training.distributed import ProcessGroup
from pydiff.training.loss import Objective
from pydiff.training.optimizer import learning_rate, make_optimizers

CHECKPOINT_VERSION = 2


class NonFiniteError(PyDiffError):
    """The loss or the weights stopped being numbers."""


@dataclass
class RunState:
    step: int = 0
    seconds: float = 0.0
    best_score: float | None = None
    best_step: int = 0
    start_scores: dict[str, dict[str, float]] = field(default_factory=dict)
    """The validation scores of the weights that the run began with."""


class Trainer:
    """Every process of a group holds the same state, and takes its own part of each batch."""

    def __init__(self, config: Config, group: ProcessGroup) -> None:
        self.config, self.group, device = config, group, group.device
        parts = group.size * config.train.accumulate
        if any(0 < count < parts for count in (config.train.patches, config.train.thumbnails)):
            raise InputError(
                f"A batch cannot be split into {parts} parts ({group.size} processes × train.accumulate): "
                "raise train.patches and train.thumbnails, which count all the parts together"
            )
        self.state, self.restored = RunState(), False
        torch.manual_seed(config.train.seed)
        self.networks = Networks(config.model).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.averaged = copy.deepcopy(self.networks).requires_grad_(False)
        self.best = copy.deepcopy(self.averaged)
        self._dtype = _precision(config.train.precision, device)
        self._optimizers = make_optimizers(self.networks, config.train, self._dtype)
        self._scaler = torch.amp.GradScaler(device.type, enabled=self._dtype == torch.float16)
        self._objective: nn.Module = Objective(self.networks, config, device, self._dtype)
        if group.size > 1:  # an update may leave out networks, or the corrector
            self._objective = DistributedDataParallel(self._objective, find_unused_parameters=True)

    @property
    def done(self) -> float:
        """The share of the step or time budget that is spent, whichever is more."""
        train, state = self.config.train, self.state
        return max(state.step / train.steps, state.seconds / 60 / (train.minutes or math.inf))

    def start_from(self, model: Networks) -> list[str]:
        """Take the weights of each network in `model` that fits the one in its place, or can grow into it.

        Returns the names of those networks.
        """
        ours, theirs = self.config.model, model.spec
        states = {}
        for index, (new, old) in enumerate(zip(ours.denoisers, theirs.denoisers, strict=False)):
            source: nn.Module = model.denoisers[index]
            network: Any = self.networks.denoisers[index]
            if new.same_network(old):
                states[f"denoisers.{index}"] = source.state_dict()
            elif new.grows_from(old):
                states[f"denoisers.{index}"] = network.grown_state(source)
        if model.corrector and ours.corrector == theirs.corrector:
            states["corrector"] = model.corrector.state_dict()
        for networks, (name, state) in product(self._parts().values(), states.items()):
            networks.get_submodule(name).load_state_dict(state)
        return list(states)

    def set_features(self, weights: dict[str, torch.Tensor], names: list[str]) -> None:
        """Give these pretrained weights to each `MobileNet` in the named networks."""
        for networks, name in product(self._parts().values(), names):
            for extractor in networks.feature_extractors(name):
                extractor.load_state_dict(weights)

    def batches(self, mix: Mix) -> Iterator[list[Batch]]:
        """Return this process's batches for `update`, from the current step on."""
        group, passes = self.group, self.config.train.accumulate
        mine = range(group.rank * passes, (group.rank + 1) * passes)
        return load_batches(mix, self.config, self.state.step, mine, group.size * passes)

    def update(self, batches: Iterator[list[Batch]]) -> dict[str, float]:
        """Take one step on the next of `batches`, and return its losses."""
        train, step = self.config.train, self.state.step
        named = self._gradients(batches)
        if not math.isfinite(total := sum(named.values())):
            raise NonFiniteError(f"The loss is {total} at step {step + 1}")

        active = [o for o in self._optimizers if any(p.grad is not None for p in o.param_groups[0]["params"])]
        for optimizer in active:
            self._scaler.unscale_(optimizer)
        if train.clip:
            for part in [*self.networks.denoisers, *filter(None, [self.networks.corrector])]:
                torch.nn.utils.clip_grad_norm_(part.parameters(), train.clip)
        for optimizer in active:
            optimizer.param_groups[0]["lr"] = learning_rate(train, step, self.done)
            self._scaler.step(optimizer)
        self._scaler.update()

        decay = min(train.ema, (step + 1) / (step + 10))  # a short run is not held to its start
        get_ema_multi_avg_fn(decay)(list(self.averaged.parameters()), list(self.networks.parameters()), step)
        self.state.step += 1
        return named

    def _gradients(self, batches: Iterator[list[Batch]]) -> dict[str, float]:
        """Leave the whole batch's gradients on the networks, and return its losses."""
        group, passes = self.group, self.config.train.accumulate
        named: dict[str, float] = defaultdict(float)
        self.networks.train().zero_grad()
        for index in range(passes):
            with getattr(self._objective, "no_sync", nullcontext)() if index < passes - 1 else nullcontext():
                part = next(batches)
                seeds = np.random.SeedSequence([self.config.train.seed, self.state.step, group.rank, index])
                torch.manual_seed(int(seeds.generate_state(1)[0]))  # for dropout
                shares = self._objective(part)
                # DDP averages over the processes, and these shares are to be summed.
                self._scaler.scale(group.size * torch.stack(list(shares.values())).sum()).backward()
            for name, share in shares.items():
                named[name] += share.item()
        return dict(zip(named, group.all_sum(list(named.values())), strict=True))

    def _parts(self) -> dict[str, Networks]:
        return {"networks": self.networks, "averaged": self.averaged, "best": self.best}

    def save(self, path: Path) -> None:
        """Write the checkpoint: all tensors as safetensors, the rest as JSON in its header."""
        if not self.group.is_main:
            return
        states = {name: part.state_dict() for name, part in self._parts().items()}
        for index, optimizer in enumerate(self._optimizers):
            for number, state in optimizer.state_dict()["state"].items():
                states[f"optimizer{index}/{number}"] = state
        tensors = {f"{a}/{b}": x.cpu().contiguous() for a, state in states.items() for b, x in state.items()}
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise NonFiniteError(f"The weights are not finite at step {self.state.step}")
        header = {
            "format_version": CHECKPOINT_VERSION,
            "config": self.config.model_dump(mode="json"),
            "progress": asdict(self.state),
            "scaler": self._scaler.state_dict(),
        }
        with publish(path, overwrite=True) as temporary:
            temporary.write_bytes(save(tensors, {"pydiff": json.dumps(header)}))

    def restore(self, path: Path) -> None:
        header = read_header(path)
        states: dict[str, dict[str, torch.Tensor]] = defaultdict(dict)
        for key, tensor in load_file(path).items():
            owner, _, name = key.rpartition("/")
            states[owner][name] = tensor
        for name, part in self._parts().items():
            part.load_state_dict(states[name])
        for index, optimizer in enumerate(self._optimizers):
            parameters = optimizer.param_groups[0]["params"]
            state = {
                # The fused Adam walks memory, so its moments must be laid out like their parameter.
                number: {k: torch.empty_like(parameter).copy_(x) if x.ndim else x for k, x in saved.items()}
                for number, parameter in enumerate(parameters)
                if (saved := states[f"optimizer{index}/{number}"])
            }
            optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
        if header["scaler"]:
            self._scaler.load_state_dict(header["scaler"])
        self.state, self.restored = RunState(**header["progress"]), True


def read_header(path: Path) -> dict[str, Any]:
    try:
        with safe_open(path, "pt") as file:
            header = json.loads((file.metadata() or {})["pydiff"])
    except (SafetensorError, KeyError, ValueError) as error:
        raise InputError(f"{path}: not a PyDiff checkpoint ({error})") from None
    if header.get("format_version") == 1:
        return _from_version_1(header)
    check_version(header.get("format_version"), CHECKPOINT_VERSION, path)
    return header


def _from_version_1(header: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had another measure of the best weights, and no key for where in a span t is drawn."""
    header["progress"]["best_score"] = None  # so that the stored best weights are scored again
    train = header["config"]["train"]
    train["entry"] = 0.6 if train["spans"] == "all" else 0.0
    return header


def _precision(name: str, device: torch.device) -> torch.dtype:
    """`auto` is mixed precision wherever the hardware has it."""
    if name != "auto":
        return getattr(torch, name)
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() else torch.float32
