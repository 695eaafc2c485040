"""What a caller may set for one enhancement."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import TypedDict

from pydiff.errors import InputError

_RANGES = {
    "strength": (Real, 0, 1),
    "exposure": (Real, -5, 5),
    "tile": (Integral, 16, math.inf),
    "seed": (Integral, 0, math.inf),
    "steps": (Integral, 1, math.inf),
    "eta": (Real, 0, 1),
    "temperature": (Real, 0, 2),
}


@dataclass(frozen=True)
class Options:
    """Controls and sampler settings. `None` leaves a setting to the model."""

    strength: float = 1.0
    """0 returns the input's pixels, 1 the full result."""
    exposure: float = 0.0
    """Stops brighter (or darker) than the model's choice."""
    keep_color: bool = False
    """Brighten, but keep the scene's own tint."""
    tile: int | None = None
    """Side of a tile in pixels."""
    seed: int = 0
    """Seed of the diffusion noise."""
    steps: int | None = None
    """Number of sampler steps."""
    scales: Sequence[int] | None = None
    """Downsampling schedule, the least noisy span first, as in the paper: (1, 1, 2, 2)."""
    eta: float | None = None
    """DDIM's η."""
    temperature: float | None = None
    """Factor on every draw of noise."""
    corrector: bool = True
    """Whether the global corrector runs."""

    def __post_init__(self) -> None:
        for name, (kind, low, high) in _RANGES.items():
            value = getattr(self, name)
            if value is None and getattr(Options, name) is None:
                continue
            if not (isinstance(value, kind) and low <= float(value) <= high):
                noun = "a whole number" if kind is Integral else "a number"
                span = f"of at least {low}" if high == math.inf else f"from {low} to {high}"
                raise InputError(f"{name} must be {noun} {span}, got {value!r}")


class OptionValues(TypedDict, total=False):
    """`Options` as keyword arguments."""

    strength: float
    exposure: float
    keep_color: bool
    tile: int | None
    seed: int
    steps: int | None
    scales: Sequence[int] | None
    eta: float | None
    temperature: float | None
    corrector: bool
