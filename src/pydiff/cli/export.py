"""`pydiff export`"""

import re
from pathlib import Path
from typing import Annotated, Unpack

import typer

from pydiff.cli import shared
from pydiff.cli.flags import with_flags
from pydiff.errors import InputError, needs_extra
from pydiff.inference.keywords import SamplerValues

_LONGEST_SIDE = 65535


@with_flags("temperature", "steps", "eta", "corrector")
def export(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.onnx", help="The file to write.")],
    model: shared.Model = "default",
    size: Annotated[
        str,
        typer.Option(
            metavar="N|WxH",
            help="The longer side of your typical picture; or WxH for a graph of that fixed shape.",
        ),
    ] = "600",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
    quiet: shared.Quiet = False,
    **options: Unpack[SamplerValues],
) -> None:
    """Write a model and its sampler as one ONNX graph."""
    if output.suffix.lower() != ".onnx" or output.is_dir():
        raise InputError(f"{output}: the output must be a file whose name ends in .onnx")
    if output.exists() and not overwrite:
        raise InputError(f"{output} exists; use --overwrite")
    sides = _parse_size(size)
    with needs_extra("export", "Exporting"):
        from pydiff.export.onnx_file import export_onnx
        from pydiff.store.weights import load_networks
    from pydiff.inference.options import Options
    from pydiff.store.folder import find_model

    description = export_onnx(load_networks(find_model(model)), output, Options(**options), sides, overwrite)
    if not quiet:
        shared.console().print(f"Wrote {output}. {description}")


def _parse_size(text: str) -> int | tuple[int, int]:
    """Return the number in `600`, or the width and the height in `640x480`."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×]\s*(\d{1,9})\s*)?", text, re.IGNORECASE)
    sides = [int(side) for side in match.groups() if side] if match else [0]
    if not all(1 <= side <= _LONGEST_SIDE for side in sides):
        raise InputError(
            f"--size must be like 600 or 640x480, with sides from 1 to {_LONGEST_SIDE}; got '{text}'"
        )
    return sides[0] if len(sides) == 1 else (sides[0], sides[1])
