"""Speech that was not understood: it is asked for again, and then numbers are offered."""

from dataclasses import dataclass
from itertools import count

from voicegame.client.dialogue import Dialogue
from voicegame.client.input.snapshots import Snapshots
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.root import RootMode
from voicegame.client.output.announcer import Announcer
from voicegame.client.settings_store import SettingsStore

MISSES_BEFORE_NUMBERS = 2
MISSES_BEFORE_LESSON = 4


@dataclass
class Retries:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _root: RootMode
    _snapshots: Snapshots
    _misses: int = 0  # In a row, in one phase.
    _phase_id: str = ""

    def reset(self) -> None:
        self._misses = 0

    def deny_guess(self) -> None:
        if (misses := self._count_miss()) == MISSES_BEFORE_NUMBERS:
            self._offer_numbers()
        else:
            self._try_offering_lesson(misses)

    def ask_again(self, *, is_invited: bool) -> None:
        """After the numbers, what is not understood is taken for talk."""
        misses, lesson = self._count_miss(), self._root.lesson
        if lesson.is_offering and misses >= MISSES_BEFORE_NUMBERS:  # Those who need it most cannot say yes.
            self.reset()
            lesson.begin()
        elif self._try_offering_lesson(misses):
            return
        elif misses == MISSES_BEFORE_NUMBERS and self._settings.knows_language:
            self._announcer.drop_answers()
            self._offer_numbers()
        elif misses <= MISSES_BEFORE_NUMBERS or is_invited:
            self._announcer.tell_aside(Line(self._settings.in_any_language("heard-unclear"), cue="error"))

    def _try_offering_lesson(self, misses: int) -> bool:
        has_offered = misses >= MISSES_BEFORE_LESSON and self._root.lesson.offer(
            may_ask=not self._root.is_at_table
        )
        if has_offered and self._root.lesson.is_offering:
            self.reset()
        return has_offered

    def _count_miss(self) -> int:
        phase_id = self._snapshots.moment().phase_id
        self._misses = self._misses + 1 if phase_id == self._phase_id else 1
        self._phase_id = phase_id
        return self._misses

    def _offer_numbers(self) -> None:
        """Read the open menu with a number for each item, since those are the easiest words to recognise."""
        dialogue, words = self._dialogue, self._dialogue.words
        if dialogue.top.is_guess:
            dialogue.pop()
        if dialogue.top.asking and self._root.find(GameMode):  # There, "one" would be meant as a seat.
            dialogue.say_title()
            return
        menu = dialogue.current()
        items = menu.items[:-1] if dialogue.depth else menu.items  # It gets a Back of its own.
        numbers = list(menu.numbers) or _numbers(items)
        texts = [menu.title] if dialogue.top.asking else []
        texts.append(words("numbered-title"))
        for number, item in zip(numbers, items, strict=True):
            has_number = menu.numbers or item.seat
            label = item.label.rstrip(".?؟")
            texts.append(
                f"{item.label}." if has_number else words("numbered-item", number=number, label=label)
            )
        dialogue.open(
            lambda: Menu(" ".join(texts), items, numbers=numbers, privacy=menu.privacy), fleeting=True
        )
        dialogue.top.is_overlay = True


def _numbers(items: list[Item]) -> list[int]:
    """A player's number is always their seat."""
    others = count(max((item.seat for item in items), default=0) + 1)
    return [item.seat or next(others) for item in items]
