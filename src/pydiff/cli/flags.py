"""Turns the declared options into a command's flags, and groups the flags in `--help`."""

import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from pydiff.inference.keywords import CONTROLS, DECLARED

Command = Callable[..., None]

SECTIONS = ("Arguments", "Options", "Controls", "Files", "Video", "Model", "Sampler")
"""The headings of `--help`, the everyday ones first. A flag names its own as `rich_help_panel`."""


class SectionedCommand(TyperCommand):
    """Lists its flags under `SECTIONS` in plain text. Typer does so only through Rich, which loads slowly."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {title: [] for title in SECTIONS}
        for parameter in self.get_params(ctx):
            if not (row := parameter.get_help_record(ctx)):
                continue
            if parameter.param_type_name == "argument":
                sections["Arguments"].append((row[0].split()[0], row[1]))  # Typer adds the Python type
            else:
                sections[getattr(parameter, "rich_help_panel", None) or "Options"].append(row)
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


def with_flags(*names: str) -> Callable[[Command], Command]:
    """Return a decorator that gives a command a flag for each of the named options.

    The command receives their validated values through its `**options`.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def validating(**arguments: Any) -> None:
            from pydiff.inference.options import Options

            options = Options(**{name: arguments.pop(name) for name in names})
            command(**arguments, **options.model_dump(include=set(names)))

        *own, _options = inspect.signature(command).parameters.values()
        signature = inspect.Signature([*own, *map(_flag, names)])
        validating.__signature__ = signature  # type: ignore[attr-defined]
        return validating

    return decorate


def _flag(name: str) -> inspect.Parameter:
    """Return the parameter from which Typer makes the flag of an option."""
    kind, option = DECLARED[name]
    flag = name.replace("_", "-")
    info = typer.Option(
        f"--no-{flag}" if option.default is True else f"--{flag}",
        help=option.help,
        metavar=option.metavar or (None if kind is bool else f"{option.low}..{option.high}"),
        callback=(lambda given: not given) if option.default is True else None,
        rich_help_panel="Controls" if name in CONTROLS else "Sampler",
    )
    parsed = str | None if kind == Sequence[int] | None else kind  # `Options` splits a list at its commas
    default = False if kind is bool else option.default
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[parsed, info]
    )
