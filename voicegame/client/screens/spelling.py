"""Entering text one character at a time, with Up, Down and Enter or by voice."""

from collections.abc import Callable
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.protocol.messages import CODE_DIGITS, CODE_LENGTH
from voicegame.words import codes


class Speller:
    def __init__(
        self,
        dialogue: Dialogue,
        alphabet: dict[str, list[str]],
        on_spelled: Callable[[str], object],
        read_back: Callable[[str], str],
    ) -> None:
        self._dialogue = dialogue
        self._alphabet = alphabet
        self._on_spelled = on_spelled
        self._read_back = read_back
        self._spelled = ""

    def menu(self) -> Menu:
        finish = self._dialogue.item("spell-finish", lambda: self._on_spelled(self._spelled))
        return Menu(
            self._dialogue.words("spell-title"), [*self._items(), finish], self._add, dictation="letters"
        )

    def _add(self, text: str) -> None:
        """Add the characters that a line names, as in "a b c"."""
        if added := codes.characters_in(text, self._alphabet):
            self._edit(added)
        else:
            self._dialogue.refuse("refused-not-spelled")

    def _items(self) -> list[Item]:
        items = [
            Item(name, partial(self._edit, char), also=also) for char, (name, *also) in self._alphabet.items()
        ]
        return [*items, self._dialogue.item("spell-delete", partial(self._edit, ""))]

    def _edit(self, added: str) -> None:
        self._spelled = self._spelled + added if added else self._spelled[:-1]
        self._dialogue.answer(self._read_back(self._spelled).strip() or self._dialogue.words("spell-empty"))


class CodeEntry(Speller):
    """A room code, whole or in pieces. It needs no Finish, since its length is known."""

    def __init__(self, dialogue: Dialogue, on_code: Callable[[str], object]) -> None:
        names = codes.alphabet(dialogue.words, "address-alphabet")
        digits = {digit: names[digit] for digit in CODE_DIGITS}
        super().__init__(dialogue, digits, on_code, lambda text: codes.spelled(dialogue.words, text))

    def menu(self) -> Menu:
        return Menu(self._dialogue.words("code-ask"), self._items(), self.take, dictation="code")

    def take(self, text: str) -> None:
        digits = codes.digits_in(text)
        if len(digits) == CODE_LENGTH:
            self._spelled = ""
        if not digits or digits.strip(CODE_DIGITS) or len(self._spelled + digits) > CODE_LENGTH:
            self._spelled = ""
            self._dialogue.refuse("refused-code-form")
        else:
            self._edit(digits)

    def _edit(self, added: str) -> None:
        if len(code := self._spelled + added) < CODE_LENGTH:
            super()._edit(added)
        else:
            self._spelled = ""
            self._on_spelled(code)
