"""The menus that turn spoken commands and captions on, and the question about headphones."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.options import SettingOption
from voicegame.client.screens.speech_model import SpeechModels, Then
from voicegame.client.settings.model import Listen
from voicegame.client.settings_store import SettingsStore


@dataclass
class ListeningSetup:
    _dialogue: Dialogue
    _settings: SettingsStore
    _models: SpeechModels
    was_chosen: bool = False  # A way of listening was chosen in a menu, in this run.

    def first_start_menu(self, then: Then) -> Menu:
        def choose(mode: Listen) -> None:
            self.was_chosen = True
            if mode == "off" or self._models.is_ready():
                self._settings.change(listen=mode)
                then()
            else:
                agree = partial(self._models.wait_for, then=then, listen=mode)
                self._dialogue.start_at(partial(self._models.offer, agree, partial(choose, "off")))

        return Menu(self._dialogue.words("first-listen"), self._ways_to_listen(choose))

    def settings_items(self) -> list[Item]:
        dialogue, models = self._dialogue, self._models
        option = partial(SettingOption, dialogue, self._settings)
        listen, model = option("listen"), option("speech_model", models.name)
        in_browser = self._settings.current.in_browser

        def choose_mode(mode: Listen) -> None:
            self.was_chosen = True
            if in_browser and mode != "off" == listen.value:
                self._offer_browser_recogniser(partial(listen.choose, mode))
            elif mode != "off" and not models.is_ready():
                self._offer_model(listen, listen=mode)
            elif listen.value == "hands-free" != mode:
                dialogue.confirm(
                    dialogue.words("leave-hands-free"), partial(listen.choose, mode), fleeting=False
                )
            else:
                listen.choose(mode)

        def choose_model(name: str) -> None:
            if models.is_ready(name):
                model.choose(name)
            else:
                question = dialogue.words("model-question", megabytes=models.megabytes[name])
                dialogue.confirm(question, partial(models.fetch, name), fleeting=False)

        sizes = model.submenu(
            lambda: [Item(models.name(each), partial(choose_model, each)) for each in models.megabytes]
        )
        return [
            listen.submenu(partial(self._ways_to_listen, choose_mode)),
            *([] if in_browser else [sizes]),
            option("headphones").one_of((True, False)),
        ]

    def captions_item(self) -> Item:
        dialogue, option = self._dialogue, SettingOption(self._dialogue, self._settings, "captions")

        def turn_on() -> None:
            if self._models.is_ready():
                option.choose(True)
            else:
                self._offer_model(option, captions=True)

        items = [dialogue.item("on", turn_on), dialogue.item("off", partial(option.choose, False))]
        return option.submenu(lambda: items)

    @property
    def needs_headphones(self) -> bool:
        """A screen reader's speech bypasses the mixer, so its echo cannot be cancelled."""
        settings = self._settings.current
        is_exposed = settings.listen == "hands-free" and settings.uses_screen_reader
        return is_exposed and not settings.headphones and self._settings.knows_language

    @property
    def is_asking_about_headphones(self) -> bool:
        return self._dialogue.is_open(self._headphones_menu)

    def ask_about_headphones(self) -> None:
        if self.needs_headphones:
            self._dialogue.open(self._headphones_menu)

    def _headphones_menu(self) -> Menu:
        dialogue = self._dialogue

        def answer(**changes: Any) -> None:
            self._settings.change(**changes)
            dialogue.back()

        items = [
            dialogue.item("headphones-worn", partial(answer, headphones=True)),
            dialogue.item("speech-self", partial(answer, speech="self")),
            dialogue.item("listen-key", partial(answer, listen="key"), is_drastic=True),
        ]
        return Menu(dialogue.words("headphones-question"), items)

    def _ways_to_listen(self, choose: Callable[[Listen], None]) -> list[Item]:
        return [self._dialogue.item(f"listen-{mode}", partial(choose, mode)) for mode in get_args(Listen)]

    def _offer_browser_recogniser(self, agree: Then) -> None:
        if self._models.is_ready():
            self._dialogue.confirm(self._dialogue.words("recogniser-question"), agree, fleeting=False)
        else:
            self._dialogue.refuse("refused-no-recogniser")

    def _offer_model(self, option: SettingOption, **changes: object) -> None:
        def agree(model: str) -> None:
            option.close()
            self._models.fetch(model, **changes)

        self._dialogue.open(partial(self._models.offer, agree, self._dialogue.cancel), asking=True)
