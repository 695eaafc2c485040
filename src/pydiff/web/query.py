"""The parameters of a request. The sampler's settings are left out, since they can make work unbounded."""

import re

from pydantic import Field, field_validator

from pydiff.inference.options import Options
from pydiff.media.formats import writable_format
from pydiff.spec import Settings


class Query(Settings):
    name: str = Field("", max_length=1024)
    """The photo's file name. It labels the result and errors, and is never opened."""
    model: str | None = None
    strength: float = Options.strength
    exposure: float = Options.exposure
    keep_color: bool = Options.keep_color
    seed: int = Field(Options.seed, lt=2**64)
    ticket: str = Field("", max_length=64)
    """Any text by which the client will ask for progress."""

    @field_validator("name")
    @classmethod
    def _last_part(cls, name: str) -> str:
        last = re.split(r"[/\\]", name)[-1].lstrip(".")
        return re.sub(r"[\x00-\x1f\x7f]", "_", last)

    @property
    def label(self) -> str:
        return self.name or "photo"

    def options(self) -> Options:
        return Options(self.strength, self.exposure, self.keep_color, seed=self.seed)


class FileQuery(Query):
    format: str | None = None
    quality: int | None = Field(None, ge=1, le=100)
    strip_metadata: bool = False

    @field_validator("format")
    @classmethod
    def _writable(cls, format: str) -> str:
        writable_format(format)
        return format


class ViewQuery(Query):
    before: bool = False
    steps: bool = False
