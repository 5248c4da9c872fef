"""Takes speech down word for word, in the recogniser's process."""

from speech_recognition import AudioData

from voicegame.client.intent import Intent
from voicegame.client.listening.scene import TEXT, Scene
from voicegame.client.listening.spoken import names_at_table
from voicegame.client.understanding import Understood
from voicegame.words.folding import plain
from voicegame.words.phrasebook import Phrasebook
from voicegame_audio.listening.recogniser import CommandRecogniser


class Captioning:
    def __init__(self, recogniser: CommandRecogniser, scene: Scene) -> None:
        language, names = scene.context.language, names_at_table(scene.context).values()
        hint = Phrasebook(language)("listen-for-chat", names=". ".join(names))
        self._recogniser = recogniser
        self._listening = recogniser.expect(None, language, hint, lambda _: True)

    def understand(self, audio: AudioData) -> Understood:
        text = plain(self._recogniser.recognize_command(audio, self._listening).free_text)
        return Understood([Intent(TEXT, text=text)] if any(map(str.isalnum, text)) else [])
