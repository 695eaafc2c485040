"""The optimisers and the learning rate."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from pydiff.training.config import TrainConfig


class Muon(torch.optim.Optimizer):
    """Nesterov momentum, orthogonalised (Jordan et al. 2024), for convolution kernels taken as matrices.

    `torch.optim.Muon` takes only matrices and always works in bfloat16, which many CPUs have to emulate.
    """

    def __init__(self, kernels: Iterable[Tensor], lr: float, weight_decay: float, dtype: torch.dtype) -> None:
        super().__init__(kernels, {"lr": lr, "weight_decay": weight_decay})
        self._dtype = dtype

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for kernel in group["params"]:
                if kernel.grad is None:
                    continue
                momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
                momentum.lerp_(kernel.grad, 0.05)
                update = _orthogonalise(kernel.grad.lerp(momentum, 0.95).flatten(1).to(self._dtype))
                kernel.mul_(1 - group["lr"] * group["weight_decay"])
                # The factor gives the update Adam's usual size, so one learning rate serves both.
                kernel.sub_(update.reshape(kernel.shape), alpha=group["lr"] * 0.2 * max(update.shape) ** 0.5)


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Five Newton–Schulz iterations, which bring every singular value near 1."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix


def make_optimizers(
    networks: nn.Module, train: TrainConfig, dtype: torch.dtype
) -> list[torch.optim.Optimizer]:
    """Adam for everything, or Muon for the inner kernels and Adam for the rest."""
    kernels: list[Tensor] = []
    others: list[Tensor] = []
    for name, parameter in networks.named_parameters():
        if not parameter.requires_grad:
            continue
        inner = parameter.ndim == 4 and parameter.shape[1] >= 16 and ".head." not in name
        (kernels if inner and train.optimizer == "muon" else others).append(parameter)
    adam = torch.optim.AdamW(
        others, train.learning_rate, train.betas, weight_decay=train.weight_decay, fused=True
    )
    dtype = dtype if dtype == torch.bfloat16 else torch.float32  # float16 has too little range
    return [adam, Muon(kernels, train.learning_rate, train.weight_decay, dtype)] if kernels else [adam]


def learning_rate(train: TrainConfig, step: int, progress: float) -> float:
    """Warm up, halve at each milestone, and fall to zero over the last `decay` of the budget."""
    rate = train.learning_rate * min((step + 1) / (train.warmup + 1), 1)
    rate *= 0.5 ** sum(step >= milestone for milestone in train.milestones)
    return rate * min((1 - progress) / train.decay, 1) if train.decay else rate
