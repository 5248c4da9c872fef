"""Every setting, with its limits and its default. `docs/settings.md` explains them."""

import sys
from typing import Annotated, Literal

from msgspec import Meta, Struct

from voicegame.client.settings import keymap
from voicegame.protocol.messages import Gender, Player, Talk
from voicegame.words import locales
from voicegame.words.folding import is_name, plain
from voicegame.words.phrasebook import Phrasebook

SLOWEST_RATE, FASTEST_RATE = 80, 600

Speech = Literal["self", "screen-reader", "both", "off"]
SILENCING = ("screen-reader", "both", "off")  # With these, an answer may not be heard.
Listen = Literal["off", "key", "hands-free"]
TalkMode = Literal["off", "key", "open"]
Buffer = Literal["narrator", "votes", "chat", "private"]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct, frozen=True):
    language: str = "en"
    name_en: str = ""
    name_ar: str = ""
    gender: Gender = "male"
    speech: Speech = "self"
    screen_reader: Literal["auto", "terminal", "speech-dispatcher"] = "auto"
    listen: Listen = "off"
    speech_model: str = "small"
    headphones: bool = False
    talk: TalkMode = "key"
    captions: bool = False
    table_talk: Talk = "voice"
    voice_en: str = "auto"
    voice_ar: str = "auto"
    rate: Annotated[int, Meta(ge=SLOWEST_RATE, le=FASTEST_RATE)] = 190
    pitch: Percent = 50
    # Never zero: a player who hears only the narrator could not find the way back.
    speech_volume: Annotated[int, Meta(ge=10, le=100)] = 100
    sounds_volume: Percent = 100
    players_volume: Percent = 100
    verbosity: Literal["brief", "normal", "learning"] = "normal"
    spoken: tuple[Buffer, ...] = ("narrator", "votes", "chat", "private")
    secrets: Literal["aloud", "on-request"] = "aloud"
    output_device: str = ""
    keys: dict[str, str] = {}
    single_keys: bool = True
    shape_arabic: bool = sys.platform == "win32"

    def __post_init__(self) -> None:
        keys = list(self.keys.values())
        checks = (
            self.language in locales.languages(),
            all(map(is_name, self.names.values())),
            all(name and name == plain(name) for name in (self.voice_en, self.voice_ar, self.speech_model)),
            set(self.keys) <= set(keymap.DEFAULTS),
            set(keys) <= set(keymap.ASSIGNABLE) and len(set(keys)) == len(keys),
        )
        if not all(checks):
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
        return Phrasebook(self.language, self.gender, self.verbosity == "brief", self.listen == "hands-free")

    @property
    def uses_screen_reader(self) -> bool:
        return self.speech in ("screen-reader", "both")

    def voice(self, language: str) -> str:
        return str(getattr(self, f"voice_{language}", "auto"))
