"""Algorithm 1: noise the targets by the forward process, and score the denoisers and the corrector."""

from collections.abc import Iterator, Sequence
from itertools import product

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from pydiff.diffusion.process import clean_from_noise, diffuse
from pydiff.diffusion.schedule import Span
from pydiff.networks.model import Networks
from pydiff.training.batches import Batch
from pydiff.training.config import Config
from pydiff.training.perceptual import PerceptualLoss

_PSNR_WEIGHT = 0.02  # gives the logarithm about the gradient of L1 at 34 dB
_UNSEEN_ERROR = 4e-5  # the mean square at 50 dB
_EVEN = 0.06  # two pixels of an even area differ by about this share of their brightness
_EVEN_DISTANCES = 2, 5, 12  # in pixels
_SPARSE_DISTANCES = 1, 2, 6  # about the same, among every second pixel


class Objective(nn.Module):
    """What one update minimises, as one module for `DistributedDataParallel` to wrap."""

    def __init__(self, networks: Networks, config: Config, device: torch.device, dtype: torch.dtype) -> None:
        super().__init__()
        self.networks = networks
        self._config, self._device, self._dtype = config, device, dtype
        vgg = config.train.vgg
        self._perceptual = PerceptualLoss(vgg, device) if vgg and config.train.perceptual else None

    def forward(self, batches: Sequence[Batch]) -> dict[str, Tensor]:
        """Return these batches' share of each named loss. The shares of all parts add up to the update's."""
        named: dict[str, Tensor] = {}
        with torch.autocast(self._device.type, self._dtype, enabled=self._dtype != torch.float32):
            for batch in batches:
                for name, loss in losses(self.networks, batch, self._config, self._device, self._perceptual):
                    named[name] = named.get(name, 0) + loss * batch.share
        return named


def losses(
    networks: Networks,
    batch: Batch,
    config: Config,
    device: torch.device,
    perceptual: PerceptualLoss | None = None,
) -> Iterator[tuple[str, Tensor]]:
    """Yield the name and the mean loss of each of the batch's spans, and of the corrector where it runs.

    Samples that are rolled out enter each span as in the sampler: by Eq. 11 from the span above.
    The others are drawn from the target by Eq. 10.
    """
    spec, statistics = config.model, batch.statistics.to(device)

    def column(values: object) -> Tensor:
        return torch.as_tensor(values, dtype=torch.float32, device=device)[:, None, None, None]

    above = None if batch.above is None else batch.above.to(device)
    for span, *images, times in batch.levels:
        target, condition, noise = (image.to(device) for image in images)
        steps = [spec.noise.step(t, span.scale) for t in times]
        signal, sigma = column([step.signal for step in steps]), column([step.sigma for step in steps])
        top, low = span.until == spec.noise.timesteps, condition[:, :3]
        if top and config.train.sparse_top:
            target, noise, low = (image[..., ::2, ::2].contiguous() for image in (target, noise, low))
        source = target
        if above is not None:
            mode = "nearest" if spec.resizing == "nearest" else "bilinear"
            source = torch.where(
                column(batch.rolled_out) > 0, F.interpolate(above, target.shape[2:], mode=mode), target
            )
        noisy = diffuse(source, signal, sigma, noise)

        level = signal.flatten()
        output = networks.denoisers[spec.denoiser_at(span.until)](noisy, condition, level, statistics)
        if spec.sampler.prediction == "noise":
            yield f"scale {span.scale}", F.l1_loss(output.float(), noise)
            output = clean_from_noise(noisy, signal, sigma, output.float())
        else:
            yield f"scale {span.scale}", _image_loss(output, target, span, config).mean()
        if weight := config.train.evenness[0 if top else 1]:
            guide = low if top else target  # below the top, noise hides what is even
            distances = _SPARSE_DISTANCES if top and config.train.sparse_top else _EVEN_DISTANCES
            yield "evenness", weight * unevenness(output, target, guide, distances).mean()
        if perceptual and span.scale == 1:
            yield "perceptual", config.train.perceptual * perceptual(output, target).mean()

        # Line 9. The estimate is detached: no gradient reaches the denoiser from the corrector.
        clean = output.detach().clamp(-1, 1)
        if networks.corrector and spec.sampler.corrects(spec.noise.step(span.until, span.scale)):
            result = networks.corrector(clean, networks.corrector.describe(clean, level, statistics)).float()
            corrected = column([spec.sampler.corrects(step) for step in steps]).flatten()
            yield "corrector", (_image_loss(result, target, span, config) * corrected).mean()
        if config.train.rollout:
            above = clean


def _image_loss(image: Tensor, target: Tensor, span: Span, config: Config) -> Tensor:
    """The error of each image, with the terms that `train.gt_mean` and `train.ssim` add."""
    train, top = config.train, span.until == config.model.noise.timesteps
    # The sampler clips, so to overshoot black or white is no error. The gradient passes as if it did not.
    image = image + (image.clamp(-1, 1) - image).detach()

    def error(image: Tensor) -> Tensor:
        if top and config.model.thumbnail:  # L1 would give up on the few strong colours in a scene
            return ((image - target).square().mean((1, 2, 3)) + 1e-6).sqrt()
        if train.error == "psnr":  # faint noise then counts as much as strong noise
            return _PSNR_WEIGHT * ((image - target).square().mean((1, 2, 3)) / _UNSEEN_ERROR).log1p()
        return (image - target).abs().mean((1, 2, 3))

    loss = error(image)
    if train.gt_mean and top:
        # The references' overall brightness is partly arbitrary, and that noise drowns the gradient of
        # contrast and colour. This term scores those alone.
        means = [(x + 1).mean((1, 2, 3), keepdim=True).clamp(min=0.02) for x in (target, image)]
        loss = loss.lerp(error((image + 1) * means[0] / means[1] - 1), train.gt_mean)
    if train.ssim and span.scale <= 2 and min(image.shape[2:]) >= 11:
        with torch.autocast(image.device.type, enabled=False):
            loss = loss + train.ssim * (1 - _ssim(image / 2 + 0.5, target / 2 + 0.5))
    return loss


def unevenness(
    image: Tensor, target: Tensor, low: Tensor, distances: Sequence[int] = _EVEN_DISTANCES
) -> Tensor:
    """Return how far each image shades the areas that are even in both `low` and `target`.

    All are N×3×H×W in [-1, 1]. A halo is a small error in each pixel, but all of its error is of this kind.
    """
    guides = (torch.cat([low.mean(1, keepdim=True), target.mean(1, keepdim=True)], dim=1) + 1.02).log()
    planes = torch.cat([image.float().clamp(-1, 1) - target, guides], dim=1)
    total = image.new_zeros(len(image), dtype=torch.float32)
    for axis, distance in product((2, 3), distances):
        if (length := planes.shape[axis] - distance) > 0:
            steps = (planes.narrow(axis, 0, length) - planes.narrow(axis, distance, length)).abs()
            even = (-steps[:, 3:].detach().sum(1, keepdim=True) / _EVEN).exp()
            total = total + (even * steps[:, :3]).mean((1, 2, 3))
    return total / (2 * len(distances))


def _ssim(a: Tensor, b: Tensor) -> Tensor:
    # Every plane is a channel of one picture: the layout in which depthwise convolutions are fastest.
    moments = torch.stack([a, b, a * a + b * b, a * b])
    planes = moments.flatten(0, 2)[None].contiguous(memory_format=torch.channels_last)
    count = planes.shape[1]
    taps = (-(torch.arange(-5, 6, device=a.device) ** 2) / (2 * 1.5**2)).softmax(0).expand(count, 11)
    for kernel in (taps[:, None, :, None], taps[:, None, None, :]):
        planes = F.conv2d(planes, kernel, groups=count)
    mean_a, mean_b, squares, product = planes[0].contiguous().unflatten(0, moments.shape[:3])
    both, each = mean_a * mean_b, mean_a**2 + mean_b**2
    index = (2 * both + 1e-4) * (2 * (product - both) + 9e-4) / ((each + 1e-4) * (squares - each + 9e-4))
    return index.mean((1, 2, 3))
