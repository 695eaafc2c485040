"""The reverse process: Algorithm 2 and DDIM, for every model and back end."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from pydiff.diffusion.process import Array, clean_from_noise, diffuse, noise_from_clean
from pydiff.diffusion.schedule import Step


@dataclass(frozen=True)
class Rules:
    """How a model's outputs are read, and how much noise the sampler adds."""

    prediction: Literal["noise", "clean"] = "noise"
    eta: float = 1.0
    temperature: float = 1.0
    gamma: float | None = 1.0
    """The corrector runs where the amplification is above this. `None`: there is no corrector."""
    reuse_noise: bool = False
    """Take ε̂ from the denoiser's output, as the authors' release does, not from the corrected estimate."""

    def corrects(self, step: Step) -> bool:
        return self.gamma is not None and step.amplification > self.gamma


class Estimate(NamedTuple):
    """What one step leaves for the next."""

    step: Step
    clean: Array
    """y′"""
    noisy: Array = None
    """x_t. This and `output` are read only by a next step at the same scale."""
    output: Array = None
    """The denoiser's own output."""


class LocalModel(Protocol):
    """The denoiser, resizing and noise for one picture, or for tiles of it."""

    def denoise(self, step: Step, noisy: Array) -> Array: ...

    def enlarge(self, step: Step, previous: Estimate) -> Array:
        """The previous clean estimate at this step's scale."""

    def noise(self, step: Step) -> Array:
        """Standard normal noise at this step's scale."""

    def zeros(self, step: Step) -> Array: ...


class Model(LocalModel, Protocol):
    """The same for a whole picture, which the corrector needs."""

    def correct(self, step: Step, clean: Array) -> Array: ...


def advance(model: LocalModel, rules: Rules, previous: Estimate | None, step: Step) -> Array:
    """Draw x at `step`, given the estimate from the step before."""
    noise = rules.temperature * model.noise(step) if rules.temperature and step.stochastic else None
    if previous is None:
        return model.zeros(step) if noise is None else noise
    last = previous.step
    if step.scale != last.scale:  # Eq. 11
        return diffuse(model.enlarge(step, previous), step.signal, step.sigma, noise)

    if not rules.reuse_noise:
        direction = noise_from_clean(previous.noisy, last.signal, last.sigma, previous.clean)
    elif rules.prediction == "clean":
        direction = noise_from_clean(previous.noisy, last.signal, last.sigma, previous.output)
    else:
        direction = previous.output
    # DDIM. At η = 1 this is the posterior q(x_p | x_t, y′), line 10 of Algorithm 2.
    spread = rules.eta * step.sigma / last.sigma * math.sqrt(1 - last.alpha_bar / step.alpha_bar)
    kept = math.sqrt(max(step.sigma**2 - spread**2, 0.0))
    return diffuse(previous.clean, step.signal, spread, noise) + kept * direction


def denoise(model: LocalModel, rules: Rules, previous: Estimate | None, step: Step) -> Estimate:
    """The part of a step that needs no view of the whole picture."""
    noisy = advance(model, rules, previous, step)
    clean = output = model.denoise(step, noisy)
    if rules.prediction == "noise":
        clean = clean_from_noise(noisy, step.signal, step.sigma, output)
    return Estimate(step, clean.clip(-1, 1), noisy, output)


def sample(model: Model, rules: Rules, steps: Sequence[Step]) -> Array:
    """Run `steps` on a whole picture, and return the last clean estimate."""
    estimate = None
    for step in steps:
        estimate = denoise(model, rules, estimate, step)
        if rules.corrects(step):
            estimate = estimate._replace(clean=model.correct(step, estimate.clean).clip(-1, 1))
    assert estimate is not None
    return estimate.clean
