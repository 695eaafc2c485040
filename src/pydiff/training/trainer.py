"""The state of a training run, one update of it, and its checkpoint."""

import copy
import json
import math
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save

from pydiff.errors import InputError, PyDiffError
from pydiff.media.atomic import atomic_path
from pydiff.networks.model import Networks
from pydiff.runtime.folder import check_version
from pydiff.training.batches import draw_batch
from pydiff.training.config import Config
from pydiff.training.loss import losses
from pydiff.training.optimizer import learning_rate, make_optimizers
from pydiff.training.sources import Sources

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
    """All randomness in a step is derived from the seed and the step's number, so resuming is exact."""

    def __init__(self, config: Config, device: torch.device) -> None:
        self.config, self.device = config, device
        self.progress = Progress()
        torch.manual_seed(config.train.seed)
        self.networks = Networks(config.model).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.averaged = copy.deepcopy(self.networks).requires_grad_(False)
        self.best = copy.deepcopy(self.averaged)
        self._optimizers = make_optimizers(self.networks, config.train)
        self._dtype = _precision(config.train.precision, device)
        self._scaler = torch.amp.GradScaler(device.type, enabled=self._dtype == torch.float16)

    @property
    def done(self) -> float:
        """The share of the step or time budget that is spent, whichever is more."""
        train, progress = self.config.train, self.progress
        return max(progress.step / train.steps, progress.seconds / 60 / (train.minutes or math.inf))

    def start_from(self, weights: Path) -> None:
        for networks in (self.networks, self.averaged, self.best):
            networks.load_weights(weights)

    def update(self, sources: Sources) -> dict[str, float]:
        """Take one step, and return its losses."""
        train, step = self.config.train, self.progress.step
        named = self._losses(sources)
        total = torch.stack(list(named.values())).sum()
        if not total.isfinite():
            raise NonFiniteError(f"The loss is {total.item()} at step {step + 1}")
        self.networks.zero_grad()
        self._scaler.scale(total).backward()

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
        return {name: loss.item() for name, loss in named.items()}

    def _losses(self, sources: Sources) -> dict[str, torch.Tensor]:
        config, train = self.config, self.config.train
        seeds = np.random.SeedSequence([train.seed, self.progress.step])
        torch.manual_seed(int(seeds.generate_state(1)[0]))  # dropout
        spans = config.model.spans()
        top = 1 if config.model.thumbnail else 0
        jobs = [(train.thumbnails, spans[:top], True), (train.patches, spans[top:], False)]

        named: dict[str, torch.Tensor] = {}
        self.networks.train()
        for (count, chosen, thumbnails), seed in zip(jobs, seeds.spawn(2), strict=True):
            if not count or not chosen:
                continue
            rng = np.random.default_rng(seed)
            if train.spans == "one":  # with t uniform, as in the paper; one batch has one scale
                lengths = np.array([len(span) for span in chosen])
                chosen = [chosen[rng.choice(len(chosen), p=lengths / lengths.sum())]]
            batch = draw_batch(sources, config, rng, self.device, thumbnails)
            with torch.autocast(self.device.type, self._dtype, enabled=self._dtype != torch.float32):
                for name, loss in losses(self.networks, batch, chosen, config, rng):
                    named[name] = named.get(name, 0) + loss
        return named

    def _parts(self) -> dict[str, Networks]:
        return {"networks": self.networks, "averaged": self.averaged, "best": self.best}

    def save(self, path: Path) -> None:
        """Write the checkpoint: all tensors as safetensors, the rest as JSON in its header."""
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
        with atomic_path(path) as temporary:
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
