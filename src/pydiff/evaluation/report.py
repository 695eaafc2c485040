"""An evaluation's scores, as a table for people and as JSON for programs."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from pydiff.errors import printable
from pydiff.evaluation.methods import CIDNET_SATURATION, Outcome
from pydiff.evaluation.scores import GT_MEAN, Scores, mean_scores

# Each column's heading and number of decimals. A metric that is not listed prints under its own name.
_COLUMNS = {
    "psnr": ("PSNR", 2),
    "ssim": ("SSIM", 4),
    "paper_ssim": ("paper\nSSIM", 4),
    "lpips_alex": ("LPIPS\nAlexNet", 4),
    "paper_lpips_alex": ("paper\nLPIPS", 4),
    "lpips_vgg": ("LPIPS\nVGG", 4),
    "brightness": ("Bright-\nness", 1),
    "black_level": ("Black\nlevel", 1),
    "clipping": ("Clipped\n%", 2),
    "contrast": ("Contrast", 1),
    "colourfulness": ("Colour-\nfulness", 1),
    "noise": ("Noise", 2),
    "relative_noise": ("Noise\n%", 1),
}
_SCORES_NOTE = (
    "Plain: the output as it is. SSIM is the usual one (RGB, 11x11 Gaussian).\n"
    "GT-mean: the paper's protocol, which first scales each output to its reference's\n"
    "brightness. The paper columns follow its code, on BGR; its SSIM reads higher."
)
_MEASURES_NOTE = (
    "No references were found, so these describe each picture and rank nothing.\n"
    "They are in levels from 0 to 255. Noise % is the noise over the brightness."
)
_SATURATION_NOTE = (
    f"HSV saturation x {CIDNET_SATURATION}: only for comparing with HVI-CIDNet, which does so on LOL."
)
_PUBLISHED_NOTE = "Published: the authors' figures for their own weights."


def format_score(key: str, value: float) -> str:
    """Return the score under `key` with as many decimals as its column has."""
    return f"{value:.{_column(key)[1]}f}"


def _column(key: str) -> tuple[str, int]:
    name = key.removeprefix(GT_MEAN)
    return _COLUMNS.get(name, (name, 4))


@dataclass
class _MethodScores:
    name: str
    settings: Mapping[str, object]
    images: dict[str, Scores] = field(default_factory=dict)

    @property
    def mean(self) -> Scores:
        return mean_scores(self.images.values())


class Report:
    """Collects the scores of every method. Print it with Rich for the table.

    `settings` says what was scored. `published` holds the authors' figures, if this is a table of the paper.
    """

    def __init__(self, settings: Mapping[str, object], published: Scores | None = None) -> None:
        self._settings, self._published = settings, published
        self._methods: list[_MethodScores] = []

    def add(self, outcome: Outcome) -> None:
        """Keep the scores of one case. Every case must have the same methods, in the same order."""
        if not self._methods:
            self._methods = [_MethodScores(output.method, output.settings) for output in outcome.outputs]
        for method, output in zip(self._methods, outcome.outputs, strict=True):
            method.images[outcome.name] = output.scores

    def to_json(self) -> str:
        """Return strict JSON: one method's object, or a list of several under `methods`.

        JSON has no infinity, so the PSNR of equal images is null.
        """

        def finite(scores: Scores) -> dict[str, float | None]:
            return {key: value if math.isfinite(value) else None for key, value in scores.items()}

        methods = [
            {
                "name": method.name,
                "settings": {**self._settings, **method.settings},
                "count": len(method.images),
                "mean": finite(method.mean),
                "published": self._published,
                "images": [{"name": name, **finite(scores)} for name, scores in method.images.items()],
            }
            for method in self._methods
        ]
        document = {"methods": methods} if len(methods) > 1 else methods[0]
        return json.dumps(document, indent=2, allow_nan=False, default=str)

    def __rich__(self) -> Group:
        first, several = self._methods[0], len(self._methods) > 1
        keys = list(first.mean)
        has_references = "psnr" in keys
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for heading in ["Image", "Method"] if several else ["Image"]:
            table.add_column(heading, overflow="fold")
        for key in keys:
            protocol = "GT-mean\n" if key.startswith(GT_MEAN) else "Plain\n" if has_references else ""
            table.add_column(Text(protocol + _column(key)[0]), justify="right", no_wrap=True)

        def add_row(label: str, method: str, cells: list[str], style: str | None = None) -> None:
            names = [label, method] if several else [label]
            table.add_row(*(Text(printable(name)) for name in names), *cells, style=style)

        def add_rows(label: str, rows: list[Scores], style: str | None = None) -> None:
            for method, scores in zip(self._methods, rows, strict=True):
                cells = [format_score(key, scores[key]) for key in keys]
                add_row(label if method is first else "", method.name, cells, style)

        for name in first.images:
            add_rows(name, [method.images[name] for method in self._methods])
        table.add_section()
        add_rows(f"Mean of {len(first.images)}", [method.mean for method in self._methods], "bold")
        notes = ["", _SCORES_NOTE if has_references else _MEASURES_NOTE]
        if any("hsv_saturation" in method.settings for method in self._methods):
            notes.append(_SATURATION_NOTE)
        if self._published:
            # As the paper prints them: 0.10 and 0.876.
            figures = {key: f"{value:.3f}".removesuffix("0") for key, value in self._published.items()}
            add_row("Published", "", [figures.get(key, "") for key in keys])
            notes.append(_PUBLISHED_NOTE)
        return Group(table, Text("\n".join(notes)))
