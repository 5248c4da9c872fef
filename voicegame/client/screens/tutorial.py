"""A short guided game on the real engine. Each lesson is learned by doing it."""

from typing import NamedTuple

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.session import Session
from voicegame.client.line import Line
from voicegame.client.screens.help import key_name
from voicegame.client.settings import keymap
from voicegame.protocol import events as ev
from voicegame_audio.speech import Priority

TOPIC = "tutorial"
TABLE = {
    "rules": "",
    "players": 5,
    "roles": (),
    "role": "detective",
    "settings": {"pace": "untimed", "bots": "easy"},
}


class Lesson(NamedTuple):
    phase: str
    action: str  # What the player must do to go on.


LESSONS = (
    Lesson("night", "investigate"),
    Lesson("discussion", "alive"),
    Lesson("discussion", "role"),
    Lesson("discussion", "repeat"),
    Lesson("discussion", "accuse"),
    Lesson("discussion", "catch-up"),
    Lesson("discussion", "done"),
    Lesson("vote", "votes"),
    Lesson("vote", "vote"),
)


class Tutorial:
    def __init__(self, dialogue: Dialogue, session: Session) -> None:
        self.session = session
        self._dialogue = dialogue
        self._left = list(LESSONS)
        self._told: Lesson | None = None
        self._seen = 0
        self._is_over = False
        dialogue.hints_given.update(
            (f"hint-{lesson.phase}" for lesson in LESSONS), [f"about-{TABLE['role']}"]
        )
        self._tell("tutorial-welcome", "")

    def follow(self) -> None:
        """Call this after each update."""
        view = self.session.view
        events, self._seen = view.events[self._seen :], len(view.events)
        for event in events:
            if ev.actor_of(event) == view.seat:
                self._learn(event.action if isinstance(event, ev.MoveEvent) else event.kind)
            elif isinstance(event, ev.PhaseEvent) and self._told and self._told.phase != event.phase:
                self._left = [lesson for lesson in self._left if lesson.phase != self._told.phase]
        self._teach()

    def notice(self, action: str) -> None:
        """The player has asked for this. A move counts only once its event comes."""
        if action == "help" and self._told in self._left:
            self._told = None
        elif all(choice.action != action for choice in self.session.choices):
            self._learn(action)
        self._teach()

    def _learn(self, action: str) -> None:
        if self._told and self._told.action == action and self._told in self._left:
            self._left.remove(self._told)

    def _teach(self) -> None:
        view = self.session.view
        if self._is_over:
            return
        if not self._left or view.ending or not view.is_alive:
            self._is_over, self._left = True, []
            self._dialogue.announcer.drop(TOPIC)
            self._tell("tutorial-end", "", key=self._key("help"))
        elif self._left[0] != self._told and self._left[0].phase == view.phase.phase:
            self._told = lesson = self._left[0]
            self._dialogue.announcer.drop(TOPIC)
            self._tell(f"tutorial-{lesson.action}", TOPIC, key=self._key(lesson.action))

    def _key(self, action: str) -> str:
        key = keymap.keys_by_action(self._dialogue.settings.keys).get(action)
        return key_name(self._dialogue.words, key) if key else ""

    def _tell(self, message: str, topic: str, **values: str) -> None:
        """Aside, so that "repeat" gives what the game said and not the lesson."""
        self._dialogue.announcer.aside(
            Line(self._dialogue.words(message, **values), "narrator", Priority.NEWS, topic=topic)
        )
