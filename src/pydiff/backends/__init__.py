"""The libraries that run a model's networks: OpenVINO on a CPU, and torch on any device."""
