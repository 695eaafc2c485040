"""`pydiff export`"""

from pathlib import Path
from typing import Annotated

import typer

from pydiff.cli import shared
from pydiff.errors import InputError, needs_extra


def export(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.onnx", help="The file to write.")],
    model: shared.Model = "default",
    size: Annotated[
        int, typer.Option(metavar="PIXELS", min=1, max=65535, help="The longer side of your typical picture.")
    ] = 600,
    steps: shared.Steps = None,
    eta: shared.Eta = None,
    temperature: shared.Temperature = None,
    no_corrector: shared.NoCorrector = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
    quiet: shared.Quiet = False,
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

    options = Options(steps=steps, eta=eta, temperature=temperature, corrector=not no_corrector)
    description = export_onnx(load_networks(find_model(model)), output, options, size)
    if not quiet:
        shared.console().print(f"Wrote {output}. {description}")
