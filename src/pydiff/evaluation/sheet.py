"""A contact sheet: one row for each image, with its input, every method's output and its reference."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pydiff.errors import InputError, printable
from pydiff.evaluation.methods import Outcome
from pydiff.evaluation.report import format_score
from pydiff.evaluation.scores import Scores
from pydiff.media.formats import writable_format
from pydiff.media.images import write_pixels
from pydiff.media.samples import Pixels, with_type

MAX_ROWS = 30
"""With square images this many rows still fit the 16,383 pixels that WebP allows."""

# In pixels: the longest side of a picture, the gap around it, and the height of its two lines of caption.
_CELL, _GAP, _CAPTION = 480, 6, 44
_BACKGROUND = "#202020"
_CAPTIONED = {
    "psnr": "plain PSNR",
    "ssim": "SSIM",
    "brightness": "brightness",
    "black_level": "black level",
    "contrast": "contrast",
    "noise": "noise",
}


class Sheet:
    """Collects a row for each of `names`, or for `MAX_ROWS` spread evenly over more, to be saved at `path`.

    A path that cannot be used is refused at once, before any scoring: one that exists, unless `overwrite` is
    set, and always one that is among the files `inputs` or would join them in their folder.
    """

    def __init__(self, path: Path, names: Sequence[str], inputs: Iterable[Path], overwrite: bool) -> None:
        try:
            writable_format(path.suffix)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        if path.is_dir():
            raise InputError(f"{path}: is a folder; the sheet needs a file name")
        folder = path.resolve().parent
        if any(folder in (file.parent.resolve(), file.resolve().parent) for file in inputs):
            raise InputError(f"{path}: lies among the images to be scored; put the sheet in another folder")
        if os.path.lexists(path) and not overwrite:
            raise InputError(f"{path}: exists; choose another name for the sheet, or use --overwrite")
        self._path, self._overwrite = path, overwrite
        self._shown = {names[i] for i in np.linspace(0, len(names) - 1, MAX_ROWS).round().astype(int)}
        self._rows: list[Image.Image] = []

    def add(self, outcome: Outcome) -> None:
        """Draw the row of one case, if it is among those shown."""
        if outcome.name in self._shown:
            self._rows.append(_row(outcome))

    def save(self) -> None:
        """Write the rows, in the order in which they were added."""
        pixels = np.concatenate([np.asarray(row) for row in self._rows])
        write_pixels(pixels, self._path, overwrite=self._overwrite)


def _row(outcome: Outcome) -> Image.Image:
    pictures = [
        ("Input", {}, outcome.low),
        *((output.method, output.scores, output.pixels) for output in outcome.outputs),
        ("Reference", {}, outcome.reference),
    ]
    cells = [
        _cell(f"{title}: {outcome.name}", scores, pixels)
        for title, scores, pixels in pictures
        if pixels is not None
    ]
    size = len(cells) * (_CELL + _GAP) + _GAP, max(cell.height for cell in cells) + _GAP
    row = Image.new("RGB", size, _BACKGROUND)
    for column, cell in enumerate(cells):
        row.paste(cell, (_GAP + column * (_CELL + _GAP), 0))
    return row


def _cell(title: str, scores: Scores, pixels: Pixels) -> Image.Image:
    """A picture under its caption. A caption that is too long is cut at the cell's edge."""
    picture = Image.fromarray(with_type(pixels, np.uint8))
    picture.thumbnail((_CELL, _CELL), Image.Resampling.LANCZOS)
    cell = Image.new("RGB", (_CELL, _CAPTION + picture.height), _BACKGROUND)
    cell.paste(picture, (0, _CAPTION))
    figures = (
        f"{label} {format_score(key, scores[key])}" for key, label in _CAPTIONED.items() if key in scores
    )
    caption = f"{printable(title)}\n{', '.join(figures)}"
    ImageDraw.Draw(cell).text((0, 4), caption, fill="white", font=ImageFont.load_default(15))
    return cell
