"""Low-light image enhancement with pyramid diffusion models."""

from importlib import import_module
from typing import TYPE_CHECKING

from pydiff.errors import InputError, PyDiffError

if TYPE_CHECKING:
    from pydiff.runtime.batch import enhance_files
    from pydiff.runtime.cluster import Cluster
    from pydiff.runtime.enhancer import Enhancer, enhance, load
    from pydiff.runtime.stream import Stream
else:

    def __getattr__(name: str) -> object:
        """Import on first use, so that `pydiff --help` loads no NumPy."""
        if name not in __all__:
            raise AttributeError(f"module 'pydiff' has no attribute '{name}'")
        module = {"Cluster": "cluster", "enhance_files": "batch", "Stream": "stream"}.get(name, "enhancer")
        return getattr(import_module(f"pydiff.runtime.{module}"), name)


__version__ = "0.1.0"
__all__ = ["Cluster", "Enhancer", "InputError", "PyDiffError", "Stream", "enhance", "enhance_files", "load"]
