"""An evaluation's scores as a table for people and as JSON for programs."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from pydiff.evaluation.scores import GT_MEAN, Scores, mean_scores

_LABELS = {
    "psnr": "PSNR",
    "ssim": "SSIM",
    "paper_ssim": "paper\nSSIM",
    "lpips_alex": "LPIPS\nAlexNet",
    "lpips_vgg": "LPIPS\nVGG",
}
_LEGEND = (
    "Plain: the output as it is. SSIM is the usual one (RGB, 11×11 Gaussian).\n"
    "GT-mean: the paper's protocol, which first scales each output to its reference's\n"
    "brightness. Paper SSIM is grey with a 7×1 window, and reads higher."
)


def format_score(key: str, value: float) -> str:
    return f"{value:.2f}" if key.endswith("psnr") else f"{value:.4f}"


@dataclass(frozen=True)
class Report:
    """Scores by image name, with what was scored and, for one of the paper's tables, its figures."""

    settings: Mapping[str, object]
    images: Mapping[str, Scores]
    published: Scores | None = None

    def to_json(self) -> str:
        """Strict JSON, in which the infinite PSNR of equal images is null."""

        def finite(scores: Scores) -> dict[str, float | None]:
            return {key: value if math.isfinite(value) else None for key, value in scores.items()}

        document = {
            "settings": self.settings,
            "count": len(self.images),
            "mean": finite(mean_scores(self.images.values())),
            "published": self.published,
            "images": [{"name": name, **finite(scores)} for name, scores in self.images.items()],
        }
        return json.dumps(document, indent=2, allow_nan=False, default=str)

    def __rich__(self) -> Group:
        mean = mean_scores(self.images.values())
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        table.add_column("Image", overflow="fold")
        for key in mean:
            protocol = "GT-mean" if key.startswith(GT_MEAN) else "Plain"
            label = f"{protocol}\n{_LABELS[key.removeprefix(GT_MEAN)]}"
            table.add_column(label, justify="right", overflow="fold")

        def cells(scores: Scores) -> list[str]:
            return [format_score(key, scores[key]) for key in mean]

        for name, scores in self.images.items():
            table.add_row(Text(name), *cells(scores))
        table.add_section()
        table.add_row(f"Mean of {len(self.images)}", *cells(mean), style="bold")
        if self.published:
            table.add_row("Published", *(str(self.published.get(key, "")) for key in mean))
        note = "\nPublished: the authors' figures for their own weights." if self.published else ""
        return Group(table, Text(f"\n{_LEGEND}{note}"))
