"""`pydiff evaluate`: score a model, or another method's outputs, against references."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Unpack

import typer

from pydiff.cli import shared
from pydiff.cli.flags import with_flags
from pydiff.errors import InputError
from pydiff.inference.keywords import SAMPLER_SETTINGS, SamplerValues

if TYPE_CHECKING:
    from pydiff.media.pairs import Pair


class Backbone(StrEnum):
    alex = "alex"
    vgg = "vgg"


Data = Annotated[
    Path | None,
    typer.Argument(
        metavar="DATA",
        help="A folder that holds low/ and high/; with --references, the dark photos themselves.",
        show_default=False,
    ),
]
References = Annotated[
    Path | None, typer.Option("--references", metavar="FOLDER", help="The well-lit references.")
]
Outputs = Annotated[
    Path | None, typer.Option("--outputs", metavar="FOLDER", help="Score these images and run no model.")
]
Only = Annotated[
    Path | None, typer.Option("--only", metavar="NAMES.txt", help="Score just these names, one a line.")
]
Table = Annotated[
    int | None,
    typer.Option("--table", min=1, max=3, metavar="N", help="Use the test set of the paper's Table N."),
]
Lol = Annotated[
    Path | None,
    typer.Option("--lol", metavar="FOLDER", help="LOL, whose training images Table 2 leaves out."),
]
SheetFile = Annotated[
    Path | None, typer.Option("--sheet", metavar="IMAGE", help="Write a picture of the images side by side.")
]
UseLpips = Annotated[bool, typer.Option("--lpips", help="Add LPIPS. Needs the extra 'lpips'.")]
LpipsNet = Annotated[
    Backbone | None,
    typer.Option("--lpips-net", help="LPIPS's backbone; alex, as in the paper, if not given."),
]
LpipsWeights = Annotated[
    Path | None,
    typer.Option("--lpips-weights", metavar="FILE", help="The backbone's weights, in place of a download."),
]


@with_flags(*SAMPLER_SETTINGS)
def evaluate(
    data: Data = None,
    references: References = None,
    outputs: Outputs = None,
    only: Only = None,
    table: Table = None,
    lol: Lol = None,
    as_json: shared.Json = False,
    sheet: SheetFile = None,
    lpips: UseLpips = False,
    lpips_net: LpipsNet = None,
    lpips_weights: LpipsWeights = None,
    model: shared.Model = "default",
    device: shared.Device = "cpu",
    **options: Unpack[SamplerValues],
) -> None:
    """Score a model, or another method's outputs, against reference photos."""
    from rich.console import Console

    import pydiff
    from pydiff.evaluation.report import Report
    from pydiff.evaluation.scores import score_model, score_outputs
    from pydiff.evaluation.sheet import Sheet
    from pydiff.evaluation.tables import TABLES
    from pydiff.inference.options import Options
    from pydiff.media.pairs import find_outputs, read_names, select

    customised = Options(**options) != Options() or model != "default"
    if outputs and customised:
        raise InputError(
            "--outputs scores finished images, so --model and the sampler's options do not apply"
        )

    found = _find(data, references, outputs, table, lol, partial=only is not None)
    pairs = select(found, read_names(only)) if only else found
    made = find_outputs(pairs, outputs) if data and outputs else {}
    files = [*made.values(), *(file for pair in found for file in (pair.low, pair.high))]
    picture = Sheet(sheet, [pair.name for pair in pairs], files) if sheet else None

    extra = None
    if lpips or lpips_net or lpips_weights:
        from pydiff.evaluation.perceptual import Lpips

        extra = Lpips((lpips_net or Backbone.alex).value, lpips_weights)

    settings: dict[str, object] = {"data": data, "references": references, "only": only, "table": table}
    if outputs:
        results = score_outputs(pairs, made or None, extra)
        settings |= {"outputs": outputs}
    else:
        enhancer = pydiff.load(model, device)
        results = score_model(pairs, lambda low: enhancer(low, **options), extra)
        settings |= {"model": model, "device": device, **options}

    images = {}
    with shared.progress_bar() as bar:
        for result in bar.track(results, total=len(pairs), description="Scoring"):
            images[result.name] = result.scores
            if picture:
                picture.add(result)

    report = Report(settings, images, TABLES[table].published if table and not only else None)
    try:
        if picture:
            picture.save()
            shared.console().print(f"Wrote {sheet}")
    finally:  # a sheet that cannot be written must not cost the scores
        if as_json:
            print(report.to_json())
        else:
            Console().print(report)


def _find(
    data: Path | None,
    references: Path | None,
    outputs: Path | None,
    table: int | None,
    lol: Path | None,
    partial: bool,
) -> "list[Pair]":
    """The pairs that the arguments name. Without DATA, the outputs stand on their low side."""
    from pydiff.evaluation.tables import table_pairs
    from pydiff.media.pairs import find_pairs

    if lol and table != 2:
        raise InputError("--lol serves --table 2 only")
    if table:
        if references or not data:
            raise InputError("--table takes the data set's folder as DATA, and no --references")
        return table_pairs(table, data, lol)
    if data:
        return find_pairs(data, references, partial=partial)
    if outputs and references:
        return find_pairs(outputs, references, partial=partial)
    raise InputError("Give a paired folder, such as LOLdataset/eval15, or both --outputs and --references")
