"""Teaches during a short game on the real engine. Each lesson is learned by doing it."""

from collections.abc import Sequence
from typing import NamedTuple

from voicegame.client.game.seat import Seat
from voicegame.client.line import Line, Priority
from voicegame.client.output.announcer import Announcer
from voicegame.client.settings import keymap
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Plan

TOPIC = "tutorial"


class Lesson(NamedTuple):
    day: int
    phase: str
    action: str  # What the player must do to go on.

    def is_for(self, phase: ev.PhaseEvent) -> bool:
        return (self.day, self.phase) == (phase.day, phase.phase)


class Course(NamedTuple):
    """The tutorial's game, which a rule set provides."""

    plan: Plan
    role: str
    lessons: Sequence[Lesson]


class Tutorial:
    def __init__(self, announcer: Announcer, settings: SettingsStore, course: Course, seat: Seat) -> None:
        self._announcer = announcer
        self._settings = settings
        self._seat = seat
        self._left = list(course.lessons)
        self._told: Lesson | None = None
        self._is_over = False
        announcer.hints_given.update((f"hint-{each.phase}" for each in self._left), [f"about-{course.role}"])
        self._tell("tutorial-welcome", "")

    def note_events(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            if ev.actor_of(event) == self._seat.view.seat:
                self._learn(event.action if isinstance(event, ev.MoveEvent) else event.kind)
            elif isinstance(event, ev.PhaseEvent) and (told := self._told) and not told.is_for(event):
                self._left = [each for each in self._left if (each.day, each.phase) != (told.day, told.phase)]
        self._teach()

    def note_action(self, action: str) -> None:
        """The player has asked for this. A move counts only once its event comes."""
        if action == "help" and self._told in self._left:
            self._told = None
        elif all(choice.action != action for choice in self._seat.choices):
            self._learn(action)
        self._teach()

    @property
    def is_waiting(self) -> bool:
        """A lesson has been told, and not yet done."""
        return self._told in self._left

    def skip(self) -> None:
        if self._told and self.is_waiting:
            self._learn(self._told.action)
            self._announcer.drop(TOPIC)
            self._announcer.tell_aside(Line(self._announcer.words("tutorial-skipped")))
            self._teach()

    def _learn(self, action: str) -> None:
        if self._told and self._told.action == action and self._told in self._left:
            self._left.remove(self._told)

    def _teach(self) -> None:
        view = self._seat.view
        if self._is_over:
            return
        if not self._left or view.ending or not view.is_alive:
            self._is_over, self._left = True, []
            self._announcer.drop(TOPIC)
            self._tell("tutorial-end", "", key=self._key_for("help"))
        elif self._left[0] != self._told and self._left[0].is_for(view.phase):
            self._told = lesson = self._left[0]
            self._announcer.drop(TOPIC)
            self._tell(f"tutorial-{lesson.action}", TOPIC, key=self._key_for(lesson.action))

    def _key_for(self, action: str) -> str:
        return keymap.name_of_key_for(action, self._settings.current.keys, self._announcer.words)

    def _tell(self, message: str, topic: str, **values: str) -> None:
        """Tell it as an aside, so that "repeat" gives what the game said and not the lesson."""
        text = self._announcer.words(message, **values)
        self._announcer.tell_aside(Line(text, "narrator", Priority.NEWS, topic=topic))
