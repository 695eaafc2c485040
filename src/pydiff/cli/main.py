"""The `pydiff` command. Each subcommand imports what it needs when it runs."""

import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from pydiff import __version__
from pydiff.cli.convert import convert
from pydiff.cli.darken import darken
from pydiff.cli.enhance import enhance
from pydiff.cli.evaluate import evaluate
from pydiff.cli.export import export
from pydiff.cli.flags import SectionedCommand
from pydiff.cli.serve import serve
from pydiff.cli.shared import print_error, resume_collector
from pydiff.cli.train import train
from pydiff.errors import PyDiffError, describe
from pydiff.media.publish import discard_unfinished

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for command in (enhance, serve, train, evaluate, darken, convert, export):
    app.command(cls=SectionedCommand, no_args_is_help=command is not serve)(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pydiff {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Brighten and clean dark photos with a pyramid diffusion model."""
    if context.invoked_subcommand != "enhance":  # which does so once its model is loaded
        resume_collector()


class _Terminated(BaseException):
    """A signal asked the process to end. The argument is the signal's number."""


@contextmanager
def _tidy_on_termination() -> Iterator[None]:
    """On SIGTERM or SIGHUP, unwind the stack and remove unfinished files, then die of that signal."""

    def unwind(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second signal ends the process at once
        raise _Terminated(number)

    numbers = [
        number
        for number in signal.Signals
        if number.name in ("SIGTERM", "SIGHUP")
        and signal.getsignal(number) is signal.SIG_DFL  # `nohup` has SIGHUP ignored
        and threading.current_thread() is threading.main_thread()
    ]
    for number in numbers:
        signal.signal(number, unwind)
    try:
        yield
    except _Terminated as request:
        discard_unfinished()
        signal.raise_signal(request.args[0])
        os._exit(128 + request.args[0])  # a container's first process is immune to the signal
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def main(arguments: list[str] | None = None) -> None:
    """Run the command with `arguments`, or with those of the process, and exit with its status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a file name may be outside stdout's encoding
    try:
        with _tidy_on_termination():
            app(arguments, prog_name="pydiff")
    except (PyDiffError, OSError, MemoryError) as error:
        print_error(describe(error))
        sys.exit(1)
