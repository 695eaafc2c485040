"""Running several methods on one test image, and scoring each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pydiff.evaluation.cases import Case
from pydiff.evaluation.measures import measure
from pydiff.evaluation.scores import Metric, Scores, naming_file, score
from pydiff.media.images import read_rgb
from pydiff.media.pairs import Pair, check_sizes
from pydiff.media.samples import Pixels, from_float, to_float

CIDNET_SATURATION = 1.3
"""The factor by which HVI-CIDNet multiplies its output's HSV saturation, on LOL's test set alone."""


@dataclass(frozen=True)
class Method:
    """A model, or a folder of finished images."""

    name: str
    settings: Mapping[str, object]
    """What the JSON report says about the method."""
    source: Callable[[Pixels], Pixels] | Mapping[str, Path]
    """A function that enhances an H×W×3 array, or the finished file under each case's name."""


@dataclass(frozen=True)
class Output:
    """What one method made of one case."""

    method: str
    settings: Mapping[str, object]
    pixels: Pixels
    scores: Scores


@dataclass(frozen=True)
class Outcome:
    """A case's images, and what every method made of it."""

    name: str
    low: Pixels | None
    outputs: list[Output]
    reference: Pixels | None


def run_case(
    case: Case, methods: Sequence[Method], extra: Metric | None = None, *, saturate: bool = False
) -> Outcome:
    """Return the scored output of each of `methods` for one case.

    With a reference, outputs get `score`, which includes `extra`. Without one they get `measure`, and the
    dark photo leads them as the method "Input". `saturate` follows each output with a labelled copy whose
    saturation is multiplied by `CIDNET_SATURATION`.
    """
    low, reference = (read_rgb(file) if file else None for file in (case.low, case.reference))

    def scored(method: str, settings: Mapping[str, object], pixels: Pixels, file: Path) -> Output:
        if reference is None:
            return Output(method, settings, pixels, measure(pixels))
        check_sizes(Pair(case.name, file, case.files[-1]), pixels, reference)
        with naming_file(file):
            return Output(method, settings, pixels, score(pixels, reference, extra))

    def outputs_of(method: Method) -> Iterator[Output]:
        if isinstance(method.source, Mapping):
            file = method.source[case.name]
            pixels = read_rgb(file)
        else:
            assert low is not None, "a model needs the dark photo"
            file, pixels = case.files[0], method.source(low)
        yield scored(method.name, method.settings, pixels, file)
        if saturate:
            name = f"{method.name}, HSV saturation x {CIDNET_SATURATION}"
            settings = {**method.settings, "hsv_saturation": CIDNET_SATURATION}
            yield scored(name, settings, scale_saturation(pixels, CIDNET_SATURATION), file)

    outputs = [output for method in methods for output in outputs_of(method)]
    if low is not None and reference is None:
        return Outcome(case.name, None, [scored("Input", {}, low, case.files[0]), *outputs], None)
    return Outcome(case.name, low, outputs, reference)


def scale_saturation(image: Pixels, factor: float) -> Pixels:
    """Return an H×W×3 image with its HSV saturation multiplied by `factor` and clipped at 1.

    Hue, value and the sample type stay as they are.
    """
    rgb = to_float(image)
    value = rgb.max(axis=2, keepdims=True)
    chroma = value - rgb.min(axis=2, keepdims=True)
    # Each channel's distance below the value grows by the factor, until the lowest channel reaches zero.
    limit = np.divide(value, chroma, out=np.ones_like(value), where=chroma > 0)
    return from_float(value - np.minimum(factor, limit) * (value - rgb), image.dtype)
