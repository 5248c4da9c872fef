"""Sends each line everywhere that it belongs, and to only one thing that speaks.

The history and the transcript get every line. Then one of three speaks it: the narrator, a screen reader
that we call, or a screen reader that reads the terminal. Since the second reads the terminal too, a line
is printed for a screen reader only in the third case. Without one, every line is printed.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from voicegame.client.cues import CUES
from voicegame.client.history import History
from voicegame.client.line import Line
from voicegame.client.settings.store import SettingsStore
from voicegame.client.sound import Sound
from voicegame.words.folding import lightly_vowelled
from voicegame.words.scripts import sentences
from voicegame_audio.speaker import Sentence
from voicegame_audio.speech import Part, Passage, Priority, Utterance

_CLAUSE_END = re.compile("(?<=[;\u061b]) ")


class Announcer:
    def __init__(self, store: SettingsStore, sound: Sound) -> None:
        self.history = History()
        self.show: Callable[[Line], None] = lambda _line: None
        self.recorders: list[Callable[[Line], None]] = []
        self.latest: tuple[Line, ...] = ()
        self._store = store
        self._sound = sound

    def tell(self, *lines: Line) -> None:
        heard = [line for line in lines if line.is_caption and not self._wants_captions(line)]
        lines = tuple(line for line in lines if line not in heard)
        for line in lines:
            self.speak(line)
        self._write(heard, is_past=True)
        self.write(*lines)

    def signal(self, line: Line) -> None:
        """Its sound is all that the narrator gives, since the player is about to speak."""
        if line.cue:
            self._sound.chime(CUES[line.cue])
        if line.cue and not self._store.current.uses_screen_reader and self._store.current.sounds_volume:
            self._write([line])
        else:
            self.aside(replace(line, cue=""))

    def aside(self, line: Line) -> None:
        """Tell something that "repeat" passes over."""
        latest = self.latest
        self.tell(line)
        self.latest = latest

    def repeat(self) -> None:
        """Again, as an answer. Secrets stay covered: the player may have wanted only the rest."""
        self.tell(
            *(
                replace(line, buffer="", priority=Priority.ANSWER, cue="", topic="", in_menu=False)
                for line in self.latest
            )
        )

    def write(self, *lines: Line, is_past: bool = False) -> None:
        """Tell without queueing any speech. What is past is kept from a screen reader too."""
        self.latest = lines or self.latest
        self._write(lines, is_past=is_past)

    def _write(self, lines: Iterable[Line], *, is_past: bool = False) -> None:
        for line in lines:
            if line.buffer:
                self.history.add(line)
            for record in self.recorders:
                record(line)
            if not self._store.current.uses_screen_reader:
                self.show(line)
            elif not (is_past or self._is_narrated(line) or self._sound.reader.name):
                self._print_for_reader(self._as_heard(line).text)

    def speak(self, line: Line, compose: Callable[[], str] | None = None) -> None:
        """Speak without writing. `compose` gives other words for the line, once its turn comes."""

        def parts() -> list[Part]:
            return self._parts(replace(line, text=compose()) if compose else line)

        self._sound.speech.say(Utterance(parts, line.priority, line.topic, line.is_private))
        if not compose:
            self._sound.prepare((part for part in parts() if isinstance(part, Sentence)), soon=True)

    def speak_cue(self, cue: str) -> None:
        self._sound.speech.say(Utterance(lambda: [CUES[cue]], Priority.ANSWER))

    def expect(self, labels: Iterable[str]) -> None:
        """A menu is open, so a slow voice should get its items ready."""
        if self._store.current.speech == "self":
            self._sound.prepare(
                (part for label in labels for part in self._sentences(Line(label))), soon=False
            )

    def drop(self, topic: str) -> None:
        self._sound.speech.drop(lambda utterance: utterance.topic == topic)

    def drop_answers(self) -> None:
        """The player has moved on to another key."""
        self._sound.speech.drop(lambda utterance: utterance.priority == Priority.ANSWER)
        self._sound.reader.stop()

    def hush(self) -> None:
        self._sound.speech.drop()
        self._sound.reader.stop()

    def _wants_captions(self, line: Line) -> bool:
        is_deaf = self._store.current.table_talk != "voice" or not self._sound.can_narrate()
        return is_deaf and line.priority != Priority.ANSWER

    def _is_narrated(self, line: Line) -> bool:
        speech = self._store.current.speech
        is_story = line.priority != Priority.ANSWER
        return speech == "self" or (speech == "both" and is_story and self._sound.can_narrate())

    def _as_heard(self, line: Line) -> Line:
        settings = self._store.current
        if line.cover is not None and settings.secrets == "on-request":
            return Line(line.cover, priority=line.priority)
        if line.buffer and line.buffer not in settings.spoken and line.priority != Priority.ANSWER:
            return replace(line, text="", quote="")
        return line

    def _parts(self, line: Line) -> list[Part]:
        parts: list[Part] = []
        heard = self._as_heard(line)
        if line.text and heard.cue:
            parts.append(CUES[heard.cue])
        if self._is_narrated(line):
            parts += self._sentences(heard)
        elif heard.text and self._sound.reader.name:
            parts.append(Passage(heard.text))
        return parts

    def _sentences(self, line: Line) -> list[Sentence]:
        language = self._store.current.language
        frame = [Sentence(text, language) for text in sentences(line.text.removesuffix(line.quote))]
        return frame + [Sentence(text, language, line.persona) for text in sentences(line.quote)]

    def _print_for_reader(self, text: str) -> None:
        """Brief lines are for braille displays, where each sentence and each vowel mark takes room."""
        is_brief = self._store.current.verbosity == "brief"
        rows = [row for each in sentences(lightly_vowelled(text)) for row in _CLAUSE_END.split(each)]
        for row in filter(None, rows if is_brief else [text]):
            self.show(Line(row))
