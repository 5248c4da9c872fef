"""What a terminal calls: a key was pressed, a line was typed, Tab wants a completion."""

from dataclasses import replace
from functools import partial

from voicegame.client.app import App
from voicegame.client.game.offers import POLL_ANSWERS
from voicegame.client.intent import ANY_TIME, IN_A_ROOM, NEVER_TEXT, RECALLING, TIMELESS, Intent
from voicegame.client.menu import Item, Menu
from voicegame.client.narration.queries import QUERIES
from voicegame.client.screens.help import role_title
from voicegame.client.understanding import BARE_VALUE, Context, Understood, understand
from voicegame.words.folding import fold, unvowelled
from voicegame.words.phrasebook import Phrasebook

MAX_LINE_LENGTH = 1000
SHORTEST_LABEL_PART = 3


class Controls:
    def __init__(self, app: App) -> None:
        self.app = app
        self.dialogue = app.dialogue

    def press(self, action: str) -> None:
        self.dialogue.announcer.drop_answers()
        self.app.perform(Intent(action))

    def moment(self) -> str:
        """Changes whenever the phase does."""
        app = self.app
        return app.session.phase_id if app.session else app.room.state.phase_id if app.room else ""

    def submit(self, line: str, *, begun_at: str | None = None) -> None:
        """`begun_at` is the moment at which the player started to type it."""
        dialogue = self.dialogue
        dialogue.announcer.drop_answers()
        if len(line) > MAX_LINE_LENGTH:
            dialogue.refuse("line-too-long", most=MAX_LINE_LENGTH)
            return
        menu = dialogue.menus.current()
        if _menu_takes(menu, line):
            return
        understood = understand(line, self.context(menu))
        intents = understood.intents
        # A guess at a command gives way to a label only in a submenu: "man" may be Mansour or Manual.
        is_command = understood.exact or (understood.sure and not dialogue.menus.depth)
        if menu.on_text and not (intents and intents[0].action in NEVER_TEXT and understood.exact):
            menu.on_text(line)
        elif (not is_command and (item := _labelled(menu, line, whole=False))) or (
            not intents
            and (item := next((each for each in menu.items if fold(each.label) == fold(line)), None))
        ):
            item.pick()
        elif not intents:
            self._not_understood()
        elif begun_at not in (None, self.moment()) and intents[0].action not in TIMELESS:
            dialogue.refuse("typed-late")  # A whisper to the mafia must not reach the table at dawn.
        elif len(intents) > 1 or not understood.sure:
            self.ask_which(understood)
        else:
            self.carry_out(intents[0], menu)

    def completions(self, text: str) -> list[tuple[str, str]]:
        """Each way to finish the line, with the part of it to read aloud."""
        typed = fold(text) + " " * text.endswith(" ")
        found = [(command, command) for command in self._commands() if fold(command).startswith(typed)]
        start, space, stub = text.rpartition(" ")
        found += [(start + space + unvowelled(name), name) for name in self._names(fold(stub))]
        return list(dict.fromkeys(each for each in found if fold(each[0]) != typed or len(found) == 1))

    def _commands(self) -> list[str]:
        menu, actions = self.dialogue.menus.current(), self._possible_actions()
        words = self.context(menu).grammar
        labels = [unvowelled(item.label) for item in menu.items if not item.intent]
        return [words.line(action) for action in actions if words.knows(action)] + labels

    def _possible_actions(self) -> list[str]:
        context = self.context(self.dialogue.menus.current())
        return [*(choice.action for choice in context.choices), *context.free_actions]

    def _names(self, start: str) -> list[str]:
        """The living players whose names start so, in either script. The player's own comes last."""
        if not (session := self.app.session):
            return []
        view = session.view
        seats = sorted(view.living, key=lambda seat: seat == view.seat)
        if not start:
            return [session.wording().name(seat) for seat in seats]
        return [
            name
            for seat in seats
            for name in view.players[seat - 1].names.values()
            if fold(name).startswith(start)
        ]

    def context(self, menu: Menu) -> Context:
        session, menus = self.app.session, self.dialogue.menus
        focus = [item.intent for item in menu.items if item.intent] if menus.depth or not session else []
        context = Context(
            self.dialogue.settings.language,
            focus=focus,
            is_question=menus.is_asking,
            numbers=tuple(menu.numbers),
            rules=session.rules if session else self.app.game().rules,
        )
        if room := self.app.room:
            context = replace(
                context,
                players=room.players,
                choices=room.state.choices,
                free_actions=(*ANY_TIME, *IN_A_ROOM),
            )
        if session:
            view = session.view
            answers = POLL_ANSWERS.values() if view.phase.poll and view.is_alive else ()
            return replace(
                context,
                players=view.players,
                seat=max(view.seat, 0),
                choices=session.choices,
                free_actions=(*context.free_actions, *answers),  # If one is not allowed, the server says why.
            )
        return context

    def _not_understood(self) -> None:
        if self.app.session:
            self.dialogue.refuse("not-understood-in-game")
        else:
            self.dialogue.refuse("not-understood")
            self.app.perform(Intent("help"))

    def carry_out(self, intent: Intent, menu: Menu) -> None:
        menus = self.dialogue.menus
        if item := next((item for item in menu.items if item.intent == intent), None):
            item.pick()
        elif intent.action == BARE_VALUE:
            self._pick_by_number(int(intent.args[0]), menu)
        elif menus.is_asking and intent.action == "no":
            self.dialogue.cancel()
        else:
            if menus.is_asking and intent.action not in (*NEVER_TEXT, *QUERIES):
                menus.pop()  # Another command is an answer too: the question must not wait for a stray "yes".
            self.app.perform(intent)

    def _pick_by_number(self, number: int, menu: Menu) -> None:
        """Never in a game's own menus, where a number is a seat."""
        menus, numbers = self.dialogue.menus, menu.numbers or range(1, len(menu.items) + 1)
        if menus.is_asking:
            self.dialogue.refuse("answer-first")
        elif menu.on_number:
            menu.on_number(number)
        elif self.app.session and not menus.depth:
            self.dialogue.refuse("refused-not-now")
        elif number in numbers:
            menu.items[numbers.index(number)].pick()
        else:
            self._not_understood()

    def ask_which(self, understood: Understood) -> None:
        dialogue, intents = self.dialogue, understood.intents
        if intents[0].action not in self._possible_actions():
            dialogue.refuse("refused-not-now")
            return
        if dialogue.menus.is_asking:
            dialogue.menus.pop()
        moves = self.app.moves
        cover = moves.cover("cover-question", *(intent.action for intent in intents)) if moves else None
        if len(intents) == 1:
            dialogue.confirm(self.describe(intents[0]), partial(self.app.perform, intents[0]), cover=cover)
            return

        def choose(intent: Intent) -> None:
            dialogue.menus.pop()
            self.app.perform(intent)

        items = [Item(self.describe(intent), partial(choose, intent), intent) for intent in intents]
        title = dialogue.words(
            "which", choices=dialogue.words.listing((item.label for item in items), "list-or")
        )
        dialogue.open(lambda: Menu(title, items, cover=cover), fleeting=True, asking=True)

    def describe(self, intent: Intent) -> str:
        words, moves = self.dialogue.words, self.app.moves
        if intent.action == "language" and intent.args:
            return Phrasebook(str(intent.args[0])).language_name(str(intent.args[0]))
        if intent.action == "explain":
            return words("action-explain", role=role_title(self.dialogue, intent.args[0]))
        if self.app.seat.memory and intent.action in RECALLING:
            return self.app.seat.memory.describe(intent)
        if self.app.room and (described := self.app.room.describe(intent)):
            return described
        item = next((item for item in self.dialogue.menus.current().items if item.intent == intent), None)
        return (
            moves.describe(intent) if moves else item.label if item else words.term("action", intent.action)
        )


def _menu_takes(menu: Menu, line: str) -> bool:
    """Whether the line was meant for the open menu, whatever else it might mean."""
    word, _, rest = line.strip().partition(" ")
    if menu.is_secret and menu.on_text:
        menu.on_text(line)
    elif item := _labelled(menu, line, whole=True):
        item.pick()
    elif menu.on_number and line.strip().isdecimal():
        menu.on_number(int(line))
    else:
        takers = (each.takes for each in menu.items if each.takes and fold(word) in map(fold, each.also))
        if not (take := next(takers, None)):
            return False
        take(rest)
    return True


def _labelled(menu: Menu, line: str, *, whole: bool) -> Item | None:
    """The item that has no command of its own, and whose label best is or holds these words."""
    typed = fold(line)
    labels = [(fold(item.label), item) for item in menu.items if not item.intent]
    if whole:
        found = [item for label, item in labels if label == typed or typed in map(fold, item.also)]
    else:
        found = [
            item for label, item in labels if len(typed) >= SHORTEST_LABEL_PART and f" {typed}" in f" {label}"
        ]
    return min(found, key=lambda item: len(item.label), default=None)
