"""Keeps the news for a screen reader that we call, while the player types or the reader is away."""

from dataclasses import dataclass

from voicegame.client.clock import Clock
from voicegame.client.device import Device
from voicegame.client.inputs import PassageNotRead, SayEnded
from voicegame.client.line import Line, Priority
from voicegame.client.output.announcer import Announcer
from voicegame.client.output.speech_queue import SpeechQueue

TYPING_PAUSE_SECONDS = 1
RETRY_SECONDS = 0.5
LONGEST_ABSENCE_SECONDS = 120  # After this its news is only printed, though each line still tries it.
READER_LOST = "reader-lost"


@dataclass
class ReaderWatch:
    _announcer: Announcer
    _queue: SpeechQueue
    _device: Device
    _clock: Clock
    _lost_at: float = 0

    def note_key(self) -> None:
        if self._announcer.sends_news_to_screen_reader:
            self._queue.hold_news(TYPING_PAUSE_SECONDS)

    def note_ended(self, ended: SayEnded) -> None:
        self._queue.end_part(ended.say, ended.doubt_seconds)
        if ended.doubt_seconds and self._device.is_screen_reader_away:  # Only a reader leaves a doubt.
            self._device.is_screen_reader_away = False
            self._announcer.drop(READER_LOST)

    def note_not_read(self, passage: PassageNotRead) -> None:
        announcer, has_just_left = self._announcer, not self._device.is_screen_reader_away
        if has_just_left:
            self._device.is_screen_reader_away, self._lost_at = True, self._clock.now
            announcer.print_for_screen_reader(Line(passage.text))
        if (
            announcer.sends_news_to_screen_reader
            and self._clock.now < self._lost_at + LONGEST_ABSENCE_SECONDS
        ):
            self._queue.hold_news(RETRY_SECONDS)
        else:
            self._queue.end_part(passage.say)
        if has_just_left:
            announcer.tell_aside(
                Line(announcer.words(READER_LOST), "narrator", Priority.NEWS, "error", READER_LOST)
            )
