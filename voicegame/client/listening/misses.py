"""Speech that was not understood: it is asked for again, and then numbers are offered."""

from functools import partial
from itertools import count

from voicegame.client.controls import Controls
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu


class Misses:
    def __init__(self, controls: Controls) -> None:
        self.guess: object = None  # The latest "did you say".
        self._controls = controls
        self._dialogue = controls.dialogue
        self._count = 0
        self._phase = ""

    def forget(self) -> None:
        self._count = 0

    def deny_guess(self) -> None:
        if self._add() == 2:
            self._offer_numbers()

    def ask_again(self, *, is_invited: bool) -> None:
        """After the numbers, what is not understood is taken for talk."""
        dialogue, misses = self._dialogue, self._add()
        if misses == 2 and dialogue.knows_language:
            dialogue.announcer.drop_answers()
            self._offer_numbers()
        elif misses <= 2 or is_invited:
            dialogue.announcer.aside(Line(dialogue.in_any_language("heard-unclear"), cue="error"))

    def _add(self) -> int:
        phase = self._controls.moment()
        self._count, self._phase = 1 + self._count * (phase == self._phase), phase
        return self._count

    def _offer_numbers(self) -> None:
        """The open menu again, with a number for each item: those are the easiest words to recognise."""
        dialogue, words, menus = self._dialogue, self._dialogue.words, self._dialogue.menus
        if menus.depth and menus.submenu is self.guess:
            menus.pop()
        if menus.is_asking and self._controls.app.session:  # There, "one" would be meant as a seat.
            dialogue.say_title()
            return
        menu = menus.current()
        items = menu.items[:-1] if menus.depth else menu.items  # It gets a Back of its own.
        numbers = list(menu.numbers) or _numbers(items)

        def pick(item: Item) -> None:
            menus.pop()
            item.pick()

        labels = [
            f"{item.label}."
            if menu.numbers or _seat(item)
            else words("numbered-item", number=number, label=item.label.rstrip(".?؟"))
            for number, item in zip(numbers, items, strict=True)
        ]
        title = " ".join([*[menu.title] * menus.is_asking, words("numbered-title"), *labels])
        numbered = [item._replace(pick=partial(pick, item)) for item in items]
        dialogue.open(lambda: Menu(title, numbered, numbers=numbers, cover=menu.cover), fleeting=True)


def _numbers(items: list[Item]) -> list[int]:
    """A player's number is always their seat."""
    others = count(max(map(_seat, items), default=0) + 1)
    return [_seat(item) or next(others) for item in items]


def _seat(item: Item) -> int:
    return item.intent.seat if item.intent else 0
