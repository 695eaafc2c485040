"""Enhance one array: plan the pyramid, run the sampler over tiles, and apply the controls."""

from dataclasses import replace
from typing import Any

import numpy as np

from pydiff.backends.protocol import Backend
from pydiff.diffusion.resize import Floats
from pydiff.diffusion.sampler import Estimate, LocalModel, Rules, sample
from pydiff.diffusion.schedule import Step
from pydiff.inference.canvas import Canvas, Window, strips, thinned
from pydiff.inference.controls import apply_controls, tint_gains
from pydiff.inference.hooks import Hooks
from pydiff.inference.options import Options
from pydiff.inference.tiling import denoise_tiled
from pydiff.inference.views import View
from pydiff.media.samples import Pixels, from_float
from pydiff.spec import ModelSpec


def plan(spec: ModelSpec, options: Options, long_side: int) -> tuple[Rules, list[Step]]:
    """The sampler's rules and steps for a picture of this size."""
    chosen: dict[str, Any] = {
        name: float(value) for name in ("eta", "temperature") if (value := getattr(options, name)) is not None
    }
    if not (options.corrector and spec.corrector):
        chosen["gamma"] = None
    rules = replace(spec.sampler, **chosen)
    return rules, spec.sampler_steps(long_side, options.steps, options.scales, rules.temperature)


def enhance_pixels(
    spec: ModelSpec,
    backend: Backend,
    pixels: Pixels,
    options: Options,
    hooks: Hooks | None = None,
) -> Pixels:
    """`pixels` is H×W×C: grey or RGB, then perhaps alpha. The result has its shape and type."""
    rules, steps = plan(spec, options, max(pixels.shape[:2]))
    planes = np.moveaxis(pixels, 2, 0)
    colours = 3 if len(planes) >= 3 else 1
    visible = planes[-1] > 0 if len(planes) > colours else None
    if options.strength == 0 or (visible is not None and not visible.any()):
        return pixels.copy()
    if visible is not None and visible.all():
        visible = None

    grey = colours == 1 or _is_grey(planes[:3], visible)
    canvas = Canvas(spec, planes[: 1 if grey else 3], visible, hooks)
    shape, planar = canvas.whole().shape, planes.flags.c_contiguous  # as video frames and tensors are
    if planar:
        target = np.empty((len(planes), *shape), pixels.dtype)
    else:
        target = np.moveaxis(np.empty((*shape, len(planes)), pixels.dtype), 2, 0)
    view = View(canvas, backend, int(options.seed))
    # Written straight to the output, the last step's tiles need no full-size array of floats.
    exact = spec.denoisers[spec.denoiser_at(steps[-1].t)].receptive_radius is not None
    direct = exact and not rules.corrects(steps[-1]) and len(steps) > 1
    gains = None

    def finish(window: Window, clean: Floats) -> None:
        result = (clean.mean(0, keepdims=True) if grey else clean) * 0.5 + 0.5
        source = canvas.source(window) if options.strength < 1 else None
        result = from_float(apply_controls(result, source, options, gains), pixels.dtype)
        for channel in range(colours):  # one plane at a time is several times faster than one assignment
            window.crop(target)[channel] = result[0 if grey else channel]

    def local(model: LocalModel, rules: Rules, previous: Estimate | None, step: Step) -> Estimate:
        repeated = any(other.scale == step.scale and other.t < step.t for other in steps)
        sink = finish if direct and step is steps[-1] else None
        share = step.scale**-2 / sum(other.scale**-2 for other in steps)
        return denoise_tiled(
            view, rules, previous, step, options.tile, share, clean_only=not repeated, sink=sink
        )

    def observe(estimate: Estimate) -> None:
        nonlocal gains
        step = estimate.step
        if options.keep_color and not grey and step is steps[0]:
            images = estimate.clean, canvas.low(step.scale, canvas.whole(step.scale))
            gains = tint_gains(*((thinned(image, 1 << 14) + 1) / np.float32(2) for image in images))
        if step is not steps[-1]:
            canvas.hooks.step(step, estimate.clean)

    clean = sample(view, rules, steps, local=local, callback=observe)
    if not direct:
        for strip in strips(*canvas.whole().shape):
            finish(strip, strip.crop(clean))

    target = canvas.picture.crop(target)
    target[colours:] = planes[colours:]
    if visible is not None:
        np.copyto(target, planes, where=~visible)
    return np.moveaxis(target, 0, 2).copy(order="K") if spec.pad > 1 else np.moveaxis(target, 0, 2)


def _is_grey(planes: Pixels, visible: Pixels | None) -> bool:
    first_row = Window(slice(0, 1), slice(None))  # which settles it for nearly every colour picture
    for strip in [first_row, *strips(*planes.shape[1:])]:
        red, green, blue = strip.crop(planes)
        coloured = (red != green) | (green != blue)
        if (coloured if visible is None else coloured & strip.crop(visible)).any():
            return False
    return True
