"""Plays one sentence or tune through the mixer, with whichever voice still works."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from voicegame_audio import text
from voicegame_audio.mixer import Mixer, Track
from voicegame_audio.speech import Part, Sentence
from voicegame_audio.tones import Tune, synthesise
from voicegame_audio.voices.base import Style, Voice, VoiceError

STALL_SECONDS = 2  # How long to wait for a device that has stopped taking sound.


class Speaker:
    def __init__(
        self, mixer: Mixer, voices_for: Callable[[str], list[Voice]], on_failure: Callable[[str, bool], None]
    ) -> None:
        """`on_failure` is given the language whose voice failed, and whether another has taken over."""
        self.style = Style()
        self._mixer = mixer
        self._voices_for = voices_for
        self._on_failure = on_failure
        self._voices: dict[str, list[Voice]] = {}

    async def play(self, part: Part) -> None:
        match part:
            case Tune():
                async with self._track("sounds") as track:
                    track.write(synthesise(part, self._mixer.rate), self._mixer.rate)
            case Sentence():
                for run, language in text.by_script(text.speakable(part.text), part.language):
                    await self._speak(run, language)

    async def close(self) -> None:
        chains, self._voices = self._voices, {}
        for chain in chains.values():
            for voice in chain:
                await voice.close()

    async def _speak(self, run: str, language: str) -> None:
        if language not in self._voices:
            self._voices[language] = self._voices_for(language)
        chain = self._voices[language]
        while chain:
            with suppress(VoiceError):
                async with self._track("speech") as track:
                    await chain[0].speak(run, self.style, track)
                # Some text is unreadable to any voice, so silence is never held against the last one.
                if track.audible or len(chain) == 1:
                    return
            failed = chain.pop(0)
            self._on_failure(language, bool(chain))
            await failed.close()

    @asynccontextmanager
    async def _track(self, channel: str) -> AsyncIterator[Track]:
        """A track to write to. The block ends when it has been heard, and cancelling silences it."""
        loop, played = asyncio.get_running_loop(), asyncio.Event()
        track = self._mixer.new_track(channel, lambda: loop.call_soon_threadsafe(played.set))
        try:
            yield track
            track.complete()
            with suppress(TimeoutError):
                async with asyncio.timeout(track.seconds + STALL_SECONDS):
                    await played.wait()
        finally:
            track.stopped = True
