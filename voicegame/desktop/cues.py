"""The short sounds. Each has its own shape, so that none depends on hearing pitch well."""

from voicegame_audio.tones import Tune

CUES = {
    "night": Tune(((392, 0.16), (311, 0.16), (196, 0.34))),
    "dawn": Tune(((523, 0.1), (659, 0.1), (784, 0.1), (1047, 0.26))),
    "turn": Tune(((880, 0.07), (1175, 0.14))),
    "vote": Tune(((660, 0.06),), brightness=0.5),
    "death": Tune(((110, 0.5),), brightness=0.8),
    "ten-seconds": Tune(((1320, 0.07), (1320, 0.07), (1320, 0.07)), brightness=0),
    "microphone-open": Tune(((587, 0.04), (880, 0.06)), brightness=0),
    "microphone-closed": Tune(((880, 0.04), (587, 0.06)), brightness=0),
    "on-air": Tune(((440, 0.05), (554, 0.05), (659, 0.09)), brightness=0.6),
    "off-air": Tune(((659, 0.05), (554, 0.05), (440, 0.09)), brightness=0.6),
    "error": Tune(((165, 0.06), (165, 0.08)), brightness=1),
    "end": Tune(((523, 0.12), (523, 0.08), (784, 0.12), (659, 0.3)), brightness=0.5),
}
