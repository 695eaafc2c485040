"""Enhancing frames in order, and reading and writing clips."""
