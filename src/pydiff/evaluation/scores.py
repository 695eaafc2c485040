"""Scores of an output against its reference: as it is, and under the paper's protocol."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Protocol

from pydiff.errors import InputError
from pydiff.evaluation.metrics import gt_mean, paper_ssim, psnr, ssim
from pydiff.media.pairs import Pair, read_pair
from pydiff.media.samples import Pixels

GT_MEAN = "gt_mean_"
"""The prefix of every score for which the output was first scaled to the reference's mean."""

_PAPER_LPIPS = "lpips_alex"  # the name of the one further metric that the paper reports

Scores = dict[str, float]


class Metric(Protocol):
    """A further score to report under the key `name`, such as `perceptual.Lpips`."""

    name: str

    def __call__(self, output: Pixels, reference: Pixels, /) -> float:
        """Return the score of two H×W×3 RGB arrays of one size."""


@dataclass(frozen=True)
class Result:
    """One pair's name, its three H×W×3 images and the output's scores."""

    name: str
    low: Pixels
    output: Pixels
    reference: Pixels
    scores: Scores


def score(output: Pixels, reference: Pixels, extra: Metric | None = None) -> Scores:
    """Return every score of `output` against `reference`, two H×W×3 RGB arrays, and that of `extra` too.

    The scores of the output as it is come first. Those after `gt_mean` follow, with the prefix `GT_MEAN`.
    Of these, the ones named "paper" are computed as the paper's code does it, on BGR arrays.
    """
    plain: dict[str, Callable[[Pixels, Pixels], float]] = {"psnr": psnr, "ssim": ssim}
    paper: dict[str, Callable[[Pixels, Pixels], float]] = {"paper_ssim": paper_ssim}
    if extra:
        plain[extra.name] = extra
        if extra.name == _PAPER_LPIPS:
            paper[f"paper_{extra.name}"] = lambda a, b: extra(a[..., ::-1], b[..., ::-1])
    scaled = gt_mean(output, reference)
    scores = {name: float(metric(output, reference)) for name, metric in plain.items()}
    return scores | {
        GT_MEAN + name: float(metric(scaled, reference)) for name, metric in (plain | paper).items()
    }


def score_model(
    pairs: Iterable[Pair], enhance: Callable[[Pixels], Pixels], extra: Metric | None = None
) -> Iterator[Result]:
    """Enhance the dark photo of each pair, and yield the result with its `score`.

    `enhance` maps an H×W×3 RGB array to another of that size. It is never shown the reference.
    """
    for pair in pairs:
        low, reference = read_pair(pair)
        output = enhance(low)
        with naming_file(pair.low):
            scores = score(output, reference, extra)
        yield Result(pair.name, low, output, reference, scores)


def mean_scores(rows: Iterable[Scores]) -> Scores:
    """Return each score's mean over `rows`, which hold the scores of one image each, as papers report it."""
    rows = list(rows)
    return {key: fmean(row[key] for row in rows) for key in rows[0]}


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Put `path` in front of the message of an `InputError`, since a metric knows only arrays."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
