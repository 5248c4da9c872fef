"""One game, from the deal to the end, on whichever server."""

from collections.abc import Callable, Iterator
from functools import partial

from voicegame.client.clock import Clock
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.countdown import Countdown
from voicegame.client.game.late_answer_guard import LateAnswerGuard
from voicegame.client.game.moves import MoveMenus
from voicegame.client.game.narrator import GameNarrator
from voicegame.client.game.night_calls import NightCalls
from voicegame.client.game.one_room import OneRoom
from voicegame.client.game.poll_list import PollList
from voicegame.client.game.room_context import RoomContext
from voicegame.client.game.seat import Seat
from voicegame.client.intent import POLL_ANSWERS, POLL_LIST, Intent
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.notes import GameMemory
from voicegame.client.menu import Menu
from voicegame.client.modes.base import TableMode
from voicegame.client.output.announcer import Announcer
from voicegame.client.output.history import History
from voicegame.client.screens.chat import offer_phrases
from voicegame.client.secrets_guard import SecretsGuard
from voicegame.client.server_link import ServerLink
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.words.chat_meaning import meanings


class GameMode(TableMode):
    def __init__(
        self,
        announcer: Announcer,
        dialogue: Dialogue,
        settings: SettingsStore,
        clock: Clock,
        history: History,
        archive: Archive,
        secrets: SecretsGuard,
        link: ServerLink,
        seated: wire.Seated,
        room_context: RoomContext,
    ) -> None:
        self.seated = seated
        self.seat = seat = Seat(settings, seated, Countdown(clock, seated.speed))
        self.memory = GameMemory(announcer, dialogue, settings, archive, seat, clock.date, link.games)
        self.late_answers = LateAnswerGuard(clock, announcer)
        self._narrator = GameNarrator(announcer, settings, clock, seat, room_context)
        self.calls = NightCalls(announcer, dialogue, clock, seat)
        self._one_room = OneRoom(announcer, seat)
        self._menus = MoveMenus(dialogue, settings, seat)
        self._poll_list = PollList(dialogue, seat, self.move)
        self._dialogue = dialogue
        self._history = history
        self._history_before = history.added
        self._secrets = secrets
        self._link = link
        self._room_context = room_context
        dialogue.reset()
        if settings.current.verbosity == "learning":
            announcer.hints_given.clear()
        if not settings.knows_language:  # A game is never told in all of them.
            settings.override(language=settings.current.language)

    @property
    def is_running(self) -> bool:
        return not self.seat.view.ending

    @property
    def players(self) -> tuple[wire.Player, ...]:
        return self.seat.view.players

    @property
    def choices(self) -> tuple[wire.Choice, ...]:
        return self.seat.choices

    @property
    def phase_id(self) -> str:
        return self.seat.phase_id

    @property
    def step_id(self) -> str:
        return self.phase_id + self.calls.step

    def update(self, update: wire.Update) -> None:
        seat, dialogue = self.seat, self._dialogue
        if is_new_phase := update.phase_id != seat.phase_id:
            self.late_answers.begin_phase(
                was_picking=bool(seat.offers.asked), was_asked_question=dialogue.top.asking
            )
            dialogue.close_fleeting()
            self._history.forget_position()
        self._tell(update)
        if is_new_phase and seat.view.phase.poll:  # Until its name is heard, a yes is for the player before.
            self.late_answers.last_until_news_is_told()
        self._poll_list.answer_poll()
        if seat.poll_list is None:
            self._narrator.remind_if_awaited()
        if is_new_phase:
            dialogue.prepare_items()
            self._secrets.ask_if_held()
        self.memory.save_ending(seat.view.ending)
        for event in () if update.missed else update.events:
            self._ask_about_spoken_claim(event)

    def set_stalled(self, is_stalled: bool) -> None:
        self.seat.countdown.apply(
            ev.PausedEvent() if is_stalled or self.seat.view.is_paused else ev.ResumedEvent()
        )
        self._narrator.set_time_warning()
        self.calls.keep_time()

    def forget(self) -> None:
        """Take this game out of the history and the past games."""
        self.memory.save_ending(None)
        self._history.forget_since(self._history_before)

    @property
    def can_talk_to_table(self) -> bool:
        view = self.seat.view
        return super().can_talk_to_table and not view.phase.dark and (view.is_alive or not self.is_running)

    @property
    def can_converse(self) -> bool:
        """Whether the player may talk with the table by day, or with the mafia at night."""
        return super().can_talk_to_table and self.seat.view.is_alive and self.is_running

    def menu(self) -> Menu:
        return self._menus.menu()

    def question_before(self, intent: Intent) -> str:
        words, view = self._dialogue.words, self.seat.view
        if intent.action == "start":
            return self._room_context.question_before_start()
        if intent.action == "say" and (claim := self.claim_in(intent.text)):
            return words("say-with-claim", claim=self.describe(claim))
        must_vote = any(each.due and each.action == "vote" for each in self.choices)
        if intent.action == "done" and must_vote and view.seat not in view.ballots:
            return words("give-up-vote")
        choice = next(filter(intent.fulfils, self.choices), None)
        # A poll has just closed a question, so this "yes" may be meant for that.
        is_unsafe = self.late_answers.has_just_closed_question
        is_unsafe |= self.seat.poll_list is not None  # The names are then not called.
        needs_question = choice and (choice.confirm or (is_unsafe and intent.action in POLL_ANSWERS.values()))
        return self.describe(intent) if needs_question else ""

    def move(self, intent: Intent) -> None:
        """Send a move, or ask for what it lacks. One not on offer is sent too, and the server says why."""
        begun = [choice for choice in self.choices if intent.begins(choice)]
        if intent.action == POLL_LIST:
            self._poll_list.take(intent)
        elif intent == Intent("say") and begun:
            view = self.seat.view
            offer_phrases(
                self._dialogue, self.move, is_to_mafia=view.is_alive and view.phase.phase == "night"
            )
        elif begun and not any(map(intent.fulfils, begun)):
            self._menus.ask_for_next_slot(begun[0], intent.slots_in(begun[0]) or {})
        elif not self.calls.take(intent):
            claim = self.claim_in(intent.text) if intent.action == "say" else None
            self._link.act(self.phase_id, self.seat.offers.as_sent(intent), claim.args if claim else ())

    def claim_in(self, text: str) -> Intent | None:
        """The claim in a line of chat, as far as it can be made now and has not been already."""
        view = self.seat.view
        found = meanings(text, view.seat, [player.names.values() for player in view.players]) if text else []
        claims = [
            Intent("claim", each.args[:size]) for each in found if each.action == "claim" for size in (3, 1)
        ]
        claim = next((each for each in claims if any(map(each.fulfils, self.choices))), None)
        return (
            claim if claim and ev.StatedEvent(view.seat, "claim", claim.args) not in view.statements else None
        )

    def answer_query(self, intent: Intent) -> None:
        self._dialogue.answer(self.seat.answer_to(intent.action))

    def say_who_is_there(self) -> None:
        self.answer_query(Intent("alive"))

    def describe(self, intent: Intent) -> str:
        return self._menus.describe(intent)

    def simple_moves(self) -> Iterator[Intent]:
        return self._menus.simple_moves()

    def line(self, intent: Intent) -> str:
        return self._menus.line(intent)

    def close(self) -> None:
        self._narrator.close()
        self.calls.stop()

    def _tell(self, update: wire.Update) -> None:
        if not self.seat.is_in_one_room:
            self._narrator.tell(update)
            return
        was_dark = self.seat.view.phase.dark
        self._one_room.before(update)
        self._narrator.tell(self.calls.hold_back(update))
        self._one_room.after(update, was_dark=was_dark)
        self.calls.keep_time()

    def _ask_about_spoken_claim(self, event: ev.Event) -> None:
        """Words in voice chat are out before they can be asked about."""
        match event:
            case ev.SaidEvent(actor=self.seat.view.seat, medium="caption"):
                if claim := self.claim_in(event.text):
                    self._dialogue.confirm(self.describe(claim), partial(self.move, claim))


# Given the link, the seat, and the other people.
NewGameMode = Callable[[ServerLink, wire.Seated, RoomContext], GameMode]
