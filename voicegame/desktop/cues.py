"""The short sounds, as the mixer plays them."""

from voicegame.runner.cues import CUE_SHAPES
from voicegame_audio.tones import Tune

CUES = {name: Tune(*shape) for name, shape in CUE_SHAPES.items()}
