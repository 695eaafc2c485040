"""How a caller watches one enhancement."""

from pydiff.diffusion.resize import Floats
from pydiff.diffusion.schedule import Step


class Hooks:
    """Is told how an enhancement goes, and cannot change its result. Override the methods that you need."""

    def step(self, step: Step, clean: Floats) -> None:
        """Receive the clean estimate, 3×H×W in [-1, 1], of every step but the last."""

    def progress(self, share: float) -> None:
        """Learn, on any thread, that a further `share` of the work is done. Raising stops the work."""
