"""The forward process and its inverses, for NumPy arrays and torch tensors alike. Images are in [-1, 1].

`signal` is √ᾱ_t and `sigma` is √(1 − ᾱ_t): floats, or arrays with one value for each image.
"""

from typing import Any

type Array = Any
"""A NumPy array or a torch tensor. Where noise is expected, `None` stands for zeros."""


def diffuse(clean: Array, signal: Array, sigma: Array, noise: Array) -> Array:
    """Eq. 10, and Eq. 11 when `clean` is an enlarged estimate: x_t = √ᾱ_t · y + √(1 − ᾱ_t) · ε"""
    return signal * clean if noise is None else signal * clean + sigma * noise


def clean_from_noise(noisy: Array, signal: Array, sigma: Array, noise: Array) -> Array:
    """Eq. 8: y′ = (x_t − √(1 − ᾱ_t) · ε) / √ᾱ_t"""
    return (noisy - sigma * noise) / signal


def noise_from_clean(noisy: Array, signal: Array, sigma: Array, clean: Array) -> Array:
    """ε̂ = (x_t − √ᾱ_t · y′) / √(1 − ᾱ_t)"""
    return (noisy - signal * clean) / sigma
