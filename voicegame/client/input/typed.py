"""Turns a typed line into an attempt: it is text that the menu asked for, an item's label, or a command."""

from dataclasses import dataclass

from voicegame.client import jumping
from voicegame.client.actions import Trait, has_trait
from voicegame.client.dialogue import Dialogue
from voicegame.client.input.parser import MAX_LINE_LENGTH, understand
from voicegame.client.input.pipeline import Attempt, Pipeline
from voicegame.client.input.snapshots import Snapshots
from voicegame.client.inputs import LineEdited, LineTyped
from voicegame.client.intent import ANSWERS, BARE_VALUE, GO_TO, LABEL, TEXT, Intent, Understood
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu
from voicegame.client.modes.base import TableMode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.root import RootMode
from voicegame.client.output.announcer import Announcer
from voicegame.client.scene import Context
from voicegame.client.settings_store import SettingsStore
from voicegame.words.conversation import is_question_to_the_table
from voicegame.words.cues import has_question_mark
from voicegame.words.folding import fold, plain

SHORTEST_LABEL_PART = 3


@dataclass
class TypedLines:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _root: RootMode
    _snapshots: Snapshots
    _pipeline: Pipeline

    def submit(self, typed: LineTyped) -> None:
        if len(typed.text) > MAX_LINE_LENGTH:
            self.echo(LineEdited("too-long"))
            return
        dialogue = self._dialogue
        understood = self._read(typed.text, dialogue.current())
        if dialogue.top.gives_way and not any(
            has_trait(each.action, Trait.KEEPS_QUESTION) or each.action in ANSWERS
            for each in understood.intents
            if each.action != BARE_VALUE
        ):
            dialogue.pop()
            understood = self._read(typed.text, dialogue.current())
        if understood.intents:
            self._pipeline.submit(Attempt("typed", understood.intents, understood.sure, typed.begun))
        else:
            self._announcer.drop_answers()
            self._root.say_not_understood()

    def echo(self, edited: LineEdited) -> None:
        announcer, words, text = self._announcer, self._dialogue.words, plain(edited.text)
        if edited.edit == "password-character":
            announcer.speak_cue("vote")
            return
        if edited.edit == "begun":
            if item := self._item_jumped_to(edited.text):
                announcer.drop_answers()
                self._dialogue.move_to(item)
            return
        if edited.edit == "character" and self._settings.current.speech != "self":
            return  # A screen reader does this itself.
        announcer.drop_answers()
        match edited.edit:
            case "character":
                announcer.speak(Line(words("spell-space") if edited.text == " " else text))
            case "recalled":
                announcer.tell(Line(text or words("spell-empty"), in_menu=bool(text)))
            case "completed":
                announcer.tell(Line(text or words("no-completion"), in_menu=bool(text)))
            case "cleared":
                announcer.tell_aside(Line(words("line-cleared")))
            case "too-long":
                self._dialogue.refuse("line-too-long", most=MAX_LINE_LENGTH)
            case "password-dropped":
                self._dialogue.refuse("password-dropped")

    def _item_jumped_to(self, text: str) -> Item | None:
        if not jumping.is_possible(self._dialogue, is_at_table=bool(self._root.find(TableMode))):
            return None
        return jumping.item_for(text, self._dialogue.current(), self._dialogue.words)

    def _read(self, line: str, menu: Menu) -> Understood:
        if intent := _meant_for_menu(line, menu):
            return Understood([intent], sure=True)
        if line.strip().isalpha() and (item := self._item_jumped_to(line)):
            return Understood([Intent(LABEL, text=item.label)], sure=True)
        is_for_other_text = menu.on_text and menu.dictation not in ("code", "address")
        if not is_for_other_text and self._root.home.can_go_to(line):
            return Understood([Intent(GO_TO, text=line)], sure=True)
        understood = understand(line, context := self._snapshots.context(menu))
        intents = understood.intents
        if menu.on_text and not (understood.exact and has_trait(intents[0].action, Trait.INTERRUPTS_TEXT)):
            return Understood([Intent(TEXT, text=line)], sure=True)
        if talk := self._as_question(line, understood, context):
            return talk
        # A guess at a command gives way to a label only in a submenu: "man" may be Mansour or Manual.
        is_command = understood.exact or ((understood.close or understood.sure) and not self._dialogue.depth)
        item = None if is_command else _item_containing(line, menu)
        if not (item or intents):  # "Yes?" is no yes.
            same = (each for each in menu.items if fold(each.label) == fold(line))
            is_asked = has_question_mark(line)
            item = next((each for each in same if has_question_mark(each.label) or not is_asked), None)
        if item:
            return Understood([Intent(LABEL, text=item.label)], sure=True)
        return (self._as_talk(line) if understood.is_talk or not intents else None) or understood

    def _as_question(self, line: str, understood: Understood, context: Context) -> Understood | None:
        """A line such as "Omar, what's your role?" is for Omar, though it is like a question to the game."""
        possible = [each for each in understood.intents if context.allows(each)]
        is_command = bool(possible) and (understood.exact or not all(map(context.is_harmless, possible)))
        game = self._root.find(GameMode)
        if is_command or not game or self._dialogue.depth or not game.can_converse:
            return None
        is_question = is_question_to_the_table(line, context.seat, context.spellings)
        return Understood([Intent("say", text=plain(line))]) if is_question else None

    def _as_talk(self, line: str) -> Understood | None:
        """The line as chat, which the player must confirm. A claim in it has a question of its own."""
        table, game, dialogue = self._root.find(TableMode), self._root.find(GameMode), self._dialogue
        is_at_table = dialogue.depth == (1 if dialogue.top.is_guess else 0)
        can_talk = dialogue.current().dictation == "chat" or (
            table and table.can_talk_to_table and is_at_table
        )
        if not (can_talk and any(map(str.isalpha, line))):
            return None
        return Understood([Intent("say", text=plain(line))], sure=bool(game and game.claim_in(line)))


def _meant_for_menu(line: str, menu: Menu) -> Intent | None:
    """What the line means to the open menu, if that comes before whatever else it might mean."""
    typed, (word, _, rest) = fold(line), line.strip().partition(" ")
    if menu.is_password:
        return Intent(TEXT, text=line)
    named = [item for item in menu.items if not item.intent and typed in map(fold, (item.label, *item.also))]
    if named:
        return Intent(LABEL, text=min((item.label for item in named), key=len))
    if menu.on_number and line.strip().isdecimal():
        return Intent(BARE_VALUE, (int(line),))
    taker = next((item for item in menu.items if item.takes and fold(word) in map(fold, item.also)), None)
    return Intent(LABEL, (rest,), taker.label) if taker else None


def _item_containing(line: str, menu: Menu) -> Item | None:
    """The item with no command of its own whose label best holds these words."""
    if len(typed := fold(line)) < SHORTEST_LABEL_PART:
        return None
    found = (item for item in menu.items if not item.intent and f" {typed}" in f" {fold(item.label)}")
    return min(found, key=lambda item: len(item.label), default=None)
