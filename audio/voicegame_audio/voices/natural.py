"""The worker for Piper's natural voices: `python -m ... NAME_OR_PATH`. It never downloads."""

import json
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR
from piper.tashkeel import TashkeelDiacritizer

from voicegame_audio.download import downloaded
from voicegame_audio.text import for_espeak
from voicegame_audio.voices.base import Audio
from voicegame_audio.voices.defaults import PIPER_REPOSITORY, piper_files
from voicegame_audio.voices.engine import serve_engine
from voicegame_audio.voices.espeak import usable_data_path
from voicegame_audio.voices.vowels import vowelled
from voicegame_audio.worker import ParentPipe

OWN_RATE = 175
LOUDNESS = 0.7


def _files(name: str) -> list[str]:
    """The model and its configuration."""
    path = Path(name).expanduser()
    if path.exists():
        model = min(path.glob("*.onnx")) if path.is_dir() else path
        return [str(model), f"{model}.json"]
    return list(map(str, downloaded(PIPER_REPOSITORY, piper_files(name))))


class PiperEngine:
    def __init__(self, name: str) -> None:
        model, config = _files(name)
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False  # It would keep the memory of the longest sentence for good.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(config).read_text(encoding="utf-8"))),
            Path(usable_data_path(str(ESPEAK_DATA_DIR))),
            use_tashkeel=False,  # Ours must come before the respelling, and spare the marks that are written.
        )
        self._guess_vowels = TashkeelDiacritizer() if self._voice.config.espeak_voice == "ar" else None

    def nearest_rate(self, rate: float) -> float:
        return min(max(rate, 100), 230)  # Asked for more, it slurs and gets little faster.

    def render(self, text: str, rate: float) -> Audio:
        voice = self._voice
        text = vowelled(text, self._guess_vowels) if self._guess_vowels else text
        config = SynthesisConfig(length_scale=voice.config.length_scale * OWN_RATE / rate, volume=LOUDNESS)
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(for_espeak(text), config)]
        return np.concatenate([np.zeros(0, np.float32), *chunks]), voice.config.sample_rate


if __name__ == "__main__":
    serve_engine(ParentPipe(), PiperEngine(sys.argv[1]))
