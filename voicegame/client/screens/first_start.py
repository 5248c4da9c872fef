"""The questions of a first start. One that the file or an option has answered is not asked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import get_args

from voicegame.client.dialogue import Dialogue
from voicegame.client.inputs import ArrivalPlan
from voicegame.client.intent import Intent
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.listening_setup import ListeningSetup
from voicegame.client.screens.naming import name_menu
from voicegame.client.screens.voices import VoicePicker
from voicegame.client.settings.model import SILENCING, Speech
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.messages import Gender, Join
from voicegame.words import locales
from voicegame.words.given_names import suggest, welcome
from voicegame.words.phrasebook import Phrasebook


@dataclass
class FirstStart:
    _dialogue: Dialogue
    _settings: SettingsStore
    _voices: VoicePicker
    _listening: ListeningSetup
    _on_finished: Callable[[], None]
    _on_tutorial: Callable[[], None]

    def ask_next(self) -> None:
        dialogue, settings, answered = self._dialogue, self._settings.current, self._settings.answered
        if "language" not in answered:
            dialogue.start_at(self._language_menu)
        elif settings.names:
            self._on_finished()
        elif "speech" not in answered and not settings.in_browser:  # A page asks beside the menu.
            # The way in use comes first: with a screen reader running, that is the screen reader.
            ways = tuple(dict.fromkeys([settings.speech, *get_args(Speech)]))
            dialogue.start_at(partial(self._choice_menu, "speech", ways))
        elif "listen" not in answered and not settings.in_browser:
            dialogue.start_at(partial(self._listening.first_start_menu, self.ask_next))
        elif "gender" not in answered:
            dialogue.start_at(partial(self._choice_menu, "gender", get_args(Gender)))
        else:
            dialogue.start_at(partial(name_menu, dialogue, settings.language, self._take_name))

    def ask_name_if_invited(self, plan: ArrivalPlan, then: Callable[[], object]) -> None:
        """Ask a newcomer who came by an invitation for their name, and for nothing else."""
        dialogue, settings = self._dialogue, self._settings.current

        def take(name: str) -> None:
            known = suggest(name)
            gender = {} if "gender" in self._settings.answered else {"gender": known.gender}
            self._settings.change(**gender, **{f"name_{key}": each for key, each in known.names.items()})
            dialogue.reset()
            then()

        if isinstance(plan.request, Join) and not (settings.names or plan.register or plan.password):
            dialogue.start_at(partial(name_menu, dialogue, settings.language, take, "name-ask-invited"))
        else:
            then()

    def _answer(self, **changes: str) -> None:
        self._settings.change(**changes)
        self.ask_next()

    def _language_menu(self) -> Menu:
        books = [Phrasebook(language) for language in locales.languages()]
        items = [
            Item(
                book.language_name(book.language),
                partial(self._answer, language=book.language),
                Intent("language", (book.language,)),
            )
            for book in books
        ]
        return Menu(self._settings.in_any_language("first-language"), items)

    def _choice_menu(self, setting: str, values: tuple[str, ...]) -> Menu:
        dialogue = self._dialogue
        items = [
            dialogue.item(
                f"{setting}-{value}", partial(self._answer, **{setting: value}), is_drastic=value in SILENCING
            )
            for value in values
        ]
        return Menu(dialogue.words(f"first-{setting}"), items)

    def _take_name(self, name: str) -> None:
        store, names = self._settings, suggest(name).names
        language = store.current.language
        store.change(language=language, **{f"name_{key}": each for key, each in names.items()})
        self._dialogue.answer(welcome(self._dialogue.words, names))
        offer = next(iter(locales.language(language).natural_voices), "")
        has_narrator = store.current.speech in ("self", "both") and not store.current.in_browser
        if offer and has_narrator and f"voice_{language}" not in store.answered:
            self._dialogue.start_at(partial(self._voice_menu, language, offer))
        else:
            self._offer_tutorial()

    def _offer_tutorial(self) -> None:
        def build() -> Menu:
            words = self._dialogue.words
            items = [
                Item(words("action-tutorial"), self._on_tutorial, Intent("yes")),
                Item(words("tutorial-later"), self._on_finished, Intent("no")),
            ]
            return Menu(words("first-tutorial"), items)

        self._dialogue.start_at(build)

    def _voice_menu(self, language: str, name: str) -> Menu:
        def accept() -> None:
            self._voices.fetch(language, name)
            self._offer_tutorial()

        words = self._dialogue.words
        items = [
            Item(words("voice-keep"), self._offer_tutorial, Intent("no")),
            Item(self._voices.offer(language, name), accept, Intent("yes")),
        ]
        return Menu(words("first-voice", megabytes=locales.language(language).natural_voices[name]), items)
