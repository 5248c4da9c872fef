"""What the player's device can do at present."""

from dataclasses import dataclass, field


@dataclass
class Device:
    can_narrate: bool = True
    has_screen_reader: bool = False  # One that can be called, and so needs nothing printed.
    is_screen_reader_away: bool = False
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()
    model_megabytes: dict[str, int] = field(default_factory=dict)  # The speech models to download.
    ready_models: set[str] = field(default_factory=set)
    knows_voice: bool = False  # The player has taught it theirs.
    renders_ahead: bool = True  # Its voices gain from being told what they may have to say.
    can_host: bool = False
    can_share: bool = False  # It has a sheet for sending a link through other apps.
    keeps_transcript: bool = False
    only_server: str = ""  # A page plays on the server that it came from, and on no other.
    voice_chat_obstacle: str = ""  # The message that says why there is none, if so.

    @property
    def reaches_screen_reader(self) -> bool:
        return self.has_screen_reader and not self.is_screen_reader_away
