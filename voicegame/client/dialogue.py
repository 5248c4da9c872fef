"""The means of talking with the player that every screen shares: words, answers, menus and questions."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from voicegame.client.announcer import Announcer
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu, MenuBuilder, MenuStack
from voicegame.client.settings.model import Settings
from voicegame.client.settings.store import SettingsStore
from voicegame.client.sound import Sound
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook, Value
from voicegame_audio.speech import Priority


class Dialogue:
    def __init__(self, store: SettingsStore, sound: Sound) -> None:
        self.store = store
        self.sound = sound
        self.announcer = Announcer(store, sound)
        self.menus = MenuStack(lambda: Item(self.words("back"), self.back, Intent("back")))
        self.hints_given: set[str] = set()
        self.has_secrets = False  # A game is running.
        self._must_ask_about_secrets = False
        sound.listener = self

    @property
    def settings(self) -> Settings:
        return self.store.current

    @property
    def words(self) -> Phrasebook:
        return self.settings.words

    @property
    def knows_language(self) -> bool:
        return "language" in self.store.answered or self.has_secrets

    def in_any_language(self, key: str, /, **values: Value) -> str:
        """In the player's language, or in all of them until that is known."""
        if self.knows_language:
            return self.words(key, **values)
        return " ".join(
            dict.fromkeys(replace(self.words, language=each)(key, **values) for each in locales.languages())
        )

    def item(self, key: str, pick: Callable[[], object], *, is_drastic: bool = False) -> Item:
        return Item(self.words(key), pick, also=self.words.synonyms(key), is_drastic=is_drastic)

    def answer(self, text: str) -> None:
        self.announcer.tell(Line(text))

    def refuse(self, key: str, /, **values: Value) -> None:
        self.announcer.tell(Line(self.words(key, **values), cue="error"))

    def warn(self, key: str, /, **values: Value) -> None:
        """Trouble that the player did not just cause."""
        self.announcer.tell(Line(self.in_any_language(key, **values), "narrator", Priority.NEWS, "error"))

    def hint(self, key: str, /, **values: Value) -> str:
        """Its words the first time, and nothing after that."""
        if self.settings.verbosity == "brief" or key in self.hints_given or not self.words.has(key):
            return ""
        self.hints_given.add(key)
        return self.words(key, **values)

    def change(self, **changes: Any) -> None:
        if not self.store.change(**changes) and "settings-unsaved" not in self.hints_given:
            self.hints_given.add("settings-unsaved")
            self.warn("settings-unsaved", file=str(self.store.path))

    def start_at(self, build: MenuBuilder) -> None:
        self.menus.replace_all(build)
        self.say_title()

    def open(self, build: MenuBuilder, *, fleeting: bool = False, asking: bool = False) -> None:
        self.menus.push(build, fleeting=fleeting, asking=asking)
        self.say_title()

    def enter(self, build: MenuBuilder, label: str = "", *, fleeting: bool = False) -> None:
        """Open a menu whose title does not tell what is in it."""
        self.menus.push(build, fleeting=fleeting)
        words, menu = self.words, self.menus.current()
        if words.spoken and not (words.brief or menu.dictation or menu.numbers):
            choices = words.listing((item.label.partition(":")[0] for item in menu.items), "list-or")
            self._introduce(words("possible", title=menu.title.rstrip(".?؟") + ".", choices=choices))
        elif menu.title == label:  # Hearing only the same words again, they would think nothing had happened.
            self._introduce(words("opened", title=label))
        else:
            self.say_title()

    def submenu(self, label: str, build: MenuBuilder) -> Item:
        return Item(label, partial(self.enter, build, label))

    def back(self) -> None:
        self.menus.pop()
        self.say_title()

    def cancel(self, answer: str = "cancelled") -> None:
        self.menus.pop()
        self.answer(self.words(answer))

    def say_title(self) -> None:
        self._introduce(self.menus.current().title)

    def _introduce(self, text: str) -> None:
        if submenu := self.menus.submenu:
            submenu.read_at = time.monotonic()
        self.announcer.tell(Line(text, in_menu=True, cover=self.menus.current().cover))
        self.expect_menu()

    def expect_menu(self) -> None:
        self.announcer.expect(item.label for item in self.menus.current().items)

    def move(self, step: int) -> None:
        item = self.menus.move(step)
        self.announcer.tell(Line(item.label, in_menu=True, cover=item.cover))

    def pick(self) -> None:
        menu = self.menus.current()
        if item := self.menus.selected(menu):
            item.pick()
        else:
            self.announcer.tell(Line(self.words("nothing-selected", title=menu.title), cover=menu.cover))

    def confirm(
        self,
        question: str,
        on_yes: Callable[[], object],
        *,
        fleeting: bool = True,
        declined: str = "cancelled",
        cover: str | None = None,
        on_no: Callable[[], object] = lambda: None,
    ) -> None:
        def agree() -> None:
            self.menus.pop()
            on_yes()

        def decline() -> None:
            self.cancel(declined)
            on_no()

        def build() -> Menu:
            answers = [
                Item(self.words("yes"), agree, Intent("yes")),
                Item(self.words("no"), decline, Intent("no")),
            ]
            return Menu(self.words("confirm", question=question), answers, cover=cover)

        self.open(build, fleeting=fleeting, asking=True)

    def sound_has_moved(self) -> None:
        """Others may be able to hear now, so secrets wait until the player agrees."""
        if self.has_secrets:
            self.announcer.hush()
        if self.settings.uses_screen_reader and self.settings.headphones:
            self.store.override(headphones=False)
        if self.settings.secrets == "aloud" and self.settings.speech != "off":
            self._must_ask_about_secrets = True
            self.store.override(secrets="on-request")
        self.ask_about_secrets()

    def ask_about_secrets(self) -> None:
        """If the sound has moved, and there is a game whose secrets are waiting."""
        if self._must_ask_about_secrets and self.has_secrets and self.settings.secrets == "on-request":
            self._must_ask_about_secrets = False
            self.confirm(self.words("sound-moved"), self._speak_secrets, declined="secrets-held")

    def _speak_secrets(self) -> None:
        self.store.override(secrets="aloud")
        self.answer(self.words("secrets-released"))
