"""Choosing a voice for each language, and fetching a natural one while the game goes on."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from pathlib import Path
from typing import Any

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line
from voicegame.client.menu import Item
from voicegame.client.screens.options import Option
from voicegame.client.screens.progress import Progress
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook
from voicegame_audio.download import DownloadError, download
from voicegame_audio.speech import Priority
from voicegame_audio.voices import defaults


class Voices:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._system: dict[str, list[str]] = {}
        self._jobs: dict[str, asyncio.Task[None]] = {}

    def item(self, language: str) -> Item:
        option = Option(self._dialogue, f"voice_{language}", self._name)
        return option.submenu(partial(self._items, language, option))

    def offer(self, language: str, name: str) -> str:
        """A natural voice with its size, so that picking it is agreeing to the download."""
        size = locales.language(language).natural_voices.get(name)
        return (
            self._dialogue.words("voice-offer", voice=self._name(name), megabytes=size)
            if size
            else self._name(name)
        )

    def fetch(self, language: str, name: str) -> None:
        self._dialogue.answer(self._dialogue.words("download-started"))
        self._cancel_download(language)
        self._start(language, self._fetch(language, name))

    def _items(self, language: str, option: Option) -> list[Item]:
        if language not in self._system:
            self._system[language] = []
            self._start(f"list {language}", self._list_system_voices(language))
        folder = self._dialogue.store.path.with_name("voices")
        own = [str(path) for path in sorted(folder.glob(f"{language}*.onnx"))]
        names = [
            "auto",
            "espeak",
            *locales.language(language).natural_voices,
            *own,
            *self._system[language],
            option.value,
        ]
        return [
            Item(self.offer(language, name), partial(self._choose, language, option, name))
            for name in dict.fromkeys(names)
        ]

    def _choose(self, language: str, option: Option, name: str) -> None:
        if defaults.piper_files(name):
            self._dialogue.menus.pop()
            self.fetch(language, name)
        else:
            self._cancel_download(language)
            self._dialogue.sound.retry_voice(language)
            option.choose(name)
            self._give_sample(language)

    def _name(self, name: str) -> str:
        words = self._dialogue.words
        engine, _, own_name = name.partition(":")
        if key := words.first(f"voice-{name.replace('_', '-')}"):
            return words(key)
        return own_name if engine in ("system", "onecore") else Path(name).name.removesuffix(".onnx")

    def _give_sample(self, language: str) -> None:
        if language != self._dialogue.settings.language:
            self._dialogue.answer(Phrasebook(language)("voice-sample"))

    def _start(self, name: str, job: Coroutine[Any, Any, None]) -> None:
        self._jobs[name] = asyncio.create_task(job)

    def _cancel_download(self, language: str) -> None:
        if language in self._jobs:
            self._jobs[language].cancel()

    async def _list_system_voices(self, language: str) -> None:
        self._system[language] = await defaults.system_voices(language)

    async def _fetch(self, language: str, name: str) -> None:
        dialogue, progress = self._dialogue, Progress(self._dialogue, "download-progress", step=25)
        try:
            await download(defaults.PIPER_REPOSITORY, defaults.piper_files(name), progress.report)
        except DownloadError as error:
            dialogue.warn(f"download-{error.reason}")
            return
        progress.close()
        dialogue.sound.retry_voice(language)
        dialogue.change(**{f"voice_{language}": name})
        dialogue.announcer.tell(Line(Phrasebook(language)("voice-ready"), "narrator", Priority.NEWS))
