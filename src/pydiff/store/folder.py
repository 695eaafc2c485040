"""Model folders: a versioned spec, safetensors weights and, for the CPU engine, graphs."""

import json
import os
from pathlib import Path

from pydiff.errors import InputError
from pydiff.media.publish import publish
from pydiff.spec import FORMAT_VERSION, ModelSpec

SPEC = "spec.json"
WEIGHTS = "weights.safetensors"
GRAPHS = "graphs"

_SHIPPED = Path(__file__).parent.parent / "models"


def shipped_models() -> list[str]:
    return sorted(path.parent.name for path in _SHIPPED.glob(f"*/{SPEC}"))


def find_model(model: str | os.PathLike[str]) -> Path:
    """The folder of a shipped model's name, or of a path. `./lol` is a path, and so is any `Path`."""
    if model in shipped_models():
        return _SHIPPED / model
    folder = Path(model).expanduser()
    if not (folder / SPEC).is_file():
        hint = ". Import the authors' checkpoints with `pydiff convert`" if folder.suffix == ".pth" else ""
        raise InputError(
            f"No model '{model}': expected {', '.join(shipped_models())}, or a folder that holds {SPEC}{hint}"
        )
    return folder


def check_version(found: object, known: int, source: Path) -> None:
    if found != known:
        raise InputError(
            f"{source} has format version {found}, and this PyDiff reads version {known}. "
            "If a newer PyDiff wrote it, upgrade"
        )


def read_spec(folder: Path) -> ModelSpec:
    path = folder / SPEC
    try:
        values = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise InputError(f"{path}: not a model's spec ({error})") from None
    check_version(values.pop("format_version", None), FORMAT_VERSION, path)
    return ModelSpec.parse(values, path)


def write_spec(spec: ModelSpec, folder: Path) -> None:
    with publish(folder / SPEC, overwrite=True) as path:
        values = {"format_version": FORMAT_VERSION, **spec.model_dump(mode="json")}
        path.write_text(json.dumps(values, indent=2) + "\n")
