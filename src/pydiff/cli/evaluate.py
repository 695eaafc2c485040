"""`pydiff evaluate`: compare models and other methods' outputs, with references or without."""

import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Unpack

import typer

from pydiff.cli import shared
from pydiff.cli.flags import with_flags
from pydiff.errors import InputError, printable
from pydiff.inference.keywords import SAMPLER_SETTINGS, SamplerValues


class Backbone(StrEnum):
    alex = "alex"
    vgg = "vgg"


Data = Annotated[
    Path | None,
    typer.Argument(
        metavar="DATA",
        help="A folder that holds low/ and high/, or a folder of dark photos.",
        show_default=False,
    ),
]
References = Annotated[
    Path | None, typer.Option("--references", metavar="FOLDER", help="The well-lit references.")
]
Models = Annotated[
    list[str] | None,
    typer.Option(
        "--model",
        "-m",
        metavar="NAME_OR_PATH",
        help="A shipped model, a folder or hf:OWNER/NAME. May be repeated.",
    ),
]
Outputs = Annotated[
    list[Path] | None,
    typer.Option("--outputs", metavar="FOLDER", help="Another method's finished images. May be repeated."),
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
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Let the sheet replace a file.")]
CidnetSaturation = Annotated[
    bool,
    typer.Option(
        "--cidnet-saturation", help="Add rows with HSV saturation x 1.3, to compare with HVI-CIDNet."
    ),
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
    models: Models = None,
    outputs: Outputs = None,
    only: Only = None,
    table: Table = None,
    lol: Lol = None,
    as_json: shared.Json = False,
    sheet: SheetFile = None,
    overwrite: Overwrite = False,
    cidnet_saturation: CidnetSaturation = False,
    lpips: UseLpips = False,
    lpips_net: LpipsNet = None,
    lpips_weights: LpipsWeights = None,
    device: shared.Device = "cpu",
    **options: Unpack[SamplerValues],
) -> None:
    """Compare models and other methods' outputs, against reference photos or without any."""
    from rich.console import Console

    import pydiff
    from pydiff.evaluation.cases import find_cases
    from pydiff.evaluation.methods import Method, run_case
    from pydiff.evaluation.report import Report
    from pydiff.evaluation.sheet import Sheet
    from pydiff.evaluation.tables import TABLES
    from pydiff.inference.options import Options
    from pydiff.media.pairs import find_outputs, read_names, select_names

    outputs = outputs or []
    models = models or ([] if outputs else ["default"])
    if not models and Options(**options) != Options():
        raise InputError("--outputs scores finished images, so the sampler's options do not apply")
    cases = find_cases(data, references, outputs, table=table, lol=lol, partial=only is not None)
    if models and not data:
        raise InputError("--model needs the dark photos: give their folder as DATA")
    wants_lpips = lpips or lpips_net or lpips_weights
    if wants_lpips and not cases[0].reference:
        raise InputError(f"LPIPS needs references, and {data} has none; see --references")

    originals = {case.name: case.files[0] for case in cases}
    files = [file for case in cases for file in case.files]
    if only:
        chosen = select_names(list(originals), read_names(only))
        cases = [case for case in cases if case.name in chosen]
    names = [case.name for case in cases]
    finished = {folder: find_outputs(originals, folder, names) for folder in outputs}
    files += [file for by_name in finished.values() for file in by_name.values()]
    picture = Sheet(sheet, names, files, overwrite) if sheet else None

    extra = None
    if wants_lpips:
        from pydiff.evaluation.perceptual import Lpips

        extra = Lpips((lpips_net or Backbone.alex).value, lpips_weights)

    methods = [
        Method(
            name, {"model": name, "device": device, **options}, partial(pydiff.load(name, device), **options)
        )
        for name in models
    ]
    methods += [Method(str(folder), {"outputs": folder}, by_name) for folder, by_name in finished.items()]
    settings = {"data": data, "references": references, "only": only, "table": table}
    report = Report(settings, TABLES[table].published if table and not only else None)
    with shared.progress_bar() as bar:
        for case in bar.track(cases, description="Scoring"):
            outcome = run_case(case, methods, extra, saturate=cidnet_saturation)
            report.add(outcome)
            if picture:
                picture.add(outcome)

    try:
        if picture:
            picture.save()
            shared.console().print(f"Wrote {printable(sheet)}")
    finally:  # a sheet that cannot be written must not cost the scores
        if as_json:
            print(report.to_json())
        else:  # a file or a pipe has no width, so its rows are not folded
            Console(width=None if sys.stdout.isatty() else 10_000).print(report)
