"""Turns OpenAI's Whisper weights into what `whisper.py` runs: `python -m ... SOURCE FOLDER`.

SOURCE is a repository that has been downloaded, or a folder. This is a process of its own because it takes
more memory than listening does.
"""

import asyncio
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
from safetensors import safe_open

from voicegame_audio.download import downloaded
from voicegame_audio.listening import whisper
from voicegame_audio.listening.features import RATE
from voicegame_audio.listening.models import SOURCE_FILES
from voicegame_audio.listening.onnx_graph import OnnxGraph, TensorName
from voicegame_audio.mixer import Mixer, Samples
from voicegame_audio.voices.base import Style
from voicegame_audio.voices.espeak import EspeakVoice

KeysAndValues = tuple[TensorName, TensorName]  # Heads by size by time, and heads by time by size.


class _TransformerBuilder:
    """Builds the encoder or the decoder. Rows are moments or tokens: there is no batch."""

    def __init__(self, weights: Path, width: int) -> None:
        self.graph = OnnxGraph()
        self._weights = safe_open(weights, "numpy")
        self._width = width

    def tensor(self, name: str) -> np.ndarray:
        return np.asarray(self._weights.get_tensor(f"model.{name}"), np.float32)  # type: ignore[no-untyped-call]

    def affine(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        return self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def norm(self, rows: TensorName, name: str) -> TensorName:
        return self.graph("LayerNormalization", rows, *self.affine(name))

    def dense(self, rows: TensorName, name: str, gain: float = 1) -> TensorName:
        weight, bias = self.affine(name)
        return self.graph("Add", self.graph.project(rows, weight * gain), bias * gain)

    def cache_keys_and_values(
        self, rows: TensorName, attention: str, earlier: str, whole: str
    ) -> KeysAndValues:
        """Add these rows' keys and values to the input `earlier`, and output them all as `whole`."""
        graph = self.graph
        keys = self._heads(graph.project(rows, self.tensor(f"{attention}.k_proj.weight")), (1, 2, 0))
        values = self._heads(self.dense(rows, f"{attention}.v_proj"), (1, 0, 2))
        keys = graph("Concat", graph.input(f"{earlier}.keys"), keys, axis=2)
        values = graph("Concat", graph.input(f"{earlier}.values"), values, axis=1)
        graph.output(f"{whole}.keys", keys)
        graph.output(f"{whole}.values", values)
        return keys, values

    def attend(self, rows: TensorName, attention: str, memory: KeysAndValues, bias: TensorName) -> TensorName:
        graph = self.graph
        queries = self._heads(self.dense(rows, f"{attention}.q_proj", whisper.HEAD_SIZE**-0.5), (1, 0, 2))
        shares = graph("Softmax", graph("Add", graph("MatMul", queries, memory[0]), bias))
        mixed = graph("Transpose", graph("MatMul", shares, memory[1]), perm=(1, 0, 2))
        return self.dense(graph("Reshape", mixed, (-1, self._width)), f"{attention}.out_proj")

    def attend_to_self(
        self, rows: TensorName, layer: str, earlier: str, whole: str, bias: TensorName
    ) -> TensorName:
        normed, attention = self.norm(rows, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        return self.graph(
            "Add",
            rows,
            self.attend(
                normed, attention, self.cache_keys_and_values(normed, attention, earlier, whole), bias
            ),
        )

    def feed_forward(self, rows: TensorName, layer: str) -> TensorName:
        hidden = self.graph("Gelu", self.dense(self.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.graph("Add", rows, self.dense(hidden, f"{layer}.fc2"))

    def add_positions(self, rows: TensorName, part: str) -> TensorName:
        places = self.graph(
            "Gather", self.tensor(f"{part}.embed_positions.weight"), self.graph.indices("positions")
        )
        return self.graph("Add", rows, places)

    def _heads(self, rows: TensorName, order: tuple[int, ...]) -> TensorName:
        return self.graph("Transpose", self.graph("Reshape", rows, (0, -1, whisper.HEAD_SIZE)), perm=order)


def _encoder(builder: _TransformerBuilder, layers: int) -> OnnxGraph:
    graph = builder.graph
    signal, bias = graph.input("mel"), graph.input("bias")
    for name, stride in (("conv1", 1), ("conv2", 2)):
        signal = graph(
            "Gelu", graph("Conv", signal, *builder.affine(f"encoder.{name}"), pads=(1, 1), strides=(stride,))
        )
    rows = builder.add_positions(graph("Transpose", graph("Squeeze", signal, (0,))), "encoder")
    for i in range(layers):
        rows = builder.attend_to_self(rows, f"encoder.layers.{i}", f"padding.own{i}", f"own{i}", bias)
        rows = builder.feed_forward(rows, f"encoder.layers.{i}")
    rows = builder.norm(rows, "encoder.layer_norm")
    for i in range(layers):
        builder.cache_keys_and_values(
            rows, f"decoder.layers.{i}.encoder_attn", f"padding.sound{i}", f"sound{i}"
        )
    return graph


def _decoder(builder: _TransformerBuilder, layers: int) -> OnnxGraph:
    graph, vocabulary = builder.graph, builder.tensor("decoder.embed_tokens.weight")
    mask, bias = graph.input("mask"), graph.input("bias")
    embedded = graph("Gather", vocabulary.astype(np.float16), graph.indices("tokens"))
    rows = builder.add_positions(graph("Cast", embedded, to=onnx.TensorProto.FLOAT), "decoder")
    for i in range(layers):
        layer = f"decoder.layers.{i}"
        rows = builder.attend_to_self(rows, layer, f"past.text{i}", f"text{i}", mask)
        sound = graph.input(f"sound{i}.keys"), graph.input(f"sound{i}.values")
        heard = builder.attend(
            builder.norm(rows, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn", sound, bias
        )
        rows = builder.feed_forward(graph("Add", rows, heard), layer)
    wanted = builder.norm(graph("Gather", rows, graph.indices("wanted")), "decoder.layer_norm")
    graph.output("scores", graph("LogSoftmax", graph.project(wanted, vocabulary)))
    return graph


async def _any_short_speech() -> Samples:
    mixer = Mixer(RATE)
    track = mixer.new_track("", lambda: None)
    await EspeakVoice("en-us").speak("42", Style(150), track)
    track.complete()
    samples = np.empty(2 * RATE, np.float32)
    mixer.fill(samples)
    return samples


def convert(source: str, folder: Path) -> None:
    weights, config_file, tokenizer = _source_files(source)
    config = json.loads(config_file.read_text(encoding="utf-8"))
    for name, build in (("encoder", _encoder), ("decoder", _decoder)):
        build(_TransformerBuilder(weights, config["d_model"]), config["decoder_layers"]).save(
            folder / f"{name}.onnx"
        )
    shutil.copyfile(tokenizer, folder / "tokenizer.json")
    whisper.save_padding(folder, asyncio.run(_any_short_speech()), config["d_model"] // whisper.HEAD_SIZE)


def _source_files(source: str) -> list[Path]:
    if (folder := Path(source).expanduser()).is_dir():
        return [folder / name for name in SOURCE_FILES]
    return downloaded(source, SOURCE_FILES)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
