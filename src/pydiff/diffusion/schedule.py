"""The noise schedule, the downsampling schedule, and the steps that a sampler takes through both."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from operator import mul

from pydiff.errors import InputError

_LARGEST_ENLARGEMENT = 1024  # in one step; one coarse pixel then fills a tile, and more only takes memory


@dataclass(frozen=True)
class Step:
    """One run of the denoiser. Its numbers are Python floats, as a NumPy float64 would promote the arrays."""

    t: int
    scale: int
    """The factor by which the picture is downsampled."""
    alpha_bar: float
    stochastic: bool = True
    """Whether the sampler adds noise on its way to this step, if the temperature is above 0."""

    @property
    def signal(self) -> float:
        """√ᾱ_t, which is also the noise level that the networks are given."""
        return math.sqrt(self.alpha_bar)

    @property
    def sigma(self) -> float:
        """√(1 − ᾱ_t)"""
        return math.sqrt(1 - self.alpha_bar)

    @property
    def amplification(self) -> float:
        """A_t, by which an error in the predicted noise grows in the clean estimate."""
        return self.sigma / self.signal


@dataclass(frozen=True)
class NoiseSchedule:
    """β rises linearly over t = 1..T."""

    timesteps: int = 2000
    beta_start: float = 1e-6
    beta_end: float = 1e-2

    def __post_init__(self) -> None:
        if self.timesteps < 2 or not 0 < self.beta_start <= self.beta_end < 1:
            raise InputError("a noise schedule needs timesteps ≥ 2 and 0 < beta_start ≤ beta_end < 1")

    @cached_property
    def alpha_bar(self) -> tuple[float, ...]:
        """ᾱ_t for t = 0..T"""
        slope = (self.beta_end - self.beta_start) / (self.timesteps - 1)
        alphas = (1 - self.beta_start - slope * i for i in range(self.timesteps))
        return tuple(accumulate(alphas, mul, initial=1.0))

    def step(self, t: int, scale: int) -> Step:
        return Step(t, scale, self.alpha_bar[t])


@dataclass(frozen=True)
class Span:
    """The times `after` < t ≤ `until`, which share one scale."""

    after: int
    until: int
    scale: int

    def __len__(self) -> int:
        return self.until - self.after


def make_spans(scales: Sequence[int], timesteps: int, boundaries: Sequence[int] = ()) -> list[Span]:
    """Return the downsampling schedule s_t as spans, the noisiest first.

    `scales` is written as in the paper, the least noisy first, and its spans are equal. With `boundaries`
    they end at those times instead, and the coarsest runs on to T; if there are more scales than that
    makes spans, the extra ones share the span that ends at the last boundary.
    """
    whole = len(scales) > 0 and all(isinstance(scale, int) and scale >= 1 for scale in scales)
    if not whole or scales[0] != 1 or any(coarse % fine for fine, coarse in pairwise(scales)):
        raise InputError(
            "scales must start at 1, each a whole multiple of the one before, as in 1,1,2,2; "
            f"got {','.join(map(str, scales))}"
        )
    if any(coarse > _LARGEST_ENLARGEMENT * fine for fine, coarse in pairwise(scales)):
        raise InputError(f"each of the scales may be at most {_LARGEST_ENLARGEMENT} times the one before")
    if boundaries:
        ends = [0, *boundaries[: len(scales) - 1]]
        if len(scales) > len(ends):
            ends[-2:] = _divide(ends[-2], ends[-1], len(scales) - len(ends) + 1)
        ends.append(timesteps)
    else:
        ends = _divide(0, timesteps, len(scales))
    if any(a >= b for a, b in pairwise(ends)):
        raise InputError(f"{len(scales)} scales do not fit in {timesteps} times: every span needs one")
    return [Span(a, b, scale) for (a, b), scale in zip(pairwise(ends), scales, strict=True)][::-1]


def deepen(scales: Sequence[int], long_side: int, thumbnail: int) -> tuple[int, ...]:
    """Add or drop coarse scales, so that the coarsest picture is about `thumbnail` pixels long.

    At least three scales stay, so that even a small picture passes through the networks for detail.
    """
    fitted = list(scales)
    while len(fitted) > 3 and long_side / fitted[-1] < thumbnail / math.sqrt(2):
        fitted.pop()
    while long_side / fitted[-1] > thumbnail * math.sqrt(2):
        fitted.append(2 * fitted[-1])
    return tuple(fitted)


def make_steps(noise: NoiseSchedule, spans: Sequence[Span], count: int, top_only: bool = False) -> list[Step]:
    """Return `count` sampler steps from T down. `count` = T visits every t, which is Algorithm 2.

    The steps are shared evenly among `spans`. With `top_only`, every span takes one step and the noisiest
    takes the rest, as far as they fit; only its steps are then stochastic.
    """
    if not 1 <= count <= noise.timesteps:
        raise InputError(f"steps must be from 1 to {noise.timesteps}, got {count}")
    if count == 1:
        return [noise.step(noise.timesteps, 1)]
    if count < len(spans):
        spans = [spans[i] for i in _divide(0, len(spans) - 1, count - 1)]
    shares = [0] * len(spans)
    if top_only:
        shares[0] = min(count - len(spans) + 1, len(spans[0]))
    for _ in range(count - shares[0]):
        shares[min((n, i) for i, n in enumerate(shares) if n < len(spans[i]))[1]] += 1
    return [
        replace(noise.step(t, span.scale), stochastic=span is spans[0] or not top_only)
        for span, share in zip(spans, shares, strict=True)
        for t in _divide(span.after, span.until, share)[:0:-1]
    ]


def _divide(start: int, stop: int, parts: int) -> list[int]:
    """Return the `parts` + 1 whole numbers that divide `start` to `stop` evenly."""
    return [start + (stop - start) * i // parts for i in range(parts + 1)]
