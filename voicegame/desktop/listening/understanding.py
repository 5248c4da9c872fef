"""Sets the recogniser to one scene, and turns sound into what it means there."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from speech_recognition import AudioData

from voicegame.client.input.hints import hint
from voicegame.client.input.scoring import Scorer, penalty
from voicegame.client.intent import TEXT, Intent, Understood
from voicegame.client.scene import Scene
from voicegame.words import locales
from voicegame.words.folding import fold, plain
from voicegame.words.phrasebook import Phrasebook
from voicegame_audio.listening.own_voice import LONGEST_SECONDS, OwnVoice
from voicegame_audio.listening.recogniser import CommandRecogniser, Recognition, RecognitionContext

SECONDS_PER_WORD = 1.1


class _Listening:
    """One scene in one language."""

    def __init__(self, recogniser: CommandRecogniser, scene: Scene, scorer: Scorer | None) -> None:
        self._recogniser = recogniser
        self._scene = scene
        self._scorer = scorer
        self._hinted = self._expect(hint(scene))
        if scorer:  # The first reading loads the grammar and the cues, which no command should wait for.
            scorer.understand(Recognition({}, Phrasebook(scene.context.language)("heard-unclear")))

    def hear(self, audio: AudioData) -> Recognition:
        """Whisper may answer a sentence that it cannot follow with a name from the hint."""
        heard, scene = self._recogniser.recognize_command(audio, self._hinted), self._scene
        words, names = fold(heard.free_text).split(), fold(" ".join(scene.context.names.values())).split()
        is_echo = set(words) <= set(names) and heard.seconds > SECONDS_PER_WORD * len(words) > 0
        if is_echo and scene.dictation in ("chat", "note"):
            return self._recogniser.recognize_command(audio, self._unhinted)
        return heard

    @cached_property
    def _unhinted(self) -> RecognitionContext:
        return self._expect("")

    def _expect(self, text: str) -> RecognitionContext:
        scorer, code = self._scorer, locales.language(self._scene.context.language).whisper
        is_wanted_whole: Callable[[str], bool] = scorer.free.is_wanted_whole if scorer else lambda _: True
        return self._recogniser.expect(
            scorer.phrases if scorer else None, code, text, is_wanted_whole, penalty
        )


class SceneRecogniser:
    def __init__(self, recogniser: CommandRecogniser, scene: Scene) -> None:
        self._listenings = []
        for language in (scene.context.language, *scene.other_languages):
            own = replace(scene, context=replace(scene.context, language=language))
            self._listenings.append((scorer := Scorer(own), _Listening(recogniser, own, scorer)))
        self._scene = scene

    def understand(self, audio: AudioData, voice: OwnVoice | None = None) -> Understood:
        verdicts = []
        for scorer, listening in self._listenings:
            heard = listening.hear(audio)
            is_comparable = (
                len(heard.frames) and heard.seconds <= LONGEST_SECONDS and self._scene.dictation != "lesson"
            )
            verdicts.append(
                scorer.understand(heard, voice.likeness(heard.frames) if voice and is_comparable else None)
            )
        return max(verdicts, key=lambda verdict: (verdict.sure, bool(verdict.intents), verdict.almost))


class CaptionRecogniser:
    """Takes speech down word for word."""

    def __init__(self, recogniser: CommandRecogniser, scene: Scene) -> None:
        self._listening = _Listening(recogniser, replace(scene, dictation="chat"), None)

    def understand(self, audio: AudioData, voice: OwnVoice | None = None) -> Understood:
        text = plain(self._listening.hear(audio).free_text)
        return Understood([Intent(TEXT, text=text)] if any(map(str.isalnum, text)) else [])


def recogniser_for(recogniser: CommandRecogniser, scene: Scene) -> CaptionRecogniser | SceneRecogniser:
    return (CaptionRecogniser if scene.is_caption else SceneRecogniser)(recogniser, scene)
