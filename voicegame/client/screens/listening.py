"""Turning spoken commands on: agreeing to the model, fetching it, and asking about headphones."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.options import Option
from voicegame.client.screens.progress import Progress
from voicegame.client.settings.model import Listen
from voicegame_audio.download import DownloadError
from voicegame_audio.listening import models
from voicegame_audio.speech import Priority

RETRY_SECONDS = 20

Then = Callable[[], object]


class ListeningSetup:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._fetching: asyncio.Task[None] | None = None
        self._after_waiting: Then | None = None

    def at_launch(self, then: Then, *, may_download: bool) -> None:
        settings = self._dialogue.settings
        if settings.listen == "off" or models.is_ready(settings.speech_model):
            then()
        elif may_download or settings.speech_model not in models.DOWNLOAD_MEGABYTES:
            self._wait_for(settings.speech_model, then)
        else:

            def decline() -> None:
                self._dialogue.store.override(listen="off")
                then()

            self._dialogue.start_at(partial(self._offer, partial(self._wait_for, then=then), decline))

    def at_first_start(self, then: Then) -> Menu:
        dialogue = self._dialogue

        def choose(mode: Listen) -> None:
            if mode == "off" or models.is_ready(dialogue.settings.speech_model):
                dialogue.change(listen=mode)
                then()
            else:
                agree = partial(self._wait_for, then=then, listen=mode)
                dialogue.start_at(partial(self._offer, agree, partial(choose, "off")))

        return Menu(dialogue.words("first-listen"), self._modes(choose))

    def items(self) -> list[Item]:
        """For the settings."""
        dialogue = self._dialogue
        listen, model = Option(dialogue, "listen"), Option(dialogue, "speech_model", self._model_name)

        def choose_mode(mode: Listen) -> None:
            def agree(name: str) -> None:
                listen.close()
                self._fetch(name, listen=mode)

            if mode != "off" and not models.is_ready(model.value):
                dialogue.open(partial(self._offer, agree, dialogue.cancel), asking=True)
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
                question = dialogue.words("model-question", megabytes=models.DOWNLOAD_MEGABYTES[name])
                dialogue.confirm(question, partial(self._fetch, name), fleeting=False)

        names = [
            Item(self._model_name(name), partial(choose_model, name)) for name in models.DOWNLOAD_MEGABYTES
        ]
        return [
            listen.submenu(partial(self._modes, choose_mode)),
            model.submenu(lambda: names),
            Option(dialogue, "headphones").one_of((True, False)),
        ]

    def captions_item(self) -> Item:
        dialogue, option = self._dialogue, Option(self._dialogue, "captions")

        def agree(model: str) -> None:
            option.close()
            self._fetch(model, captions=True)

        def turn_on() -> None:
            if models.is_ready(dialogue.settings.speech_model):
                option.choose(True)
            else:
                dialogue.open(partial(self._offer, agree, dialogue.cancel), asking=True)

        items = [dialogue.item("on", turn_on), dialogue.item("off", partial(option.choose, False))]
        return option.submenu(lambda: items)

    @property
    def needs_headphones(self) -> bool:
        """A screen reader's speech bypasses the mixer, so its echo cannot be cancelled."""
        settings = self._dialogue.settings
        is_exposed = settings.listen == "hands-free" and settings.uses_screen_reader
        return is_exposed and not settings.headphones and self._dialogue.knows_language

    @property
    def is_asking(self) -> bool:
        return self._dialogue.menus.is_open(self._headphones_menu)

    def ask_about_headphones(self) -> None:
        if self.needs_headphones:
            self._dialogue.open(self._headphones_menu)

    def _headphones_menu(self) -> Menu:
        dialogue = self._dialogue

        def answer(**changes: Any) -> None:
            dialogue.change(**changes)
            dialogue.back()

        answers: dict[str, dict[str, Any]] = {
            "headphones-worn": {"headphones": True},
            "speech-self": {"speech": "self"},
            "listen-key": {"listen": "key"},
        }
        items = [
            dialogue.item(key, partial(answer, **changes), is_drastic="listen" in changes)
            for key, changes in answers.items()
        ]
        return Menu(dialogue.words("headphones-question"), items)

    def _modes(self, choose: Callable[[Listen], None]) -> list[Item]:
        return [self._dialogue.item(f"listen-{mode}", partial(choose, mode)) for mode in get_args(Listen)]

    def _model_name(self, name: str) -> str:
        return self._dialogue.words(f"model-{name}") if name in models.DOWNLOAD_MEGABYTES else name

    def _offer(self, agree: Callable[[str], None], decline: Then) -> Menu:
        words, sizes = self._dialogue.words, models.DOWNLOAD_MEGABYTES
        usual = self._dialogue.settings.speech_model
        usual = usual if usual in sizes else "small"
        others = [
            Item(words("voice-offer", voice=self._model_name(name), megabytes=size), partial(agree, name))
            for name, size in sizes.items()
            if name != usual
        ]
        items = [
            Item(words("yes"), partial(agree, usual), Intent("yes")),
            Item(words("no"), decline, Intent("no")),
        ]
        return Menu(self._dialogue.in_any_language("model-offer", megabytes=sizes[usual]), items + others)

    def _wait_for(self, model: str, then: Then, **changes: str) -> None:
        """Nothing is asked until the answer can be heard, unless the player would rather use the keys."""
        dialogue, self._after_waiting = self._dialogue, then
        self._fetch(model, **changes)
        items = [Item(dialogue.in_any_language("model-meanwhile"), self._stop_waiting)]
        dialogue.start_at(lambda: Menu(dialogue.in_any_language("model-wait"), items))

    def forget_waiting(self) -> None:
        """The player has gone on by another way."""
        self._after_waiting = None

    def _stop_waiting(self) -> None:
        then, self._after_waiting = self._after_waiting, None
        if then:
            then()

    def _fetch(self, model: str, **changes: object) -> None:
        dialogue = self._dialogue
        if size := models.DOWNLOAD_MEGABYTES.get(model):
            dialogue.answer(dialogue.in_any_language("model-fetching", megabytes=size))
        if self._fetching:
            self._fetching.cancel()
        self._fetching = asyncio.create_task(self._prepare(model, changes))

    async def _prepare(self, model: str, changes: dict[str, object]) -> None:
        dialogue, trouble = self._dialogue, await self._try_to_prepare(model)
        if trouble:
            dialogue.warn(f"refused-model-{trouble}")
        # Without keys, nobody could start it again.
        if trouble == "network" and dialogue.settings.listen == "hands-free" and self._after_waiting:
            dialogue.warn("model-retrying")
            while trouble == "network":
                await asyncio.sleep(RETRY_SECONDS)
                trouble = await self._try_to_prepare(model)
        if not trouble:
            dialogue.change(speech_model=model, **changes)
        elif not models.is_ready(dialogue.settings.speech_model):
            dialogue.store.override(listen="off")
        self._stop_waiting()

    async def _try_to_prepare(self, model: str) -> str | None:
        """Returns the reason, if it fails."""
        dialogue, progress = self._dialogue, Progress(self._dialogue, "model-progress", step=10)

        def say_so() -> None:
            progress.close()
            dialogue.announcer.tell(Line(dialogue.in_any_language("model-converting"), "", Priority.TALK))

        try:
            await models.prepare(model, progress.report, say_so)
        except DownloadError as error:
            return error.reason
        finally:
            progress.close()
        return None
