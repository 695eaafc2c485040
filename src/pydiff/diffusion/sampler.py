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
    """What the denoiser outputs: the noise ε, or the clean image."""
    eta: float = 1.0
    """DDIM's η: at 0 a step within one scale draws no new noise, and at 1 it draws as much as DDPM."""
    temperature: float = 1.0
    """The factor on every draw of noise."""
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
    """The estimate of the clean image, y′ in the paper."""
    noisy: Array = None
    """x_t. This and `output` are read only by a next step at the same scale."""
    output: Array = None
    """The denoiser's own output."""


class LocalModel(Protocol):
    """The denoiser, resizing and noise for one picture, or for tiles of it."""

    def denoise(self, step: Step, noisy: Array) -> Array:
        """The denoiser's output for x_t."""

    def enlarge(self, step: Step, previous: Estimate) -> Array:
        """The previous clean estimate at this step's scale."""

    def noise(self, step: Step) -> Array:
        """Standard normal noise at this step's scale."""

    def zeros(self, step: Step) -> Array:
        """An image of zeros at this step's scale."""


class Model(LocalModel, Protocol):
    """A `LocalModel` of a whole picture, which can therefore run the corrector too."""

    def correct(self, step: Step, clean: Array) -> Array:
        """The clean estimate with its colours corrected."""


def advance(model: LocalModel, rules: Rules, previous: Estimate | None, step: Step) -> Array:
    """Draw x at `step`, given the estimate from the step before."""
    noise = rules.temperature * model.noise(step) if rules.temperature and step.stochastic else None
    if previous is None:
        return model.zeros(step) if noise is None else noise
    last = previous.step
    if step.scale != last.scale:  # Eq. 11
        # Enlarging is linear, so the smaller image is multiplied by √ᾱ_t instead.
        signal = model.enlarge(step, previous._replace(clean=step.signal * previous.clean))
        return signal if noise is None else signal + step.sigma * noise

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
    """Take one step after `previous`, without the corrector, and so with no view of the whole picture."""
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
