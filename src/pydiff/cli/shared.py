"""What the commands have in common. Importing this loads nothing heavy, so that `--help` is instant."""

import gc
import sys
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from pydiff.errors import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

Model = Annotated[
    str,
    typer.Option(
        "--model",
        "-m",
        metavar="NAME_OR_PATH",
        help="A shipped model, a model folder, or hf:OWNER/NAME.",
        rich_help_panel="Model",
    ),
]
Device = Annotated[
    str, typer.Option("--device", metavar="DEVICE", help="cpu, cuda, cuda:N or mps.", rich_help_panel="Model")
]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print nothing but errors.")]
Json = Annotated[bool, typer.Option("--json", help="Print the results to stdout as JSON.")]


def resume_collector() -> None:
    """Start the garbage collector if it was held off for start-up, and spare it the objects made so far."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def print_error(message: str) -> None:
    """Print a message of one or more lines to stderr, with its control characters escaped."""
    print("Error:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)


@cache
def console() -> Console:
    """The console on stderr. It reads no markup, since file names hold brackets and colons."""
    from rich.console import Console

    return Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def progress_bar(quiet: bool = False) -> Progress:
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
