"""Decides what is heard next.

An announcement is a run of parts: sentences, passages and cues. It is composed only when its turn comes, so
that it can take in whatever happened while it waited. After each part, the oldest announcement of the highest
priority goes on. So news waits for the end of a sentence of talk, and talk waits for all of the news.

An answer does not wait: it cuts off anything lower, which later starts again from the broken sentence.
Nothing is dropped unless the caller says so, by topic, or too much talk piles up.

A person chooses their own words, so their talk has limits: it gives way to news after a moment, to other
people after a while, and is never heard for longer than `LONGEST_TALK_SECONDS`.

A screen reader forgets all that it was given when a key is pressed, or when it restarts. `hold_news` then
takes back every passage that it may not have finished, and lets only answers through for a while.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from voicegame.client.clock import Clock, Timer
from voicegame.client.effects import Part, Passage, Say, SoundCue, StopSaying
from voicegame.client.line import Priority
from voicegame.client.outbox import Outbox

MOST_WAITING_TALK = 6
LONGEST_TALK_SECONDS = 19.5
NEWS_PATIENCE_SECONDS = 1.5
FLOOR_SECONDS = 8
BREATH_SECONDS = 0.3  # After an answer: the next key may be on its way.


@dataclass(eq=False)
class Announcement:
    compose: Callable[[], Iterable[Part]]
    priority: Priority
    topic: str = ""
    is_private: bool = False  # No microphone may pass it on.
    is_vote: bool = False
    account: int = 0  # The person who caused it.
    parts: deque[Part] | None = None  # What is left to play, once composed.

    @property
    def is_news(self) -> bool:
        """The player did not ask for it. An answer with a topic is a question that the game asks."""
        return self.priority != Priority.ANSWER or bool(self.topic)


class SpeechQueue:
    def __init__(self, outbox: Outbox, clock: Clock) -> None:
        self._outbox = outbox
        self._clock = clock
        self._waiting: list[Announcement] = []
        self._current: Announcement | None = None  # It is playing, or is next after the breath.
        self._breath: Timer | None = None
        self._hold: Timer | None = None
        self._doubtful: dict[Announcement, float] = {}  # Passages, and when they will surely have been read.
        self._has_answered = False
        self._says = 0
        self._timed: tuple[Announcement, Timer] | None = None
        self._floor = (0, 0.0)  # Whose talk was played last, and since when.

    @property
    def is_holding_news(self) -> bool:
        return self._hold is not None

    @property
    def is_telling_secret(self) -> bool:
        return bool(self._current and self._current.is_private)

    def add(self, announcement: Announcement) -> None:
        self._waiting.append(announcement)
        unheard_talk = [
            each for each in self._waiting if each.priority == Priority.TALK and each.parts is None
        ]
        if len(unheard_talk) > MOST_WAITING_TALK:
            counts = Counter(each.account for each in unheard_talk)
            self._waiting.remove(max(unheard_talk, key=lambda each: counts[each.account]))
        current = self._current
        if current and announcement.priority == Priority.ANSWER != current.priority:
            self._cut_off(current)
        elif (
            current
            and current.account
            and announcement.priority < current.priority
            and not announcement.is_vote
        ):
            self._clock.after(NEWS_PATIENCE_SECONDS, partial(self._make_way, announcement))

    def drop(self, is_unwanted: Callable[[Announcement], bool] = lambda _: True) -> None:
        self._waiting = [each for each in self._waiting if not is_unwanted(each)]
        self._doubtful = {each: until for each, until in self._doubtful.items() if not is_unwanted(each)}
        if self._current and is_unwanted(self._current):
            self._cut_off(self._current)

    def end_part(self, say: int, doubt_seconds: float = 0) -> None:
        if say == self._says and (current := self._current) and not self._breath:
            if doubt_seconds and current.is_news and current.parts:
                self._forget_doubts()
                again = replace(current, parts=deque([current.parts[0]]))
                self._doubtful[again] = self._clock.now + doubt_seconds
            self._current = None
            self._drop_part(current)

    def hold_news(self, seconds: float) -> None:
        """The screen reader has fallen silent. Its news will be sent again after this long."""
        current = self._current
        if self._breath:
            self._end_breath()
        elif current and current.parts and isinstance(current.parts[0], Passage):
            self._current = None
            self._outbox.put(StopSaying(is_silent_already=True))
            if not current.is_news:
                self._drop_part(current)
        self.take_back_doubtful()
        self._clock.cancel(self._hold)
        self._hold = self._clock.after(seconds, self._end_hold)

    def take_back_doubtful(self) -> None:
        self._forget_doubts()
        self._waiting[:0], self._doubtful = self._doubtful, {}

    def play_next(self) -> None:
        """Call this after each input, so that all of its lines compete by priority."""
        for each in self._waiting if self._hold else ():
            if each.is_vote:  # It is late through no fault of the table, so it outlasts its phase.
                each.topic = ""
        while not self._current and (ready := self._ready()):
            chosen = min(ready, key=lambda each: (each.priority, self._has_had_the_floor(each)))
            was_answering, self._has_answered = self._has_answered, chosen.priority == Priority.ANSWER
            if was_answering and not self._has_answered:
                self._current, self._breath = chosen, self._clock.after(BREATH_SECONDS, self._end_breath)
            else:
                self._play(chosen)
        if not self._current:
            self._has_answered = False

    def _ready(self) -> list[Announcement]:
        return [each for each in self._waiting if not (self._hold and each.is_news)]

    def _has_had_the_floor(self, announcement: Announcement) -> bool:
        account, since = self._floor
        is_next_line = announcement.parts is None and 0 != account == announcement.account
        return is_next_line and self._clock.now > since + FLOOR_SECONDS

    def _make_way(self, news: Announcement) -> None:
        if news in self._waiting and self._current and self._current.priority > news.priority:
            self._cut_off(self._current)

    def _time(self, announcement: Announcement) -> None:
        if self._timed and self._timed[0] is not announcement:
            self._clock.cancel(self._timed[1])
            self._timed = None
        if announcement.priority != Priority.TALK:
            return
        if announcement.account != self._floor[0]:
            self._floor = announcement.account, self._clock.now
        if announcement.account and not self._timed:
            stop = partial(self.drop, lambda each: each is announcement)
            self._timed = announcement, self._clock.after(LONGEST_TALK_SECONDS, stop)

    def _end_hold(self) -> None:
        self._hold = None

    def _forget_doubts(self) -> None:
        self._doubtful = {each: until for each, until in self._doubtful.items() if until > self._clock.now}

    def _play(self, announcement: Announcement) -> None:
        if announcement.parts is None:
            announcement.parts = deque(announcement.compose())
        if announcement.parts:
            self._current, self._says = announcement, self._says + 1
            self._time(announcement)
            self._outbox.put(Say(self._says, announcement.parts[0], announcement.is_private))
        else:
            self._waiting.remove(announcement)

    def _end_breath(self) -> None:
        self._clock.cancel(self._breath)
        self._current = self._breath = None

    def _cut_off(self, current: Announcement) -> None:
        if self._breath:
            self._end_breath()
            return
        self._current = None
        self._outbox.put(StopSaying())
        if current.parts and isinstance(current.parts[0], SoundCue):  # Only words are worth starting again.
            self._drop_part(current)

    def _drop_part(self, announcement: Announcement) -> None:
        if announcement.parts:
            announcement.parts.popleft()
        if not announcement.parts and announcement in self._waiting:
            self._waiting.remove(announcement)
