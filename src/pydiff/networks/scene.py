"""The denoiser for the pyramid's top, which decides brightness, contrast and colour on a thumbnail."""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.condition import STATISTICS
from pydiff.networks.layers import (
    INSIDE,
    PixelMLP,
    brighten,
    conv3x3,
    embed_statistics,
    exposure_of,
    log_odds,
    pooled,
    two_layers,
    unit_size,
    zeroed,
)
from pydiff.networks.mobilenet import MAP_CHANNELS, VECTOR_CHANNELS, MobileNet
from pydiff.spec import SceneSpec

_VIEW_SIDE = 96  # every thumbnail is stretched to this square, so that the convolutions have one shape
_GRID_PLANES = 12
_SUMMARY_WIDTH = 192
# Levels of the low image in [-1, 1], and a floor. All are exact in float16, in which graphs are stored.
_HIGHLIGHT_LEVELS = [level / 1024 for level in (-922, -819, -666, -461, -205, 102, 512)]
_HIGHLIGHT_FLOOR = 21 / 2**21
_OUTPUT_SCALE = 1 / 4  # a unit of the MLP's output is a moderate change of tone, which keeps training stable


class SceneDenoiser(nn.Module):
    """Predicts a distribution of well-lit renderings from the low image, and picks the one that x_t shows.

    The distribution is Gaussian: a central rendering μ, plus a few modes of variation B with weights
    z ~ N(0, I). Given x_t / √ᾱ_t = μ + B z + A_t ε, the mean of z is known in closed form. It is near 0 at
    t = T, where x_t says nothing, and follows x_t as the noise falls.

    μ and B come from a per-pixel MLP. It knows the other pixels only through one vector for the scene and a
    12×12 grid, which is too coarse to draw a rim along an edge.
    """

    def __init__(self, spec: SceneSpec) -> None:
        super().__init__()
        inputs, (middle, last) = 3 + spec.channels, spec.widths[-2:]
        self.features = MobileNet()
        # A grid is all border: padding with zeros would paint a frame on a flat picture.
        self.encoder = nn.ModuleList(
            conv3x3(a, b, 2, "replicate") for a, b in pairwise((inputs, *spec.widths))
        )
        self.feature_map = nn.Conv2d(MAP_CHANNELS, last, 1)
        self.feature_vector = nn.Linear(VECTOR_CHANNELS, last)
        self.mix = conv3x3(last, last, 1, "replicate")
        self.scene = nn.Linear(2 * last + STATISTICS, _SUMMARY_WIDTH)
        self.broadcast = nn.Linear(_SUMMARY_WIDTH, last)
        self.narrow = nn.Conv2d(last, middle, 1)
        self.grid = conv3x3(middle, _GRID_PLANES, 1, "replicate")
        self.highlights = (
            zeroed(nn.Linear(len(_HIGHLIGHT_LEVELS), _SUMMARY_WIDTH)) if spec.highlights else None
        )
        self.dropout = nn.Dropout(spec.dropout)
        self.mlp = PixelMLP(inputs + _GRID_PLANES, spec.mlp, 6 + 3 * spec.modes)
        self.summary = two_layers(_SUMMARY_WIDTH, _SUMMARY_WIDTH, sum(self.mlp.sizes) + 1)
        nn.init.normal_(self.mlp.head.weight[6:], std=0.1)  # modes that start at zero get no gradient

    def forward(self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor) -> Tensor:
        """In training, `noisy` may hold every second row and column alone. So does the result then."""
        low = condition[:, :3]
        exposed = brighten(low, exposure_of(statistics))
        planes = torch.cat([exposed, log_odds(INSIDE * exposed), condition[:, 3:]], dim=1)
        vector, grid = self._describe(planes, low, statistics)
        if self.training and noisy.shape != low.shape:
            planes, exposed, low = (x[..., ::2, ::2] for x in (planes, exposed, low))
        grid = F.interpolate(grid.float().contiguous(), low.shape[2:], mode="bilinear")
        outputs = _OUTPUT_SCALE * self.mlp(torch.cat([planes, grid], dim=1), vector[:, 1:]).flatten(2)
        gain, offset, *modes = outputs.split(3, dim=1)

        # One number scales the whole change, so a well-lit photo needs no precise answer to be left alone.
        amount = (vector[:, :1, None].float() + 2).sigmoid()
        rendering = brighten(exposed.flatten(2), INSIDE * gain.tanh()) + offset
        central = torch.lerp(low.flatten(2), rendering, amount)
        return _posterior_mean(central, [amount * mode for mode in modes], noisy, level).reshape(low.shape)

    def _describe(self, planes: Tensor, low: Tensor, statistics: Tensor) -> tuple[Tensor, Tensor]:
        """The vector that modulates the MLP, and the grid."""
        view = F.interpolate(
            planes.contiguous(memory_format=torch.channels_last), _VIEW_SIDE, mode="bilinear"
        )
        feature_map, feature_vector = self.features(view[:, :3])
        x = F.avg_pool2d(view, 2)
        levels = [x := layer(x).relu_() for layer in self.encoder]
        x = self.mix(x + self.feature_map(self.dropout(unit_size(feature_map)))).relu_()
        objects = self.feature_vector(self.dropout(unit_size(feature_vector))).float()
        summary = torch.cat(
            [self.dropout(torch.cat([pooled(x), objects], 1)), embed_statistics(statistics)], 1
        )
        scene = self.scene(summary)
        scene = F.silu(scene + self.highlights(_highlights(low)) if self.highlights else scene)
        x = self.narrow((x + self.broadcast(scene)[..., None, None]).relu())
        x = levels[-2] + F.interpolate(x, scale_factor=2.0, mode="bilinear")
        return self.summary(scene), self.grid(x.relu())


def _highlights(low: Tensor) -> Tensor:
    """The logarithm of how much light lies above each of a few levels, at about unit size."""
    above = (low.flatten(1)[:, None] - low.new_tensor(_HIGHLIGHT_LEVELS)[:, None]).relu()
    return (above.mean(2) + _HIGHLIGHT_FLOOR).log() / 2 + 3


def _posterior_mean(central: Tensor, modes: list[Tensor], noisy: Tensor, level: Tensor) -> Tensor:
    """E[y | x_t] for N×3×P planes. Modes are solved for in turn, which is exact if they are orthogonal."""
    level = level[:, None, None]
    noise_variance = 1 / level.square() - 1  # A_t²
    residual = noisy.flatten(2) / level - central
    bounded = central.clamp(-1, 1)
    slope = 1 - bounded.square()  # of `brighten` at amount 0: a mode moves neither black nor white
    shift = torch.zeros_like(central)
    for mode in modes:
        direction = slope * mode
        energy = direction.square().sum((1, 2), keepdim=True)
        weight = (direction * residual).sum((1, 2), keepdim=True) / (energy + noise_variance)
        residual, shift = residual - weight * direction, shift + weight * mode
    return central + brighten(bounded, INSIDE * shift.tanh()) - bounded
