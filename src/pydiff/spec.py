"""A model's specification: all that is needed, beside its weights, to build and run it."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    model_validator,
)

from pydiff.diffusion.condition import CHANNELS, Part, Scene
from pydiff.diffusion.resize import Floats, Resizing
from pydiff.diffusion.sampler import Rules
from pydiff.diffusion.schedule import NoiseSchedule, Span, Step, deepen, make_spans, make_steps
from pydiff.errors import InputError

FORMAT_VERSION = 1


class Settings(BaseModel):
    """Immutable, and strict about unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def parse(cls, values: Any, source: object) -> Self:
        """Validate `values`; an error names `source` and each key at fault."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            faults = []
            for fault in error.errors():
                key = ".".join(map(str, fault["loc"]))
                unknown = fault["type"] in ("extra_forbidden", "unexpected_keyword_argument")
                message = fault["msg"].removeprefix("Value error, ")
                faults.append(f"unknown key '{key}'" if unknown else f"{key}: {message}".removeprefix(": "))
            raise InputError(f"{source}: {'; '.join(faults)}") from None


class _Denoiser(Settings):
    until: PositiveInt | None = None
    """The last t that this network serves; the noisiest network has none."""
    condition: tuple[Part, ...] = ("low", "equalised", "position")

    has_graph: ClassVar[bool] = True
    """Whether it is stored as an OpenVINO graph, with float16 weights. Otherwise it runs in torch."""
    tile_side: ClassVar[int] = 384
    """In pixels. Smaller tiles waste more work on margins and calls, and larger ones outgrow the cache."""

    def same_network(self, other: _Denoiser) -> bool:
        """Whether the weights of one fit the other."""
        unbuilt = {"until", "dropout", "gate_bits", "texture", "keeps_mean"}
        return self.model_dump(exclude=unbuilt) == other.model_dump(exclude=unbuilt)

    def grows_from(self, other: _Denoiser) -> bool:
        """Whether it is a larger network that can start as the same function as `other`."""
        return False

    @property
    def can_predict_noise(self) -> bool:
        """Whether it has no built-in guess at the clean image, and so can predict the noise instead."""
        return False

    @property
    def needs_float32(self) -> bool:
        """Whether 16-bit floats would band a smooth sky in its output."""
        return False

    @property
    def adds_octave(self) -> bool:
        """Whether it can take the estimate of the step above as it is, in place of x_t."""
        return False

    @property
    def adds_luma(self) -> bool:
        """Whether that octave is one plane, which it makes from the `luma` of its inputs."""
        return False

    @property
    def channels(self) -> int:
        return sum(count for part, count in CHANNELS.items() if part == "low" or part in self.condition)

    @property
    def multiple(self) -> int:
        """What the sides of its input must be a multiple of."""
        return 1

    @property
    def border(self) -> int:
        """How far the picture is mirrored past its edges."""
        return 0

    @property
    def receptive_radius(self) -> int | None:
        """How many pixels away an input can change an output; `None` if it sees the whole of its input."""
        return None


class PaperDenoiserSpec(_Denoiser):
    """The SR3 U-Net."""

    kind: Literal["paper"]
    width: PositiveInt = Field(64, multiple_of=32)
    multipliers: tuple[PositiveInt, ...] = (1, 2, 4, 8, 8)
    dropout: float = Field(0.2, ge=0, lt=1)
    has_graph = False

    @property
    def can_predict_noise(self) -> bool:
        return True

    @property
    def multiple(self) -> int:
        return 2 ** (len(self.multipliers) - 1)


class SceneSpec(_Denoiser):
    """For the pyramid's top: a distribution of tone curves for each pixel, from the whole scene."""

    kind: Literal["scene"]
    condition: tuple[Part, ...] = ("low", "equalised")
    widths: tuple[PositiveInt, PositiveInt, PositiveInt] = (32, 48, 96)
    """Of the layers that halve the view down to the size of the pretrained features."""
    mlp: PositiveInt = 32
    """The width of the per-pixel layers."""
    modes: PositiveInt = 3
    """In how many independent ways a rendering can differ from the central one."""
    highlights: bool = False
    """Whether it is told how much of the picture is bright, down to lamps too small for its view."""
    dropout: float = Field(0.0, ge=0, lt=1)

    @property
    def needs_float32(self) -> bool:
        return True


class ShrinkageSpec(_Denoiser):
    """For the fine steps: the low image with the tone of x_t, and without its noise."""

    kind: Literal["shrinkage"]
    condition: tuple[Literal["low"]] = ("low",)
    filters: PositiveInt = 32
    """How many coefficients each 2×2 block is taken apart into."""
    kernel: Literal[4, 6] = 6
    """The side of those filters."""
    widths: tuple[PositiveInt, ...] = Field(min_length=1)
    """Of the gate's U-Net, from half size down."""
    depth: NonNegativeInt = 1
    """The 3×3 layers after each of its halvings."""
    bilateral: bool = False
    """Whether the tone is carried to the finer scale along edges, so that it draws no rim."""
    keeps_mean: bool = False
    """Whether the toned picture is scaled back to the local mean of the estimate, which noise lowers."""
    texture: float = Field(0.0, ge=0, le=1)
    """The share of what it takes for noise that stays in the brightness. Training leaves none in."""

    @property
    def adds_octave(self) -> bool:
        return self.bilateral

    @property
    def multiple(self) -> int:
        return 2 ** len(self.widths)

    @property
    def border(self) -> int:
        return max(8, self.multiple)

    @property
    def receptive_radius(self) -> int:
        # In half-size pixels: 2 for the tone, or 1 if bilateral, and 1 each for the local mean, the stem and
        # the head. Then, in each level's own pixels: its halving, its layers, and the way back up. In
        # full-size pixels: the filters, and where a pixel lies within the coarser levels' blocks.
        levels = sum(2**level * (2 * self.depth + 3) for level in range(len(self.widths) - 1))
        tone = 2 - self.bilateral + self.keeps_mean
        return 2 * (tone + 2 + levels) + self.kernel // 2 + len(self.widths)


class BandSpec(_Denoiser):
    """For the fine steps, at the least cost: the estimate above plus an octave of the low image."""

    kind: Literal["band"]
    condition: tuple[Literal["low"]] = ("low",)
    widths: tuple[Annotated[int, Field(ge=2)], ...] = Field(min_length=1)
    """The number of filters, then the width of each 3×3 layer that gates them."""
    luma: bool = False
    """Whether the octave is taken from the brightness alone, as JPEG and video keep their finest one."""
    tile_side = 704

    @property
    def adds_octave(self) -> bool:
        return True

    @property
    def multiple(self) -> int:
        return 2

    @property
    def border(self) -> int:
        return self.receptive_radius

    @property
    def receptive_radius(self) -> int:
        return 2 * len(self.widths) + 2


class LumaSpec(_Denoiser):
    """For the last step, at the least cost: x_t plus the finest octave of the low image's brightness."""

    kind: Literal["luma"]
    condition: tuple[Literal["low"]] = ("low",)
    filters: int = Field(32, ge=2)
    """How many parts each 4×4 block is taken apart into."""
    width: PositiveInt = 16
    """Of the layers that gate them."""
    tile_side = 704

    @property
    def adds_octave(self) -> bool:
        return True

    @property
    def adds_luma(self) -> bool:
        return True

    @property
    def multiple(self) -> int:
        return 4

    @property
    def border(self) -> int:
        return 12

    @property
    def receptive_radius(self) -> int:
        return 12  # two blocks, the rest of a pixel's own, and one to undo the upsampling


class GridSpec(_Denoiser):
    """For the pyramid's top: a tone curve for each pixel, from the whole scene and a coarse grid."""

    kind: Literal["grid"]
    widths: tuple[PositiveInt, ...] = Field(min_length=1)
    """Of the layers that halve the view down to the grid."""
    mlp: PositiveInt = 32
    """The width of the per-pixel layers."""
    dropout: float = Field(0.0, ge=0, lt=1)

    @property
    def needs_float32(self) -> bool:
        return True


class GatedSpec(_Denoiser):
    """For the levels below: adds an octave of the low image to x_t, without its noise."""

    kind: Literal["gated"]
    condition: tuple[Literal["low"]] = ("low",)
    widths: tuple[PositiveInt, ...] = Field(min_length=1)
    """The number of filters, then the width of each 3×3 layer that gates them."""
    gate_bits: Literal[8, 32] = 32
    """The precision of those layers; 8 also puts a ceiling on their inputs."""

    def grows_from(self, other: _Denoiser) -> bool:
        if not isinstance(other, GatedSpec) or len(other.widths) > len(self.widths):
            return False
        carried = other.widths + other.widths[-1:] * (len(self.widths) - len(other.widths))
        wide_enough = all(new >= old for new, old in zip(self.widths, carried, strict=True))
        return wide_enough and self.widths[0] == other.widths[0]

    @property
    def multiple(self) -> int:
        return 2

    @property
    def border(self) -> int:
        return self.receptive_radius + 1

    @property
    def receptive_radius(self) -> int:
        return 2 * len(self.widths) + 1


class UNetSpec(_Denoiser):
    """A small U-Net with no normalisation over space."""

    kind: Literal["tone", "detail", "direct"]
    """`tone` predicts a tone curve for each pixel, `detail` adds an octave to x_t, `direct` has no prior."""
    widths: tuple[PositiveInt, ...] = Field(min_length=1)
    down: tuple[int, ...]
    """Residual blocks at each level on the way down."""
    up: tuple[int, ...] = ()
    """The same on the way up, the finest level first, without the lowest."""

    @model_validator(mode="after")
    def _check_levels(self) -> Self:
        if not len(self.widths) == len(self.down) == len(self.up) + 1:
            raise ValueError("`down` needs an entry for each width, and `up` one fewer")
        return self

    @property
    def needs_float32(self) -> bool:
        return self.kind == "tone"

    @property
    def can_predict_noise(self) -> bool:
        return self.kind == "direct"

    @property
    def stride(self) -> int:
        return 1 if self.kind == "tone" else 2

    @property
    def multiple(self) -> int:
        return self.stride * 2 ** (len(self.widths) - 1)

    @property
    def border(self) -> int:
        return 0 if self.kind == "tone" else max(8, self.multiple)

    @property
    def receptive_radius(self) -> int | None:
        if self.kind == "tone":
            return None
        blocks = zip(self.down, (*self.up, 0), strict=True)
        return self.stride * (4 + sum(2**level * (2 * (a + b) + 1) for level, (a, b) in enumerate(blocks)))


DenoiserSpec = Annotated[
    PaperDenoiserSpec | SceneSpec | ShrinkageSpec | UNetSpec | GridSpec | GatedSpec | BandSpec | LumaSpec,
    Field(discriminator="kind"),
]


class ModelSpec(Settings):
    denoisers: tuple[DenoiserSpec, ...] = Field(min_length=1)
    """One network for every t, or several that each serve a range of t, the noisiest first."""
    corrector: Literal["paper", "compact"] | None = None
    noise: NoiseSchedule = NoiseSchedule()
    sampler: Rules = Rules()
    scales: tuple[int, ...]
    """The downsampling schedule, the least noisy span first."""
    boundaries: tuple[PositiveInt, ...] = ()
    """The last t of each span but the noisiest. Without them the spans are equal."""
    steps: PositiveInt | None = None
    """Sampler steps; one a span if not given."""
    top_steps: PositiveInt | None = None
    """If given, only the pyramid's top is sampled with noise, in this many steps at a temperature above 0."""
    thumbnail: int | None = Field(None, ge=16)
    """If given, the pyramid deepens until its top is about this long, and the scene is measured there."""
    resizing: Resizing = "smooth"
    pad: PositiveInt = 1
    """The picture is mirrored outwards on all sides to a multiple of this."""

    @model_validator(mode="after")
    def _check_parts_agree(self) -> Self:
        self.spans()
        limits = [denoiser.until or 0 for denoiser in self.denoisers]
        if limits[0] or not all(limits[1:]) or limits[1:] != sorted(set(limits[1:]), reverse=True):
            raise ValueError("every denoiser but the first needs an `until`, lower than the one before")
        if self.sampler.prediction == "noise" and not all(d.can_predict_noise for d in self.denoisers):
            raise ValueError("only `paper` and `direct` denoisers can predict the noise")
        return self

    def spans(self, long_side: int | None = None, scales: Sequence[int] | None = None) -> list[Span]:
        """The downsampling schedule for a picture of this size, unless `scales` dictates it."""
        if scales is None:
            scales = self.scales
            if self.thumbnail and long_side:
                scales = deepen(scales, long_side, self.thumbnail)
        return make_spans(scales, self.noise.timesteps, self.boundaries)

    def sampler_steps(
        self, long_side: int, count: int | None, scales: Sequence[int] | None, temperature: float
    ) -> list[Step]:
        """Return the steps for a picture whose longer side is `long_side`.

        `count` and `scales` override the model's own number of steps and downsampling schedule. Each fine
        step of a model with a thumbnail adds one octave of detail, so it takes at least one step a scale.
        """
        spans = self.spans(long_side, scales)
        if count is None:
            extra = self.top_steps - 1 if self.top_steps and temperature else 0
            count = max(self.steps or 0, len(spans) + extra)
        elif self.thumbnail:
            count = max(count, len(spans))
        return make_steps(self.noise, spans, count, top_only=self.top_steps is not None)

    def sizes_like(self, long_side: int) -> tuple[int, int | None]:
        """The least and the greatest longer side that get the same pyramid as this one."""
        if not self.thumbnail:
            return 1, None
        scales = deepen(self.scales, long_side, self.thumbnail)
        sides = range(1, 2 * self.thumbnail * scales[-1])
        alike = [side for side in sides if deepen(self.scales, side, self.thumbnail) == scales]
        return alike[0], alike[-1]

    def denoiser_at(self, t: int) -> int:
        """The index of the denoiser that serves `t`."""
        return sum(t <= (denoiser.until or 0) for denoiser in self.denoisers)

    def scene_scale(self, long_side: int) -> int:
        """The scale at which a picture of this size is measured."""
        return self.spans(long_side)[0].scale if self.thumbnail else 1

    def measure(self, samples: Floats, levels: int) -> Scene:
        """The scene of 3×N samples in 0..1, taken at `scene_scale` from a picture of `levels` values."""
        return Scene.from_quantiles(samples) if self.thumbnail else Scene.from_histogram(samples, levels)
