"""The query parameters of a request."""

import re
from typing import Any

from pydantic import Field, field_validator, model_validator

from pydiff.inference.keywords import CONTROLS, MOST_LOOKS
from pydiff.inference.options import Options
from pydiff.media.formats import writable_format
from pydiff.spec import Settings

OFFERED = (*CONTROLS, "seed", "temperature")
"""The options that a request may set. The sampler's others are left out: they can make work unbounded."""


class Query(Settings):
    """What every request with a photo may say."""

    name: str = Field("", max_length=1024)
    """The photo's file name. It labels the result and errors, and is never opened."""
    model: str | None = None
    options: Options
    ticket: str = Field("", max_length=64)
    """Any text by which the client will ask for progress."""

    @model_validator(mode="before")
    @classmethod
    def _gather_options(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Move the parameters that are options of the enhancement into `options`."""
        options = Options(**{name: value for name, value in values.items() if name in OFFERED})
        if options.seed >= 2**64:  # the time to seed a generator grows with the seed's length
            raise ValueError("seed must be below 2**64")
        return {"options": options} | {name: value for name, value in values.items() if name not in OFFERED}

    @field_validator("name")
    @classmethod
    def _drop_folders(cls, name: str) -> str:
        last = re.split(r"[/\\]", name)[-1].lstrip(".")
        return re.sub(r"[\x00-\x1f\x7f]", "_", last)

    @property
    def label(self) -> str:
        """What messages call the photo."""
        return self.name or "photo"


class FileQuery(Query):
    """A request for a finished file."""

    format: str | None = None
    quality: int | None = Field(None, ge=1, le=100)
    strip_metadata: bool = False

    @field_validator("format")
    @classmethod
    def _writable(cls, format: str) -> str:
        writable_format(format)
        return format


class LooksQuery(Query):
    """A request for the settings of several renderings."""

    count: int = Field(4, ge=1, le=MOST_LOOKS)


class ViewQuery(Query):
    """A request for a preview."""

    before: bool = False
    """Whether to send the photo as it came, too."""
