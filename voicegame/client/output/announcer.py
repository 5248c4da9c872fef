"""Sends each line everywhere that it belongs, and to only one thing that speaks.

The history and the transcript get every line. Then one of three speaks it: the narrator, a screen reader
that we call, or a screen reader that reads the terminal. Since the second reads the terminal too, a line
is printed for a screen reader only in the third case. Without one, every line is printed.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from voicegame.client import effects
from voicegame.client.device import Device
from voicegame.client.effects import Narration, Part, Passage, Situation, SoundCue
from voicegame.client.line import Line, Priority
from voicegame.client.outbox import Outbox
from voicegame.client.output import quotes
from voicegame.client.output.airtime import Airtime
from voicegame.client.output.history import History
from voicegame.client.output.speech_queue import Announcement, SpeechQueue
from voicegame.client.settings_store import SettingsStore
from voicegame.words.folding import lightly_vowelled
from voicegame.words.phrasebook import Phrasebook, Value
from voicegame.words.scripts import sentences
from voicegame.words.speakable import seconds_to_say

_CLAUSE_END = re.compile("(?<=[;\u061b]) ")


@dataclass
class Announcer:
    _outbox: Outbox
    _queue: SpeechQueue
    _history: History
    _airtime: Airtime
    _settings: SettingsStore
    _device: Device
    _situation: Callable[[], Situation]
    _latest: tuple[Line, ...] = ()  # What "repeat" gives.
    has_just_read_secret: bool = False  # The latest lines are a secret that the player asked for.
    is_in_one_room: bool = False  # The other players can hear this device's sounds.
    is_beside_loudspeaker: bool = False  # Another device tells all that is public.
    hints_given: set[str] = field(default_factory=set)

    @property
    def words(self) -> Phrasebook:
        return self._settings.current.words

    @property
    def sends_news_to_screen_reader(self) -> bool:
        return self._device.has_screen_reader and not self._is_narrated(Line("", priority=Priority.NEWS))

    def tell(self, *lines: Line) -> None:
        aloud, only_written = [], []
        for line in lines:
            if line.is_caption and not self._wants_caption(line):
                only_written.append(line)
            elif self._has_airtime(line):
                aloud.append(line)
            else:
                only_written.append(line)
                if line.speaker and self._airtime.is_note_due(line.account):
                    note = self.words("said-too-much", actor=line.speaker)
                    aloud.append(Line(note, "", line.priority, topic=line.topic, privacy=line.privacy))
        for line in aloud:
            self.speak(line)
        self._write(only_written, is_past=True)
        self.write(*aloud)

    def tell_aside(self, line: Line) -> None:
        """Tell something that "repeat" passes over."""
        before = self._latest, self.has_just_read_secret
        self.tell(line)
        self._latest, self.has_just_read_secret = before

    def tell_by_cue(self, line: Line) -> None:
        """Tell it by its cue alone if that will be heard, since the player is about to speak."""
        settings = self._settings.current
        if line.cue:
            self._outbox.put(effects.Chime(SoundCue(line.cue)))
        if line.cue and not settings.uses_screen_reader and settings.sounds_volume:
            self._write([line])
        else:
            self.tell_aside(replace(line, cue=""))

    def warn(self, key: str, /, **values: Value) -> None:
        """Tell of trouble that the player did not just cause."""
        self.tell(Line(self._settings.in_any_language(key, **values), "narrator", Priority.NEWS, "error"))

    def repeat(self) -> None:
        """Tell the latest lines again. Secrets stay covered: the player may have wanted only the rest."""
        was_secret = self.has_just_read_secret
        self.tell(
            *(
                replace(line, buffer="", priority=Priority.ANSWER, cue="", topic="", in_menu=False)
                for line in self._latest
            )
        )
        self.has_just_read_secret = was_secret

    def hint(self, key: str, /, **values: Value) -> str:
        """A hint's words the first time that they are asked for, and nothing after that."""
        if self.words.brief or key in self.hints_given or not self.words.has(key):
            return ""
        self.hints_given.add(key)
        return self.words(key, **values)

    def write(self, *lines: Line, is_past: bool = False) -> None:
        """Tell without queueing any speech. What is past is kept from a screen reader too."""
        if lines:
            self._latest, self.has_just_read_secret = lines, False
        self._write(lines, is_past=is_past)

    def remember(self, *lines: Line) -> None:
        """Put them in the history alone."""
        for line in lines:
            self._history.add(line)

    def speak(self, line: Line, compose: Callable[[], str] | None = None) -> None:
        """Speak without writing. `compose` gives other words for the line, once its turn comes."""

        if self._queue.is_holding_news and line.text and (cue := self._as_heard(line).cue):
            # It tells a player who is typing that news is waiting.
            self._outbox.put(effects.Chime(SoundCue(cue)))
            line = replace(line, cue="")

        def parts() -> list[Part]:
            return self._parts(replace(line, text=compose()) if compose else line)

        is_vote = line.buffer == "votes"
        self._queue.add(
            Announcement(
                parts, line.priority, line.topic, line.is_kept_from_microphone, is_vote, line.account
            )
        )
        if not compose and self._device.renders_ahead and self._is_narrated(line):
            self._outbox.put(effects.Prepare(tuple(self._sentences(self._as_heard(line))), soon=True))

    def speak_cue(self, cue: str) -> None:
        self._queue.add(Announcement(lambda: [SoundCue(cue)], Priority.ANSWER))

    def vibrate(self) -> None:
        self._outbox.put(effects.Vibrate())

    def after_news(self, then: Callable[[], object]) -> None:
        """Call `then` once the news that is waiting now has been spoken, unless the narrator is hushed."""

        def compose() -> list[Part]:
            then()
            return []

        self._queue.add(Announcement(compose, Priority.NEWS))

    def prepare(self, labels: Iterable[str]) -> None:
        """A menu is open, so a slow voice should get its items ready."""
        if self._device.renders_ahead and self._settings.current.speech == "self":
            parts = tuple(part for label in labels for part in self._sentences(Line(label)))
            self._outbox.put(effects.Prepare(parts, soon=False))

    def drop(self, topic: str) -> None:
        self._queue.drop(lambda each: each.topic == topic)

    def drop_answers(self) -> None:
        self._queue.drop(lambda each: each.priority == Priority.ANSWER)
        self._stop_screen_reader()

    def hush(self) -> None:
        self._queue.drop()
        self._stop_screen_reader()

    def print_for_screen_reader(self, line: Line) -> None:
        """Brief lines are for braille displays, where each sentence and each vowel mark takes room."""
        rows = [line.text]
        if self.words.brief:
            rows = [row for each in sentences(lightly_vowelled(line.text)) for row in _CLAUSE_END.split(each)]
        for row in filter(None, rows):
            self._outbox.put(effects.Show(replace(line, text=row, quote="")))

    def _stop_screen_reader(self) -> None:
        if self._device.has_screen_reader:
            self._outbox.put(effects.StopScreenReader())
            self._queue.take_back_doubtful()

    def _write(self, lines: Iterable[Line], *, is_past: bool = False) -> None:
        for line in lines:
            self._history.add(line)
            if self._device.keeps_transcript:
                self._outbox.put(effects.Transcribe(line.text, self._situation()))
            if not self._settings.current.uses_screen_reader:
                self._outbox.put(effects.Show(line))
            elif not (is_past or self._is_narrated(line) or self._device.reaches_screen_reader):
                rows = self._for_screen_reader(heard := self._as_heard(line))
                for text in rows if self.words.brief else [" ".join(rows)]:
                    self.print_for_screen_reader(replace(heard, text=text))

    def _has_airtime(self, line: Line) -> bool:
        if not line.account or line.priority != Priority.TALK:
            return True
        seconds = seconds_to_say(self._as_heard(line).text, self._settings.current.rate)
        return self._airtime.take(line.account, min(seconds, quotes.LONGEST_SECONDS))

    def _wants_caption(self, line: Line) -> bool:
        can_hear = self._device.can_narrate and not self._device.voice_chat_obstacle
        is_deaf = self._settings.current.table_talk != "voice" or not can_hear
        return is_deaf and line.priority != Priority.ANSWER

    def _is_narrated(self, line: Line) -> bool:
        speech, is_story = self._settings.current.speech, line.priority != Priority.ANSWER
        return speech == "self" or (speech == "both" and is_story and self._device.can_narrate)

    def _as_heard(self, line: Line) -> Line:
        settings = self._settings.current
        if line.privacy.is_secret and settings.secrets == "on-request":
            return Line(line.privacy.cover, priority=line.priority)
        if line.buffer and line.buffer not in settings.spoken and line.priority != Priority.ANSWER:
            return replace(line, text="", quote="")
        if self.is_in_one_room and line.privacy.is_secret:
            return replace(line, cue="")
        is_public_news = line.buffer not in ("", "private") and line.priority != Priority.ANSWER
        if self.is_beside_loudspeaker and is_public_news and line.cue != "error":
            return replace(line, text="", quote="", cue="")
        return line

    def _parts(self, line: Line) -> list[Part]:
        parts: list[Part] = []
        heard = self._as_heard(line)
        if line.text and heard.cue:
            parts.append(SoundCue(heard.cue))
        if self._is_narrated(line):
            parts += self._sentences(heard)
        elif heard.text and self._device.has_screen_reader:
            parts.append(Passage(" ".join(self._for_screen_reader(heard))))
        return parts

    def _for_screen_reader(self, line: Line) -> list[str]:
        spoken = quotes.as_spoken(line, self.words, self._settings.current.rate)
        return [text for each in spoken for text in quotes.attributed(each, self.words)]

    def _sentences(self, line: Line) -> list[Narration]:
        language, parts = self._settings.current.language, []
        for each in quotes.as_spoken(line, self.words, self._settings.current.rate):
            parts += [Narration(text, language) for text in sentences(each.text.removesuffix(each.quote))]
            parts += [Narration(text, language, each.persona) for text in sentences(each.quote)]
        return parts
