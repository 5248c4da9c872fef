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


class _OnnxSession(onnxruntime.InferenceSession):  # type: ignore[misc]
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # Shapes differ from run to run, so it would only hold memory.
        options.add_session_config_entry("session.force_spinning_stop", "1")  # Rest between runs.
        super().__init__(path, options, ["CPUExecutionProvider"])


class Whisper:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.running = onnxruntime.RunOptions()  # Setting its `terminate` makes `hear` raise at once.
        self._encoder = _OnnxSession(folder / "encoder.onnx")
        self._decoder = _OnnxSession(folder / "decoder.onnx")
        with np.load(folder / "padding.npz") as padding:
            self._padding = dict(padding)
        layers = sum(name.startswith("padding.own") and name.endswith("values") for name in self._padding)
        self._middle = f"own{layers // 2}.values"

    def read(self, hint: Sequence[int]) -> Tensors:
        """Decodes the text that comes before the speech. It attends only to padding, so can be done early."""
        sound = {
            name.removeprefix("padding."): each for name, each in self._padding.items() if "sound" in name
        }
        nothing = _empty_cache(self._decoder, "past.", heads=len(sound["sound0.keys"]))
        decoding = Decoding(self._decoder, {**sound, "bias": np.zeros(1, np.float32)}, nothing)
        decoding.begin(hint)
        return decoding.past

    def hear(self, samples: Samples, hint: Tensors) -> tuple["Decoding", np.ndarray]:
        """Encodes speech, which must fit the longest of `WINDOWS`. Also gives a row for each moment, from
        the middle of the encoder, where it tells more of the sound than of the spelling."""
        seconds = next(window for window in WINDOWS if len(samples) <= window * RATE)
        kept = (FULL_WINDOW - seconds) * MOMENTS_PER_SECOND // THINNING
        padding = {name: _moments(name, tensor, slice(kept)) for name, tensor in self._padding.items()}
        bias = np.repeat(np.array([log(THINNING), 0], np.float32), (kept, seconds * MOMENTS_PER_SECOND))
        sound = _encode(self._encoder, samples, seconds, padding, bias, ("sound", self._middle), self.running)
        moments = np.concatenate(sound.pop(self._middle)[:, kept:], axis=1)
        return Decoding(self._decoder, {**sound, "bias": bias}, hint, self.running), moments


class Decoding:
    """Decodes many hypotheses about one sound. They share one cache, in which each token has a slot."""

    def __init__(
        self,
        decoder: _OnnxSession,
        sound: Tensors,
        past: Tensors,
        running: onnxruntime.RunOptions | None = None,
    ) -> None:
        self._running = running
        self._decoder = decoder
        self._sound = sound
        self.past = past
        self._ancestors: list[list[int]] = []  # For each slot, the slots that it follows, and itself.

    def begin(self, prompt: Sequence[int]) -> tuple[int, np.ndarray]:
        """The prompt's last slot, and the log-probability of each token that could follow it."""
        length = self.past["past.text0.values"].shape[1] + len(prompt)
        self._ancestors = [list(range(slot + 1)) for slot in range(length)]
        return length - 1, self._run(prompt, wanted=[len(prompt) - 1])[0]

    def extend(self, steps: Sequence[tuple[int, int]]) -> list[tuple[int, np.ndarray]]:
        """Each step is a slot and a token to put after it. Answers as `begin` does, for each."""
        slots = range(len(self._ancestors), len(self._ancestors) + len(steps))
        self._ancestors += [
            [*self._ancestors[after], slot] for slot, (after, _) in zip(slots, steps, strict=True)
        ]
        return list(zip(slots, self._run([token for _, token in steps], range(len(steps))), strict=True))

    def _run(self, tokens: Sequence[int], wanted: Sequence[int]) -> np.ndarray:
        ancestors = self._ancestors[-len(tokens) :]
        mask = np.full((len(tokens), len(self._ancestors)), -np.inf, np.float32)
        for row, slots in enumerate(ancestors):
            mask[row, slots] = 0
        indices = {
            "tokens": tokens,
            "positions": [len(slots) - 1 for slots in ancestors],
            "wanted": wanted,
        }
        inputs = {name: np.array(values, np.int64) for name, values in indices.items()}
        names = [name.removeprefix("past.") for name in self.past]
        scores, *past = self._decoder.run(
            ["scores", *names], {**inputs, "mask": mask, **self.past, **self._sound}, self._running
        )
        self.past = dict(zip(self.past, past, strict=True))
        return np.asarray(scores)


def save_padding(folder: Path, speech: Samples, heads: int) -> None:
    """Saves the padding's keys and values, last first, so that a longer sound just uses fewer of them."""
    encoder = _OnnxSession(folder / "encoder.onnx")
    whole = _encode(
        encoder, speech, FULL_WINDOW, _empty_cache(encoder, "padding.", heads), np.zeros(1, np.float32), ""
    )
    thinned = slice(-1, WINDOWS[0] * MOMENTS_PER_SECOND, -THINNING)
    padding = {f"padding.{name}": _moments(name, tensor, thinned) for name, tensor in whole.items()}
    np.savez(folder / "padding.npz", allow_pickle=False, **padding)


def _encode(
    encoder: _OnnxSession,
    samples: Samples,
    seconds: int,
    padding: Tensors,
    bias: np.ndarray,
    wanted: str | tuple[str, ...],
    running: onnxruntime.RunOptions | None = None,
) -> Tensors:
    names = [output.name for output in encoder.get_outputs() if output.name.startswith(wanted)]
    inputs: Tensors = {
        "mel": log_mel(samples, seconds)[None],
        "positions": np.arange(seconds * MOMENTS_PER_SECOND),
        "bias": bias,
    }
    return dict(zip(names, encoder.run(names, inputs | padding, running), strict=True))


def _moments(name: str, tensor: np.ndarray, part: slice) -> np.ndarray:
    return np.ascontiguousarray(tensor[:, :, part] if name.endswith("keys") else tensor[:, part])


def _empty_cache(session: _OnnxSession, prefix: str, heads: int) -> Tensors:
    square = np.zeros((heads, HEAD_SIZE, HEAD_SIZE), np.float32)
    return {
        each.name: _moments(each.name, square, slice(0))
        for each in session.get_inputs()
        if each.name.startswith(prefix)
    }
