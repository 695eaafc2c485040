"""Enhancing one picture: options, pyramid, tiles and controls."""
