"""Sends each line everywhere that it belongs: the speaker, the history, the screen and the transcript."""

from collections.abc import Callable

from voicegame.client.cues import CUES
from voicegame.client.history import History
from voicegame.client.line import Line
from voicegame.client.settings.store import SettingsStore
from voicegame_audio.speech import Part, Priority, Sentence, SpeechQueue, Utterance
from voicegame_audio.text import sentences


class Announcer:
    def __init__(self, store: SettingsStore, speech: SpeechQueue) -> None:
        self.history = History()
        self.writers: list[Callable[[Line], None]] = []
        self.latest: tuple[Line, ...] = ()
        self._store = store
        self._speech = speech

    def tell(self, *lines: Line) -> None:
        for line in lines:
            self.speak(line)
        self.write(*lines)

    def write(self, *lines: Line) -> None:
        """Tell without speaking."""
        self.latest = lines or self.latest
        for line in lines:
            if line.buffer:
                self.history.add(line)
            for writer in self.writers:
                writer(line)

    def speak(self, line: Line, compose: Callable[[], str] | None = None) -> None:
        """Speak without writing. `compose` gives other words for the line, once its turn comes."""
        self._speech.say(
            Utterance(
                lambda: self._parts(line, compose() if compose else line.text), line.priority, line.topic
            )
        )

    def drop(self, topic: str) -> None:
        self._speech.drop(lambda utterance: utterance.topic == topic)

    def drop_answers(self) -> None:
        """The player has moved on to another key."""
        self._speech.drop(lambda utterance: utterance.priority == Priority.ANSWER)

    def hush(self) -> None:
        self._speech.drop()

    def _parts(self, line: Line, text: str) -> list[Part]:
        settings = self._store.current
        parts: list[Part] = [CUES[line.cue]] if line.cue and text else []
        if settings.speech == "self":
            parts += [Sentence(sentence, settings.language) for sentence in sentences(text)]
        return parts
