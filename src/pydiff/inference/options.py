"""The validated options of one enhancement. `keywords.py` declares them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Unpack

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from pydiff.diffusion.schedule import make_spans
from pydiff.errors import InputError
from pydiff.inference.keywords import DECLARED, OptionValues


class Options(BaseModel):
    """Holds every option of `OptionValues` as an attribute, with its default where none was given.

    A value may also be given as text, as a command line or a URL has it. A bad one raises `InputError`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    __annotations__ = {
        name: Annotated[kind, Field(default=option.default, ge=option.low, le=option.high)]
        for name, (kind, option) in DECLARED.items()
    }

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, **values: Unpack[OptionValues]) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            fault = error.errors()[0]
            if fault["type"] == "value_error":
                raise fault["ctx"]["error"] from None
            name = str(fault["loc"][0])
            if name not in DECLARED:
                raise InputError(f"there is no option '{name}'; choose from {', '.join(DECLARED)}") from None
            raise InputError(f"{name} must be {_expected(name)}, got {dict(values)[name]!r}") from None

    @field_validator("scales", mode="before", check_fields=False)
    @classmethod
    def _split_scales(cls, scales: object) -> object:
        return scales.split(",") if isinstance(scales, str) else scales

    @field_validator("scales", check_fields=False)
    @classmethod
    def _check_scales(cls, scales: Sequence[int] | None) -> Sequence[int] | None:
        if scales is None:
            return None
        make_spans(scales, timesteps=len(scales))  # raises for a schedule that no model can follow
        return tuple(scales)


def _expected(name: str) -> str:
    """Describe the values that an option allows, for an error message."""
    kind, option = DECLARED[name]
    if kind is bool:
        return "true or false"
    if option.low is None:
        return "a list of whole numbers, such as 1,1,2,2"
    noun = "a whole number" if kind in (int, int | None) else "a number"
    span = f"of at least {option.low}" if option.high is None else f"from {option.low} to {option.high}"
    return f"{noun} {span}"
