"""The processes that train together: those that `torchrun` started, or this one alone."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import distributed

from pydiff.backends.torch_backend import choose_device


@dataclass(frozen=True)
class ProcessGroup:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def is_main(self) -> bool:
        """Whether this is rank 0, which alone validates, reports and writes."""
        return self.rank == 0

    def all_sum(self, values: Sequence[float]) -> list[float]:
        """The sums over all processes, each of which must call this."""
        if self.size == 1:
            return list(values)
        sums = torch.tensor(values, dtype=torch.float32, device=self.device)
        distributed.all_reduce(sums)
        return sums.tolist()


@contextmanager
def join_process_group(device_name: str) -> Iterator[ProcessGroup]:
    """Under `torchrun`, a GPU that is named without its number is the one of this process's local rank."""
    device = choose_device(device_name)
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield ProcessGroup(device)
        return
    if device.type == "cuda":
        device = choose_device(f"cuda:{os.environ['LOCAL_RANK'] if device.index is None else device.index}")
        torch.cuda.set_device(device)
    distributed.init_process_group(distributed.get_default_backend_for_device(device))
    try:
        yield ProcessGroup(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
