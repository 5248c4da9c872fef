"""Real voices into the real mixer, which is drained here in place of a device."""

import asyncio

import numpy as np

from voicegame.words import locales
from voicegame.words.scripts import by_script
from voicegame_audio.mixer import Mixer
from voicegame_audio.speaker import Sentence, Speaker
from voicegame_audio.voices.espeak import EspeakVoice


class OfflineSpeaker:
    def __init__(self, voices=lambda language: [EspeakVoice(locales.language(language).espeak)]):
        self.mixer, self.failures = Mixer(44100), []
        self.speaker = Speaker(self.mixer, voices, self._note_failure, by_script)

    def _note_failure(self, language, error, is_replaced):
        self.failures.append((language, *error.args, is_replaced))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.speaker.close()

    async def record(self, part):
        """Only whole tracks are drained, or a slow machine would leave gaps in the recording."""
        playing, blocks = asyncio.create_task(self.speaker.play(part)), [np.zeros(4410, np.float32)]
        while not playing.done():
            await asyncio.sleep(0.001)
            if not all(track._complete or track.stopped for track in self.mixer._tracks):
                continue
            blocks.append(np.empty(4410, np.float32))
            self.mixer.fill(blocks[-1])
        playing.result()
        return np.concatenate(blocks)

    async def loud_seconds(self, text, language="en"):
        samples = await self.record(Sentence(text, language))
        return np.count_nonzero(np.abs(samples.reshape(-1, 441)).max(axis=1) > 0.02) / 100


def pitch_of(samples):
    """The median fundamental of the voiced frames, in hertz, by autocorrelation."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, 2048)[::512]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(frames, 4096)) ** 2)
    lags = 90 + likeness[:, 90:800].argmax(axis=1)
    is_voiced = likeness[np.arange(len(lags)), lags] > 0.5 * likeness[:, 0] + 1e-3
    return 44100 / np.median(lags[is_voiced])
