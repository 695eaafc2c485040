"""The paper's two networks: an SR3 U-Net as the denoiser ε_θ, and the global corrector y_c.

Both take the noise level √ᾱ_t. Neither uses `statistics`, which is there for the signature all presets share.
"""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from pydiff.networks.winograd import Conv3x3

_ATTENTION_DEPTH = 3  # the fourth resolution
_BLOCKS = 2  # at each resolution on the way down; one more on the way up


class LevelEmbedding(nn.Module):
    """Sines and cosines of the noise level, through a two-layer MLP."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.frequencies = width // 2
        self.expand = nn.Linear(width, 4 * width)
        self.project = nn.Linear(4 * width, width)

    def forward(self, level: Tensor) -> Tensor:
        exponents = torch.arange(self.frequencies, device=level.device) / self.frequencies
        angles = level[:, None] * 10000.0**-exponents
        return self.project(F.silu(self.expand(torch.cat([angles.sin(), angles.cos()], dim=1))))


def _group_norm(width: int) -> nn.GroupNorm:
    return nn.GroupNorm(math.gcd(32, width), width)


class NormConv(nn.Module):
    """GroupNorm, SiLU, dropout, 3×3 convolution."""

    def __init__(self, in_width: int, width: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.norm = _group_norm(in_width)
        self.dropout = nn.Dropout(dropout)
        self.conv = Conv3x3(in_width, width)

    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            return self.conv(x, self.norm)
        return self.conv(self.dropout(F.silu(self.norm(x), inplace=True)))


class Attention(nn.Module):
    """One head over all positions, added to its input."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = _group_norm(width)
        self.qkv = nn.Conv2d(width, 3 * width, 1, bias=False)
        self.out = nn.Conv2d(width, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        # The fused kernels, which never hold the whole attention matrix, want a head axis and dense rows.
        tokens = self.qkv(self.norm(x)).flatten(2).mT[:, None].contiguous()
        attended = F.scaled_dot_product_attention(*tokens.chunk(3, dim=-1))
        return x + self.out(attended.mT.reshape(x.shape))


class Block(nn.Module):
    """A residual block that is told the noise level, then optional attention."""

    def __init__(self, in_width: int, width: int, embedding_width: int, dropout: float, attend: bool) -> None:
        super().__init__()
        self.first = NormConv(in_width, width)
        self.level = nn.Linear(embedding_width, width)
        self.second = NormConv(width, width, dropout)
        self.shortcut = nn.Identity() if in_width == width else nn.Conv2d(in_width, width, 1)
        self.attention = Attention(width) if attend else nn.Identity()

    def forward(self, x: Tensor, embedding: Tensor) -> Tensor:
        h = self.first(x).add_(self.level(embedding)[:, :, None, None])
        return self.attention(self.second(h).add_(self.shortcut(x)))


class Down(nn.Module):
    """Halves the size."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(width, width, 3, stride=2, padding=1)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(x)


class Up(nn.Module):
    """Doubles the size."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = Conv3x3(width, width)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(F.interpolate(x, scale_factor=2.0, mode="nearest"))


class PaperDenoiser(nn.Module):
    """Predicts the noise in x_t. Height and width must be multiples of 2 ** (len(multipliers) - 1)."""

    def __init__(
        self,
        in_channels: int = 13,
        width: int = 64,
        multipliers: Sequence[int] = (1, 2, 4, 8, 8),
        dropout: float = 0.2,
    ) -> None:
        super().__init__()

        def block(in_width: int, out_width: int, attend: bool) -> Block:
            return Block(in_width, out_width, width, dropout, attend)

        self.embedding = LevelEmbedding(width)
        self.stem = nn.Conv2d(in_channels, width, 3, padding=1)

        self.encoder = nn.ModuleList()
        skips = [width]
        for depth, multiplier in enumerate(multipliers):
            if depth > 0:
                self.encoder.append(Down(skips[-1]))
                skips.append(skips[-1])
            for _ in range(_BLOCKS):
                self.encoder.append(block(skips[-1], width * multiplier, depth == _ATTENTION_DEPTH))
                skips.append(width * multiplier)

        current = skips[-1]
        self.middle = nn.ModuleList([block(current, current, True), block(current, current, False)])

        self.decoder = nn.ModuleList()
        for depth, multiplier in reversed(list(enumerate(multipliers))):
            for _ in range(_BLOCKS + 1):
                self.decoder.append(
                    block(current + skips.pop(), width * multiplier, depth == _ATTENTION_DEPTH)
                )
                current = width * multiplier
            if depth > 0:
                self.decoder.append(Up(current))
        self.head = NormConv(current, 3)

    def forward(
        self, noisy: Tensor, condition: Tensor, level: Tensor, statistics: Tensor | None = None
    ) -> Tensor:
        """N×3×H×W, N×10×H×W and √ᾱ of shape (N,) give the noise, N×3×H×W."""
        embedding = self.embedding(level)
        h = self.stem(torch.cat([condition, noisy], dim=1))
        skips = [h]
        for layer in self.encoder:
            h = layer(h, embedding) if isinstance(layer, Block) else layer(h)
            skips.append(h)
        for layer in self.middle:
            h = layer(h, embedding)
        for layer in self.decoder:
            h = layer(torch.cat([h, skips.pop()], dim=1), embedding) if isinstance(layer, Block) else layer(h)
        return self.head(h)


class ModulatedConv(nn.Module):
    """A 1×1 convolution, shifted by the noise level and then scaled and shifted by the image's features."""

    def __init__(self, in_width: int, width: int, feature_width: int, embedding_width: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(in_width, width, 1)
        self.level = nn.Linear(embedding_width, width)
        self.scale = nn.Linear(feature_width, width)
        self.shift = nn.Linear(feature_width, width)

    def forward(self, x: Tensor, features: Tensor, embedding: Tensor) -> Tensor:
        gain = 1 + self.scale(features)
        offset = self.level(embedding) * gain + self.shift(features)
        return self.conv(x) * gain[:, :, None, None] + offset[:, :, None, None]


class PaperCorrector(nn.Module):
    """Mends global colour and brightness: `describe` sees the whole image, `forward` one pixel at a time.

    Images are in [-1, 1]. Clipping is the sampler's business.
    """

    _WIDTHS = (32, 64)  # of the vector's two parts: the image's features and the level's embedding
    _SMALLEST = 5  # the side that a 7×7 kernel with padding 1 needs

    def __init__(self) -> None:
        super().__init__()
        features, embedding = self._WIDTHS
        self.embedding = LevelEmbedding(embedding)
        self.summary = nn.ModuleList(
            nn.Conv2d(in_width, features, kernel, stride=2, padding=1)
            for in_width, kernel in ((3, 7), (features, 3), (features, 3))
        )
        self.layers = nn.ModuleList(
            ModulatedConv(in_width, width, features, embedding)
            for in_width, width in ((3, 64), (64, 64), (64, 3))
        )

    def describe(self, clean: Tensor, level: Tensor, statistics: Tensor | None = None) -> Tensor:
        """All that `forward` needs to know of the whole image and the noise level, as N×96."""
        bottom, right = (max(0, self._SMALLEST - side) for side in clean.shape[2:])
        h = F.pad((clean + 1) / 2, (0, right, 0, bottom), mode="replicate")
        for conv in self.summary:
            h = F.relu(conv(h))
        return torch.cat([h.mean(dim=(2, 3)), self.embedding(level)], dim=1)

    def forward(self, clean: Tensor, vector: Tensor) -> Tensor:
        """Correct the described image, or any part of it."""
        features, embedding = vector.split(self._WIDTHS, dim=1)
        h = (clean + 1) / 2
        for i, layer in enumerate(self.layers):
            h = layer(F.relu(h) if i else h, features, embedding)
        return 2 * h - 1
