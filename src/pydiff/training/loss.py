"""Algorithm 1: noise the targets by the forward process, and score the denoisers and the corrector."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from pydiff.diffusion.process import clean_from_noise, diffuse
from pydiff.diffusion.resize import enlarge
from pydiff.diffusion.schedule import Span
from pydiff.networks.model import Networks
from pydiff.training.batches import Batch
from pydiff.training.config import Config


def losses(networks: Networks, batch: Batch, spans: Sequence[Span]) -> Iterator[tuple[str, Tensor]]:
    """Named losses for `spans`, the noisiest first.

    With `train.rollout`, that share of the samples enter each span as the sampler would bring them: by Eq. 11
    from the span above. The others, and all of them without it, are drawn from the target by Eq. 10.
    """
    config, generators, statistics = batch.config, batch.generators, batch.statistics()
    spec, train = config.model, config.train

    def column(values: object) -> Tensor:
        return torch.tensor(values, dtype=torch.float32, device=batch.device)[:, None, None, None]

    rolled = [rng.random() < train.rollout for rng in generators]
    scale = spec.scales[-1]
    above = batch.target(scale) if train.rollout and spans[0].scale < scale else None
    for span in spans:
        steps = [spec.noise.step(_time(span, config, rng), span.scale) for rng in generators]
        signal, sigma = column([step.signal for step in steps]), column([step.sigma for step in steps])
        target = source = batch.target(span.scale)
        if above is not None:
            larger = torch.from_numpy(enlarge(above.cpu().numpy(), scale // span.scale, spec.resizing))
            source = torch.where(column(rolled) > 0, larger.to(batch.device), target)
        draws = [rng.standard_normal(target.shape[1:], np.float32) for rng in generators]
        temperature = column([rng.uniform(*train.temperature) for rng in generators])
        noise = torch.from_numpy(np.stack(draws)).to(batch.device) * temperature
        noisy = diffuse(source, signal, sigma, noise)

        level = signal.flatten()
        output = networks.denoisers[spec.denoiser_at(span.until)](
            noisy, batch.condition(span), level, statistics
        )
        if spec.sampler.prediction == "noise":
            yield f"scale {span.scale}", F.l1_loss(output.float(), noise)
            output = clean_from_noise(noisy, signal, sigma, output.float())
        else:
            yield f"scale {span.scale}", _image_loss(output, target, span, config).mean()

        # Line 9. The estimate is detached: no gradient reaches the denoiser from the corrector.
        clean = output.detach().clamp(-1, 1)
        corrected = [spec.sampler.corrects(step) for step in steps]
        if networks.corrector and spec.sampler.corrects(spec.noise.step(span.until, span.scale)):
            result = networks.corrector(clean, networks.corrector.describe(clean, level, statistics)).float()
            yield (
                "corrector",
                (_image_loss(result, target, span, config) * column(corrected).flatten()).mean(),
            )
        if train.rollout:
            above, scale = clean, span.scale


def _time(span: Span, config: Config, rng: np.random.Generator) -> int:
    """Uniform, as in the paper; or, if all spans are trained at once, mostly where the sampler enters."""
    return span.until - int(rng.random() ** (8 if config.train.spans == "all" else 1) * len(span))


def _image_loss(image: Tensor, target: Tensor, span: Span, config: Config) -> Tensor:
    """The error of each image, with the terms that `train.gt_mean` and `train.ssim` add."""
    train, top = config.train, span.until == config.model.noise.timesteps

    def error(image: Tensor) -> Tensor:
        if top and config.model.thumbnail:  # L1 would give up on the few strong colours in a scene
            return ((image - target).square().mean((1, 2, 3)) + 1e-6).sqrt()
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
