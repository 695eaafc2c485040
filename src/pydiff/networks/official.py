"""Reads a checkpoint of the authors' release into the tensor names of `networks.paper`."""

import re
from collections.abc import Collection
from pathlib import Path

import torch
from torch import Tensor, nn

from pydiff.diffusion.schedule import NoiseSchedule
from pydiff.errors import InputError
from pydiff.networks.paper import PaperCorrector, PaperDenoiser

# Applied in order, these turn one of our names into the authors'.
_RENAMES = (
    (r"embedding\.expand", "noise_level_mlp.1"),
    (r"embedding\.project", "noise_level_mlp.3"),
    (r"encoder\.(\d+)", lambda match: f"downs.{int(match[1]) + 1}"),
    (r"stem", "downs.0"),
    (r"middle", "mid"),
    (r"decoder", "ups"),
    (r"(first|second|head)\.norm", r"\1.block.0"),
    (r"(first|second|head)\.conv", r"\1.block.3"),
    (r"first", "res_block.block1"),
    (r"second", "res_block.block2"),
    (r"head", "final_conv"),
    (r"shortcut", "res_block.res_conv"),
    (r"attention", "attn"),
    (r"summary\.(\d)", lambda match: f"cond_net.conv{int(match[1]) + 1}"),
    (r"layers\.(\d)\.conv", lambda match: f"conv{int(match[1]) + 1}"),
    (r"layers\.(\d)\.level", lambda match: f"convt{int(match[1]) + 1}.noise_func.0"),
    (r"layers\.(\d)\.(scale|shift)", lambda match: f"cond_{match[2]}{int(match[1]) + 1}"),
    (r"\.level\.", ".res_block.noise_func.noise_func.0."),
    (r"^denoisers\.0", "denoise_fn"),
    (r"^corrector", "color_fn"),
)

# Tables that the sampler works out for itself.
_UNUSED_BUFFERS = {
    "alphas_cumprod",
    "alphas_cumprod_prev",
    "downsampling_schedule",
    "log_one_minus_alphas_cumprod",
    "posterior_log_variance_clipped",
    "posterior_mean_coef1",
    "posterior_mean_coef2",
    "posterior_variance",
    "sqrt_alphas_cumprod",
    "sqrt_one_minus_alphas_cumprod",
    "sqrt_recip_alphas_cumprod",
    "sqrt_recipm1_alphas_cumprod",
}


def read_official(path: Path | str) -> dict[str, Tensor]:
    """The float32 weights of a checkpoint saved from one GPU or two, as `denoisers.0.*` and `corrector.*`."""
    state = _load(path)
    with torch.device("meta"):
        networks = nn.ModuleDict(
            {"denoisers": nn.ModuleList([PaperDenoiser()]), "corrector": PaperCorrector()}
        )
    ours = networks.state_dict()
    names = {name: _official_name(name) for name in ours}
    schedule = NoiseSchedule()
    betas = torch.linspace(schedule.beta_start, schedule.beta_end, schedule.timesteps)
    shapes = {names[name]: tensor.shape for name, tensor in ours.items()} | {"betas": betas.shape}

    _refuse(path, "missing", shapes.keys() - state.keys())
    _refuse(path, "unexpected", state.keys() - shapes.keys() - _UNUSED_BUFFERS)
    misshapen = [
        f"{name} is {list(state[name].shape)} and not {list(shape)}"
        for name, shape in shapes.items()
        if state[name].shape != shape
    ]
    _refuse(path, "misshapen", misshapen)
    _refuse(path, "non-finite", [name for name in shapes if not state[name].isfinite().all()])
    # Loose enough for a checkpoint that was cast to half precision.
    if not torch.allclose(state["betas"].float(), betas, rtol=5e-3, atol=1e-7):
        raise InputError(f"{path}: its noise schedule is not the paper's (β linear from 1e-6 to 1e-2)")
    return {name: state[official].detach().float().contiguous() for name, official in names.items()}


def _official_name(name: str) -> str:
    for pattern, replacement in _RENAMES:
        name = re.sub(pattern, replacement, name)
    return name


def _load(path: Path | str) -> dict[str, Tensor]:
    try:
        file = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    with file:
        try:
            checkpoint = torch.load(file, map_location="cpu", weights_only=True)
        except Exception as error:  # the unpickler raises almost any type on a foreign file
            raise InputError(
                f"{path}: not a PyTorch checkpoint, cut short, or holding more than plain tensors"
            ) from error
    state = checkpoint.get("params") if isinstance(checkpoint, dict) else None
    if not isinstance(state, dict) or not all(isinstance(value, Tensor) for value in state.values()):
        raise InputError(
            f"{path}: not a checkpoint of the authors' release, which has tensors under 'params'"
        )
    # Training on two GPUs wraps each network in a `module`.
    return {re.sub(r"^(\w+)\.module\.", r"\1.", str(name)): tensor for name, tensor in state.items()}


def _refuse(path: Path | str, fault: str, tensors: Collection[str]) -> None:
    if tensors:
        listed = ", ".join(sorted(tensors)[:3]) + (
            f" and {len(tensors) - 3} more" if len(tensors) > 3 else ""
        )
        raise InputError(f"{path} does not fit the paper's networks; {fault} tensors: {listed}")
