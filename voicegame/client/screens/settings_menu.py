"""The settings menu."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.listening_setup import ListeningSetup
from voicegame.client.screens.naming import name_menu
from voicegame.client.screens.options import SettingOption
from voicegame.client.screens.voices import VoicePicker
from voicegame.client.settings import keymap
from voicegame.client.settings.model import (
    FASTEST_RATE,
    SILENCING,
    SLOWEST_RATE,
    Buffer,
    Colours,
    ScreenReaderChoice,
    Secrets,
    Speech,
    TalkMode,
    Verbosity,
)
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.messages import Gender, Talk
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook

RATE_STEP = 20
PERCENT_STEP = 10


@dataclass
class SettingsMenu:
    _dialogue: Dialogue
    _settings: SettingsStore
    _device: Device
    _voices: VoicePicker
    _listening: ListeningSetup

    def open(self) -> None:
        self._dialogue.enter(self._menu)

    def _menu(self) -> Menu:
        dialogue, option, settings = self._dialogue, self._option, self._settings.current

        def on_desktop(*items: Item) -> tuple[Item, ...]:
            return () if settings.in_browser else items

        ways = [way for way in get_args(Speech) if not (settings.in_browser and way == "both")]
        has_voice_menu = settings.listen != "off" or self._device.knows_voice
        items = [
            self._language_item(),
            option("rate").scale(RATE_STEP, SLOWEST_RATE, FASTEST_RATE),
            option("verbosity").one_of(get_args(Verbosity)),
            option("speech").one_of(ways, drastic=SILENCING),
            *([option("colours").one_of(get_args(Colours))] if settings.in_browser else []),
            *self._listening.settings_items(),
            *(on_desktop(dialogue.action_item("my-voice")) if has_voice_menu else ()),
            option("talk").one_of(get_args(TalkMode)),
            *on_desktop(self._listening.captions_item()),
            option("table_talk").one_of(get_args(Talk)),
            *on_desktop(*map(self._voices.item, locales.languages())),
            option("pitch").scale(PERCENT_STEP, 0, 100),
            option("speech_volume").scale(PERCENT_STEP, PERCENT_STEP, 100),
            option("sounds_volume").scale(PERCENT_STEP, 0, 100),
            option("players_volume").scale(PERCENT_STEP, 0, 100),
            option("ambience_volume").scale(PERCENT_STEP, 0, 100),
            dialogue.submenu(dialogue.words("setting-spoken"), self._spoken_menu),
            option("secrets").one_of(get_args(Secrets)),
            *on_desktop(*self._device_items()),
            *map(self._name, locales.languages()),
            option("gender").one_of(get_args(Gender)),
            *on_desktop(option("shape_arabic").one_of((True, False))),
        ]
        return Menu(dialogue.words("settings-title"), items)

    def _device_items(self) -> list[Item]:
        dialogue = self._dialogue
        device = partial(self._option, describe=lambda name: name or dialogue.words("usual-device"))
        items = [device("output_device").one_of(["", *self._device.speakers])]
        if self._device.microphones or self._settings.current.input_device:
            items.append(device("input_device").one_of(["", *self._device.microphones]))
        return [
            *items,
            self._option("screen_reader").one_of(get_args(ScreenReaderChoice)),
            dialogue.submenu(dialogue.words("setting-keys"), self._keys_menu),
        ]

    def set_speech(self, way: Speech) -> None:
        self._option("speech").set(way)
        self._dialogue.say_title()

    def set_language(self, language: str = "") -> None:
        if language:
            self._language().set(language)
        elif pick := self._language_item().pick:
            pick()

    def change_rate(self, steps: int) -> None:
        self._option("rate").step(steps * RATE_STEP, SLOWEST_RATE, FASTEST_RATE)

    def _option(self, setting: str, describe: Callable[[Any], str] | None = None) -> SettingOption:
        return SettingOption(self._dialogue, self._settings, setting, describe)

    def _language(self) -> SettingOption:
        return self._option("language", lambda language: Phrasebook(language).language_name(language))

    def _language_item(self) -> Item:
        return self._language().one_of(locales.languages(), drastic=locales.languages())

    def _name(self, language: str) -> Item:
        option = self._option(f"name_{language}", lambda name: name or self._dialogue.words("spell-empty"))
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
        state = words("on" if buffer in self._settings.current.spoken else "off")
        return words("setting", name=words(f"history-{buffer}").rstrip("."), value=state)

    def _toggle(self, buffer: str) -> None:
        spoken = set(self._settings.current.spoken) ^ {buffer}
        self._settings.change(spoken=tuple(each for each in get_args(Buffer) if each in spoken))
        self._dialogue.answer(self._spoken_label(buffer))

    def _keys_menu(self) -> Menu:
        dialogue = self._dialogue
        items = [
            dialogue.submenu(self._key_label(action), partial(self._key_menu, action))
            for action in keymap.DEFAULTS
        ]
        return Menu(
            dialogue.words("setting-keys"), [*items, self._option("single_keys").one_of((True, False))]
        )

    def _key_label(self, action: str) -> str:
        words, key = self._dialogue.words, keymap.keys_by_action(self._settings.current.keys).get(action)
        name = words(f"action-{action.replace('_', '-')}")
        return words("setting", name=name, value=keymap.key_name(key, words) if key else words("off"))

    def _key_menu(self, action: str) -> Menu:
        items = [
            Item(keymap.key_name(key, self._dialogue.words), partial(self._assign, action, key))
            for key in keymap.ASSIGNABLE
        ]
        return Menu(self._key_label(action), items)

    def _assign(self, action: str, key: str) -> None:
        dialogue = self._dialogue
        before = {each: self._key_label(each) for each in (action, *keymap.DEFAULTS)}
        self._settings.change(keys=keymap.reassigned(self._settings.current.keys, action, key))
        dialogue.pop()
        changed = [each for each, label in before.items() if each == action or self._key_label(each) != label]
        dialogue.answer(" ".join(f"{self._key_label(each)}." for each in changed))
