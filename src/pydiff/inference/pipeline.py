"""One picture's way through the pyramid, in two parts: decide the tone, then render it at full size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pydiff.backends.protocol import Backend
from pydiff.diffusion.condition import Scene
from pydiff.diffusion.resize import Floats
from pydiff.diffusion.sampler import Estimate, denoise
from pydiff.inference.borders import edit_inside, find_picture
from pydiff.inference.canvas import Canvas
from pydiff.inference.controls import Grade, measure_grade, own_tone
from pydiff.inference.grain import ALIGNMENT
from pydiff.inference.hooks import Hooks
from pydiff.inference.options import Options
from pydiff.inference.plan import Stage, plan_pyramid
from pydiff.inference.threads import run_in_parallel
from pydiff.inference.tile_model import TileModel, correct, crop_estimate, describe
from pydiff.inference.tiling import Tile, batch_tiles, cut_tiles, tiles_for
from pydiff.media.samples import Pixels, from_float, store
from pydiff.spec import ModelSpec


@dataclass(frozen=True)
class Tone:
    """Every decision that depends on the whole picture. With it, a tile needs only its own pixels."""

    scene: Scene
    vectors: Mapping[int, Floats]
    """The corrector's vector at each time t at which it ran."""
    estimate: Estimate
    """What the last tone stage left. Its `clean` is the result as a thumbnail, 3×H×W in [-1, 1]."""
    grade: Grade
    """The user's controls, fitted to this picture."""


@dataclass(frozen=True)
class _Pass:
    """What one stage reads. All of its tiles share this."""

    stage: Stage
    scene: Scene
    statistics: Floats
    previous: Estimate | None

    @property
    def factor(self) -> int:
        """How much the previous estimate is enlarged."""
        return self.previous.step.scale // self.stage.step.scale if self.previous else 1


class Pipeline:
    """Enhances one canvas with one set of options: `render(decide_tone())` is the result.

    Neither method changes the pipeline, so they may run on different threads, and more than once. Each uses
    up to the canvas's number of `workers`.
    """

    def __init__(
        self, backend: Backend, canvas: Canvas, options: Options, hooks: Hooks | None = None
    ) -> None:
        self.canvas = canvas
        self._backend, self._options, self._hooks = backend, options, hooks or Hooks()
        self._plan = plan_pyramid(canvas.spec, options, canvas.long_side)

    def decide_tone(
        self, scene: Scene | None = None, vectors: Mapping[int, Floats] | None = None, inertia: float = 0.0
    ) -> Tone:
        """Run the plan's tone stages, which for a compact model see only a thumbnail.

        The arguments steady a video. `scene` replaces the canvas's own. `vectors` are those of the last
        frame's `Tone`, and `inertia`, from 0 to 1, is their weight against this frame's.
        """
        scene = scene or self.canvas.scene
        statistics, estimate, used = scene.statistics(), None, {}
        if self._options.denoise_only:
            estimate = own_tone(self.canvas, scene, self._plan.tone[-1].step)
            self._hooks.progress(sum(stage.share for stage in self._plan.tone))
        for stage in () if self._options.denoise_only else self._plan.tone:
            estimate, t = self._denoise(_Pass(stage, scene, statistics, estimate)), stage.step.t
            if self._plan.rules.corrects(stage.step):
                vector = describe(self._backend, estimate, statistics)
                used[t] = vector + inertia * (vectors[t] - vector) if vectors and t in vectors else vector
                estimate = correct(self._backend, estimate, used[t])
            self._report(stage, estimate)
        assert estimate is not None
        return Tone(scene, used, estimate, measure_grade(self.canvas, scene, estimate, self._options))

    def render(self, tone: Tone, floats: bool = False) -> Pixels:
        """Run the plan's detail stages, apply the controls, and return H×W×C of the picture's sample type.

        With `floats`, the result is float32 instead, and is stored plane by plane.
        """
        statistics, estimate, stages = tone.scene.statistics(), tone.estimate, self._plan.detail
        # Exact tiles of the last stage go straight to the output, which saves a full-size array of floats.
        direct = bool(stages) and stages[-1].denoiser.receptive_radius is not None
        for stage in stages[:-1] if direct else stages:
            estimate = self._denoise(_Pass(stage, tone.scene, statistics, estimate))
            self._report(stage, estimate)

        output, margin = self.canvas.new_output(floats), tone.grade.margin
        if direct:
            last = _Pass(stages[-1], tone.scene, statistics, estimate)
            batches, workers = self._batches(last, margin)
            run_in_parallel(partial(self._render_batch, last, tone.grade, out=output), batches, workers)
        else:
            side = self._options.tile or self._plan.stages[-1].denoiser.tile_side
            for tile in cut_tiles(self.canvas.whole().shape, side, margin, ALIGNMENT, workers=1):
                self._write(tile, tile.outer.crop(estimate.clean).copy(), tone.grade, out=output)
        return self.canvas.to_picture(output)

    def _denoise(self, task: _Pass) -> Estimate:
        """Run a stage's denoiser over the whole canvas."""
        step = task.stage.step
        shape = (3, *self.canvas.whole(step.scale).shape)
        arrays = [np.zeros(shape, np.float32) for _ in range(3 if task.stage.continued else 1)]
        run_in_parallel(partial(self._collect_batch, task, out=arrays), *self._batches(task))
        return Estimate(step, *arrays)

    def _batches(self, task: _Pass, extra_margin: int = 0) -> tuple[list[Sequence[Tile]], int]:
        """Return a stage's tiles in batches, and the number of threads that may run them."""
        denoiser, shape = task.stage.denoiser, self.canvas.whole(task.stage.step.scale).shape
        exact = denoiser.receptive_radius is not None
        workers, size = (self.canvas.workers, self._backend.batch) if exact else (1, 1)
        multiple = ALIGNMENT if extra_margin else 1
        tiles = tiles_for(denoiser, shape, task.factor, self._options.tile, workers, extra_margin, multiple)
        return batch_tiles(tiles, shape, size), workers

    def _denoise_batch(self, task: _Pass, tiles: Sequence[Tile]) -> Estimate:
        """Return the estimate of each tile's outer window, as N×3×H×W arrays."""
        stage, windows = task.stage, [tile.outer for tile in tiles]
        model = TileModel(
            self._backend, self.canvas, task.scene, task.statistics, stage, windows, self._options.seed
        )
        previous = task.previous and crop_estimate(task.previous, [w.coarser(task.factor) for w in windows])
        if previous and stage.octave and f"octave{stage.index}" in self._backend:
            estimate = Estimate(stage.step, model.add_octave(previous.clean))
        else:
            estimate = denoise(model, self._plan.rules, previous, stage.step)
        area = math.prod(self.canvas.whole(stage.step.scale).shape)
        self._hooks.progress(stage.share * sum(math.prod(tile.inner.shape) for tile in tiles) / area)
        return estimate

    def _collect_batch(self, task: _Pass, tiles: Sequence[Tile], *, out: Sequence[Floats]) -> None:
        place = Tile.blend if task.stage.denoiser.receptive_radius is None else Tile.paste
        for array, images in zip(out, self._denoise_batch(task, tiles)[1:], strict=False):
            for tile, image in zip(tiles, images, strict=True):
                place(tile, image, array)

    def _render_batch(self, task: _Pass, grade: Grade, tiles: Sequence[Tile], *, out: Pixels) -> None:
        for tile, clean in zip(tiles, self._denoise_batch(task, tiles).clean, strict=True):
            self._write(tile, clean, grade, out=out)

    def _write(self, tile: Tile, clean: Floats, grade: Grade, *, out: Pixels) -> None:
        """Apply the controls to `clean`, which covers `tile.outer`, and store the inner part in `out`.

        `clean` may be overwritten.
        """
        if grade.is_neutral and not self.canvas.grey:
            for plane, samples in zip(tile.trim(clean), tile.inner.crop(out), strict=False):
                store(plane, black=-1, out=samples)
            return
        result = from_float(grade.apply(self.canvas, tile, clean), out.dtype)
        for channel in range(self.canvas.colours):  # one plane at a time is several times faster
            tile.inner.crop(out)[channel] = result[0 if self.canvas.grey else channel]

    def _report(self, stage: Stage, estimate: Estimate) -> None:
        if stage is not self._plan.stages[-1]:
            self._hooks.step(stage.step, estimate.clean)


def enhance_pixels(
    spec: ModelSpec, backend: Backend, pixels: Pixels, options: Options, hooks: Hooks | None = None
) -> Pixels:
    """Enhance an H×W×C array, grey or RGB and then perhaps alpha, and return one of its shape and type.

    `backend` runs the networks of the model that `spec` describes. Borders come back unchanged.
    """
    if options.strength == 0:
        return pixels.copy()

    def enhance(picture: Pixels) -> Pixels:
        canvas = Canvas(spec, np.moveaxis(picture, 2, 0), backend.workers)
        pipeline = Pipeline(backend, canvas, options, hooks)
        return pipeline.render(pipeline.decide_tone())

    return edit_inside(pixels, find_picture(pixels), enhance) if options.borders else enhance(pixels)
