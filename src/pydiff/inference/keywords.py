"""The one declaration of the options that an enhancement takes.

The validated `Options`, the commands' flags and the web server's query parameters are all derived from
`OptionValues`. It is a `TypedDict`, so that type checkers know the Python keywords too. This module imports
only the standard library, which keeps `pydiff --help` instant.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypedDict, get_args


class Option(NamedTuple):
    """What is declared about an option beside its name and type."""

    default: float | None
    """`None` leaves the choice to the model."""
    help: str
    low: float | None = None
    high: float | None = None
    """The least and the greatest value allowed."""
    metavar: str | None = None
    """What stands for the value in `--help`, if not its range."""


class ControlValues(TypedDict, total=False):
    """The photographer's controls. Each default leaves the model's result as it is."""

    strength: Annotated[float, Option(1.0, "Blend with the input; 0 keeps its pixels.", 0, 1)]
    exposure: Annotated[float, Option(0.0, "Brighter (+) or darker (-).", -5, 5, "STOPS")]
    shadows: Annotated[float, Option(0.0, "Open (+) or deepen (-) the dark tones.", -1, 1)]
    contrast: Annotated[float, Option(0.0, "More (+) or less (-) contrast.", -1, 1)]
    saturation: Annotated[float, Option(0.0, "More (+) or less (-) colour; -1 gives grey.", -1, 1)]
    white_balance: Annotated[float, Option(0.0, "How much of a lamp's colour cast to take out.", 0, 1)]
    keep_color: Annotated[bool, Option(False, "Brighten, but keep the scene's own tint.")]
    denoise: Annotated[float, Option(1.0, "0 keeps the grain, 1 is the model's choice, 2 is smoother.", 0, 2)]
    denoise_only: Annotated[bool, Option(False, "Remove noise, and keep the photo's brightness and colours.")]
    borders: Annotated[bool, Option(True, "Enhance black bars and frames too.")]  # the help of --no-borders


class SamplerValues(TypedDict, total=False):
    """The settings of the diffusion sampler."""

    seed: Annotated[int, Option(0, "Seed of the diffusion noise.", 0, metavar="N")]
    temperature: Annotated[float | None, Option(None, "Factor on every draw of noise.", 0, 2)]
    steps: Annotated[int | None, Option(None, "Number of sampler steps.", 1, metavar="N")]
    eta: Annotated[float | None, Option(None, "DDIM's eta.", 0, 1)]
    scales: Annotated[
        Sequence[int] | None,
        Option(None, "Downsampling schedule, finest first, such as 1,1,2,2.", metavar="LIST"),
    ]
    corrector: Annotated[bool, Option(True, "Turn the global corrector off.")]  # the help of --no-corrector
    tile: Annotated[
        int | None, Option(None, "Side of a tile in pixels; automatic if not given.", 16, None, "N")
    ]


class OptionValues(ControlValues, SamplerValues, total=False):
    """Every option, as keyword arguments."""


DECLARED: dict[str, tuple[object, Option]] = {
    name: get_args(annotation) for name, annotation in OptionValues.__annotations__.items()
}
"""Each option's type and declaration, by its name."""
CONTROLS = tuple(ControlValues.__annotations__)
SAMPLER_SETTINGS = tuple(SamplerValues.__annotations__)
MOST_LOOKS = 8
