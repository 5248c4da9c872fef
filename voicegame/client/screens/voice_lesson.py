"""Teaching the game the player's own voice: the lesson, one word again, or a sound for any command."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from voicegame.client.clock import Clock
from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.inputs import UtteranceHeard
from voicegame.client.jobs import Failure, ForgetVoice, LearnUtterance
from voicegame.client.line import Line, Priority
from voicegame.client.listening_state import ListeningState
from voicegame.client.menu import Item, Menu
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.options import SettingOption
from voicegame.client.settings_store import SettingsStore
from voicegame.words import codes
from voicegame.words.folding import fold, plain, unvowelled
from voicegame.words.grammar import grammar

DIGITS = "1234567890"
SILENT_SECONDS = 40  # Silence is the one way out that needs neither a key nor to be understood.
LONGEST_PHRASE = 60
COMMANDS_OFFERED = ("skip", "done", "retract", "more-time", "votes", "alive", "role", "time", "help", "hush")


class _Step(NamedTuple):
    phrase: str  # As it would be typed.
    prompt: str
    is_first_take: bool


@dataclass
class VoiceLesson:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _device: Device
    _outbox: Outbox
    _clock: Clock
    _listening: ListeningState
    _steps: Sequence[_Step] = ()
    _then: Callable[[], object] = lambda: None
    _has_offered: bool = False  # In this run.
    _offer_menu: int | None = None

    @property
    def is_offering(self) -> bool:
        return self._dialogue.top.number == self._offer_menu

    @property
    def needs_no_key(self) -> bool:
        """Without headphones, a screen reader's own word would be taken for the player's."""
        settings = self._settings.current
        is_open = self._dialogue.top.build == self._prompt
        return is_open and (settings.headphones or not settings.uses_screen_reader)

    def introduce(self, *, may_ask: bool) -> None:
        """Offer the lesson, the first time that listening ever begins."""
        if self._settings.current.offers_lesson and self.offer(may_ask=may_ask):
            self._settings.change(offers_lesson=False)
            self._has_offered = False  # Repeated misses may yet show that it is needed.

    def offer(self, *, may_ask: bool) -> bool:
        """Offer the lesson once in a run, to a player who has taught nothing. Returns whether it did."""
        is_possible = self._settings.knows_language and not self._settings.current.in_browser
        if self._has_offered or self._device.knows_voice or not is_possible:
            return False
        self._has_offered, dialogue = True, self._dialogue
        if may_ask:
            dialogue.confirm(
                dialogue.words("lesson-offer"), self.begin, fleeting=False, on_no=dialogue.say_title
            )
            dialogue.top.is_guess, self._offer_menu = True, dialogue.top.number
        else:
            self._announcer.tell(Line(dialogue.words("lesson-hint"), "", Priority.TALK))
        return True

    def begin(self) -> None:
        if self.is_offering:
            self._dialogue.pop()
        self._teach(self._lesson_words(), "lesson-begin", self._ask_to_keep_learning)

    def hear(self, heard: UtteranceHeard) -> None:
        """Whatever it sounded like, it is the word that was asked for."""
        if heard.is_overlapped:
            self._prompt_next(self._dialogue.words("lesson-too-soon"))
            return
        step, language = self._steps[0], self._settings.current.language
        job = LearnUtterance(heard.utterance, language, step.phrase, replaces=step.is_first_take)
        self._outbox.start(job, partial(self._take_result, self._dialogue.top.number))

    def learn_confirmed(self, utterance: int, phrase: str) -> None:
        if phrase and self._settings.current.keeps_learning and self._device.knows_voice:
            self._outbox.start(
                LearnUtterance(utterance, self._settings.current.language, phrase), lambda _: None
            )

    def question_before_forgetting(self) -> str:
        return self._dialogue.words("action-forget-voice")

    def forget(self) -> None:
        def finish(failure: Failure | None) -> None:
            if failure:
                self._dialogue.refuse("refused-voice-unsaved", **failure.details)
                return
            self._device.knows_voice, self._has_offered = False, True
            self._settings.change(keeps_learning=False)
            self._dialogue.answer(self._dialogue.words("voice-forgotten"))

        self._outbox.start(ForgetVoice(), finish)

    def open(self) -> None:
        self._dialogue.enter(self._menu, self._dialogue.words("action-my-voice"))

    def _menu(self) -> Menu:
        dialogue, words = self._dialogue, self._dialogue.words
        items = [
            dialogue.action_item("teach-voice"),
            dialogue.submenu(words("lesson-redo"), self._redo_menu),
            dialogue.submenu(words("lesson-command"), self._command_menu),
            *(
                SettingOption(dialogue, self._settings, each).one_of((True, False))
                for each in ("keeps_learning", "offers_lesson")
            ),
            dialogue.action_item("forget-voice"),
        ]
        return Menu(words("action-my-voice"), items)

    def _redo_menu(self) -> Menu:
        """Its labels are not the bare words, which would be taken for the commands that they are."""
        words, taught = self._dialogue.words, self._lesson_words()
        items = [
            Item(words("lesson-word", word=taught[each]), partial(self._teach_one, each, taught[each]))
            for each in taught
        ]
        return Menu(words("lesson-redo"), items)

    def _command_menu(self) -> Menu:
        words, commands = self._dialogue.words, grammar(self._settings.current.language)

        def take(text: str) -> None:
            if fold(phrase := plain(text)) and len(phrase) <= LONGEST_PHRASE:
                self._teach_one(phrase, phrase)
            else:
                self._dialogue.refuse("refused-voice-phrase", most=LONGEST_PHRASE)

        labels = {commands.line(action): words.term("action", action) for action in COMMANDS_OFFERED}
        items = [
            Item(words("lesson-word", word=label), partial(self._teach_one, each, label))
            for each, label in labels.items()
        ]
        return Menu(words("lesson-command-ask"), items, take, dictation="note")

    def _lesson_words(self) -> dict[str, str]:
        """The words to teach: each as it is typed, and as it is read out."""
        words = self._dialogue.words
        digits = {digit: codes.spelled(words, digit) for digit in DIGITS}
        return digits | {unvowelled(word): word for word in words("lesson-words").split(" / ")}

    def _teach_one(self, phrase: str, prompt: str) -> None:
        self._dialogue.pop()
        self._teach({phrase: prompt}, "lesson-begin-one", self._dialogue.say_title)

    def _teach(self, prompts: dict[str, str], opening: str, then: Callable[[], object]) -> None:
        if not self._listening.can_listen():
            return
        self._listening.is_asleep = False
        self._steps = [_Step(*each, is_first) for is_first in (True, False) for each in prompts.items()]
        self._then = then
        self._prompt_next(self._dialogue.words(opening))

    def _prompt(self) -> Menu:
        dialogue = self._dialogue
        items = [dialogue.item("lesson-skip", self._advance), dialogue.item("lesson-stop", self._stop)]
        return Menu(f"{self._steps[0].prompt}.", items, dictation="lesson")

    def _prompt_next(self, remark: str = "") -> None:
        dialogue = self._dialogue
        if dialogue.top.build == self._prompt:
            dialogue.pop()  # A new menu for each word, so that a late utterance is not taken for the next.
        if remark:
            dialogue.answer(remark)
        dialogue.open(self._prompt)
        number = dialogue.top.number
        self._clock.after(SILENT_SECONDS, partial(self._stop_if_still_at, number))

    def _stop_if_still_at(self, menu: int) -> None:
        if self._dialogue.top.number == menu:
            self._stop()

    def _take_result(self, menu: int, failure: Failure | None) -> None:
        self._device.knows_voice |= not failure
        if self._dialogue.top.number != menu:
            return
        if not failure:
            self._advance()
        elif failure.reason == "voice-no-take":
            self._prompt_next(self._dialogue.words("lesson-again"))
        else:
            self._dialogue.refuse(f"refused-{failure.reason}", **failure.details)
            self._stop()

    def _advance(self) -> None:
        dialogue, (done, *left) = self._dialogue, self._steps
        if left:
            self._steps = left
            is_halfway = done.is_first_take and not left[0].is_first_take
            self._prompt_next(dialogue.words("lesson-halfway") if is_halfway else "")
        else:
            dialogue.cancel("lesson-done")
            self._then()

    def _stop(self) -> None:
        self._dialogue.cancel("lesson-stopped")
        self._dialogue.say_title()

    def _ask_to_keep_learning(self) -> None:
        dialogue = self._dialogue

        def agree() -> None:
            SettingOption(dialogue, self._settings, "keeps_learning").set(True)
            dialogue.say_title()

        if self._settings.current.keeps_learning:
            dialogue.say_title()
        else:
            question = dialogue.words("lesson-keep-learning")
            dialogue.confirm(
                question, agree, fleeting=False, declined="lesson-no-more", on_no=dialogue.say_title
            )
