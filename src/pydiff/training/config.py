"""Training configs: a preset or a TOML file, then overrides."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from pydiff.errors import InputError
from pydiff.spec import GRID_SIDE, ModelSpec, Settings

Share = Annotated[float, Field(ge=0, le=1)]
Fraction = Annotated[float, Field(ge=0, lt=1)]

_PRESETS = Path(__file__).parent / "presets"


class DataConfig(Settings):
    pairs: Path | None = None
    references: Path | None = None
    photos: tuple[Path, ...] = ()
    darkened: Share = 0.5
    validation: Fraction | Path = 0.06
    patch: tuple[PositiveInt, PositiveInt] = (96, 96)
    exposure_jitter: Fraction = 0.0
    channel_swap: Share = 0.0
    disguise: Share = 0.0
    cache_gb: NonNegativeFloat = 4.0


class TrainConfig(Settings):
    steps: PositiveInt = 10000
    minutes: PositiveFloat | None = None
    seed: NonNegativeInt = 0
    patches: NonNegativeInt = 16
    thumbnails: NonNegativeInt = 0
    accumulate: PositiveInt = 1
    spans: Literal["one", "all"] = "one"
    rollout: Share = 0.0
    temperature: tuple[NonNegativeFloat, NonNegativeFloat] = (1.0, 1.0)
    ssim: NonNegativeFloat = 0.0
    gt_mean: Share = 0.0
    optimizer: Literal["adam", "muon"] = "adam"
    learning_rate: PositiveFloat = 1e-4
    betas: tuple[Fraction, Fraction] = (0.9, 0.999)
    weight_decay: NonNegativeFloat = 0.0
    warmup: NonNegativeInt = 0
    decay: Share = 0.0
    milestones: tuple[PositiveInt, ...] = ()
    clip: PositiveFloat | None = None
    ema: Fraction = 0.999
    precision: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    keep: Literal["best", "last"] = "best"
    validate_every: PositiveInt = 1000
    checkpoint_every: PositiveInt = 200


class Config(Settings):
    """docs/training.md describes every key."""

    model: ModelSpec
    data: DataConfig = DataConfig()
    train: TrainConfig = TrainConfig()

    @model_validator(mode="after")
    def _check_parts_agree(self) -> Self:
        model, data, train = self.model, self.data, self.train
        if not train.patches and not train.thumbnails:
            raise ValueError("train.patches and train.thumbnails cannot both be 0")
        if train.thumbnails and not model.thumbnail:
            raise ValueError("train.thumbnails needs model.thumbnail")
        if data.channel_swap and any("equalised" not in d.condition for d in model.denoisers):
            raise ValueError("data.channel_swap needs 'equalised' in every denoiser's condition")
        if train.rollout and (train.spans != "all" or model.sampler.prediction != "clean"):
            raise ValueError("train.rollout needs train.spans = 'all' and clean-image prediction")
        if any(side % self.patch_multiple for side in data.patch):
            raise ValueError(f"the sides of data.patch must be multiples of {self.patch_multiple}")
        return self

    @property
    def thumbnail(self) -> int:
        """About how long the whole pictures are that the pyramid's top is trained on."""
        return GRID_SIDE if self.model.denoisers[0].kind == "grid" else self.model.thumbnail or GRID_SIDE

    @property
    def patch_multiple(self) -> int:
        spans = self.model.spans()
        on_patches = spans[1:] if self.model.thumbnail else spans
        networks = [self.model.denoisers[self.model.denoiser_at(span.until)] for span in on_patches]
        return max(
            [spans[0].scale, *(s.scale * n.multiple for s, n in zip(on_patches, networks, strict=True))]
        )


def read_values(source: str | Path, model: dict[str, Any] | None = None) -> dict[str, Any]:
    """A preset's or a file's keys, with `model` in place of the preset's.

    A file may build on a `base`; its paths start from its own folder.
    """
    presets = sorted(path.stem for path in _PRESETS.glob("*.toml"))
    path = _PRESETS / f"{source}.toml" if source in presets else Path(source)
    if not path.is_file():
        raise InputError(f"No config '{source}': expected {', '.join(presets)}, or a TOML file")
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: not TOML in UTF-8: {error}") from None
    _anchor_paths(values, path.parent)
    if (base := values.pop("base", None)) is None:
        return values if model is None else values | {"model": model}
    try:
        return merge(read_values(base if base in presets else path.parent / str(base), model), values)
    except RecursionError:
        raise InputError(f"{path}: `base` goes round in a circle") from None


def parse_overrides(overrides: Sequence[str]) -> dict[str, Any]:
    """`train.steps=500` and the like, as nested keys. What is not a TOML value is taken as text."""
    values: dict[str, Any] = {}
    for override in overrides:
        key, equals, text = override.partition("=")
        if not equals:
            raise InputError(f"'{override}' is not KEY=VALUE, as in train.steps=500")
        try:
            value = tomllib.loads(f"value = {text}")["value"]
        except tomllib.TOMLDecodeError:
            value = text.strip()
        for part in reversed(key.strip().split(".")):
            value = {part: value}
        values = merge(values, value)
    return values


def make_config(values: dict[str, Any], overrides: dict[str, Any], source: object) -> Config:
    if "model" not in values:
        raise InputError(f'{source}: no model is given. Start the file with base = "compact", or add [model]')
    _anchor_paths(overrides, Path.cwd())
    return Config.parse(merge(values, overrides), source)


def merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key; anything else is replaced. An empty string puts a key back to its default."""
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = merge(merged[key], value)
        elif value == "" and key in merged:
            del merged[key]
        else:
            merged[key] = value
    return merged


def _anchor_paths(values: dict[str, Any], folder: Path) -> None:
    """Make the data's paths absolute, so that a run resumes from any working folder."""

    def anchor(value: Any) -> Any:
        if isinstance(value, list):
            return [anchor(item) for item in value]
        return (
            str((folder / Path(value).expanduser()).resolve())
            if value and isinstance(value, str | Path)
            else value
        )

    if isinstance(data := values.get("data"), dict):
        data.update(
            {key: anchor(data[key]) for key in data.keys() & {"pairs", "references", "photos", "validation"}}
        )
