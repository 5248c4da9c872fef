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
    can_host: bool = False
    keeps_transcript: bool = False

    @property
    def reaches_screen_reader(self) -> bool:
        return self.has_screen_reader and not self.is_screen_reader_away
