"""`pydiff export`"""

from pathlib import Path
from typing import Annotated, Unpack

import typer

from pydiff.cli import shared
from pydiff.cli.flags import with_flags
from pydiff.errors import InputError, needs_extra
from pydiff.inference.keywords import SamplerValues


@with_flags("temperature", "steps", "eta", "corrector")
def export(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.onnx", help="The file to write.")],
    model: shared.Model = "default",
    size: Annotated[
        int, typer.Option(metavar="PIXELS", min=1, max=65535, help="The longer side of your typical picture.")
    ] = 600,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
    quiet: shared.Quiet = False,
    **options: Unpack[SamplerValues],
) -> None:
    """Write a model and its sampler as one ONNX graph."""
    if output.suffix.lower() != ".onnx" or output.is_dir():
        raise InputError(f"{output}: the output must be a file whose name ends in .onnx")
    if output.exists() and not overwrite:
        raise InputError(f"{output} exists; use --overwrite")
    with needs_extra("export", "Exporting"):
        import onnxscript  # noqa: F401 (torch would import it only after tracing)

        from pydiff.export import export_onnx
        from pydiff.store.weights import load_networks
    from pydiff.inference.options import Options
    from pydiff.store.folder import find_model

    description = export_onnx(load_networks(find_model(model)), output, Options(**options), size)
    if not quiet:
        shared.console().print(f"Wrote {output}. {description}")
