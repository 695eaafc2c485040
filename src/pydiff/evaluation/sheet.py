"""A picture of inputs, outputs and references side by side."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pydiff.errors import InputError
from pydiff.evaluation.report import format_score
from pydiff.evaluation.scores import Result
from pydiff.media.formats import writable_format
from pydiff.media.images import write_pixels
from pydiff.media.samples import Pixels, with_type

MAX_ROWS = 30
_CELL = 480
_GAP = 6
_CAPTION = 26


class Sheet:
    """Collects a row for each image, or for `MAX_ROWS` spread evenly over a larger set."""

    def __init__(self, path: Path, names: Sequence[str], inputs: Iterable[Path]) -> None:
        """Refuses at once a `path` that is one of `inputs` or would join them in their folder."""
        try:
            writable_format(path.suffix)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        if path.is_dir():
            raise InputError(f"{path}: is a folder; the sheet needs a file name")
        folder = path.resolve().parent
        if any(folder in (file.parent.resolve(), file.resolve().parent) for file in inputs):
            raise InputError(f"{path}: lies among the images to be scored; put the sheet in another folder")
        self._path = path
        self._shown = {names[i] for i in np.linspace(0, len(names) - 1, MAX_ROWS).round().astype(int)}
        self._rows: list[Image.Image] = []

    def add(self, result: Result) -> None:
        if result.name in self._shown:
            self._rows.append(_row(result))

    def save(self) -> None:
        write_pixels(np.concatenate([np.asarray(row) for row in self._rows]), self._path)


def _thumbnail(pixels: Pixels) -> Image.Image:
    image = Image.fromarray(with_type(pixels, np.uint8))
    image.thumbnail((_CELL, _CELL), Image.Resampling.LANCZOS)
    return image


def _row(result: Result) -> Image.Image:
    psnr, ssim = (format_score(key, result.scores[key]) for key in ("psnr", "ssim"))
    cells = [
        ("Input", result.low),
        (f"Output: plain PSNR {psnr} dB, SSIM {ssim}", result.output),
        (f"Reference for {result.name}", result.reference),
    ]
    shown = [(caption, _thumbnail(pixels)) for caption, pixels in cells if pixels is not None]
    row = Image.new(
        "RGB", (len(shown) * (_CELL + _GAP) + _GAP, _CAPTION + shown[0][1].height + _GAP), "#202020"
    )
    draw, font = ImageDraw.Draw(row), ImageFont.load_default(15)
    for column, (caption, image) in enumerate(shown):
        left = _GAP + column * (_CELL + _GAP)
        draw.text((left, 5), caption, fill="white", font=font)
        row.paste(image, (left, _CAPTION))
    return row
