"""Choosing a voice for each language, and fetching a natural one while the game goes on."""

import re
from dataclasses import dataclass, field
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import ReloadVoice
from voicegame.client.jobs import DownloadVoice, Failure, ListVoices
from voicegame.client.line import Line, Priority
from voicegame.client.menu import Item
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.options import SettingOption
from voicegame.client.screens.progress import ProgressReport
from voicegame.client.settings_store import SettingsStore
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook


@dataclass
class VoicePicker:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _outbox: Outbox
    _installed: dict[str, list[str]] = field(default_factory=dict)  # By language.
    _downloads: dict[str, int] = field(default_factory=dict)

    def item(self, language: str) -> Item:
        option = SettingOption(self._dialogue, self._settings, f"voice_{language}", self._name)
        item = option.submenu(partial(self._items, language, option))

        def open_list() -> None:
            self._outbox.start(ListVoices(language), partial(self._installed.__setitem__, language))
            if item.pick:
                item.pick()

        return item._replace(pick=open_list)

    def offer(self, language: str, name: str) -> str:
        """A natural voice is named with its size, so that picking it is agreeing to the download."""
        if size := locales.language(language).natural_voices.get(name):
            return self._dialogue.words("voice-offer", voice=self._name(name), megabytes=size)
        return self._name(name)

    def fetch(self, language: str, name: str) -> None:
        progress = ProgressReport(self._announcer, self._settings, "download-progress", 25)

        def finish(failure: Failure | None) -> None:
            progress.close()
            if failure:
                self._announcer.warn(f"download-{failure.reason}")
                return
            self._outbox.put(ReloadVoice(language))
            self._settings.change(**{f"voice_{language}": name})
            self._announcer.tell(Line(Phrasebook(language)("voice-ready"), "narrator", Priority.NEWS))

        self._dialogue.answer(self._dialogue.words("download-started"))
        self._outbox.cancel(self._downloads.get(language, 0))
        self._downloads[language] = self._outbox.start(DownloadVoice(name), finish, progress.report)

    def _items(self, language: str, option: SettingOption) -> list[Item]:
        natural, installed = locales.language(language).natural_voices, self._installed.get(language, [])
        names = dict.fromkeys(["auto", "espeak", *natural, *installed, option.value])
        return [
            Item(self.offer(language, name), partial(self._choose, language, option, name)) for name in names
        ]

    def _choose(self, language: str, option: SettingOption, name: str) -> None:
        if re.fullmatch(r"[a-z]{2,3}_[A-Z]{2}-\w+-\w+", name):  # A Piper voice, listed by us or not.
            self._dialogue.pop()
            self.fetch(language, name)
            return
        self._outbox.cancel(self._downloads.get(language, 0))
        self._outbox.put(ReloadVoice(language))
        option.choose(name)
        if language != self._settings.current.language:
            self._dialogue.answer(Phrasebook(language)("voice-sample"))

    def _name(self, name: str) -> str:
        words = self._dialogue.words
        engine, _, own_name = name.partition(":")
        if key := words.first(f"voice-{name.replace('_', '-')}"):
            return words(key)
        if engine in ("system", "onecore"):
            return own_name
        return re.split(r"[/\\]", name)[-1].removesuffix(".onnx")
