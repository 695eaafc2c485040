"""Writing a model and its sampler as one ONNX graph, for other runtimes."""
