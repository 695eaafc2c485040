"""Running a model: model folders, back ends, tiles, the enhancer and batches."""
