"""Training configs: a preset or a TOML file, then overrides."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SerializeAsAny,
    model_validator,
)

from pydiff.data.sources import Brackets, Fraction, HeldOut, Pairs, Photos, Share, Source
from pydiff.errors import InputError
from pydiff.spec import ModelSpec, SceneSpec, Settings

_PATH_KEYS = {"pairs", "references", "brackets", "photos", "folder", "validation", "features", "vgg"}
_PRESETS = Path(__file__).parent / "presets"


def _as_its_kind(values: Any) -> Any:
    if not isinstance(values, dict):
        return values
    if values.get("kind") not in list(Source.kinds):
        raise ValueError(f"`kind` must be one of {', '.join(Source.kinds)}")
    return Source.kinds[values["kind"]].model_validate(values)


class DataConfig(Settings):
    sources: tuple[Annotated[SerializeAsAny[Source], BeforeValidator(_as_its_kind)], ...] = ()
    pairs: Path | None = None
    references: Path | None = None
    brackets: tuple[Path, ...] = ()
    photos: tuple[Path, ...] = ()
    darkened: Share = 0.5
    validation: HeldOut = 0.06
    patch: tuple[PositiveInt, PositiveInt] = (96, 96)
    exposure_jitter: Fraction = 0.0
    channel_swap: Share = 0.0
    disguise: Share = 0.0
    unrounded: Share = 0.0
    cache_gb: NonNegativeFloat = 4.0
    workers: NonNegativeInt = 0

    def all_sources(self) -> list[Source]:
        """Return `sources`, and one more for each folder of `pairs`, `brackets` and `photos`."""
        real: list[Source] = [Brackets(folder=folder) for folder in self.brackets]
        if self.pairs:
            real.insert(0, Pairs(folder=self.pairs, references=self.references))
        # A list of names is for the first of them, and the others are then not validated.
        listed = isinstance(self.validation, Path)
        sources: list[Source] = []
        photos = [Photos(folder=folder) for folder in self.photos]
        for group, share in (
            (real, 1 - self.darkened if photos else 1),
            (photos, self.darkened if real else 1),
        ):
            for source in group:
                changes = {"weight": share / len(group), "validation": 0.0 if listed and sources else None}
                sources.append(source.model_copy(update=changes))
        return [*sources, *self.sources]


class TrainConfig(Settings):
    steps: PositiveInt = 10000
    minutes: PositiveFloat | None = None
    seed: NonNegativeInt = 0
    patches: NonNegativeInt = 16
    thumbnails: NonNegativeInt = 0
    accumulate: PositiveInt = 1
    spans: Literal["one", "all"] = "one"
    entry: Share = 0.0
    rollout: Share = 0.0
    noisy_top: bool = False
    fitted_top: bool = False
    sparse_top: bool = False
    temperature: tuple[NonNegativeFloat, NonNegativeFloat] = (1.0, 1.0)
    error: Literal["l1", "psnr"] = "l1"
    ssim: NonNegativeFloat = 0.0
    evenness: tuple[NonNegativeFloat, NonNegativeFloat] = (0.0, 0.0)
    perceptual: NonNegativeFloat = 0.0
    vgg: Path | None = None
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
    features: Path | None = None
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
        if train.sparse_top and not (model.thumbnail and isinstance(model.denoisers[0], SceneSpec)):
            raise ValueError("train.sparse_top needs model.thumbnail and a `scene` network at the top")
        if train.perceptual and not train.vgg:
            raise ValueError("train.perceptual needs train.vgg")
        if any(side % self.patch_multiple for side in data.patch):
            raise ValueError(f"the sides of data.patch must be multiples of {self.patch_multiple}")
        return self

    @property
    def thumbnail(self) -> int:
        """About how long the whole pictures are that the pyramid's top is trained on."""
        return self.model.thumbnail or 48  # without one, the copies serve only to tell scenes apart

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

    A file may build on a `base`; its paths start from its own folder. Its own `[model]` is kept.
    """
    presets = sorted(path.stem for path in _PRESETS.glob("*.toml"))
    path = _PRESETS / f"{source}.toml" if source in presets else Path(source)
    if not path.is_file():
        raise InputError(f"No config '{source}': expected {', '.join(presets)}, or a TOML file")
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: not TOML in UTF-8: {error}") from None
    values = _anchor_paths(values, path.parent)
    if (base := values.pop("base", None)) is None:
        if model is None:
            return values
        return values | {"model": model if source in presets else merge(model, values.get("model", {}))}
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
    overrides = _anchor_paths(overrides, Path.cwd())
    return Config.parse(_without_blanks(merge(values, overrides)), source)


def merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key; anything else is replaced."""
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = merge(merged[key], value)
        else:
            merged[key] = value
    return merged


def _without_blanks(values: dict[str, Any]) -> dict[str, Any]:
    """An empty string puts a key back to its default."""
    return {k: _without_blanks(v) if isinstance(v, dict) else v for k, v in values.items() if v != ""}


def _anchor_paths(values: Any, folder: Path, key: str = "") -> Any:
    """The values with their paths absolute, so that a run resumes from any working folder."""
    if isinstance(values, dict):
        return {name: _anchor_paths(value, folder, name) for name, value in values.items()}
    if isinstance(values, list):
        return [_anchor_paths(value, folder, key) for value in values]
    if key not in _PATH_KEYS or not values or not isinstance(values, str | Path):
        return values
    if key == "validation" and re.fullmatch(r"\s*[\d.]+\s*", str(values)):  # a share in quotes
        return values
    return str((folder / Path(values).expanduser()).resolve())
