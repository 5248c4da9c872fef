"""The menu stack with a voice: it reads menus as they open, asks questions, answers and refuses."""

from collections.abc import Callable
from functools import partial

from voicegame.client.clock import Clock
from voicegame.client.intent import Intent
from voicegame.client.line import PUBLIC, Line, Privacy
from voicegame.client.menu import Item, Menu, MenuBuilder, MenuStack
from voicegame.client.output.announcer import Announcer
from voicegame.words.phrasebook import Phrasebook, Value


class Dialogue(MenuStack):
    def __init__(self, announcer: Announcer, clock: Clock, root: MenuBuilder) -> None:
        super().__init__(root, lambda: Item(self.words("back"), intent=Intent("back")))
        self._announcer = announcer
        self._clock = clock

    @property
    def words(self) -> Phrasebook:
        return self._announcer.words

    def answer(self, text: str, *, may_hold_secret: bool = False) -> None:
        self._announcer.tell(Line(text, may_hold_secret=may_hold_secret))

    def refuse(self, key: str, /, **values: Value) -> None:
        self._announcer.tell(Line(self.words(key, **values), cue="error"))

    def item(self, key: str, pick: Callable[[], object], *, is_drastic: bool = False) -> Item:
        return Item(self.words(key), pick, also=self.words.synonyms(key), is_drastic=is_drastic)

    def action_item(self, action: str) -> Item:
        return Item(self.words.term("action", action), intent=Intent(action))

    def submenu(self, label: str, build: MenuBuilder) -> Item:
        return Item(label, partial(self.enter, build, label))

    def start_at(self, build: MenuBuilder) -> None:
        self.reset(build)
        self.say_title()

    def open(self, build: MenuBuilder, *, fleeting: bool = False, asking: bool = False) -> None:
        self.push(build, fleeting=fleeting, asking=asking)
        self.say_title()

    def enter(self, build: MenuBuilder, label: str = "", *, fleeting: bool = False) -> None:
        """Open a menu whose title does not tell what is in it."""
        self.push(build, fleeting=fleeting)
        words, menu = self.words, self.current()
        if words.spoken and not (words.brief or menu.dictation or menu.numbers):
            choices = words.listing((item.label.partition(":")[0] for item in menu.items), "list-or")
            self._introduce(menu, words("possible", title=menu.title.rstrip(".?؟") + ".", choices=choices))
        elif menu.title == label:  # Hearing only the same words again, they would think nothing had happened.
            self._introduce(menu, words("opened", title=label))
        else:
            self._introduce(menu, menu.title)

    def back(self) -> None:
        self.pop()
        self.say_title()

    def cancel(self, answer: str = "cancelled") -> None:
        self.pop()
        self.answer(self.words(answer))

    def say_title(self) -> None:
        menu = self.current()
        self._introduce(menu, menu.title)

    def move(self, step: int) -> None:
        item = self.move_cursor(step)
        self._announcer.tell(Line(item.label, in_menu=True, privacy=item.privacy))

    def move_to(self, item: Item) -> None:
        self.top.selected = (item.label, item.intent)
        self.move(0)

    def read_label(self, label: str) -> None:
        """Speak a button's label without writing it, since the button is on the screen."""
        privacy = next((item.privacy for item in self.current().items if item.label == label), PUBLIC)
        self._announcer.drop_answers()
        self._announcer.speak(Line(label, privacy=privacy))

    def say_nothing_is_selected(self) -> None:
        menu = self.current()
        self._announcer.tell(Line(self.words("nothing-selected", title=menu.title), privacy=menu.privacy))

    def prepare_items(self) -> None:
        self._announcer.prepare(item.label for item in self.current().items)

    def confirm(
        self,
        question: str,
        on_yes: Callable[[], object],
        *,
        fleeting: bool = True,
        declined: str = "cancelled",
        privacy: Privacy = PUBLIC,
        on_no: Callable[[], object] = lambda: None,
    ) -> None:
        def decline() -> None:
            self.answer(self.words(declined))
            on_no()

        def build() -> Menu:
            answers = [
                Item(self.words("yes"), on_yes, Intent("yes"), closes_menu=True),
                Item(self.words("no"), decline, Intent("no"), closes_menu=True),
            ]
            return Menu(self.words("confirm", question=question), answers, privacy=privacy)

        self.open(build, fleeting=fleeting, asking=True)

    def _introduce(self, menu: Menu, text: str) -> None:
        self.top.read_at = self._clock.now
        self._announcer.tell(Line(text, in_menu=True, privacy=menu.privacy))
        self._announcer.prepare(item.label for item in menu.items)
