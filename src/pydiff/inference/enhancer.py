"""The Python interface: a loaded model that is called on pictures."""

import os
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Unpack, overload

import numpy as np

from pydiff.backends.protocol import Backend
from pydiff.inference.borders import find_picture
from pydiff.inference.canvas import Canvas
from pydiff.inference.hooks import Hooks
from pydiff.inference.inputs import edit_any, pixels_of
from pydiff.inference.keywords import OptionValues
from pydiff.inference.looks import Look, choose_looks
from pydiff.inference.options import Options
from pydiff.inference.pipeline import Pipeline, enhance_pixels
from pydiff.inference.plan import plan_pyramid
from pydiff.media.samples import Pixels
from pydiff.spec import ModelSpec
from pydiff.store.folder import find_model, read_spec
from pydiff.store.loading import load_backend

if TYPE_CHECKING:
    from PIL.Image import Image


class Enhancer:
    """A loaded model; `load` makes one. It keeps nothing between calls, and threads may share it."""

    def __init__(self, spec: ModelSpec, backend: Backend) -> None:
        self.spec = spec
        self._backend = backend

    @property
    def workers(self) -> int:
        """The number of threads among which a picture's work is shared."""
        return self._backend.workers

    @overload
    def __call__(
        self, image: str | os.PathLike[str], *, compare: bool = False, **options: Unpack[OptionValues]
    ) -> Pixels: ...
    @overload
    def __call__(self, image: Image, *, compare: bool = False, **options: Unpack[OptionValues]) -> Image: ...
    @overload
    def __call__[Picture](
        self, image: Picture, *, compare: bool = False, **options: Unpack[OptionValues]
    ) -> Picture: ...

    def __call__(self, image: Any, *, compare: bool = False, **options: Unpack[OptionValues]) -> Any:
        """Enhance a picture, and return the same kind, shape and sample type (an array for a path).

        Arrays are H×W or H×W×C, tensors H×W, C×H×W or N×C×H×W. Channels are grey or RGB, then perhaps
        alpha; samples are uint8, uint16, or floats in 0..1. `compare` puts the input to the result's left.
        """
        return self.run(image, Options(**options), compare=compare)

    def run(self, image: Any, options: Options, hooks: Hooks | None = None, *, compare: bool = False) -> Any:
        """Do what calling the enhancer does, and tell `hooks` of each step and of the progress."""
        edit = partial(enhance_pixels, self.spec, self._backend, options=options, hooks=hooks)
        return edit_any(image, edit, compare)

    def check(self, options: Options) -> None:
        """Raise `InputError` if this model cannot follow `options`, whatever the picture."""
        plan_pyramid(self.spec, options, long_side=1)

    def looks(self, image: Any, count: int, **options: Unpack[OptionValues]) -> list[Look]:
        """Choose up to `count` renderings of a picture that differ, and return the options that give each.

        The first is the central one, at temperature 0. `enhancer(image, **look)` renders a look. There are
        fewer than `count` if the model sees fewer ways to render this picture.
        """
        settings, pixels = Options(**options), pixels_of(image)
        if settings.borders:
            pixels = pixels[find_picture(pixels)]
        canvas = Canvas(self.spec, np.moveaxis(pixels, 2, 0), self.workers)

        def thumbnail(look: Options) -> Pixels:
            return Pipeline(self._backend, canvas, look).decide_tone().estimate.clean

        return choose_looks(thumbnail, settings, count, self.workers)

    def pipeline(self, pixels: Pixels, options: Options, workers: int = 1) -> Pipeline:
        """Return the pipeline for an H×W×C array, for a caller that decides the tone and renders it apart.

        It uses up to `workers` threads.
        """
        return Pipeline(self._backend, Canvas(self.spec, np.moveaxis(pixels, 2, 0), workers), options)


def load(model: str | os.PathLike[str] = "default", device: str = "cpu") -> Enhancer:
    """Return the enhancer of a shipped model's name, a model folder, or `hf:OWNER/NAME` on the Hub.

    `device` is `cpu`, or one that torch knows, such as `cuda`. A bad model or device raises `InputError`.
    """
    folder = find_model(model)
    return Enhancer(read_spec(folder), load_backend(folder, device))


@cache
def _default() -> Enhancer:
    return load()


@overload
def enhance(
    image: str | os.PathLike[str], *, compare: bool = False, **options: Unpack[OptionValues]
) -> Pixels: ...
@overload
def enhance(image: Image, *, compare: bool = False, **options: Unpack[OptionValues]) -> Image: ...
@overload
def enhance[Picture](
    image: Picture, *, compare: bool = False, **options: Unpack[OptionValues]
) -> Picture: ...


def enhance(image: Any, *, compare: bool = False, **options: Unpack[OptionValues]) -> Any:
    """Enhance a picture with the default model, which is loaded once. See `Enhancer.__call__`."""
    return _default()(image, compare=compare, **options)
