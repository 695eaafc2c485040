"""Low-light image enhancement with pyramid diffusion models."""

__version__ = "0.1.0"
