"""Runs Whisper on a few seconds of sound, where it expects thirty.

Simply cutting its window short ruins its Arabic. But the rest of the window is padding, and looks the same
to the model whatever was said. So the padding's keys and values are worked out once, and every eighth is
attended to as if it were eight.
"""

from collections.abc import Sequence
from math import log
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from voicegame_audio.listening.features import LONGEST_SECONDS, RATE, log_mel
from voicegame_audio.mixer import Samples

HEAD_SIZE = 64
MOMENTS_PER_SECOND = 50
WINDOWS = (2, 3, 6, LONGEST_SECONDS)
FULL_WINDOW = 30
THINNING = 8
THREADS = 2

Tensors = dict[str, np.ndarray]


class _Session(onnxruntime.InferenceSession):  # type: ignore[misc]
    def __init__(self, path: Path, running: onnxruntime.RunOptions | None = None) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # Shapes differ from run to run, so it would only hold memory.
        options.add_session_config_entry("session.force_spinning_stop", "1")  # Rest between runs.
        super().__init__(path, options, ["CPUExecutionProvider"])
        self._running = running

    def compute(self, names: list[str], inputs: Tensors) -> list[np.ndarray]:
        return list(self.run(names, inputs, self._running))


class Whisper:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.running = onnxruntime.RunOptions()  # Setting its `terminate` makes a run raise at once.
        self._encoder = _Session(folder / "encoder.onnx", self.running)
        self._decoder = _Session(folder / "decoder.onnx", self.running)
        with np.load(folder / "padding.npz") as padding:
            self._padding = dict(padding)

    def read(self, hint: Sequence[int]) -> Tensors:
        """Text to come before the speech. It attends only to the padding, so it can be read in advance."""
        sound = {
            name.removeprefix("padding."): each for name, each in self._padding.items() if "sound" in name
        }
        nothing = _nothing(self._decoder, "past.", heads=len(sound["sound0.keys"]))
        decoding = Decoding(self._decoder, {**sound, "bias": np.zeros(1, np.float32)}, nothing)
        decoding.begin(hint)
        return decoding.past

    def hear(self, samples: Samples, hint: Tensors) -> "Decoding":
        """At most the longest of `WINDOWS`."""
        seconds = next(window for window in WINDOWS if len(samples) <= window * RATE)
        kept = (FULL_WINDOW - seconds) * MOMENTS_PER_SECOND // THINNING
        padding = {name: _moments(name, tensor, slice(kept)) for name, tensor in self._padding.items()}
        bias = np.repeat(np.array([log(THINNING), 0], np.float32), (kept, seconds * MOMENTS_PER_SECOND))
        return Decoding(
            self._decoder,
            {**_encode(self._encoder, samples, seconds, padding, bias, "sound"), "bias": bias},
            hint,
        )


class Decoding:
    """Many readings of one sound at once. They share one cache, in which each token has a slot."""

    def __init__(self, decoder: _Session, sound: Tensors, past: Tensors) -> None:
        self._decoder = decoder
        self._sound = sound
        self.past = past
        self._lineages: list[list[int]] = []  # For each slot, the slots that it follows, and itself.

    def begin(self, prompt: Sequence[int]) -> tuple[int, np.ndarray]:
        """The prompt's last slot, and the log-probability of each token that could follow it."""
        length = self.past["past.text0.values"].shape[1] + len(prompt)
        self._lineages = [list(range(slot + 1)) for slot in range(length)]
        return length - 1, self._run(prompt, wanted=[len(prompt) - 1])[0]

    def extend(self, steps: Sequence[tuple[int, int]]) -> list[tuple[int, np.ndarray]]:
        """Each step is a slot and a token to put after it. Answers as `begin` does, for each."""
        slots = range(len(self._lineages), len(self._lineages) + len(steps))
        self._lineages += [
            [*self._lineages[after], slot] for slot, (after, _) in zip(slots, steps, strict=True)
        ]
        return list(zip(slots, self._run([token for _, token in steps], range(len(steps))), strict=True))

    def _run(self, tokens: Sequence[int], wanted: Sequence[int]) -> np.ndarray:
        lineages = self._lineages[-len(tokens) :]
        mask = np.full((len(tokens), len(self._lineages)), -np.inf, np.float32)
        for row, lineage in enumerate(lineages):
            mask[row, lineage] = 0
        indices = {
            "tokens": tokens,
            "positions": [len(lineage) - 1 for lineage in lineages],
            "wanted": wanted,
        }
        inputs = {name: np.array(values, np.int64) for name, values in indices.items()}
        names = [name.removeprefix("past.") for name in self.past]
        scores, *past = self._decoder.compute(
            ["scores", *names], {**inputs, "mask": mask, **self.past, **self._sound}
        )
        self.past = dict(zip(self.past, past, strict=True))
        return np.asarray(scores)


def save_padding(folder: Path, speech: Samples, heads: int) -> None:
    """From the end of the window backwards, so that a longer sound just uses fewer of them."""
    encoder = _Session(folder / "encoder.onnx")
    whole = _encode(
        encoder, speech, FULL_WINDOW, _nothing(encoder, "padding.", heads), np.zeros(1, np.float32), ""
    )
    thinned = slice(-1, WINDOWS[0] * MOMENTS_PER_SECOND, -THINNING)
    padding = {f"padding.{name}": _moments(name, tensor, thinned) for name, tensor in whole.items()}
    np.savez(folder / "padding.npz", allow_pickle=False, **padding)


def _encode(
    encoder: _Session,
    samples: Samples,
    seconds: int,
    padding: Tensors,
    bias: np.ndarray,
    wanted: str,
) -> Tensors:
    names = [output.name for output in encoder.get_outputs() if output.name.startswith(wanted)]
    inputs: Tensors = {
        "mel": log_mel(samples, seconds)[None],
        "positions": np.arange(seconds * MOMENTS_PER_SECOND),
        "bias": bias,
    }
    return dict(zip(names, encoder.compute(names, inputs | padding), strict=True))


def _moments(name: str, tensor: np.ndarray, part: slice) -> np.ndarray:
    return np.ascontiguousarray(tensor[:, :, part] if name.endswith("keys") else tensor[:, part])


def _nothing(session: _Session, prefix: str, heads: int) -> Tensors:
    square = np.zeros((heads, HEAD_SIZE, HEAD_SIZE), np.float32)
    return {
        each.name: _moments(each.name, square, slice(0))
        for each in session.get_inputs()
        if each.name.startswith(prefix)
    }
