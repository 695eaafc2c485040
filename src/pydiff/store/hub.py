"""Model folders that are shared on the Hugging Face Hub, named as `hf:OWNER/NAME[@REVISION]`."""

import os
import re
from pathlib import Path

from pydiff.errors import InputError, needs_extra

_PREFIX = "hf:"


def is_hub_name(model: object) -> bool:
    """Return whether `model` names a repository. A `Path` never does."""
    return isinstance(model, str) and model.startswith(_PREFIX)


def _repository_and_revision(model: str) -> tuple[str, str | None]:
    match = re.fullmatch(r"([^/@]+/[^/@]+)(?:@(.+))?", model.removeprefix(_PREFIX))
    if not match:
        raise InputError(f"No model '{model}': expected hf:OWNER/NAME or hf:OWNER/NAME@REVISION")
    return match[1], match[2]


def download(model: str, patterns: list[str]) -> Path:
    """Return a folder in the Hub's cache with the repository's files that match the glob `patterns`."""
    repository, revision = _repository_and_revision(model)
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read on import
    with needs_extra("hub", f"The model {model}"):
        from huggingface_hub import snapshot_download
    try:
        return Path(snapshot_download(repository, revision=revision, allow_patterns=patterns))
    except Exception as error:  # its HTTP client's errors share no base class with its own
        cause = " ".join(str(error).split())
        raise InputError(f"{model} could not be fetched from the Hugging Face Hub ({cause})") from error


def pinned(model: str, folder: Path) -> str:
    """Return a name for just the commit of `model` that `download` put in `folder`."""
    return f"{_PREFIX}{_repository_and_revision(model)[0]}@{folder.name}"
