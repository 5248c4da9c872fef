"""The player's choices as menus and as lines to type, both from the one list that the server sent."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.session import Session
from voicegame.client.intent import Intent
from voicegame.client.menu import Item, Menu
from voicegame.protocol.messages import MAX_CHAT_LENGTH, Arg, Choice
from voicegame.words.folding import fold, unvowelled
from voicegame.words.grammar import grammar

NOT_MOVES = ("say", "pause", "move-on", "not-ready", "spectate", "take-seat")


class Moves:
    def __init__(self, dialogue: Dialogue, session: Session, more_items: Callable[[], list[Item]]) -> None:
        self._dialogue = dialogue
        self._session = session
        self._more_items = more_items

    def perform(self, intent: Intent) -> None:
        """Send a move, asking first for whatever it lacks. One that is not on offer is sent too, since the
        server knows the reason."""
        dialogue, session = self._dialogue, self._session
        begun = [choice for choice in session.choices if intent.begins(choice)]
        complete = next(filter(intent.fulfils, begun), None)
        if intent.action == "say" and len(intent.text) > MAX_CHAT_LENGTH:
            dialogue.refuse("refused-chat-too-long", most=MAX_CHAT_LENGTH)
        elif intent.action == "say" and complete and not intent.text:
            dialogue.open(partial(chat_menu, dialogue, self.perform), fleeting=True)
        elif complete and complete.confirm:
            dialogue.confirm(
                self.describe(intent), partial(session.send, intent), cover=self.cover("cover-question")
            )
        elif begun and not complete:
            self._ask_next(begun[0], intent)
        else:
            session.send(intent)

    def cover(self, key: str) -> str | None:
        """At night, what a player is asked tells their role."""
        return self._dialogue.words(key) if self._session.view.phase.phase == "night" else None

    def describe(self, intent: Intent) -> str:
        wording = self._session.wording()
        described = wording.deed("do", intent) if intent.args else None
        return described or wording.words.term("action", intent.action)

    def menu(self) -> Menu:
        """What is being asked for comes first, name by name."""
        session, words = self._session, self._dialogue.words
        asked = session.asked()
        items = self._options(asked, Intent(asked.action)) if asked else []
        # Nothing comes before "done" unless it is due, so Down and Enter always move the game on.
        for choice in sorted(session.choices, key=lambda each: (not each.due, each.action != "done")):
            if choice is not asked:
                items.append(self._item(choice))
        title = (
            words.term("ask", asked.action) if asked else words.term("phase", session.view.phase.phase) + "."
        )
        return Menu(title, items + self._more_items(), cover=self.cover("cover-night"))

    def lines(self) -> Iterator[str]:
        """Each move that could be typed now. A claim's findings would be hundreds, and are left out."""
        for choice in self._session.choices:
            if choice.action not in NOT_MOVES and len(choice.slots) <= 1:
                yield from (
                    self.line(Intent(choice.action, args)) for args in product(*choice.slots.values())
                )

    def line(self, intent: Intent) -> str:
        words = grammar(self._dialogue.settings.language)
        if not words.knows(intent.action):
            return str(intent)
        values: dict[str, Arg] = {}
        for arg in intent.args:
            if isinstance(arg, int):
                name = unvowelled(self._session.wording().name(arg))
                values["target"] = arg if fold(name) in words.vocabulary else name
            else:
                values["finding" if "role" in values else "role"] = arg
        return words.line(intent.action, **values)

    def _item(self, choice: Choice) -> Item:
        words, intent = self._dialogue.words, Intent(choice.action)
        if "finding" in choice.slots:
            return Item(
                words.term("action", f"{choice.action}-finding"), partial(self._ask_next, choice, intent)
            )
        return Item(words.term("action", choice.action), partial(self.perform, intent), intent)

    def _ask_next(self, choice: Choice, so_far: Intent) -> None:
        def build() -> Menu:
            words, slot = self._dialogue.words, list(choice.slots)[len(so_far.args)]
            question = words.first(f"ask-{choice.action}-{slot}", f"ask-{choice.action}")
            return Menu(
                words(question) if question else choice.action,
                self._options(choice, so_far),
                cover=self.cover("cover-question"),
            )

        self._dialogue.open(build, fleeting=True)

    def _options(self, choice: Choice, so_far: Intent) -> list[Item]:
        wording, items = self._session.wording(), []
        for option in list(choice.slots.values())[len(so_far.args)]:
            intent = Intent(choice.action, (*so_far.args, option))
            label = wording.seat(option) if isinstance(option, int) else wording.role(option)
            pick = self.perform if intent.fulfils(choice) else partial(self._ask_next, choice)
            items.append(Item(label, partial(pick, intent), intent))
        return items


def chat_menu(dialogue: Dialogue, perform: Callable[[Intent], None]) -> Menu:
    """Stock phrases. Typed words still need `say`, so that a mistyped command never reaches the table."""
    items = [
        Item(text, partial(perform, Intent("say", text=text))) for text in dialogue.words.series("phrase")
    ]
    return Menu(dialogue.words("ask-say"), items, dictation="chat")
