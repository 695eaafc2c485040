"""Tracing a whole model, and writing it as an ONNX file."""

import logging
import warnings
from pathlib import Path

import onnxscript.optimizer
import torch

from pydiff.export.opencv import TRANSLATIONS, replace_unsqueezes
from pydiff.export.whole_model import WholeModel
from pydiff.inference.options import Options
from pydiff.media.publish import publish
from pydiff.networks.model import Networks

_LARGEST_FOLDED = 1 << 18  # values; more than any quantised layer has weights


def export_onnx(
    networks: Networks, path: Path, options: Options, size: int | tuple[int, int], overwrite: bool = False
) -> str:
    """Write the graph to `path`, and return its description, which the file also holds.

    `size` is the (width, height) of a graph with a fixed shape. If it is one number, the graph takes any
    shape, and its pyramid suits pictures whose longer side is about that long.
    """
    if isinstance(size, tuple):
        long_side, example, free_axes = max(size), torch.rand(1, 3, size[1], size[0]), None
        shape, suited = f"1x3x{size[1]}x{size[0]}", ""
    else:
        # Odd sides, so that the tracer assumes no divisibility.
        long_side, example = size, torch.rand(1, 3, size * 2 // 3 | 1, size | 1)
        shape, free_axes = "1x3xHxW", [{2: "height", 3: "width"}]
        shortest, longest = networks.spec.sizes_like(size)
        sizes = f"whose longer side is {shortest} to {longest} pixels" if longest else "of any size"
        suited = f" It suits pictures {sizes}."
    description = f"`image` and `enhanced` are float32 RGB, {shape}, from 0 to 1.{suited}"
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):  # the tracer's remarks are not the user's concern
        program = torch.onnx.export(
            WholeModel(networks, options, long_side).eval(),
            (example,),
            input_names=["image"],
            output_names=["enhanced"],
            dynamic_shapes=free_axes,
            custom_translation_table=TRANSLATIONS,
            verbose=False,
        )
    assert program is not None
    # torch folds only small constants, and would leave the weights to be quantised at every run.
    onnxscript.optimizer.optimize_ir(program.model, input_size_limit=_LARGEST_FOLDED)
    if isinstance(size, tuple):
        replace_unsqueezes(program.model.graph)
    program.model.doc_string = description
    for node in program.model.graph.all_nodes():
        node.metadata_props.clear()  # stack traces, with the paths of this machine
    with publish(path, overwrite=overwrite) as temporary:
        program.save(temporary, external_data=False)
    return description
