"""Plays one sentence or tune through the mixer, with whichever voice still works."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from voicegame_audio import text
from voicegame_audio.mixer import Mixer, Track
from voicegame_audio.tones import Tune, synthesise
from voicegame_audio.voices.base import Character, Style, Voice, VoiceError

STALL_SECONDS = 2  # How long to wait for a device that has stopped taking sound.


class Sentence(NamedTuple):
    text: str
    language: str
    persona: Character | None = None


class Speaker:
    def __init__(
        self,
        mixer: Mixer,
        voices_for: Callable[[str], list[Voice]],
        on_failure: Callable[[str, VoiceError, bool], None],
        by_script: Callable[[str, str], list[tuple[str, str]]],
    ) -> None:
        """`on_failure` is given the language, the error, and whether another voice has taken over.

        `by_script` cuts a text in some language into runs, each with the language whose voice reads it.
        """
        self.style = Style()
        self._mixer = mixer
        self._voices_for = voices_for
        self._on_failure = on_failure
        self._by_script = by_script
        self._chains: dict[str, list[Voice]] = {}
        self._closing: set[asyncio.Task[None]] = set()

    async def play(self, part: Sentence | Tune) -> None:
        if isinstance(part, Tune):
            async with self._track("sounds") as track:
                track.write(synthesise(part, self._mixer.rate), self._mixer.rate)
            return
        for run, language, style in self._runs(part):
            await self._speak(run, language, style)

    def prepare(self, sentences: Iterable[Sentence], *, soon: bool) -> None:
        by_language: dict[str, list[tuple[str, Style]]] = {}
        for sentence in sentences:
            for run, language, style in self._runs(sentence):
                by_language.setdefault(language, []).append((run, style))
        for language, runs in by_language.items():
            for voice in self.chain(language)[:1]:
                voice.prepare(runs, soon=soon)

    def chain(self, language: str) -> list[Voice]:
        """The voice in use, then its spares."""
        if language not in self._chains:
            self._chains[language] = self._voices_for(language)
        return self._chains[language]

    def forget(self, language: str) -> None:
        """Close a language's voices, so that they are chosen afresh when next needed."""
        for voice in self._chains.pop(language, ()):
            self._retire(voice)

    async def close(self) -> None:
        for language in list(self._chains):
            self.forget(language)
        await asyncio.gather(*self._closing)

    def _retire(self, voice: Voice) -> None:
        self._closing.add(task := asyncio.create_task(voice.close()))
        task.add_done_callback(self._closing.discard)

    def _runs(self, sentence: Sentence) -> list[tuple[str, str, Style]]:
        style = self.style._replace(persona=sentence.persona)
        return [
            (run, language, style)
            for run, language in self._by_script(text.speakable(sentence.text), sentence.language)
        ]

    async def _speak(self, run: str, language: str, style: Style) -> None:
        """With the first voice that is ready. One that is still starting keeps its place for later."""
        chain = self.chain(language)
        untried = list(chain)
        while chain:
            voice = untried.pop(0) if untried else chain[0]
            try:
                if not untried or await voice.is_ready(run, style):  # The last hope is waited for.
                    async with self._track("players" if style.persona else "speech") as track:
                        await voice.speak(run, style, track)
                        # Some text is unreadable to any voice, and that is not held against it.
                        if not track.audible and voice is not chain[-1] and text.is_readable(run):
                            raise VoiceError(voice.name)
                    return
            except VoiceError as error:
                if chain is not self._chains.get(language):  # The player has just chosen another.
                    await self._speak(run, language, style)
                    return
                chain.remove(voice)
                self._retire(voice)
                self._on_failure(language, error, bool(chain))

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
