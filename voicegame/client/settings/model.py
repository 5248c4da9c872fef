"""Every setting, with its limits and its default."""

import sys
from typing import Annotated, Literal

from msgspec import Meta, Struct

from voicegame.protocol.messages import Gender, Player
from voicegame.words import locales
from voicegame.words.folding import is_name
from voicegame.words.phrasebook import Phrasebook

SLOWEST_RATE, FASTEST_RATE = 80, 450


class Settings(Struct, frozen=True):
    language: str = "en"
    name_en: str = ""
    name_ar: str = ""
    gender: Gender = "male"
    speech: Literal["self", "off"] = "self"
    voice_en: str = "auto"
    voice_ar: str = "auto"
    rate: Annotated[int, Meta(ge=SLOWEST_RATE, le=FASTEST_RATE)] = 190
    verbosity: Literal["brief", "normal", "learning"] = "normal"
    shape_arabic: bool = sys.platform == "win32"

    def __post_init__(self) -> None:
        if self.language not in locales.languages() or not all(map(is_name, self.names.values())):
            raise ValueError

    @property
    def names(self) -> dict[str, str]:
        return {language: name for language, name in (("en", self.name_en), ("ar", self.name_ar)) if name}

    @property
    def player(self) -> Player:
        unnamed = {language: Phrasebook(language, self.gender)("unnamed") for language in locales.languages()}
        return Player(self.names or unnamed, self.gender)

    @property
    def words(self) -> Phrasebook:
        return Phrasebook(self.language, self.gender, self.verbosity == "brief")

    def voice(self, language: str) -> str:
        return str(getattr(self, f"voice_{language}", "auto"))
