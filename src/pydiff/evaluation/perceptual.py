"""LPIPS, a learned perceptual distance (Zhang et al. 2018), through its authors' package `lpips`."""

import warnings
from pathlib import Path
from typing import Any, Literal

from pydiff.errors import InputError, PyDiffError, needs_extra
from pydiff.media.samples import Pixels, to_float

with needs_extra("lpips", "LPIPS"):
    import lpips
    import safetensors.torch
    import torch

_SMALLEST = 32  # both backbones pool a smaller image to nothing


class Lpips:
    """LPIPS 0.1 as a `Metric`: call it on two H×W×3 RGB images for their distance, which is 0 if equal.

    `net` is the backbone, the network whose features are compared. Its ImageNet weights come from the file
    `weights`, a `.pth` or `.safetensors` in torchvision's layout, or else torchvision downloads them once.
    """

    def __init__(self, net: Literal["alex", "vgg"] = "alex", weights: Path | None = None) -> None:
        self.name = f"lpips_{net}"
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", module="torchvision")  # lpips uses its older arguments
                self._model = lpips.LPIPS(
                    net=net, pretrained=False, pnet_rand=weights is not None, verbose=False
                )
        except OSError as error:
            raise PyDiffError(
                f"Could not download the {net} weights for LPIPS ({error}). Give a file with --lpips-weights"
            ) from error
        # The package's own file is as trusted as its code, and too old for torch's restricted loader.
        calibration = Path(lpips.__file__).parent / "weights" / "v0.1" / f"{net}.pth"
        self._model.load_state_dict(torch.load(calibration, "cpu", weights_only=False), strict=False)
        if weights is not None:
            _load_backbone(self._model.net, net, weights)

    def __call__(self, a: Pixels, b: Pixels) -> float:
        if min(a.shape[:2]) < _SMALLEST:
            raise InputError(f"LPIPS needs at least {_SMALLEST}×{_SMALLEST} pixels")
        tensors = [torch.from_numpy(to_float(image).transpose(2, 0, 1).copy())[None] for image in (a, b)]
        with torch.inference_mode():
            return float(self._model(*tensors, normalize=True))


def _load_backbone(backbone: Any, net: str, path: Path) -> None:
    try:
        if path.suffix == ".safetensors":
            state = safetensors.torch.load_file(path)
        else:
            state = torch.load(path, map_location="cpu", weights_only=True)
        # torchvision's `features.7.weight` is the package's `slice2.7.weight`.
        backbone.load_state_dict({n: state[f"features.{n.partition('.')[2]}"] for n in backbone.state_dict()})
    except MemoryError, FileNotFoundError:
        raise
    except Exception as error:  # the loaders raise almost any type on a foreign file
        raise InputError(f"{path}: cannot be read as torchvision's ImageNet weights for {net}") from error
