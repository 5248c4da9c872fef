"""The settings menu."""

from functools import partial
from typing import get_args

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.help import key_name
from voicegame.client.screens.listening import ListeningSetup
from voicegame.client.screens.naming import name_menu
from voicegame.client.screens.options import Option
from voicegame.client.screens.voices import Voices
from voicegame.client.settings import keymap
from voicegame.client.settings.model import FASTEST_RATE, SILENCING, SLOWEST_RATE, Buffer, Speech, TalkMode
from voicegame.protocol.messages import Talk
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook

RATE_STEP = 20
PERCENT_STEP = 10


class Preferences:
    def __init__(self, dialogue: Dialogue, voices: Voices, listening: ListeningSetup) -> None:
        self._dialogue = dialogue
        self._voices = voices
        self._listening = listening

    def menu(self) -> Menu:
        dialogue, option = self._dialogue, partial(Option, self._dialogue)
        devices = option("output_device", lambda name: name or dialogue.words("usual-device"))
        items = [
            self._language_item(),
            option("rate").scale(RATE_STEP, SLOWEST_RATE, FASTEST_RATE),
            option("verbosity").one_of(("brief", "normal", "learning")),
            option("speech").one_of(get_args(Speech), drastic=SILENCING),
            *self._listening.items(),
            option("talk").one_of(get_args(TalkMode)),
            self._listening.captions_item(),
            option("table_talk").one_of(get_args(Talk)),
            *map(self._voices.item, locales.languages()),
            option("pitch").scale(PERCENT_STEP, 0, 100),
            option("speech_volume").scale(PERCENT_STEP, PERCENT_STEP, 100),
            option("sounds_volume").scale(PERCENT_STEP, 0, 100),
            option("players_volume").scale(PERCENT_STEP, 0, 100),
            dialogue.submenu(dialogue.words("setting-spoken"), self._spoken_menu),
            option("secrets").one_of(("aloud", "on-request")),
            devices.one_of(["", *dialogue.sound.device_names]),
            option("screen_reader").one_of(("auto", "terminal", "speech-dispatcher")),
            dialogue.submenu(dialogue.words("setting-keys"), self._keys_menu),
            *map(self._name, locales.languages()),
            option("gender").one_of(("male", "female")),
            option("shape_arabic").one_of((True, False)),
        ]
        return Menu(dialogue.words("settings-title"), items)

    def set_language(self, language: str | None = None) -> None:
        if language:
            self._language().set(language)
        else:
            self._language_item().pick()

    def change_rate(self, steps: int) -> None:
        Option(self._dialogue, "rate").step(steps * RATE_STEP, SLOWEST_RATE, FASTEST_RATE)

    def _language(self) -> Option:
        return Option(
            self._dialogue, "language", lambda language: Phrasebook(language).language_name(language)
        )

    def _language_item(self) -> Item:
        return self._language().one_of(locales.languages(), drastic=locales.languages())

    def _name(self, language: str) -> Item:
        option = Option(
            self._dialogue, f"name_{language}", lambda name: name or self._dialogue.words("spell-empty")
        )
        return self._dialogue.submenu(
            option.label(), partial(name_menu, self._dialogue, language, option.choose)
        )

    def _spoken_menu(self) -> Menu:
        items = [
            Item(self._spoken_label(buffer), partial(self._toggle, buffer)) for buffer in get_args(Buffer)
        ]
        return Menu(self._dialogue.words("setting-spoken"), items)

    def _spoken_label(self, buffer: str) -> str:
        words = self._dialogue.words
        state = words("on" if buffer in self._dialogue.settings.spoken else "off")
        return words("setting", name=words(f"history-{buffer}").rstrip("."), value=state)

    def _toggle(self, buffer: str) -> None:
        spoken = set(self._dialogue.settings.spoken) ^ {buffer}
        self._dialogue.change(spoken=tuple(each for each in get_args(Buffer) if each in spoken))
        self._dialogue.answer(self._spoken_label(buffer))

    def _keys_menu(self) -> Menu:
        dialogue = self._dialogue
        items = [
            dialogue.submenu(self._key_label(action), partial(self._key_menu, action))
            for action in keymap.DEFAULTS
        ]
        return Menu(
            dialogue.words("setting-keys"), [*items, Option(dialogue, "single_keys").one_of((True, False))]
        )

    def _key_label(self, action: str) -> str:
        words, key = self._dialogue.words, keymap.keys_by_action(self._dialogue.settings.keys).get(action)
        name = words(f"action-{action.replace('_', '-')}")
        return words("setting", name=name, value=key_name(words, key) if key else words("off"))

    def _key_menu(self, action: str) -> Menu:
        items = [
            Item(key_name(self._dialogue.words, key), partial(self._assign, action, key))
            for key in keymap.ASSIGNABLE
        ]
        return Menu(self._key_label(action), items)

    def _assign(self, action: str, key: str) -> None:
        dialogue = self._dialogue
        before = {each: self._key_label(each) for each in (action, *keymap.DEFAULTS)}
        dialogue.change(keys=keymap.reassigned(dialogue.settings.keys, action, key))
        dialogue.menus.pop()
        changed = [each for each, label in before.items() if each == action or self._key_label(each) != label]
        dialogue.answer(" ".join(f"{self._key_label(each)}." for each in changed))
