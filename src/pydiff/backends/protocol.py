"""What inference asks of a back end."""

from typing import Protocol

from pydiff.diffusion.resize import Floats


class Backend(Protocol):
    """Runs a model's networks, by name, on float32 arrays."""

    @property
    def workers(self) -> int:
        """How many calls are worth making at once."""

    @property
    def batch(self) -> int:
        """How many tiles are worth passing in one call."""

    def __contains__(self, name: str) -> bool:
        """Whether it has a network of this name. A model's folder may lack the graphs for whole octaves."""

    def __call__(self, name: str, *inputs: Floats) -> Floats:
        """Run the named network on a batch."""
