"""Judging results: scores against references, measures that need none, and reports that compare methods."""
