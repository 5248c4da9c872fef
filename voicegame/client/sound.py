"""Sets the sound up from the settings, keeps it in step with them, and reports what goes wrong."""

import asyncio
import sys
import time
from collections.abc import Iterable
from typing import Protocol

from voicegame.client.settings.model import Settings
from voicegame.client.settings.store import SettingsStore
from voicegame.words import locales
from voicegame.words.scripts import by_script
from voicegame_audio.device import DeviceError
from voicegame_audio.mixer import Mixer
from voicegame_audio.output_watchdog import OutputWatchdog
from voicegame_audio.screen_reader import ReaderError, ScreenReader
from voicegame_audio.speaker import Sentence, Speaker
from voicegame_audio.speech import Part, Passage, SpeechQueue
from voicegame_audio.tones import Tune, synthesise
from voicegame_audio.voices.base import Style, VoiceError, VoiceMissingError
from voicegame_audio.voices.defaults import voices_for

SWITCH_POLL_SECONDS = 0.05
LINGERING_SECONDS = 0.7  # For a slow loudspeaker, the room's echo and the microphone.


class Listener(Protocol):
    def warn(self, key: str, /, **values: str) -> None: ...

    def answer(self, text: str) -> None: ...

    def sound_has_moved(self) -> None: ...


class Sound:
    listener: Listener

    def __init__(self, store: SettingsStore) -> None:
        self.speech = SpeechQueue(self.play)
        self.reader = ScreenReader()
        self._store = store
        self._applied: Settings | None = None
        self.mixer = Mixer()
        self._speaker = Speaker(
            self.mixer,
            lambda code: voices_for(code, store.current.voice(code), locales.language(code).espeak),
            self._voice_failed,
            by_script,
        )
        self._keeper = OutputWatchdog(self.mixer, lambda: self.listener.sound_has_moved(), self._note_output)
        self._trouble: str | None = None

    @property
    def device_names(self) -> list[str]:
        return self._keeper.output.all_names if self._keeper.output else []

    @property
    def is_telling_secret(self) -> bool:
        """A microphone may be picking one up."""
        return time.monotonic() < self.speech.private_until + LINGERING_SECONDS

    def can_narrate(self) -> bool:
        return self._trouble is None

    def open(self) -> None:
        wanted = self._store.current.output_device
        try:
            self._keeper.open(wanted)
        except DeviceError as error:
            self._apply_settings()
            self._note_output(error.reason)
        else:
            self._apply_settings()
            if wanted and wanted not in self.device_names:
                self.listener.warn("sound-other-device")
                self.listener.sound_has_moved()
        self._store.watchers.append(self._apply_settings)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self.speech.run())
            group.create_task(self._keeper.run())

    async def close(self) -> None:
        self._keeper.close()
        await self._speaker.close()

    def prepare(self, sentences: Iterable[Sentence], *, soon: bool) -> None:
        if self._keeper.output:
            self._speaker.prepare(sentences, soon=soon)

    def chime(self, tune: Tune) -> None:
        """At once, over whatever is being said. Nothing can drop it."""
        if self._keeper.output:
            track = self.mixer.new_track("sounds", lambda: None)
            track.write(synthesise(tune, self.mixer.rate), self.mixer.rate)
            track.complete()

    async def play(self, part: Part) -> None:
        if isinstance(part, Passage):
            await self._read(part.text)
            return
        while self._keeper.is_switching:  # noqa: ASYNC110
            await asyncio.sleep(SWITCH_POLL_SECONDS)
        if self._keeper.output:
            await self._speaker.play(part)

    async def _read(self, text: str) -> None:
        if self.reader.name:
            try:
                await self.reader.read(text, self._store.current.rate)
                return
            except ReaderError:
                self.listener.warn("reader-lost")
        self.listener.answer(text)  # With no reader to call, this is printed.

    def _apply_settings(self) -> None:
        old, new = self._applied, self._store.current
        self._applied = new
        self._speaker.style = Style(new.rate, new.pitch)
        volumes = {"speech": new.speech_volume, "sounds": new.sounds_volume, "players": new.players_volume}
        self.mixer.volumes = {channel: percent / 100 for channel, percent in volumes.items()}
        self._keeper.switch_to(new.output_device)
        for language in locales.languages():
            if old and old.voice(language) != new.voice(language):
                self._speaker.forget(language)
        if not old or (old.speech, old.screen_reader) != (new.speech, new.screen_reader):
            # Whatever reads a pipe must get the lines, even while NVDA is running.
            is_printed = not new.uses_screen_reader or (
                new.screen_reader == "auto" and not sys.stdout.isatty()
            )
            self.reader.connect("terminal" if is_printed else new.screen_reader)
            if new.uses_screen_reader and new.screen_reader == "speech-dispatcher" and not self.reader.name:
                self.listener.warn("reader-lost")

    def look_for_devices(self) -> None:
        """It cuts the sound off, so it waits for a quiet moment."""
        if self.speech.is_idle:
            self._keeper.rescan()

    def retry_voice(self, language: str) -> None:
        self._speaker.forget(language)

    def _note_output(self, trouble: str | None) -> None:
        previous, self._trouble = self._trouble, trouble
        if bool(trouble) != bool(previous):
            self.listener.warn(f"sound-{trouble or 'back'}")

    def _voice_failed(self, language: str, error: VoiceError, is_replaced: bool) -> None:
        # Few systems have a voice of every engine for every language, and that is no news.
        if not isinstance(error, VoiceMissingError) or error.args == (self._store.current.voice(language),):
            self.listener.warn(f"voice-{'replaced' if is_replaced else 'lost'}", language=language)
