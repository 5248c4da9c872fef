"""Sets the recogniser to one scene, and turns sound into what it means there."""

from dataclasses import replace

from speech_recognition import AudioData

from voicegame.client.input.hints import hint
from voicegame.client.input.scoring import Scorer
from voicegame.client.intent import TEXT, Intent, Understood
from voicegame.client.scene import Scene
from voicegame.words import locales
from voicegame.words.folding import plain
from voicegame_audio.listening.recogniser import CommandRecogniser


class SceneRecogniser:
    def __init__(self, recogniser: CommandRecogniser, scene: Scene) -> None:
        self._recogniser = recogniser
        self._listenings = []
        for language in (scene.context.language, *scene.other_languages):
            own = replace(scene, context=replace(scene.context, language=language))
            scorer, code = Scorer(own), locales.language(language).whisper
            self._listenings.append(
                (scorer, recogniser.expect(scorer.phrases, code, hint(own), scorer.is_dictated))
            )

    def understand(self, audio: AudioData) -> Understood:
        verdicts = [
            scorer.understand(self._recogniser.recognize_command(audio, listening))
            for scorer, listening in self._listenings
        ]
        return max(verdicts, key=lambda verdict: (verdict.sure, bool(verdict.intents), verdict.almost))


class CaptionRecogniser:
    """Takes speech down word for word."""

    def __init__(self, recogniser: CommandRecogniser, scene: Scene) -> None:
        code = locales.language(scene.context.language).whisper
        self._recogniser = recogniser
        self._listening = recogniser.expect(
            None, code, hint(replace(scene, dictation="chat")), lambda _: True
        )

    def understand(self, audio: AudioData) -> Understood:
        text = plain(self._recogniser.recognize_command(audio, self._listening).free_text)
        return Understood([Intent(TEXT, text=text)] if any(map(str.isalnum, text)) else [])


def recogniser_for(recogniser: CommandRecogniser, scene: Scene) -> CaptionRecogniser | SceneRecogniser:
    return (CaptionRecogniser if scene.is_caption else SceneRecogniser)(recogniser, scene)
