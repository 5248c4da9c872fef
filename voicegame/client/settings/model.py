"""Every setting, with its limits and its default. `docs/settings.md` explains them."""

import sys
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct, convert, structs

from voicegame.client.settings import keymap
from voicegame.protocol.messages import Gender, Player, Talk
from voicegame.words import locales
from voicegame.words.folding import is_name, plain
from voicegame.words.phrasebook import Phrasebook

SLOWEST_RATE, FASTEST_RATE = 80, 600

Speech = Literal["self", "screen-reader", "both", "off"]
SILENCING = ("screen-reader", "both", "off")  # Choosing one may leave a player hearing nothing.
Listen = Literal["off", "key", "hands-free"]
TalkMode = Literal["off", "key", "open"]
Buffer = Literal["narrator", "votes", "chat", "private"]
ScreenReaderChoice = Literal["auto", "terminal", "speech-dispatcher"]
Verbosity = Literal["brief", "normal", "learning"]
Secrets = Literal["aloud", "on-request"]
Colours = Literal["auto", "light", "dark", "contrast"]
Percent = Annotated[int, Meta(ge=0, le=100)]

# In the file these have a key for each language, such as `name_en`. By prefix: the field, and its default.
_BY_LANGUAGE = {"name": ("names", ""), "voice": ("voices", "auto")}


class Settings(Struct, frozen=True, dict=True):
    language: str = locales.DEFAULT_LANGUAGE
    names: dict[str, str] = {}  # By language, as are the voices.
    gender: Gender = "male"
    speech: Speech = "self"
    screen_reader: ScreenReaderChoice = "auto"
    listen: Listen = "off"
    speech_model: str = "small"
    headphones: bool = False
    offers_lesson: bool = True  # When listening begins. It is offered so only once.
    keeps_learning: bool = False  # From spoken commands that the player confirms.
    talk: TalkMode = "key"
    captions: bool = False
    table_talk: Talk = "voice"
    voices: dict[str, str] = {}
    rate: Annotated[int, Meta(ge=SLOWEST_RATE, le=FASTEST_RATE)] = 190
    pitch: Percent = 50
    # Never zero: a player who hears only the narrator could not find the way back.
    speech_volume: Annotated[int, Meta(ge=10, le=100)] = 100
    sounds_volume: Percent = 100
    ambience_volume: Percent = 50
    players_volume: Percent = 100
    verbosity: Verbosity = "normal"
    spoken: tuple[Buffer, ...] = get_args(Buffer)
    secrets: Secrets = "aloud"
    output_device: str = ""
    input_device: str = ""
    keys: dict[str, str] = {}
    single_keys: bool = True
    shape_arabic: bool = sys.platform == "win32"
    colours: Colours = "auto"
    in_browser: bool = False  # The front end sets this, and no file can.

    def __post_init__(self) -> None:
        keys = list(self.keys.values())
        checks = (
            self.language in locales.languages(),
            all(map(is_name, self.names.values())),
            all(name and name == plain(name) for name in (*self.voices.values(), self.speech_model)),
            set(self.keys) <= set(keymap.DEFAULTS),
            set(keys) <= set(keymap.ASSIGNABLE) and len(set(keys)) == len(keys),
        )
        if not all(checks):
            raise ValueError

    @property
    def player(self) -> Player:
        unnamed = {language: Phrasebook(language, self.gender)("unnamed") for language in locales.languages()}
        return Player(self.names or unnamed, self.gender)

    @cached_property
    def words(self) -> Phrasebook:
        is_brief, is_spoken = self.verbosity == "brief", self.listen == "hands-free"
        return Phrasebook(self.language, self.gender, is_brief, is_spoken, self.in_browser)

    @property
    def uses_screen_reader(self) -> bool:
        return self.speech in ("screen-reader", "both")

    def voice(self, language: str) -> str:
        return str(self.value(f"voice_{language}"))

    def value(self, key: str) -> Any:
        """A setting, by its key in the file."""
        prefix, _, language = key.partition("_")
        if prefix not in _BY_LANGUAGE:
            return getattr(self, key)
        field, default = _BY_LANGUAGE[prefix]
        return getattr(self, field).get(language, default)

    def changed(self, **changes: Any) -> "Settings":
        """A copy with other values, by their keys in the file."""
        return Settings(**self._fields_with(changes))

    def converted(self, key: str, value: Any) -> "Settings":
        """Like `changed`, for a value that a person wrote. Raises `msgspec.ValidationError`."""
        return convert(self._fields_with({key: value}), Settings, strict=False)

    def _fields_with(self, changes: dict[str, Any]) -> dict[str, Any]:
        fields = structs.asdict(self)
        for key, value in changes.items():
            prefix, _, language = key.partition("_")
            if prefix not in _BY_LANGUAGE:
                fields[key] = value
                continue
            field, default = _BY_LANGUAGE[prefix]
            values = {**fields[field], language: value}
            # The order matters: a listener whose language has no name hears the first.
            fields[field] = {
                code: values[code] for code in locales.default_first() if values.get(code, default) != default
            }
        return fields


def file_keys() -> list[str]:
    """Every key that the file may set."""
    tables = [field for field, _ in _BY_LANGUAGE.values()]
    return [
        *(field for field in Settings.__struct_fields__ if field not in (*tables, "in_browser")),
        *(f"{prefix}_{language}" for prefix in _BY_LANGUAGE for language in locales.languages()),
    ]
