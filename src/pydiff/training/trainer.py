"""The state of a training run, one update of it, and its checkpoint."""

import copy
import json
import math
from collections import defaultdict
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from itertools import product
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import nn
from torch.nn.parallel import DistributedDataParallel

from pydiff.errors import InputError, PyDiffError
from pydiff.media.publish import publish
from pydiff.networks.model import Networks
from pydiff.store.folder import check_version
from pydiff.training.config import Config
from pydiff.training.objective import Objective
from pydiff.training.optimizer import learning_rate, make_optimizers
from pydiff.training.sources import Sources
from pydiff.training.team import Team

CHECKPOINT_VERSION = 1


class NonFiniteError(PyDiffError):
    """The loss or the weights stopped being numbers."""


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    best_score: float | None = None
    best_step: int = 0


class Trainer:
    """Every process of a team holds the same state, and takes its own part of each batch."""

    def __init__(self, config: Config, team: Team) -> None:
        self.config, self.team, device = config, team, team.device
        parts = team.size * config.train.accumulate
        if any(0 < count < parts for count in (config.train.patches, config.train.thumbnails)):
            raise InputError(
                f"A batch cannot be split into {parts} parts ({team.size} processes × train.accumulate): "
                "raise train.patches and train.thumbnails, which count all the parts together"
            )
        self.progress = Progress()
        torch.manual_seed(config.train.seed)
        self.networks = Networks(config.model).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.averaged = copy.deepcopy(self.networks).requires_grad_(False)
        self.best = copy.deepcopy(self.averaged)
        self._dtype = _precision(config.train.precision, device)
        self._optimizers = make_optimizers(self.networks, config.train, self._dtype)
        self._scaler = torch.amp.GradScaler(device.type, enabled=self._dtype == torch.float16)
        self._objective: nn.Module = Objective(self.networks, config, device, self._dtype)
        if team.size > 1:  # an update may leave out networks, or the corrector
            self._objective = DistributedDataParallel(self._objective, find_unused_parameters=True)

    @property
    def done(self) -> float:
        """The share of the step or time budget that is spent, whichever is more."""
        train, progress = self.config.train, self.progress
        return max(progress.step / train.steps, progress.seconds / 60 / (train.minutes or math.inf))

    def start_from(self, model: Networks) -> None:
        """Take the weights of each network that is built as the one in its place in `model` is."""
        ours, theirs = self.config.model, model.spec
        pairs = zip(ours.denoisers, theirs.denoisers, strict=False)
        names = [f"denoisers.{i}" for i, (a, b) in enumerate(pairs) if a.same_network(b)]
        if ours.corrector and ours.corrector == theirs.corrector:
            names.append("corrector")
        for networks, name in product(self._parts().values(), names):
            networks.get_submodule(name).load_state_dict(model.get_submodule(name).state_dict())

    def update(self, sources: Sources) -> dict[str, float]:
        """Take one step, and return its losses."""
        train, step = self.config.train, self.progress.step
        named = self._gradients(sources)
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

        with torch.no_grad():
            weight = 1 - min(train.ema, (step + 1) / (step + 10))  # a short run is not held to its start
            torch._foreach_lerp_(list(self.averaged.parameters()), list(self.networks.parameters()), weight)
        self.progress.step += 1
        return named

    def _gradients(self, sources: Sources) -> dict[str, float]:
        """Leave the whole batch's gradients on the networks, and return its losses."""
        team, passes = self.team, self.config.train.accumulate
        named: dict[str, float] = defaultdict(float)
        self.networks.train().zero_grad()
        for index in range(passes):
            with getattr(self._objective, "no_sync", nullcontext)() if index < passes - 1 else nullcontext():
                shares = self._objective(
                    sources, self.progress.step, team.rank * passes + index, team.size * passes
                )
                # DDP averages over the processes, and these shares are to be summed.
                self._scaler.scale(team.size * torch.stack(list(shares.values())).sum()).backward()
            for name, share in shares.items():
                named[name] += share.item()
        return dict(zip(named, team.total(list(named.values())), strict=True))

    def _parts(self) -> dict[str, Networks]:
        return {"networks": self.networks, "averaged": self.averaged, "best": self.best}

    def save(self, path: Path) -> None:
        """Write the checkpoint: all tensors as safetensors, the rest as JSON in its header."""
        if not self.team.leads:
            return
        states = {name: part.state_dict() for name, part in self._parts().items()}
        for index, optimizer in enumerate(self._optimizers):
            for number, state in optimizer.state_dict()["state"].items():
                states[f"optimizer{index}/{number}"] = state
        tensors = {f"{a}/{b}": x.cpu().contiguous() for a, state in states.items() for b, x in state.items()}
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise NonFiniteError(f"The weights are not finite at step {self.progress.step}")
        header = {
            "format_version": CHECKPOINT_VERSION,
            "config": self.config.model_dump(mode="json"),
            "progress": asdict(self.progress),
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
        self.progress = Progress(**header["progress"])


def read_header(path: Path) -> dict[str, Any]:
    try:
        with safe_open(path, "pt") as file:
            header = json.loads((file.metadata() or {})["pydiff"])
    except (SafetensorError, KeyError, ValueError) as error:
        raise InputError(f"{path}: not a PyDiff checkpoint ({error})") from None
    check_version(header.get("format_version"), CHECKPOINT_VERSION, path)
    return header


def _precision(name: str, device: torch.device) -> torch.dtype:
    """`auto` is mixed precision wherever the hardware has it."""
    if name != "auto":
        return getattr(torch, name)
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() else torch.float32
