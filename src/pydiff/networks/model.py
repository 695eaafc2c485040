"""All the networks of one model, built from its spec."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from pydiff.errors import InputError
from pydiff.networks.compact import CompactCorrector, GatedDenoiser, GridDenoiser
from pydiff.networks.paper import PaperCorrector, PaperDenoiser
from pydiff.networks.unet import DetailDenoiser, DirectDenoiser, ToneDenoiser
from pydiff.spec import ModelSpec

_DENOISERS: dict[str, Callable[[Any], nn.Module]] = {
    "paper": lambda spec: PaperDenoiser(3 + spec.channels, spec.width, spec.multipliers, spec.dropout),
    "grid": GridDenoiser,
    "gated": GatedDenoiser,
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

    def load_weights(self, path: Path) -> None:
        try:
            self.load_state_dict(load_file(path))
        except (SafetensorError, RuntimeError) as error:
            cause = " ".join(str(error).split())[:300]
            raise InputError(f"{path}: not the weights of this model ({cause})") from None
