"""Enhancing many files: finding them, naming their results, and sharing out the work."""
