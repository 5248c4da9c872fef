"""The questions that the pipeline asks before it does something."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.client.actions import Place, Trait, has_trait, row_of
from voicegame.client.clock import Clock
from voicegame.client.dialogue import Dialogue
from voicegame.client.input.retries import Retries
from voicegame.client.intent import ANSWERS, BARE_VALUE, TEXT, Intent
from voicegame.client.line import PUBLIC, Line, Privacy
from voicegame.client.menu import Item, Menu
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.manual import role_title
from voicegame.client.settings_store import SettingsStore
from voicegame.words.codes import spelled
from voicegame.words.folding import as_sentence
from voicegame.words.phrasebook import Phrasebook

GUESS_SECONDS = 15  # In a game, a question about speech closes after this, so that no stray "yes" answers it.

Do = Callable[[], object]


@dataclass
class Questions:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _clock: Clock
    _root: RootMode
    _retries: Retries
    _doubted: tuple[int, Intent] | None = None  # An answer that has been heard once, and its menu.
    _doubtful_move: int | None = None  # The menu of the latest "did you say".

    def ask_before(self, question: str, intent: Intent, do: Do) -> None:
        """Ask the action's own question, about something that was surely meant."""
        is_lasting = has_trait(intent.action, Trait.TIMELESS)
        self._dialogue.confirm(question, do, fleeting=not is_lasting, privacy=self._privacy(intent))

    def confirm(self, intent: Intent, item: Item | None, do: Do, *, lapses: bool = False) -> None:
        self._ask(self._describe(intent, item), intent, do)
        self._mark_as_guess(lapses=lapses)

    def check_hearing(self, intent: Intent, item: Item | None, do: Do, on_confirmed: Do) -> bool:
        """Returns whether it asked. An answer must be heard twice: to "did you say no?", neither is clear."""
        description, doubt = self._describe(intent, item), (self._dialogue.top.number, intent)
        is_answer = intent.action in (*ANSWERS, "back")
        if self._dialogue.top.is_guess and not (is_answer or intent.args):
            # A doubtful bare word is more likely a misheard yes or no, and must not displace the question.
            self._retries.ask_again(is_invited=True)
        elif not is_answer and self._settings.knows_language:
            question = self._dialogue.words("did-you-say", command=description)
            self._ask(question, intent, lambda: (on_confirmed(), do()), self._retries.deny_guess)
            self._mark_as_guess(lapses=True)
            self._doubtful_move = self._dialogue.top.number
        elif self._doubted == doubt and self._doubtful_move == doubt[0] and intent.action == "yes":
            self._retries.ask_again(is_invited=True)  # A doubtful yes never settles a doubtful move.
        elif self._doubted == doubt:
            return False
        else:
            self._doubted = doubt
            self._announcer.tell_aside(
                Line(self._settings.in_any_language("heard-perhaps", answer=description))
            )
        return True

    def read_back(self, intent: Intent, do: Do) -> bool:
        """Returns whether it asked. Dictation is read back, but for a note, which harms nobody."""
        words, text, dictation = self._dialogue.words, intent.text, self._dialogue.current().dictation
        game = self._root.find(GameMode)
        if game and intent.action == "say" and game.claim_in(text):  # One question does for both.
            self._announcer.tell(Line(words("heard-chat-first", text=as_sentence(text))))
            return False
        if intent.action != TEXT:
            # After a no, the next words would still be taken for a message, so the player must know.
            on_no = self._dialogue.say_title if dictation == "chat" else lambda: None
            self._ask(words("heard-chat", text=as_sentence(text)), intent, do, on_no)
        elif dictation == "letters":  # The speller reads it back.
            return False
        elif dictation in ("code", "address"):
            self._ask(words("heard-code", code=spelled(words, text)), intent, do)
        elif dictation == "note":
            return False
        else:
            self._ask(words("heard-name", name=text), intent, do)
        return True

    def offer_as_talk(self, intent: Intent, do: Do) -> None:
        is_dark = (game := self._root.find(GameMode)) and game.seat.view.phase.dark
        self._ask(self._dialogue.words("offer-talk-mafia" if is_dark else "offer-talk"), intent, do)
        self._mark_as_guess(lapses=False)
        self._dialogue.top.gives_way = True

    def ask_which(self, intents: Sequence[Intent], *, lapses: bool) -> None:
        dialogue, words = self._dialogue, self._dialogue.words
        if dialogue.top.asking:
            dialogue.pop()
        items = [Item(self._describe(each, None), intent=each, closes_menu=True) for each in intents]
        title = words("which", choices=words.listing((item.label for item in items), "list-or"))
        privacy = self._privacy(*intents)
        dialogue.open(lambda: Menu(title, items, privacy=privacy), fleeting=True, asking=True)
        self._mark_as_guess(lapses=lapses)

    def _ask(self, question: str, intent: Intent, do: Do, on_no: Do = lambda: None) -> None:
        dialogue, row = self._dialogue, row_of(intent.action)
        if dialogue.top.asking and (dialogue.top.is_guess or row.affects_others):
            dialogue.pop()
        is_lasting = (Trait.TIMELESS | Trait.HARD_TO_UNDO) in row.traits
        dialogue.confirm(question, do, fleeting=not is_lasting, privacy=self._privacy(intent), on_no=on_no)

    def _mark_as_guess(self, *, lapses: bool) -> None:
        self._dialogue.top.is_guess = True
        if lapses and self._root.find(GameMode):
            self._clock.after(GUESS_SECONDS, partial(self._dialogue.close, self._dialogue.top))

    def _privacy(self, *intents: Intent) -> Privacy:
        """What any player could have asked for tells nothing. A move or a menu item may."""
        game = self._root.find(GameMode)
        if game and any(has_trait(each.action, Trait.IF_OFFERED) for each in intents):
            return game.seat.privacy_of(*(each.action for each in intents))
        return PUBLIC

    def _describe(self, intent: Intent, item: Item | None) -> str:
        words, room, game = self._dialogue.words, self._root.find(RoomMode), self._root.find(GameMode)
        match intent:
            case Intent(args=()) if item:
                return item.label.rstrip(".?؟")
            case Intent(action=action) if action in ANSWERS:
                return words(f"spoken-{action}")
            case Intent(action=action, args=(value,)) if action == BARE_VALUE:
                return str(value)
            case Intent(action="language", args=(language,)):
                return Phrasebook(str(language)).language_name(str(language))
            case Intent(action="explain", args=(role,)):
                return words("action-explain", role=role_title(words, role))
        if room and Place.PEOPLE in row_of(intent.action).place and 0 < intent.seat <= len(room.players):
            return words(f"do-{intent.action}", target=room.players[intent.seat - 1].name(words.language))
        if game:
            return game.describe(intent)
        listed = (each.label for each in self._dialogue.current().items if each.intent == intent)
        return next(listed, words.term("action", intent.action))
