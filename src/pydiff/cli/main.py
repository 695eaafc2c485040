"""The `pydiff` command. Each subcommand imports what it needs when it runs."""

import sys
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
from pydiff.cli.shared import print_error
from pydiff.cli.train import train
from pydiff.errors import PyDiffError, describe

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command(cls=SectionedCommand, no_args_is_help=True)(enhance)
app.command()(serve)
app.command(no_args_is_help=True)(train)
app.command(cls=SectionedCommand, no_args_is_help=True)(evaluate)
app.command(no_args_is_help=True)(darken)
app.command(no_args_is_help=True)(convert)
app.command(cls=SectionedCommand, no_args_is_help=True)(export)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pydiff {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Brighten and clean dark photos with a pyramid diffusion model."""


def main(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="pydiff")
    except (PyDiffError, OSError, MemoryError) as error:
        print_error(describe(error))
        sys.exit(1)
