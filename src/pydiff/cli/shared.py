"""What the commands have in common. Importing this loads nothing heavy, so that `--help` is instant."""

import sys
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from pydiff.errors import InputError

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

Model = Annotated[
    str, typer.Option("--model", "-m", metavar="NAME_OR_PATH", help="A shipped model, or a model folder.")
]
Device = Annotated[str, typer.Option("--device", metavar="DEVICE", help="cpu, cuda, cuda:N or mps.")]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="Seed of the diffusion noise.")]
Tile = Annotated[
    int | None, typer.Option("--tile", metavar="N", help="Side of a tile in pixels; automatic if not given.")
]
Steps = Annotated[int | None, typer.Option("--steps", metavar="N", help="Number of sampler steps.")]
Scales = Annotated[
    str | None,
    typer.Option("--scales", metavar="LIST", help="Downsampling schedule, finest first, such as 1,1,2,2."),
]
Eta = Annotated[float | None, typer.Option("--eta", metavar="0..1", help="DDIM's eta.")]
Temperature = Annotated[
    float | None, typer.Option("--temperature", metavar="0..2", help="Factor on every draw of noise.")
]
NoCorrector = Annotated[bool, typer.Option("--no-corrector", help="Turn the global corrector off.")]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print nothing but errors.")]
Json = Annotated[bool, typer.Option("--json", help="Print the results to stdout as JSON.")]


def parse_scales(text: str | None) -> tuple[int, ...] | None:
    """The value of `--scales` as `Options.scales`."""
    if text is None:
        return None
    try:
        return tuple(int(part) for part in text.split(","))
    except ValueError:
        raise InputError(f"--scales takes whole numbers and commas, such as 1,1,2,2; got '{text}'") from None


def print_error(message: str) -> None:
    print(f"Error: {message}", file=sys.stderr)


@cache
def console() -> "Console":
    """The console on stderr. It reads no markup, since file names hold brackets and colons."""
    from rich.console import Console

    return Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def progress_bar(quiet: bool = False) -> "Progress":
    """A bar that shows only on a terminal and clears itself. Use it as a context manager."""
    from rich import progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=console(),
        transient=True,
        redirect_stdout=False,
        disable=quiet or not console().is_terminal,
    )
