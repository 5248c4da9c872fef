"""The questions of a first start. One that the file or an option has answered is not asked."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.listening import ListeningSetup
from voicegame.client.screens.naming import name_menu
from voicegame.client.screens.voices import Voices
from voicegame.client.settings.model import SILENCING, Speech
from voicegame.protocol.messages import Gender
from voicegame.words import locales
from voicegame.words.given_names import suggest, welcome
from voicegame.words.phrasebook import Phrasebook


class FirstStart:
    def __init__(
        self,
        dialogue: Dialogue,
        voices: Voices,
        listening: ListeningSetup,
        on_finished: Callable[[], None],
        on_tutorial: Callable[[], None],
    ) -> None:
        self._dialogue = dialogue
        self._voices = voices
        self._listening = listening
        self._on_finished = on_finished
        self._on_tutorial = on_tutorial

    def ask_next(self) -> None:
        dialogue, answered = self._dialogue, self._dialogue.store.answered
        if "language" not in answered:
            dialogue.start_at(self._language_menu)
        elif dialogue.settings.names:
            self._on_finished()
        elif "speech" not in answered:
            # The way in use comes first: with a screen reader running, that is the screen reader.
            ways = tuple(dict.fromkeys([dialogue.settings.speech, *get_args(Speech)]))
            dialogue.start_at(partial(self._choice_menu, "speech", ways))
        elif "listen" not in answered:
            dialogue.start_at(partial(self._listening.at_first_start, self.ask_next))
        elif "gender" not in answered:
            dialogue.start_at(partial(self._choice_menu, "gender", get_args(Gender)))
        else:
            dialogue.start_at(partial(name_menu, dialogue, dialogue.settings.language, self._take_name))

    def _answer(self, **changes: str) -> None:
        self._dialogue.change(**changes)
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
        return Menu(self._dialogue.in_any_language("first-language"), items)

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
        dialogue, names = self._dialogue, suggest(name).names
        dialogue.change(
            language=dialogue.settings.language, **{f"name_{key}": each for key, each in names.items()}
        )
        dialogue.answer(welcome(dialogue.words, names))
        language = dialogue.settings.language
        offers = list(locales.language(language).natural_voices)
        if (
            offers
            and dialogue.settings.speech in ("self", "both")
            and f"voice_{language}" not in dialogue.store.answered
        ):
            dialogue.start_at(partial(self._voice_menu, offers[0]))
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

    def _voice_menu(self, name: str) -> Menu:
        def accept() -> None:
            self._voices.fetch(self._dialogue.settings.language, name)
            self._offer_tutorial()

        words = self._dialogue.words
        items = [
            Item(words("voice-keep"), self._offer_tutorial, Intent("no")),
            Item(self._voices.offer(words.language, name), accept, Intent("yes")),
        ]
        return Menu(
            words("first-voice", megabytes=locales.language(words.language).natural_voices[name]), items
        )
