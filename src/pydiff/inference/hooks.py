"""Where a caller may watch one enhancement, or steady its whole-picture decisions."""

from pydiff.diffusion.condition import Scene
from pydiff.diffusion.resize import Floats
from pydiff.diffusion.schedule import Step


class Hooks:
    """Does nothing. Override what you need. Images are 3×H×W in [-1, 1]."""

    overlap = 1
    """How many pictures share the cores. Fewer tiles are then cut, whose margins would be wasted work."""

    def scene(self, scene: Scene) -> Scene:
        """The scene to use in place of the measured one."""
        return scene

    def vector(self, step: Step, vector: Floats) -> Floats:
        """The corrector's vector to use in place of the measured one."""
        return vector

    def step(self, step: Step, clean: Floats) -> None:
        """Sees the estimate of every step but the last."""

    def progress(self, share: float) -> None:
        """Is told, from any thread, that a further `share` of the work is done. Raising stops the work."""
