"""`pydiff enhance`."""

import os
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Unpack

import typer

import pydiff
from pydiff.cli import shared, video
from pydiff.cli.flags import with_flags
from pydiff.errors import printable
from pydiff.inference.keywords import CONTROLS, MOST_LOOKS, SAMPLER_SETTINGS, OptionValues
from pydiff.media.publish import discard_unfinished

if TYPE_CHECKING:
    from pydiff.batch.jobs import FileResult
    from pydiff.inference.enhancer import Enhancer

_NOTES_IN_SUMMARY = 8  # different ones; a folder of damaged videos could have one for each file


@with_flags(*CONTROLS, *SAMPLER_SETTINGS)
def enhance(
    inputs: Annotated[
        list[Path],
        typer.Argument(
            metavar="INPUT", readable=False, help="Photos, videos, folders of them, or - for stdin."
        ),
    ],
    output: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            help="A file, a folder, or - for stdout. Without it, a.jpg gives a_enhanced.jpg.",
        ),
    ] = None,
    compare: Annotated[bool, typer.Option("--compare", help="Also write before beside after.")] = False,
    looks: Annotated[
        int, typer.Option(metavar=f"1..{MOST_LOOKS}", help="Write this many different renderings of a photo.")
    ] = 1,
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="NAME",
            help="jpg, png, tif, webp, avif, jxl or bmp; for videos, mp4, mov, mkv, webm, ts, nut or y4m.",
            rich_help_panel="Files",
        ),
    ] = None,
    quality: Annotated[
        int | None,
        typer.Option(
            metavar="1..100",
            help="For JPEG, WebP, AVIF and video. WebP at 100 is lossless.",
            rich_help_panel="Files",
        ),
    ] = None,
    strip_metadata: Annotated[
        bool,
        typer.Option(
            "--strip-metadata", help="Drop all metadata but the colour profile.", rich_help_panel="Files"
        ),
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace outputs that exist.", rich_help_panel="Files")
    ] = False,
    skip_existing: Annotated[
        bool,
        typer.Option(
            "--skip-existing", help="Pass over inputs whose result exists.", rich_help_panel="Files"
        ),
    ] = False,
    start: video.Start = 0.0,
    duration: video.Duration = None,
    codec: video.Codec = None,
    no_temporal: video.NoTemporal = False,
    sequence: video.Sequence = False,
    rate: video.Rate = None,
    model: shared.Model = "default",
    device: shared.Device = "cpu",
    cluster: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="Spread the files over this Dask scheduler's workers.",
            rich_help_panel="Model",
        ),
    ] = None,
    quiet: shared.Quiet = False,
    json: shared.Json = False,
    **options: Unpack[OptionValues],
) -> None:
    """Brighten and clean dark photos and videos."""
    began = time.perf_counter()
    piped = output == "-" or Path("-") in inputs
    if piped:
        from pydiff.cli import pipe
        from pydiff.video.settings import VideoSettings

        refused = {"--sequence": sequence, "--cluster": cluster, "--compare": compare, "--looks": looks != 1}
        pipe.check_usage(inputs, output, refused | {"--skip-existing": skip_existing, "--json": json})
    try:
        if piped:
            settings = VideoSettings(start, duration, rate, codec, not no_temporal)
            job = pipe.Piped(inputs[0], output, format, quality, strip_metadata, overwrite, settings, options)
            job.run(_load(pydiff.load, model, device), quiet)
            return
        connection = nullcontext() if cluster is None else pydiff.Cluster(cluster)
        with connection as executor, shared.progress_bar(quiet) as progress:
            if executor and not executor.threads() and not quiet:
                print("The cluster has no workers yet; waiting for one.", file=sys.stderr)
            task = progress.add_task("Enhancing", total=None)
            frames = progress.add_task("", visible=False)

            def on_frame(clip: Path, done: int, expected: int) -> None:
                if not done:
                    progress.reset(frames)
                label = f"{printable(clip.name)}, {progress.tasks[frames].speed or 0:.1f} frames/s"
                progress.update(
                    frames, description=label, completed=done, total=max(expected, done), visible=True
                )

            def on_result(result: FileResult) -> None:
                progress.advance(task)
                progress.update(frames, visible=False)
                if result.status == "failed":
                    shared.print_error(printable(result.message))
                elif result.status == "skipped" and not result.output and not quiet:
                    print(f"Skipped {printable(result.message)}", file=sys.stderr)
                elif result.status == "enhanced" and result.notes and not quiet:
                    print(f"Note: {printable(result.message)}", file=sys.stderr)
                for look in () if quiet else result.looks:
                    flags = f"--temperature {look['temperature']:g} --seed {look['seed']}"
                    print(f"{printable(str(look['output']))}: {flags}", file=sys.stderr)

            results = pydiff.enhance_files(
                _load(executor.load if executor else pydiff.load, model, device),
                inputs,
                output,
                format=format,
                quality=quality,
                strip_metadata=strip_metadata,
                compare=compare,
                looks=looks,
                overwrite=overwrite,
                skip_existing=skip_existing,
                sequence=sequence,
                start=start,
                duration=duration,
                rate=rate,
                codec=codec,
                temporal=not no_temporal,
                on_start=lambda total: progress.update(task, total=total),
                on_result=on_result,
                on_frame=on_frame,
                cluster=executor,
                **options,
            )
    except KeyboardInterrupt:
        advice = "" if piped else " Finished files are kept; --skip-existing resumes."
        print(f"Interrupted.{advice}", file=sys.stderr, flush=True)
        discard_unfinished()
        os._exit(130)  # a normal exit would wait for the photos in flight

    seconds = time.perf_counter() - began
    if not quiet:
        for line in (f"{_summary(results)} in {seconds:.1f} s", *_counted_notes(results)):
            print(printable(line), file=sys.stderr)
    if json:
        _print_json(results, seconds)
    if any(result.status == "failed" for result in results):
        raise typer.Exit(1)


def _load(load: Callable[[str, str], Enhancer], model: str, device: str) -> Enhancer:
    """Return `load(model, device)`. That is mostly native code, so the codecs are imported meanwhile."""
    from concurrent.futures import ThreadPoolExecutor

    thread = ThreadPoolExecutor(1, "pydiff")
    loading = thread.submit(load, model, device)
    thread.shutdown(wait=False)  # Ctrl-C does not wait for a download
    import_module("pydiff.batch.run")
    enhancer = loading.result()
    # Taking a model apart is as slow as enhancing a small photo. A frozen cycle leaves that to the system.
    cycle: list[object] = [enhancer]
    cycle.append(cycle)
    shared.resume_collector()
    return enhancer


def _counts(results: list[FileResult]) -> dict[str, int]:
    counts = Counter[str](result.status for result in results)
    return {status: counts[status] for status in ("enhanced", "skipped", "failed")}


def _summary(results: list[FileResult]) -> str:
    if len(results) == 1 and results[0].status == "enhanced":
        return "Wrote " + " and ".join(
            str(path) for path in (results[0].output, results[0].comparison) if path
        )
    return ", ".join(f"{count} {status}" for status, count in _counts(results).items() if count)


def _counted_notes(results: list[FileResult]) -> list[str]:
    """Lines for the summary: each note, with the number of files that have it."""
    if len(results) == 1 and results[0].status == "enhanced":
        return []  # its message is on the line above
    counts = Counter(note for result in results for note in result.notes).most_common()
    lines = [f"  {count} file{'s' * (count > 1)}: {note}" for note, count in counts[:_NOTES_IN_SUMMARY]]
    if others := counts[_NOTES_IN_SUMMARY:]:
        lines.append(f"  and {len(others)} more, printed above")
    return lines


def _print_json(results: list[FileResult], seconds: float) -> None:
    import json

    files = [vars(result) | {"seconds": round(result.seconds, 3)} for result in results]
    print(
        json.dumps({**_counts(results), "seconds": round(seconds, 3), "files": files}, indent=2, default=str)
    )
