"""Answers a whole round of polls, from one list of those whom the player would vote against."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.seat import Seat
from voicegame.client.intent import POLL_ANSWERS, POLL_LIST, Intent
from voicegame.client.menu import Item, Menu
from voicegame.words.cues import lexicon


@dataclass
class PollList:
    _dialogue: Dialogue
    _seat: Seat
    _move: Callable[[Intent], object]
    _answered: str = ""  # The id of the latest phase that it has answered.

    def take(self, intent: Intent) -> None:
        if not self._seat.view.is_in_round:
            self._dialogue.refuse("poll-list-closed")
        elif intent.args:
            self._set({intent.seat})
        elif not intent.text:
            self._open_menu()
        elif (names := self._names_in(intent.text)) is None:
            self._dialogue.refuse("poll-list-unclear")
        else:
            self._set(names)

    def answer_poll(self) -> None:
        """Call this after each update."""
        seat = self._seat
        is_open = any(choice.action in POLL_ANSWERS.values() for choice in seat.choices)
        if seat.poll_list is not None and is_open and self._answered != seat.phase_id:
            self._answered = seat.phase_id
            self._move(Intent(POLL_ANSWERS["yes" if seat.view.phase.target in seat.poll_list else "no"]))

    def _names_in(self, text: str) -> set[int] | None:
        """The seats that the text lists. None unless every word is plain: a misread list is a wrong vote."""
        spellings = [player.names.values() for player in self._seat.view.players]
        cues = [cue for stretch in lexicon("commands").read(text, spellings) for cue in stretch.cues]
        known = ("name", "number", "seat", "and", "filler", "nobody")
        names = {cue.seat for cue in cues if cue.is_a("name", "number")}
        is_plain = all(cue.is_a(*known) and not cue.is_a("slip") for cue in cues)
        return names if is_plain and bool(names) != any(cue.is_a("nobody") for cue in cues) else None

    def _open_menu(self) -> None:
        dialogue, seat, picked = self._dialogue, self._seat, set[int]()

        def toggle(name: int) -> None:
            picked.symmetric_difference_update({name})
            dialogue.answer(
                seat.wording.about(f"poll-list-{'added' if name in picked else 'removed'}", target=name)
            )

        def build() -> Menu:
            words, names = seat.wording.words, seat.uncalled if seat.view.is_in_round else ()
            items = [
                Item(seat.wording.seat(name), partial(toggle, name), Intent(POLL_LIST, (name,)))
                for name in names
            ]
            finish = dialogue.item("poll-list-finish", lambda: self._set(picked.intersection(seat.uncalled)))
            return Menu(words("poll-list-title"), [*items, finish._replace(closes_menu=True)])

        dialogue.open(build)

    def _set(self, names: set[int]) -> None:
        seat, wording = self._seat, self._seat.wording
        if not seat.view.is_in_round:
            self._dialogue.refuse("poll-list-closed")
        elif late := names.difference(seat.uncalled):
            self._dialogue.refuse("poll-list-late", names=wording.names(sorted(late)))
        else:
            seat.poll_list, self._answered = frozenset(names), ""
            key = "poll-list-set" if names else "poll-list-empty"
            self._dialogue.answer(wording.words(key, names=wording.names(sorted(names))))
            self.answer_poll()
