"""Rewrites that let the `dnn` module of OpenCV 4 load a graph. They change no result."""

from typing import Any

import torch
from onnxscript import ir
from onnxscript import opset18 as op


def _lerp(start: Any, end: Any, weight: Any) -> Any:
    """torch would add a comparison, and OpenCV 4 has no Booleans."""
    return op.Add(start, op.Mul(weight, op.Sub(end, start)))


def _hardsigmoid(x: Any) -> Any:
    """OpenCV 4 takes any product with ONNX's HardSigmoid for a HardSwish, even squeeze-and-excitation."""
    return op.Clip(op.Add(op.Mul(x, 1 / 6), 0.5), 0.0, 1.0)


TRANSLATIONS: dict[Any, Any] = {
    torch.ops.aten.lerp.Tensor: _lerp,
    torch.ops.aten.hardsigmoid.default: _hardsigmoid,
}
"""The ONNX operations to write for these of torch, in place of the exporter's own choice."""


def replace_unsqueezes(graph: ir.Graph) -> None:
    """Turn each Unsqueeze of a fixed-shape graph into a Reshape, as OpenCV 4 adds only one axis at a time."""
    for node in graph:
        if node.op_type == "Unsqueeze":
            (output,) = node.outputs
            sides = ir.tensor(list(output.shape), ir.DataType.INT64)
            graph.register_initializer(shape := ir.val(f"{output.name}_shape", const_value=sides))
            node.op_type = "Reshape"
            node.replace_input_with(1, shape)
