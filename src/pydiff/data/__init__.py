"""Training data: its sources, and the pairs that are made from them."""
