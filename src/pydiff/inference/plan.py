"""Which steps the sampler takes for one picture, and which network serves each."""

from dataclasses import dataclass, replace

from pydiff.diffusion.sampler import Rules
from pydiff.diffusion.schedule import Step
from pydiff.errors import InputError
from pydiff.inference.options import Options
from pydiff.spec import DenoiserSpec, ModelSpec


@dataclass(frozen=True)
class Stage:
    """One sampler step, with all that is needed to run it."""

    step: Step
    index: int
    """The denoiser's place among the model's denoisers."""
    denoiser: DenoiserSpec
    share: float
    """The step's part of the picture's work, by its number of pixels. The shares add up to 1."""
    continued: bool
    """Whether the next step has the same scale, and so reads x_t as well as the clean estimate."""
    octave: bool
    """Whether x_t is only the last estimate at twice its size, which the denoiser can take as it is."""


@dataclass(frozen=True)
class Plan:
    """The sampler's rules, and its stages in two groups."""

    rules: Rules
    tone: tuple[Stage, ...]
    """The first stages, which decide brightness and colour: those on the thumbnail, and any that the
    corrector follows. There is at least one."""
    detail: tuple[Stage, ...]
    """The rest, which take that tone to full size."""

    @property
    def stages(self) -> tuple[Stage, ...]:
        return self.tone + self.detail


def plan_pyramid(spec: ModelSpec, options: Options, long_side: int) -> Plan:
    """Return the plan for a picture whose longer side is `long_side` pixels.

    `options` overrides the model's own sampler settings. If the model cannot follow them, `InputError` is
    raised.
    """
    if options.denoise_only and not spec.thumbnail:
        raise InputError("denoise_only needs a model that decides the tone on a thumbnail, such as `default`")
    overrides = options.model_dump(include={"eta", "temperature"}, exclude_none=True)
    if not (options.corrector and spec.corrector):
        overrides["gamma"] = None
    rules = replace(spec.sampler, **overrides)
    steps = spec.sampler_steps(long_side, options.steps, options.scales, rules.temperature)

    work, stages = sum(step.scale**-2 for step in steps), []
    for last, step, following in zip([None, *steps[:-1]], steps, [*steps[1:], None], strict=True):
        index = spec.denoiser_at(step.t)
        denoiser = spec.denoisers[index]
        continued = following is not None and following.scale == step.scale
        doubled = last is not None and last.scale == 2 * step.scale and spec.resizing == "smooth"
        noisy = bool(rules.temperature) and step.stochastic
        octave = denoiser.adds_octave and doubled and not (noisy or continued)
        stages.append(Stage(step, index, denoiser, step.scale**-2 / work, continued, octave))
    deciding = max(sum(1 < step.scale == steps[0].scale or rules.corrects(step) for step in steps), 1)
    return Plan(rules, tuple(stages[:deciding]), tuple(stages[deciding:]))
