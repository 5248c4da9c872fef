"""Just enough to write an ONNX graph by hand."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx

TensorName = str  # The name of a tensor.
MICROSOFT = "com.microsoft"
LARGEST_WEIGHT = 63  # Half of int8's range, or sums overflow on processors without VNNI.


class OnnxGraph:
    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int = onnx.TensorProto.FLOAT) -> TensorName:
        self._inputs.append(onnx.helper.make_tensor_value_info(name, kind, None))
        return name

    def indices(self, name: str) -> TensorName:
        return self.input(name, onnx.TensorProto.INT64)

    def output(self, name: str, value: TensorName) -> None:
        self._nodes.append(onnx.helper.make_node("Identity", [value], [name]))
        self._outputs.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def __call__(
        self, operator: str, *operands: TensorName | np.ndarray | Sequence[int], **attributes: Any
    ) -> TensorName:
        names = [each if isinstance(each, str) else self._constant(each) for each in operands]
        result = f"{operator}{len(self._nodes)}"
        self._nodes.append(onnx.helper.make_node(operator, names, [result], **attributes))
        return result

    def project(self, rows: TensorName, weight: np.ndarray) -> TensorName:
        """Multiply by a weight matrix that is kept as 8-bit integers, with a scale for each output."""
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-9) / np.float32(LARGEST_WEIGHT)
        integers = np.rint(weight.T / scale).astype(np.int8)
        return self("DynamicQuantizeMatMul", rows, integers, scale, domain=MICROSOFT)

    def save(self, path: Path) -> None:
        graph = onnx.helper.make_graph(self._nodes, path.stem, self._inputs, self._outputs, self._constants)
        operator_sets = [onnx.helper.make_opsetid("", 20), onnx.helper.make_opsetid(MICROSOFT, 1)]
        model = onnx.helper.make_model(graph, ir_version=9, opset_imports=operator_sets)
        # Weights in a file of their own are mapped into memory, not copied.
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _constant(self, values: np.ndarray | Sequence[int]) -> TensorName:
        name = f"constant{len(self._constants)}"
        array = np.ascontiguousarray(values, None if isinstance(values, np.ndarray) else np.int64)
        self._constants.append(onnx.numpy_helper.from_array(array, name))
        return name
