"""What the player's device can do at present."""

from dataclasses import dataclass, field


@dataclass
class Device:
    can_narrate: bool = True
    has_screen_reader: bool = False  # One that can be called, and so needs nothing printed.
    speakers: tuple[str, ...] = ()
    model_megabytes: dict[str, int] = field(default_factory=dict)  # The speech models to download.
    ready_models: set[str] = field(default_factory=set)
    can_host: bool = False
    keeps_transcript: bool = False
