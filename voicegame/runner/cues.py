"""The short sounds. Each has its own shape, so that none depends on hearing pitch well."""

from typing import NamedTuple


class CueShape(NamedTuple):
    notes: tuple[tuple[float, float], ...]  # Hertz and seconds.
    brightness: float = 0.2  # The share of overtones: 0 is a flute, and 1 a buzzer.


CUE_SHAPES = {
    "night": CueShape(((392, 0.16), (311, 0.16), (196, 0.34))),
    "dawn": CueShape(((523, 0.1), (659, 0.1), (784, 0.1), (1047, 0.26))),
    "turn": CueShape(((880, 0.07), (1175, 0.14))),
    "vote": CueShape(((660, 0.06),), brightness=0.5),
    "death": CueShape(((110, 0.5),), brightness=0.8),
    "ten-seconds": CueShape(((1320, 0.07), (1320, 0.07), (1320, 0.07)), brightness=0),
    "microphone-open": CueShape(((587, 0.04), (880, 0.06)), brightness=0),
    "microphone-closed": CueShape(((880, 0.04), (587, 0.06)), brightness=0),
    "heard": CueShape(((1568, 0.025), (1568, 0.025)), brightness=0),
    "on-air": CueShape(((440, 0.05), (554, 0.05), (659, 0.09)), brightness=0.6),
    "off-air": CueShape(((659, 0.05), (554, 0.05), (440, 0.09)), brightness=0.6),
    "chat": CueShape(((988, 0.03),), brightness=0),
    "addressed": CueShape(((988, 0.04), (988, 0.04), (1480, 0.07)), brightness=0.3),
    "joined": CueShape(((294, 0.07), (440, 0.16)), brightness=0.4),
    "left": CueShape(((440, 0.16), (294, 0.07)), brightness=0.4),
    "error": CueShape(((165, 0.06), (165, 0.08)), brightness=1),
    "end": CueShape(((523, 0.12), (523, 0.08), (784, 0.12), (659, 0.3)), brightness=0.5),
}
