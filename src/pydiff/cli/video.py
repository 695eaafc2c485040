"""The flags of `pydiff enhance` that apply to clips only."""

from typing import Annotated, Any

import typer


def _flag(name: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, rich_help_panel="Video")


Start = Annotated[float, _flag("--start", "Begin this far into a clip.", "SECONDS")]
Duration = Annotated[float | None, _flag("--duration", "Enhance only this much of a clip.", "SECONDS")]
Codec = Annotated[str | None, _flag("--codec", "h264, h265, av1, vp9, ffv1 (lossless) or raw.", "NAME")]
NoTemporal = Annotated[bool, _flag("--no-temporal", "Do not average noise over consecutive frames.")]
Sequence = Annotated[
    bool, _flag("--sequence", "Take the photos as one clip's frames, as an INPUT like frame%04d.png does.")
]
Rate = Annotated[
    float | None, _flag("--rate", "Frames a second, for a sequence or a stream that stores no times.", "FPS")
]
