"""Scores outputs against references: as they are, and under the paper's GT-mean protocol."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Protocol

from pydiff.errors import InputError
from pydiff.evaluation.metrics import gt_mean, paper_ssim, psnr, ssim
from pydiff.media.pairs import Pair, read_pair
from pydiff.media.samples import Pixels

GT_MEAN = "gt_mean_"
"""The prefix of every score for which the output was first scaled to the reference's brightness."""

Scores = dict[str, float]


class Metric(Protocol):
    """A further measure to report, such as `perceptual.Lpips`."""

    name: str

    def __call__(self, a: Pixels, b: Pixels, /) -> float: ...


@dataclass(frozen=True)
class Result:
    """One scored pair. `low` is None where only the output is known."""

    name: str
    low: Pixels | None
    output: Pixels
    reference: Pixels
    scores: Scores


def score(output: Pixels, reference: Pixels, extra: Metric | None = None) -> Scores:
    """The plain scores, then those of the paper's protocol."""
    scaled = gt_mean(output, reference)
    more: dict[str, Callable[[Pixels, Pixels], float]] = {extra.name: extra} if extra else {}
    plain = {"psnr": psnr, "ssim": ssim} | more
    protocol = {"psnr": psnr, "ssim": ssim, "paper_ssim": paper_ssim} | more
    scores = {name: metric(output, reference) for name, metric in plain.items()}
    return scores | {GT_MEAN + name: metric(scaled, reference) for name, metric in protocol.items()}


def score_model(
    pairs: Iterable[Pair], enhance: Callable[[Pixels], Pixels], extra: Metric | None = None
) -> Iterator[Result]:
    """Enhance each low image and score the result. `enhance` sees the low image and nothing else."""
    for pair in pairs:
        low, reference = read_pair(pair)
        yield _result(pair, low, enhance(low), reference, extra)


def score_outputs(
    pairs: Iterable[Pair], outputs: Mapping[str, Path] | None = None, extra: Metric | None = None
) -> Iterator[Result]:
    """Score finished images: `outputs[pair.name]`, or without that mapping each pair's own `low` file."""
    for pair in pairs:
        low = None if outputs is None else read_pair(pair)[0]
        scored = pair if outputs is None else replace(pair, low=outputs[pair.name])
        yield _result(scored, low, *read_pair(scored), extra)


def mean_scores(rows: Iterable[Scores]) -> Scores:
    """Each score's mean over the images, as papers report it."""
    rows = list(rows)
    return {key: fmean(row[key] for row in rows) for key in rows[0]}


def _result(
    pair: Pair, low: Pixels | None, output: Pixels, reference: Pixels, extra: Metric | None
) -> Result:
    try:
        return Result(pair.name, low, output, reference, score(output, reference, extra))
    except InputError as error:
        raise InputError(f"{pair.low}: {error}") from error
