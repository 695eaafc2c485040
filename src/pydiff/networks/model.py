"""All the networks of one model, built from its spec."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from pydiff.errors import InputError
from pydiff.networks.compact import CompactCorrector, DetailDenoiser, DirectDenoiser, ToneDenoiser
from pydiff.networks.paper import PaperCorrector, PaperDenoiser
from pydiff.spec import DenoiserSpec, ModelSpec

_COMPACT = {"tone": ToneDenoiser, "detail": DetailDenoiser, "direct": DirectDenoiser}


def _denoiser(spec: DenoiserSpec) -> nn.Module:
    if spec.kind == "paper":
        return PaperDenoiser(3 + spec.channels, spec.width, spec.multipliers, spec.dropout)
    return _COMPACT[spec.kind](spec)


class Networks(nn.Module):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__()
        self.spec = spec
        self.denoisers = nn.ModuleList(_denoiser(denoiser) for denoiser in spec.denoisers)
        self.corrector: PaperCorrector | CompactCorrector | None = None
        if spec.corrector:
            self.corrector = PaperCorrector() if spec.corrector == "paper" else CompactCorrector()

    def load_weights(self, path: Path) -> None:
        try:
            self.load_state_dict(load_file(path))
        except (SafetensorError, RuntimeError) as error:
            cause = " ".join(str(error).split())[:300]
            raise InputError(f"{path}: not the weights of this model ({cause})") from None
