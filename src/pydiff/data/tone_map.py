"""A stand-in for the pyramid's top, fitted to one pair, for training the steps below it."""

from typing import NamedTuple, Self

import numpy as np

from pydiff.diffusion.resize import Floats

_FLOOR = 0.01  # keeps the ratio of two black patches finite
_RIDGE = 1e-7  # settles the weights of a grey or flat picture, whose terms repeat each other


class ToneMap(NamedTuple):
    """One mapping of colours for a whole picture: a cubic in each channel of its exposed low image.

    Like a trained top it works pixel by pixel, so the low image's coarse grain passes through it.
    Images are 3×H×W in 0..1.
    """

    middle: float
    """The level of the low image that is exposed to mid-grey."""
    weights: Floats

    @classmethod
    def fit(cls, low: Floats, target: Floats) -> Self:
        """Return the mapping from `low` to `target` with the least squared error."""
        middle = float(np.clip(low.mean(), 2**-10, 0.5))
        terms = _terms(low, middle).astype(np.float64)
        gram = terms @ terms.T + _RIDGE * terms.shape[1] * np.eye(len(terms))
        return cls(middle, np.linalg.solve(gram, terms @ target.reshape(3, -1).T).T.astype(np.float32))

    def apply(self, low: Floats, target: Floats) -> Floats:
        """Return a patch of the low image mapped, then scaled to the mean colour of its `target`."""
        mapped = (self.weights @ _terms(low, self.middle)).reshape(low.shape).clip(0, 1) + _FLOOR
        gain = (target.mean((1, 2), keepdims=True) + _FLOOR) / mapped.mean((1, 2), keepdims=True)
        return (gain * mapped - _FLOOR).clip(0, 1)


def _terms(low: Floats, middle: float) -> Floats:
    x = low.reshape(3, -1)
    exposed = (x - middle) / (x + middle - 2 * x * middle)  # from -1 to 1
    return np.concatenate([np.ones_like(x[:1]), exposed, exposed * exposed, exposed * exposed * exposed])
