"""`pydiff convert`"""

from pathlib import Path
from typing import Annotated

import typer

from pydiff.cli.shared import Quiet, console
from pydiff.errors import InputError, needs_extra


def convert(
    checkpoint: Annotated[Path, typer.Argument(metavar="CHECKPOINT", help="Such as LOLweights.pth.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The model folder to write.")],
    quiet: Quiet = False,
) -> None:
    """Import a checkpoint of the paper's authors as a model folder."""
    with needs_extra("train", "Converting a checkpoint"):
        from pydiff.networks.model import Networks
        from pydiff.networks.official import read_official
        from pydiff.store.weights import save_model
    from pydiff.spec import ModelSpec
    from pydiff.store.folder import SPEC
    from pydiff.training.config import read_values

    if (output / SPEC).exists():
        raise InputError(f"{output} already holds a model; choose another folder")
    weights = read_official(checkpoint)
    networks = Networks(ModelSpec.parse(read_values("paper")["model"], "paper"))
    networks.load_state_dict(weights)
    save_model(networks, output)
    if not quiet:
        console().print(f"Wrote {output}. Use it with: pydiff enhance PHOTO --model {output}")
