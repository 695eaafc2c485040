"""Low-light image enhancement with pyramid diffusion models."""

from importlib import import_module
from typing import TYPE_CHECKING

from pydiff.errors import InputError, PyDiffError

if TYPE_CHECKING:
    from pydiff.batch.cluster import Cluster
    from pydiff.batch.run import enhance_files
    from pydiff.inference.enhancer import Enhancer, enhance, load
    from pydiff.video.stream import Stream
else:

    def __getattr__(name: str) -> object:
        """Import on first use, so that `pydiff --help` loads no NumPy."""
        if name not in __all__:
            raise AttributeError(f"module 'pydiff' has no attribute '{name}'")
        modules = {"Cluster": "batch.cluster", "enhance_files": "batch.run", "Stream": "video.stream"}
        return getattr(import_module(f"pydiff.{modules.get(name, 'inference.enhancer')}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING", "import_module"})


__version__ = "0.1.0"
__all__ = ["Cluster", "Enhancer", "InputError", "PyDiffError", "Stream", "enhance", "enhance_files", "load"]
