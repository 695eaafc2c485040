"""All the networks of one model, built from its spec."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from pydiff.errors import InputError
from pydiff.networks.band import BandDenoiser
from pydiff.networks.corrector import CompactCorrector
from pydiff.networks.gated import GatedDenoiser
from pydiff.networks.legacy import DetailDenoiser, GridDenoiser, ToneDenoiser
from pydiff.networks.luma import LumaDenoiser
from pydiff.networks.mobilenet import MobileNet
from pydiff.networks.paper import PaperCorrector, PaperDenoiser
from pydiff.networks.scene import SceneDenoiser
from pydiff.networks.shrinkage import ShrinkageDenoiser
from pydiff.networks.unet import DirectDenoiser
from pydiff.spec import ModelSpec

_DENOISERS: dict[str, Callable[[Any], nn.Module]] = {
    "paper": lambda spec: PaperDenoiser(3 + spec.channels, spec.width, spec.multipliers, spec.dropout),
    "scene": SceneDenoiser,
    "shrinkage": ShrinkageDenoiser,
    "grid": GridDenoiser,
    "gated": GatedDenoiser,
    "band": BandDenoiser,
    "luma": LumaDenoiser,
    "direct": DirectDenoiser,
    "tone": ToneDenoiser,
    "detail": DetailDenoiser,
}


class Networks(nn.Module):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__()
        self.spec = spec
        self.denoisers = nn.ModuleList(_DENOISERS[denoiser.kind](denoiser) for denoiser in spec.denoisers)
        self.corrector: PaperCorrector | CompactCorrector | None = None
        if spec.corrector:
            self.corrector = PaperCorrector() if spec.corrector == "paper" else CompactCorrector()

    def names(self) -> list[str]:
        """Return each network's name, as `get_submodule` takes it."""
        return [f"denoisers.{i}" for i in range(len(self.denoisers))] + ["corrector"] * bool(self.corrector)

    def feature_extractors(self, name: str) -> list[MobileNet]:
        """Return the parts of the named network whose weights are pretrained and frozen."""
        return [module for module in self.get_submodule(name).modules() if isinstance(module, MobileNet)]

    def load_weights(self, path: Path) -> None:
        try:
            self.load_state_dict(load_file(path))
        except (SafetensorError, RuntimeError) as error:
            cause = " ".join(str(error).split())[:300]
            raise InputError(f"{path}: not the weights of this model ({cause})") from None
