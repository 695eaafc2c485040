"""Taking the arbitrary part out of a set of references' overall brightness.

A retoucher makes two like photos unlike in brightness. With a few hundred pairs, a network learns each
choice by heart from what the scene shows, and then gives new scenes offsets that mean nothing.
"""

from dataclasses import replace

import numpy as np

from pydiff.data import tone
from pydiff.data.pictures import Picture, from_planes, to_planes
from pydiff.diffusion.condition import FLOOR, Scene
from pydiff.diffusion.resize import Floats

_RIDGE = 0.05
_HIGHLIGHT_SHARES = 0.99, 0.999


def with_fitted_brightness(pairs: list[Picture]) -> list[Picture]:
    """Return the pairs with each target's mean replaced by its ridge regression on the dark picture."""
    targets = [to_planes(pair.target) for pair in pairs]
    means = np.array([target.mean() for target in targets], np.float64)
    features = np.stack([_features(to_planes(pair.lows[0])) for pair in pairs])
    features -= features.mean(0)
    weights = np.linalg.solve(features.T @ features + _RIDGE * np.eye(features.shape[1]), features.T @ means)
    fitted = (means.mean() + features @ weights).clip(means.min(), means.max())
    return [
        replace(pair, target=from_planes(tone.with_mean(target, float(mean)), pair.target.dtype))
        for pair, target, mean in zip(pairs, targets, fitted, strict=True)
    ]


def _features(low: Floats) -> Floats:
    """The statistics that the networks are told, the highlights' logarithms, and the mean."""
    highlights = [np.log(tone.quantile(low.max(0), share) + FLOOR) for share in _HIGHLIGHT_SHARES]
    return np.array([*Scene.from_quantiles(low.reshape(3, -1)).statistics(), *highlights, low.mean()])
