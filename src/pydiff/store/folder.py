"""Model folders: a versioned spec, safetensors weights and, for OpenVINO, a graph of each network.

The spec records a checksum of every other file, so that weights and graphs cannot differ unnoticed.
"""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydiff.errors import InputError
from pydiff.media.publish import replace_together
from pydiff.spec import FORMAT_VERSION, ModelSpec
from pydiff.store import hub

SPEC = "spec.json"
WEIGHTS = "weights.safetensors"
GRAPHS = "graphs"

_CHECKSUMS = "sha256"  # the key in the spec file
_SHIPPED = Path(__file__).parent.parent / "models"


def shipped_models() -> list[str]:
    """Return the names of the models that come with the package."""
    return sorted(path.parent.name for path in _SHIPPED.glob(f"*/{SPEC}"))


def find_model(model: str | os.PathLike[str]) -> Path:
    """Return the folder of a shipped model's name, of a path, or of `hf:OWNER/NAME`, which is downloaded.

    `./lol` is a path, and so is any `Path`.
    """
    if model in shipped_models():
        return _SHIPPED / model
    if hub.is_hub_name(model):
        folder = hub.download(str(model), [SPEC, WEIGHTS, f"{GRAPHS}/*.xml", f"{GRAPHS}/*.bin"])
        if not (folder / SPEC).is_file():
            raise InputError(f"{model} is not a PyDiff model: the repository has no {SPEC}")
        return folder
    folder = Path(model).expanduser()
    if not (folder / SPEC).is_file():
        hint = ". Import the authors' checkpoints with `pydiff convert`" if folder.suffix == ".pth" else ""
        raise InputError(
            f"No model '{model}': expected {', '.join(shipped_models())}, hf:OWNER/NAME, "
            f"or a folder that holds {SPEC}{hint}"
        )
    return folder


def check_version(found: object, known: int, source: Path) -> None:
    """Raise `InputError` unless the format version `found` in the file `source` is the `known` one."""
    if found != known:
        raise InputError(
            f"{source} has format version {found}, and this PyDiff reads version {known}. "
            "If a newer PyDiff wrote it, upgrade"
        )


def _read_spec_file(folder: Path) -> tuple[dict[str, Any], dict[str, str] | None]:
    """The spec's values, and the checksums if it has any."""
    path = folder / SPEC
    try:
        values = dict(json.loads(path.read_bytes()))
        checksums = dict(values.pop(_CHECKSUMS)) if _CHECKSUMS in values else None
    except (ValueError, TypeError) as error:
        raise InputError(f"{path}: not a model's spec ({error})") from None
    check_version(values.pop("format_version", None), FORMAT_VERSION, path)
    return values, checksums


def read_spec(folder: Path) -> ModelSpec:
    """Return the description of the networks and the sampler of the model in `folder`."""
    return ModelSpec.parse(_read_spec_file(folder)[0], folder / SPEC)


def graph_files(folder: Path) -> list[str]:
    """Return the names, relative to a model folder, of its graphs' files. macOS's `._*` files are none."""
    paths = sorted((folder / GRAPHS).glob("[!.]*"))
    return [f"{GRAPHS}/{path.name}" for path in paths if path.suffix in (".xml", ".bin")]


def _checksum(name: str, contents: bytes) -> str:
    if name.endswith(".xml"):
        contents = contents.replace(b"\r\n", b"\n")  # Git on Windows changes the line endings
    return hashlib.sha256(contents).hexdigest()


def verify(folder: Path) -> None:
    """Raise `InputError` if the weights or graphs in `folder` are not those that its spec was saved with.

    A spec without checksums passes. So does a folder without its weights or without all its graphs, since
    each back end needs only one of the two.
    """
    checksums = _read_spec_file(folder)[1]
    if checksums is None:
        return
    names = graph_files(folder)
    if names and (missing := sorted(checksums.keys() - {*names, WEIGHTS})):
        raise InputError(f"{folder / missing[0]} is missing. Copy or save the model again")
    if (folder / WEIGHTS).exists():
        names.append(WEIGHTS)
    for name in names:
        if _checksum(name, (folder / name).read_bytes()) != checksums.get(name):
            raise InputError(
                f"{folder / name} is damaged or belongs to another model: it does not match the checksums "
                f"in {SPEC}. Copy or save the model again"
            )


def write_model(spec: ModelSpec, files: Mapping[str, bytes], folder: Path) -> None:
    """Make `folder` the model with this spec and these `files`, which are keyed by their relative names.

    A model that is there is replaced, and other files, such as a checkpoint, stay. Nothing changes until
    every new file has been written. The files are then renamed into place, the spec first, so `verify`
    refuses the mixture that a kill between two renames would leave.
    """
    checksums = {name: _checksum(name, contents) for name, contents in sorted(files.items())}
    values = {"format_version": FORMAT_VERSION, **spec.model_dump(mode="json"), _CHECKSUMS: checksums}
    replace_together(
        {folder / SPEC: (json.dumps(values, indent=2) + "\n").encode()}
        | {folder / name: contents for name, contents in files.items()},
        remove=[folder / name for name in graph_files(folder) if name not in files],
    )
