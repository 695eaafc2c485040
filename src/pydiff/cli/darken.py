"""`pydiff darken`"""

from pathlib import Path
from typing import Annotated

import typer

from pydiff.cli.shared import Quiet, console, progress_bar
from pydiff.errors import InputError


def darken(
    photos: Annotated[
        list[Path], typer.Argument(metavar="PHOTO", help="Well-lit photos, or folders of them.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Gets low/ and high/.")],
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Pairs to make of each photo.")] = 4,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Seed of the random light and noise.")] = 0,
    quiet: Quiet = False,
) -> None:
    """Write the kind of pairs that `train --photos` makes from well-lit photos."""
    import numpy as np

    from pydiff.data.darken import darken, photograph
    from pydiff.data.pictures import from_planes, to_planes
    from pydiff.data.tone import black_level
    from pydiff.media.images import read_header, read_rgb, write_pixels
    from pydiff.media.pairs import find_images

    paths = [path for given in photos for path in (find_images(given) if given.is_dir() else [given])]
    if (output / "low").exists() or (output / "high").exists():
        raise InputError(f"{output} already holds low/ or high/; choose another folder")
    for path in paths:
        read_header(path)
    with progress_bar(quiet) as bar:
        for index, path in enumerate(bar.track(paths, description="Darkening")):
            photo = to_planes(read_rgb(path))
            black = black_level(photo)
            for number in range(index * count, (index + 1) * count):
                rng = np.random.default_rng([seed, number])
                pair = photograph(darken(photo, rng, black), rng)
                for side, image in (("low", pair.low), ("high", pair.target)):
                    write_pixels(
                        from_planes(image, np.uint8), output / side / f"{number + 1}-{path.stem}.png"
                    )
    if not quiet:
        console().print(f"Wrote {len(paths) * count} pairs to {output}")
