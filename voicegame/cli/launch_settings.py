"""The settings as a command starts: the file's, with the options laid over them."""

import re
from collections.abc import Sequence
from typing import Any

from voicegame.client.settings.model import Settings
from voicegame.client.settings.parsing import LoadedSettings
from voicegame.desktop.environment import is_accessible_requested, system_language
from voicegame.desktop.files import PlayerFiles, home
from voicegame.words import locales
from voicegame_audio.screen_reader import running_screen_reader


class LaunchSettings:
    def __init__(self, arguments: Sequence[str]) -> None:
        """`--lang` is looked for before parsing, so that help and errors are in that language too."""
        self.files = PlayerFiles(home())
        self.current, self.answered, self.problems = self.files.load_settings(
            Settings(language=system_language())
        )
        for language in re.findall(r"--lang[= ]([\w-]+)", " ".join(arguments).lower()):
            if language in locales.languages():
                self.override(language=language)

    @property
    def loaded(self) -> LoadedSettings:
        return LoadedSettings(self.current, self.answered, self.problems)

    def override(self, **changes: Any) -> None:
        self.current, self.answered = self.current.changed(**changes), self.answered.union(changes)

    def prefer_screen_reader(self) -> None:
        """Until the player has said how they play, never talk over a screen reader."""
        if "speech" not in self.answered and (is_accessible_requested() or running_screen_reader()):
            self.current = self.current.changed(speech="screen-reader")
