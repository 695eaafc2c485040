"""A model and its sampler as one torch module, which can be traced at any size."""

from collections.abc import Sequence
from typing import cast

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.sampler import Estimate, sample
from pydiff.diffusion.schedule import Step
from pydiff.inference.options import Options
from pydiff.inference.plan import Plan, plan_pyramid
from pydiff.networks.condition import GraphScene
from pydiff.networks.model import Networks


def _mirror(length: int, before: int, after: int, repeat_edge: bool) -> Tensor:
    """Return the indices that pad a side as `np.pad` does: `symmetric` with `repeat_edge`, else `reflect`.

    Unlike torch's own padding, they may reach further than the side is long.
    """
    period = cast(int, torch.sym_max(2 * length - 2 * (not repeat_edge), 1))
    index = torch.arange(length + before + after) - before
    index = torch.where(index < 0, -index - int(repeat_edge), index)
    index = index - torch.div(index, period, rounding_mode="trunc") * period
    return torch.minimum(index, period - int(repeat_edge) - index)


def _take(image: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    return image.index_select(2, rows).index_select(3, columns)


def _crop(image: Tensor, starts: Sequence[int], like: Tensor) -> Tensor:
    """Return the part of `image` with the height and width of `like`, from the row and column `starts`."""
    return _take(image, *(torch.arange(n) + at for at, n in zip(starts, like.shape[2:], strict=True)))


class _Picture:
    """The sampler's `Model` for one whole picture, as `Canvas` and `TileModel` are for arrays."""

    def __init__(self, networks: Networks, plan: Plan, image: Tensor, long_side: int) -> None:
        self._stages = {stage.step: stage for stage in plan.stages}
        self._networks, self._spec = networks, networks.spec
        extras = [(self._spec.pad - side % self._spec.pad) % self._spec.pad for side in image.shape[2:]]
        self.starts = [extra // 2 for extra in extras]
        sides = list(zip(image.shape[2:], extras, strict=True))
        indices = [_mirror(side, extra // 2, (extra + 1) // 2, False) for side, extra in sides]
        self._places = [index / side for index, (side, _) in zip(indices, sides, strict=True)]
        self._levels = {1: 2 * (_take(image, *indices) if self._spec.pad > 1 else image) - 1}
        scale = self._spec.scene_scale(long_side)
        measured = image if scale == 1 else (self._low(scale) + 1) / 2
        self._scene = GraphScene(measured[0].flatten(1), quantiles=bool(self._spec.thumbnail))
        self._statistics = self._scene.statistics()

    def _low(self, scale: int) -> Tensor:
        """Return the low-light image in [-1, 1], downsampled by `scale`."""
        if scale not in self._levels:
            factor = 2 if scale % 2 == 0 else scale
            finer = self._low(scale // factor)
            if self._spec.resizing == "nearest":
                self._levels[scale] = finer[..., ::factor, ::factor]
            else:
                self._levels[scale] = F.avg_pool2d(finer, factor, ceil_mode=True, count_include_pad=False)
        return self._levels[scale]

    def _context(self, step: Step) -> tuple[Tensor, Tensor]:
        return torch.full((1,), step.signal), self._statistics

    def denoise(self, step: Step, noisy: Tensor) -> Tensor:
        stage, low = self._stages[step], self._low(step.scale)
        network, index = stage.denoiser, stage.index
        condition = self._scene.condition(low, network.condition, *(p[:: step.scale] for p in self._places))
        border, multiple = network.border, network.multiple
        rounded = [(side, (side + multiple - 1) // multiple * multiple) for side in low.shape[2:]]
        indices = [_mirror(side, border, border + whole - side, True) for side, whole in rounded]
        padded = (_take(x, *indices) for x in (noisy, condition))
        return _crop(self._networks.denoisers[index](*padded, *self._context(step)), (border, border), low)

    def correct(self, step: Step, clean: Tensor) -> Tensor:
        corrector = self._networks.corrector
        assert corrector is not None
        return corrector(clean, corrector.describe(clean, *self._context(step)))

    def enlarge(self, step: Step, previous: Estimate) -> Tensor:
        mode = "nearest" if self._spec.resizing == "nearest" else "bilinear"
        larger = F.interpolate(previous.clean, scale_factor=previous.step.scale / step.scale, mode=mode)
        return _crop(larger, (0, 0), self._low(step.scale))

    def noise(self, step: Step) -> Tensor:
        return torch.randn_like(self._low(step.scale))

    def zeros(self, step: Step) -> Tensor:
        return torch.zeros_like(self._low(step.scale))


class WholeModel(nn.Module):
    """Takes a 1×3×H×W picture in 0..1, and returns the enhanced one in the same form.

    Whatever its size, it goes through the steps that a picture `long_side` pixels long would get.
    """

    def __init__(self, networks: Networks, options: Options, long_side: int) -> None:
        super().__init__()
        self.networks, self._long_side = networks.eval(), long_side
        self._plan = plan_pyramid(networks.spec, options, long_side)

    def forward(self, image: Tensor) -> Tensor:
        picture = _Picture(self.networks, self._plan, image, self._long_side)
        result = sample(picture, self._plan.rules, [stage.step for stage in self._plan.stages]) * 0.5 + 0.5
        if self.networks.spec.pad > 1:
            result = _crop(result, picture.starts, image)
        # Grey stays grey. This is arithmetic, since OpenCV 4 has no Booleans.
        colour = (image - image[:, :1]).abs().amax((1, 2, 3), keepdim=True).sign()
        grey = result.mean(1, keepdim=True)
        return grey + colour * (result - grey)
