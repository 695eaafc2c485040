"""`pydiff train`"""

from pathlib import Path
from typing import Annotated, Any

import typer

from pydiff.cli.shared import Quiet, console, progress_bar
from pydiff.errors import InputError, needs_extra


def train(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The run's and model's folder.")
    ],
    config: Annotated[
        str | None, typer.Argument(metavar="CONFIG", help="compact (the default), paper, or a TOML file.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of pairs, such as low/ and high/.")
    ] = None,
    references: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The well-lit partners, if --data holds only the dark ones."),
    ] = None,
    brackets: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Exposure brackets, a subfolder for each scene. Repeatable."),
    ] = None,
    photos: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Finished photos, darkened on the fly. Repeatable."),
    ] = None,
    steps: Annotated[int | None, typer.Option(metavar="N", help="Stop after this many updates.")] = None,
    minutes: Annotated[float | None, typer.Option(metavar="M", help="Stop after this much training.")] = None,
    init: Annotated[str | None, typer.Option(metavar="NAME_OR_PATH", help="Fine-tune this model.")] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Override a config key. Repeatable."),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Continue the run in the output folder.")] = False,
    device: Annotated[str, typer.Option(metavar="NAME", help="auto, cpu, cuda, cuda:N or mps.")] = "auto",
    quiet: Quiet = False,
) -> None:
    """Train or fine-tune a model."""
    with needs_extra("train", "Training"):
        from pydiff.training import run
        from pydiff.training.distributed import join_process_group
    from pydiff.training.config import merge, parse_overrides

    def given(**values: Any) -> dict[str, Any]:
        return {key: value for key, value in values.items() if value is not None}

    shorthand = {
        "data": given(pairs=data, references=references, brackets=brackets or None, photos=photos or None),
        "train": given(steps=steps, minutes=minutes),
    }
    overrides = merge(parse_overrides(settings or []), shorthand)
    if resume and (config or init):
        raise InputError(
            "--resume takes the config and weights from the run itself: leave out CONFIG and --init"
        )
    with join_process_group(device) as group:
        quiet = quiet or not group.is_main

        def report(message: str) -> None:
            if not quiet:
                console().print(message)

        if resume:
            trainer = run.resume(output, overrides, group)
        else:
            trainer = run.start(output, config or "compact", overrides, group, init, report)
        with progress_bar(quiet) as bar:
            task = bar.add_task("Reading the data", total=None)

            def show(losses: dict[str, float]) -> None:
                step = trainer.state.step
                total = round(step / min(trainer.done, 1))
                bar.update(task, completed=step, total=total, description=f"loss {sum(losses.values()):.3f}")

            run.train(trainer, output, report, show)
