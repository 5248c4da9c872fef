"""Works out which of the phrases that are possible now was said.

Transcribing first and matching afterwards is slow, and gets half of short Arabic commands wrong. Instead
Whisper scores the possible phrases themselves (`beam_search`), on a short window (`whisper`), around the
speech that Silero finds. No sound leaves the machine: never call SpeechRecognition's other `recognize_`
methods.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import speech_recognition

from voicegame_audio.listening import own_voice
from voicegame_audio.listening.beam_search import Meaning, PhraseNode, TokenTree, Vocabulary, search
from voicegame_audio.listening.features import RATE
from voicegame_audio.listening.own_voice import NO_FRAMES, Frames, Take
from voicegame_audio.listening.speech_detector import CHUNK, SpeechDetector
from voicegame_audio.listening.whisper import MOMENTS_PER_SECOND, WINDOWS, Decoding, Tensors, Whisper
from voicegame_audio.mixer import Samples

SPEECH_LIKELIHOOD = 0.1
MARGIN = round(0.35 * RATE)  # Kept on each side of the speech.
LEAD_IN = round(0.1 * RATE)
MOST_PROMPT_TOKENS = 330  # Whisper has 448 places, and dictation needs the rest.


class ModelError(Exception):
    """The converted model cannot be loaded."""


class Recognition(NamedTuple):
    """What an utterance may have meant. Scores are natural logarithms of probabilities."""

    meanings: dict[Meaning, float]
    free_text: str = ""  # What it sounded like, if that is likelier than any of the phrases.
    free_score: float = 0
    seconds: float = 0  # Of speech.
    frames: Frames = NO_FRAMES  # What it sounded like, to compare with the player's own takes.


class RecognitionContext(NamedTuple):
    """What to listen for. Keep it while that stays the same: it remembers what has been unfolded."""

    hint: Tensors
    prompt: list[int]
    tree: TokenTree
    is_dictation: Callable[[str], bool]  # Whether speech that starts so is wanted word for word.
    penalty: Callable[[Meaning, float], float]  # For a meaning that is too short for so many seconds.


class CommandRecogniser(speech_recognition.Recognizer):  # type: ignore[misc]
    def __init__(self, model: Path) -> None:
        super().__init__()
        try:
            self._whisper = Whisper(model)
        except Exception as error:  # Its three libraries have no error class in common.
            raise ModelError(model) from error
        self._detector = SpeechDetector()
        self._spell = lru_cache(maxsize=20000)(lambda words: self._tokens(f" {words}"))
        stops = tuple(tokens[0] for mark in ".!?؟" if len(tokens := self._tokens(mark)) == 1)
        self._vocabulary = Vocabulary(self._spell, self._special("endoftext")[0], stops)

    def expect(
        self,
        phrases: PhraseNode | None,
        language: str,
        hint: str,
        is_dictation: Callable[[str], bool],
        penalty: Callable[[Meaning, float], float] = lambda *_: 0,
    ) -> RecognitionContext:
        """Prepares to hear these phrases. `hint` is similar text, which teaches Whisper the names."""
        before = self._whisper.read([*self._special("startofprev"), *self._spell(hint)[-MOST_PROMPT_TOKENS:]])
        tree = TokenTree(self._vocabulary, is_root=True)
        tree.paths += [((), phrases)] if phrases else []
        return RecognitionContext(
            before,
            self._special("startoftranscript", language, "transcribe", "notimestamps"),
            tree,
            is_dictation,
            penalty,
        )

    def recognize_command(
        self, audio: speech_recognition.AudioData, context: RecognitionContext
    ) -> Recognition:
        """Nothing is heard in silence, nor in speech that is too long to be a command."""
        speech = self._speech_in(_samples(audio))
        if not 0 < len(speech) <= WINDOWS[-1] * RATE - LEAD_IN:
            return Recognition({})
        seconds = _seconds(speech)
        try:
            decoding, frames = self._hear(speech, context.hint)
            result = search(
                decoding,
                context.prompt,
                context.tree,
                self._vocabulary,
                lambda tokens: context.is_dictation(self._text(tokens)),
                lambda meaning: context.penalty(meaning, seconds),
            )
        except Exception:  # onnxruntime has no class of its own for a run that was stopped.
            if self._whisper.running.terminate:
                return Recognition({})
            raise
        return Recognition(
            result.meanings, self._text(result.free_tokens), result.free_score, seconds, frames
        )

    def take(self, audio: speech_recognition.AudioData) -> Take | None:
        """What is kept of a recording to know it by. None if it has no speech, or too much."""
        samples = _samples(audio)
        clear, muffled = self._speech_in(samples), self._speech_in(own_voice.muffled(samples))
        if not (len(clear) and _seconds(clear) <= own_voice.LONGEST_SECONDS):
            return None
        is_heard_muffled = len(muffled) and _seconds(muffled) <= own_voice.LONGEST_SECONDS
        return Take(*(self._hear(each, {})[1] for each in (clear, muffled if is_heard_muffled else clear)))

    def set_abandoned(self, is_abandoned: bool) -> None:
        """While this is set, `recognize_command` gives up and hears nothing. Any thread may call it."""
        self._whisper.running.terminate = is_abandoned

    def _hear(self, speech: Samples, hint: Tensors) -> tuple[Decoding, Frames]:
        decoding, moments = self._whisper.hear(np.pad(speech, (LEAD_IN, 0)), hint)
        first = (LEAD_IN + MARGIN) * MOMENTS_PER_SECOND // RATE
        count = max(round(_seconds(speech) * MOMENTS_PER_SECOND), 1)
        return decoding, own_voice.thinned(moments[first : first + count])

    def _text(self, tokens: tuple[int, ...]) -> str:
        return str(self._whisper.tokenizer.decode(list(tokens))).strip()

    def _speech_in(self, samples: Samples) -> Samples:
        spoken = np.flatnonzero(self._detector.likelihoods(samples) > SPEECH_LIKELIHOOD)
        if not len(spoken):
            return samples[:0]
        # A first sound that comes too early in the window is misheard, so speech always starts at one place.
        return np.pad(samples, (MARGIN, 0))[spoken[0] * CHUNK : (spoken[-1] + 1) * CHUNK + 2 * MARGIN]

    def _tokens(self, text: str) -> tuple[int, ...]:
        return tuple(self._whisper.tokenizer.encode(text, add_special_tokens=False).ids)

    def _special(self, *names: str) -> list[int]:
        return [token for name in names for token in self._tokens(f"<|{name}|>")]


def _samples(audio: speech_recognition.AudioData) -> Samples:
    pcm = np.frombuffer(audio.get_raw_data(convert_rate=RATE, convert_width=2), np.int16)
    return np.divide(pcm, 32768, dtype=np.float32)


def _seconds(speech: Samples) -> float:
    return (len(speech) - 2 * MARGIN) / RATE
