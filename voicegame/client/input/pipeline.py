"""Decides what becomes of each thing that the player asks for: it is refused, asked about, or done.

Keys, taps, typed lines and speech all arrive here as an `Attempt`. What differs between actions is in their
rows of the action table. Whether a sound is a command at all is settled before, in `spoken.py`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from voicegame.client.actions import Trait, has_trait, row_of
from voicegame.client.clock import Clock
from voicegame.client.dialogue import Dialogue
from voicegame.client.input.questions import Questions
from voicegame.client.input.snapshots import Snapshots
from voicegame.client.inputs import Moment
from voicegame.client.intent import ANSWERS, BARE_VALUE, LABEL, POLL_ANSWERS, TEXT, Intent
from voicegame.client.menu import Item
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode
from voicegame.client.output.announcer import Announcer
from voicegame.client.settings_store import SettingsStore

QUESTION_SECONDS = 30  # After this, a spoken "yes" is more likely meant for somebody in the room.


@dataclass(frozen=True)
class Attempt:
    source: Literal["key", "tap", "typed", "spoken"]
    readings: Sequence[Intent]  # More than one if they are about as good.
    is_sure: bool = True
    begun: Moment | None = None
    is_invited: bool = False  # Space was pressed before speaking, so it is no stray word.
    may_be_stray: bool = False  # It may be meant for a pick that has just closed, or for the table.
    on_confirmed: Callable[[], object] = lambda: None  # The player agrees that they said it.

    @property
    def is_spoken(self) -> bool:
        return self.source == "spoken"


@dataclass
class Pipeline:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _clock: Clock
    _root: RootMode
    _snapshots: Snapshots
    _questions: Questions

    def submit(self, attempt: Attempt) -> None:
        self._announcer.drop_answers()
        item = self._item_pointed_at(attempt.readings[0]) if len(attempt.readings) == 1 else None
        if item and item.intent:
            attempt = replace(attempt, readings=[item.intent])
        do = partial(self._do, attempt.readings[0], item)
        if refusal := self._refusal(attempt, item):
            self._dialogue.refuse(refusal)
        elif not self._ask(attempt, item, do):
            do()

    def _item_pointed_at(self, intent: Intent) -> Item | None:
        """The item that is meant, if it was put as Enter, a label or a number."""
        if intent.action not in ("pick", LABEL, BARE_VALUE):
            return None
        dialogue, menu = self._dialogue, self._dialogue.current()
        if intent.action == "pick":
            return dialogue.selected(menu)
        if intent.action == LABEL:
            return next((item for item in menu.items if item.label == intent.text), None)
        # In a game's own menu, a number is a seat.
        if dialogue.top.asking or menu.on_number or (self._root.find(GameMode) and not dialogue.depth):
            return None
        numbers = menu.numbers or range(1, len(menu.items) + 1)
        return dict(zip(numbers, menu.items, strict=False)).get(intent.seat)

    def _refusal(self, attempt: Attempt, item: Item | None) -> str:
        """The message that says why it must not be done, if so."""
        now, is_spoken, action = self._snapshots.moment(), attempt.is_spoken, attempt.readings[0].action
        begun = attempt.begun or now
        if has_trait(action, Trait.NOT_IN_BROWSER) and self._settings.current.in_browser:
            return "refused-in-browser"
        if attempt.source == "tap":
            is_move = item and item.intent and not has_trait(action, Trait.TIMELESS)
            return "tap-late" if not item or begun.menu != now.menu or (begun != now and is_move) else ""
        if begun != now and not all(has_trait(each.action, Trait.TIMELESS) for each in attempt.readings):
            # A whisper to the mafia must not reach the table at dawn. A menu that is still open may go on.
            is_menu_kept = begun.menu == now.menu
            if begun.phase_id != now.phase_id and not (is_menu_kept and self._is_for_menu(action, item)):
                return "refused-late" if is_spoken else "typed-late"
            if not is_menu_kept and is_spoken:  # It was recognised among the other menu's phrases.
                return "heard-unclear"
            if not is_menu_kept and action in (*ANSWERS, *POLL_ANSWERS.values()):
                return "typed-other-question"
        if (
            has_trait(action, Trait.REPEATS)
            and self._announcer.has_just_read_secret
            and self._may_be_overheard(attempt)
        ):
            return "repeat-secret"
        needs_guess = len(attempt.readings) > 1 or not (attempt.is_sure or is_spoken)
        return "refused-not-now" if needs_guess and not self._is_possible(action) else ""

    def _is_possible(self, action: str) -> bool:
        return action in self._snapshots.context(self._dialogue.current()).possible_actions

    def _is_for_menu(self, action: str, item: Item | None) -> bool:
        """Whether it only answers the open menu, and is no move."""
        if action == BARE_VALUE and not item:
            return bool(self._dialogue.current().on_number)
        return action in (*ANSWERS, TEXT) or bool(item and not item.intent)

    def _ask(self, attempt: Attempt, item: Item | None, do: Callable[[], None]) -> bool:
        """Ask what this way of putting it calls for. Returns whether anything was asked."""
        questions, intent, is_spoken = self._questions, attempt.readings[0], attempt.is_spoken
        is_sure = attempt.is_sure and not (attempt.may_be_stray and row_of(intent.action).affects_others)
        if is_spoken and intent.action == "yes" and not attempt.is_invited and self._is_question_old():
            self._dialogue.say_title()
        elif is_spoken and intent.action in (TEXT, "say") and intent.text:
            return questions.read_back(intent, do)
        elif not is_sure and intent.action == "say" and intent.text:
            questions.offer_as_talk(intent, do)
        elif len(attempt.readings) > 1:
            questions.ask_which(attempt.readings, lapses=is_spoken)
        elif not is_sure and not is_spoken and intent.action in ANSWERS:
            self._dialogue.refuse("answer-plainly")  # Asking "yes?" would close the question that it answers.
        elif not is_sure and not is_spoken:
            questions.confirm(intent, item, do)
        elif not (is_sure or has_trait(intent.action, Trait.HARMLESS)):
            return questions.check_hearing(intent, item, do, attempt.on_confirmed)
        elif is_spoken and self._is_risky(intent, item, attempt):
            questions.confirm(intent, item, do, lapses=True)
        else:
            return False
        return True

    def _is_question_old(self) -> bool:
        is_old = self._clock.now > self._dialogue.top.read_at + QUESTION_SECONDS
        return bool(is_old and self._dialogue.depth and self._root.find(GameMode))

    def _is_risky(self, intent: Intent, item: Item | None, attempt: Attempt) -> bool:
        """Whether a stray word could do harm by it, with no other question to stop it."""
        traits = row_of(intent.action).traits
        if item and item.is_drastic:
            return True
        if Trait.HARD_TO_UNDO in traits:
            return not self._question_before(intent)
        if Trait.HARD_TO_UNDO_WITH_ARGS in traits:
            return bool(intent.args) and self._settings.knows_language
        return self._may_be_overheard(attempt) and self._reads_secret(traits)

    def _reads_secret(self, traits: Trait) -> bool:
        if Trait.READS_MENU in traits:
            return self._dialogue.current().privacy.is_secret
        return Trait.READS_SECRET in traits

    def _may_be_overheard(self, attempt: Attempt) -> bool:
        """Whether it may be a stray word, in a room that must not hear the player's secrets."""
        is_shared = self._settings.current.secrets == "on-request" and bool(self._root.find(GameMode))
        return attempt.is_spoken and not attempt.is_invited and is_shared

    def _do(self, intent: Intent, item: Item | None) -> None:
        dialogue = self._dialogue
        if not item and not has_trait(intent.action, Trait.NEVER_IN_MENU):
            item = next((each for each in dialogue.current().items if each.intent == intent), None)
        if item and dialogue.top.is_overlay and intent.action != "back":
            dialogue.pop()
        ends_question = dialogue.top.asking and not has_trait(intent.action, Trait.KEEPS_QUESTION)
        if item.closes_menu if item else ends_question:
            dialogue.pop()
        if item and item.takes and intent.action == LABEL and intent.args:
            item.takes(str(intent.args[0]))
        elif item and item.pick:
            item.pick()
        elif question := self._question_before(intent):
            self._questions.ask_before(question, intent, partial(self._handle, intent))
        else:
            self._handle(intent)

    def _question_before(self, intent: Intent) -> str:
        row = row_of(intent.action)
        return row.question(mode, intent) if row.question and (mode := self._root.find(row.mode)) else ""

    def _handle(self, intent: Intent) -> None:
        row = row_of(intent.action)
        if (past := self._root.past_games.reading) and past.questions.knows(intent.action):
            past.questions.answer(intent)
        elif mode := self._root.find(row.mode):
            reads_secret = self._reads_secret(row.traits)
            row.handle(mode, intent)
            self._announcer.has_just_read_secret |= reads_secret
        elif row.mode is RoomMode:
            self._dialogue.refuse("refused-no-room")
        else:
            self._dialogue.refuse("refused-not-begun" if self._root.find(RoomMode) else "refused-no-game")
        for each in self._root.stack():
            each.note_action(intent.action)
