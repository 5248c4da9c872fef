"""The bottom of the stack, which is always there. It has the parts behind the actions that work anywhere."""

from collections.abc import Callable
from dataclasses import dataclass

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.listening_state import ListeningState
from voicegame.client.modes.base import Mode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.home import HomeMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.online.microphone_switch import MicrophoneSwitch
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.history_keys import HistoryKeys
from voicegame.client.screens.manual import Manual
from voicegame.client.screens.past_games import PastGames
from voicegame.client.screens.settings_menu import SettingsMenu
from voicegame.client.screens.voice_lesson import VoiceLesson
from voicegame.client.settings_store import SettingsStore
from voicegame.words.folding import as_sentence

MOST_CHOICES_READ = 12


@dataclass(eq=False)
class RootMode(Mode):
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    listening: ListeningState
    settings_menu: SettingsMenu
    history: HistoryKeys
    manual: Manual
    past_games: PastGames
    lesson: VoiceLesson
    home: HomeMode

    def __post_init__(self) -> None:
        self.enter(self.home)

    def move_cursor(self, step: int) -> None:
        self._dialogue.move(step)

    def pick_nothing(self) -> None:
        self._dialogue.say_nothing_is_selected()

    def back(self) -> None:
        self._dialogue.back()

    def hush(self) -> None:
        self._announcer.hush()

    def repeat(self) -> None:
        self._announcer.repeat()

    def refuse(self, key: str) -> None:
        self._dialogue.refuse(key)

    def decline(self) -> None:
        if self._dialogue.top.asking:
            self._dialogue.cancel()
        else:
            self.refuse("nothing-to-confirm")

    def say_cancelled(self) -> None:
        self._dialogue.answer(self._dialogue.words("cancelled"))

    def take_text(self, text: str) -> None:
        if on_text := self._dialogue.current().on_text:
            on_text(text)
        else:
            self.refuse("heard-unclear")

    def take_number(self, number: int) -> None:
        """Deal with a number that picks none of the open menu's items."""
        if self._dialogue.top.asking:
            self.refuse("answer-first")
        elif on_number := self._dialogue.current().on_number:
            on_number(number)
        elif self.find(GameMode) and not self._dialogue.depth:
            self.refuse("refused-not-now")
        else:
            self.say_not_understood()

    def say_not_understood(self) -> None:
        if self.find(GameMode):
            self.refuse("not-understood-in-game")
        else:
            self.refuse("not-understood")
            self.say_what_is_possible()

    @property
    def microphone(self) -> MicrophoneSwitch | None:
        room = self.find(RoomMode)
        return room.voice_chat.microphone if room else None

    def teach_voice(self) -> None:
        if self.is_at_table:
            self.refuse("lesson-not-now")
        else:
            self.lesson.begin()

    @property
    def is_at_table(self) -> bool:
        """Whether the player is in a game or a room, which would not wait for a voice lesson."""
        return self.home.is_playing or bool(self.find(RoomMode))

    def say_whether_muted(self) -> None:
        if self.microphone and self.microphone.floor:
            self.microphone.tell_state()
        else:
            self._dialogue.answer(self._dialogue.words("muted-no-voice-chat"))

    def stop_listening(self) -> None:
        if self.microphone:
            self.microphone.keep_closed()
        self.listening.sleep()

    def say_what_is_possible(self, is_suggested: Callable[[Intent], bool] = lambda _: True) -> None:
        """In a game, one of the moves that `is_suggested` allows is given as an example."""
        words, menu = self._dialogue.words, self._dialogue.current()
        labels, how = [item.label for item in menu.items], words("hint-menu")
        if (game := self.find(GameMode)) and not self._dialogue.depth:
            is_shared = self._settings.current.secrets == "on-request"
            actions = dict.fromkeys(each.action for each in game.choices if not (each.secret and is_shared))
            labels = [game.seat.wording.words.term("action", action) for action in actions]
            moves = (each for each in game.simple_moves() if each.action in actions and is_suggested(each))
            if example := next(moves, None):
                how = words("how-in-game", example=game.line(example))
        if len(labels) > MOST_CHOICES_READ and not words.spoken:
            labels[MOST_CHOICES_READ - 2 : -1] = [words("and-more")]
        choices = words.listing(labels, "list-choices")
        self._dialogue.answer(f"{words('possible', title=as_sentence(menu.title), choices=choices)} {how}")
