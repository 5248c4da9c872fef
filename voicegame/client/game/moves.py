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

NOT_MOVES = ("say", "pause", "move-on", "not-ready", "spectate", "take-seat", "referee")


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
        if len(intent.text) > MAX_CHAT_LENGTH:
            dialogue.refuse("refused-chat-too-long", most=MAX_CHAT_LENGTH)
        elif intent.action == "say" and complete and not intent.text:
            dialogue.open(partial(chat_menu, dialogue, self.perform), fleeting=True)
        elif complete and (complete.confirm or session.may_answer_lost_question(intent)):
            cover = self.cover("cover-question", intent.action)
            dialogue.confirm(self.describe(intent), partial(session.send, intent), cover=cover)
        elif begun and not complete:
            self._ask_next(begun[0], intent)
        else:
            session.send(intent)

    def cover(self, key: str, *actions: str) -> str | None:
        """In the dark, what a player is asked tells their role. By day, only silence hides a secret."""
        if self._session.view.phase.dark:
            return self._dialogue.words(key)
        secret = {choice.action for choice in self._session.choices if choice.secret}
        return "" if secret.intersection(actions or secret) else None

    def describe(self, intent: Intent) -> str:
        wording = self._session.wording()
        described = wording.deed("do", intent) if intent.args else None
        return described or self._label(intent.action)

    def _label(self, action: str) -> str:
        """A poll's answers name whom it is about."""
        wording = self._session.wording()
        key = wording.words.first(f"answer-{action}")
        return (
            wording.about(key, target=wording.view.phase.target)
            if key
            else wording.words.term("action", action)
        )

    def menu(self) -> Menu:
        """What is being asked for comes first, name by name."""
        session, words = self._session, self._session.wording().words
        asked = session.asked()
        items = self._options(asked, Intent(asked.action)) if asked else []
        # Nothing comes before "done" unless it is due, so Down and Enter always move the game on.
        ordered = sorted(session.choices, key=lambda each: (not each.due, each.action != "done"))
        items += [self._item(each) for each in ordered if each is not asked and self._is_listed(each)]
        title = session.question(asked) if asked else words.term("phase", session.view.phase.phase) + "."
        return Menu(title, items + self._more_items(), cover=self.cover("cover-night", ""))

    def lines(self) -> Iterator[str]:
        """Each move that could be typed now. A claim's findings would be hundreds, and are left out."""
        for choice in self._session.choices:
            if choice.action not in NOT_MOVES and len(choice.slots) <= 1 and not choice.worded:
                yield from (
                    self.line(Intent(choice.action, args)) for args in product(*choice.slots.values())
                )

    def line(self, intent: Intent) -> str:
        words = grammar(self._dialogue.settings.language, self._session.rules)
        if not words.knows(intent.action):
            return str(intent)
        values: dict[str, Arg] = {}
        slots = next((each.slots for each in self._session.choices if intent.begins(each)), {})
        for slot, arg in zip(slots, intent.args, strict=False):
            if isinstance(arg, int):
                name = unvowelled(self._session.wording().name(arg))
                values["target"] = arg if fold(name) in words.vocabulary else name
            else:
                values[slot] = arg
        return words.line(intent.action, **values)

    def _is_listed(self, choice: Choice) -> bool:
        """Of an action's forms, those with no label of their own share one item, which asks for one thing."""
        alike = [
            each
            for each in self._session.choices
            if each.action == choice.action and self._own_label(each) == self._own_label(choice)
        ]
        return choice is min(alike, key=lambda each: (len(each.slots) != 1, not each.due))

    def _own_label(self, choice: Choice) -> str | None:
        """`action-claim-finding` is for the form of `claim` that ends in a finding."""
        keys = [f"action-{choice.action}-{slot}" for slot in choice.slots]
        return self._session.wording().words.first(*keys[-1:])

    def _item(self, choice: Choice) -> Item:
        words, intent = self._session.wording().words, Intent(choice.action)
        pick = partial(self._ask_next, choice, intent) if choice.slots else partial(self.perform, intent)
        if label := self._own_label(choice):
            return Item(words(label), pick)
        # Where the command alone is a whole move, typing it must make that move and not open this item.
        is_whole = choice.slots and any(map(intent.fulfils, self._session.choices))
        cover = words("cover-item") if choice.secret else None
        return Item(self._label(choice.action), pick, None if is_whole else intent, cover=cover)

    def _ask_next(self, choice: Choice, so_far: Intent) -> None:
        def build() -> Menu:
            words, slot = self._session.wording().words, list(choice.slots)[len(so_far.args)]
            question = words.first(f"ask-{choice.action}-{slot}", f"ask-{choice.action}")
            return Menu(
                words(question) if question else choice.action,
                self._options(choice, so_far),
                cover=self.cover("cover-question", choice.action),
            )

        self._dialogue.open(build, fleeting=True)

    def _options(self, choice: Choice, so_far: Intent) -> list[Item]:
        wording, items = self._session.wording(), []
        if not so_far.args and (nobody := wording.words.first(f"whom-{choice.action}")):
            items.append(Item(wording.words(nobody), partial(self.perform, so_far), so_far))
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
