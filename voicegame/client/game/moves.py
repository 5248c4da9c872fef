"""The player's choices as menus and as lines to type, both from the one list that the server sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.seat import Seat
from voicegame.client.intent import POLL_ANSWERS, POLL_LIST, Intent
from voicegame.client.line import PUBLIC, secret
from voicegame.client.menu import Item, Menu
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.events import StatedEvent
from voicegame.protocol.messages import Arg, Choice
from voicegame.words.folding import fold, unvowelled
from voicegame.words.grammar import grammar


@dataclass
class MoveMenus:
    _dialogue: Dialogue
    _settings: SettingsStore
    _seat: Seat
    _built: tuple[object, Menu] | None = None  # With all that it was made from.

    def menu(self) -> Menu:
        """The menu of moves. It is cached, since it is wanted after every event and few events change it."""
        seat, view = self._seat, self._seat.view
        sources = seat.offers, seat.choices, seat.wording.words, view.phase, view.role, view.players
        if not self._built or self._built[0] != sources:
            self._built = sources, self._build()
        return self._built[1]

    def _build(self) -> Menu:
        """What is being asked for comes first, name by name."""
        seat, asked = self._seat, self._seat.offers.asked
        items = self._options(asked, {}) if asked else []
        # Nothing comes before "done" unless it is due, so Down and Enter always move the game on.
        ordered = sorted(
            seat.choices, key=lambda each: (not each.due, each.action != "done", each.action != POLL_LIST)
        )
        items += [self._item(each) for each in ordered if each is not asked and self._is_listed(each)]
        phase = seat.wording.words.term("phase", seat.view.phase.phase)
        title = seat.question(asked) if asked else f"{phase}."
        return Menu(title, items, privacy=seat.privacy_of(cover="cover-night"))

    def ask_for_next_slot(self, choice: Choice, filled: dict[str, Arg]) -> None:
        def build() -> Menu:
            words = self._seat.wording.words
            question = words.first(
                f"ask-{choice.action}-{_next_slot(choice, filled)}", f"ask-{choice.action}"
            )
            return Menu(
                words(question) if question else choice.action,
                self._options(choice, filled),
                privacy=self._seat.privacy_of(choice.action),
            )

        self._dialogue.open(build, fleeting=True)

    def describe(self, intent: Intent) -> str:
        wording, view = self._seat.wording, self._seat.view
        if intent == Intent("claim", (view.shown.get(view.seat, ""),)):
            return wording.words("do-claim-shown", role=wording.role(intent.args[0]))
        return (intent.args and self._seat.wording.deed("do", intent)) or self._label(intent.action)

    def simple_moves(self) -> Iterator[Intent]:
        """The moves on offer that take one argument at most. With more, there would be hundreds."""
        for choice in self._seat.choices:
            if len(choice.slots) <= 1 and not choice.worded:
                yield from (Intent(choice.action, args) for args in product(*choice.slots.values()))

    def line(self, intent: Intent) -> str:
        """How to type a move."""
        words, values = grammar(self._dialogue.words.language, self._seat.rules), {}
        if not words.knows(intent.action):
            return str(intent)
        filled = next(filter(None, map(intent.slots_in, self._seat.choices)), {})
        for slot, arg in filled.items():
            if isinstance(arg, int):
                name = unvowelled(self._seat.wording.name(arg))
                values["target"] = str(arg) if fold(name) in words.vocabulary else name
            else:
                values[slot] = arg
        return words.line(intent.action, **values)

    def _label(self, action: str) -> str:
        wording = self._seat.wording
        if action in POLL_ANSWERS.values():  # They name whom the poll is about.
            return wording.about(f"answer-{action}", target=wording.view.phase.target)
        return wording.words.term("action", action)

    def _is_listed(self, choice: Choice) -> bool:
        """An action's forms share one item, the one that asks for one thing, unless they have own labels."""
        alike = [
            each
            for each in self._seat.choices
            if each.action == choice.action and self._own_label(each) == self._own_label(choice)
        ]
        return choice == min(alike, key=lambda each: (len(each.slots) != 1, not each.due))

    def _own_label(self, choice: Choice) -> str | None:
        """`action-claim-finding` is for the form of `claim` that ends in a finding."""
        keys = [f"action-{choice.action}-{slot}" for slot in choice.slots]
        return self._seat.wording.words.first(*keys[-1:])

    def _item(self, choice: Choice) -> Item:
        words, intent = self._seat.wording.words, Intent(choice.action)
        if choice.action == POLL_LIST:
            return Item(self._label(POLL_LIST), intent=intent)
        pick = partial(self.ask_for_next_slot, choice, {}) if choice.slots else None
        if label := self._own_label(choice):
            return Item(words(label), pick)
        # Where the command alone is a whole move, typing it must make that move and not open this item.
        is_whole = choice.slots and any(map(intent.fulfils, self._seat.choices))
        privacy = secret(words("cover-item")) if choice.secret else PUBLIC
        return Item(self._label(choice.action), pick, None if is_whole else intent, privacy=privacy)

    def _own_findings(self) -> list[Item]:
        """Each true claim that is still to be made. In a shared room they would give the role away."""
        seat, view = self._seat, self._seat.view
        found = reversed(view.findings) if self._settings.current.secrets == "aloud" else ()
        claims = dict.fromkeys(Intent("claim", (view.role, each.target, each.finding)) for each in found)
        return [
            Item(seat.wording.deed("own", claim) or "", intent=claim, closes_menu=True)
            for claim in claims
            if any(map(claim.fulfils, seat.choices))
            and StatedEvent(view.seat, "claim", claim.args) not in view.statements
        ]

    def _options(self, choice: Choice, filled: dict[str, Arg]) -> list[Item]:
        wording, slot, items = self._seat.wording, _next_slot(choice, filled), []
        if not filled and (everybody := wording.words.first(f"whom-{choice.action}")):
            items.append(Item(wording.words(everybody), intent=Intent(choice.action)))
        if choice.action == "claim" and not filled:
            items += self._own_findings()
        for option in choice.slots[slot]:
            more = {**filled, slot: option}
            intent = Intent(choice.action, tuple(more[each] for each in choice.slots if each in more))
            label = wording.seat(option) if isinstance(option, int) else wording.role(option)
            is_complete = len(more) == len(choice.slots)
            items.append(
                Item(label, None if is_complete else partial(self.ask_for_next_slot, choice, more), intent)
            )
        return items


def _next_slot(choice: Choice, filled: dict[str, Arg]) -> str:
    return next(slot for slot in choice.slots if slot not in filled)
