"""Plays what the core says, keeps the sound in step with the settings, and reports what goes wrong."""

import asyncio
import logging
import sys
import time
from functools import lru_cache
from math import inf

from voicegame.client import effects, inputs
from voicegame.client.effects import Narration, Passage, SoundCue
from voicegame.client.settings.model import Settings
from voicegame.desktop.cues import CUES
from voicegame.runner.ambience import AMBIENCES
from voicegame.words import locales
from voicegame.words.scripts import by_script
from voicegame_audio.ambience import synthesise_loop
from voicegame_audio.device import DeviceError
from voicegame_audio.mixer import Mixer, Samples
from voicegame_audio.output_watchdog import OutputWatchdog
from voicegame_audio.screen_reader import BACKENDS, ReaderError, ScreenReader
from voicegame_audio.speaker import Sentence, Speaker
from voicegame_audio.tones import synthesise
from voicegame_audio.voices.base import Character, Style, Voice, VoiceError, VoiceMissingError
from voicegame_audio.voices.defaults import voices_for

SWITCH_POLL_SECONDS = 0.05
READER_POLL_SECONDS = 2
LINGERING_SECONDS = 0.7  # For a slow loudspeaker, the room's echo and the microphone.


class Sound:
    def __init__(self, post: inputs.Post, settings: Settings) -> None:
        self.mixer = Mixer()
        self._post = post
        self._settings = settings
        self._reader = ScreenReader()
        self._speaker = Speaker(self.mixer, self._voices_for, self._note_voice_failed, by_script)
        self._watchdog = OutputWatchdog(self.mixer, lambda: post(inputs.SoundMoved()), self._note_output)
        self._trouble: str | None = None
        self._playing: asyncio.Task[None] | None = None
        self._making_ambience: asyncio.Task[None] | None = None
        self._is_reading = False  # What is playing is a screen reader's.
        self._private_until = -inf

    @property
    def is_telling_secret(self) -> bool:
        """A microphone may be picking one up. Other threads ask this."""
        return time.monotonic() < self._private_until + LINGERING_SECONDS

    @property
    def input_device(self) -> str:
        return self._settings.input_device

    def open(self) -> None:
        wanted, trouble = self._settings.output_device, None
        try:
            self._watchdog.open(wanted)
        except DeviceError as error:
            trouble = error.reason
        self._adjust()
        self._connect_reader()
        self._note_output(trouble)
        if (output := self._watchdog.output) and wanted and wanted not in output.all_names:
            self._post(inputs.Trouble("sound-other-device"))
            self._post(inputs.SoundMoved())
        if output and self.input_device and self.input_device not in output.microphone_names:
            self._post(inputs.Trouble("microphone-other-device"))

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._watchdog.run())
            await self._await_reader()

    async def close(self) -> None:
        self._stop()
        self._use_ambience("")
        self._watchdog.close()
        await self._speaker.close()

    def apply(self, effect: effects.SoundEffect) -> None:
        match effect:
            case effects.Say():
                self._private_until = inf if effect.is_private else self._private_until
                self._is_reading = isinstance(effect.part, Passage)
                self._playing = asyncio.create_task(self._say(effect))
            case effects.StopSaying():
                self._stop(is_silent_already=effect.is_silent_already)
            case effects.StopScreenReader():
                self._reader.stop()
            case effects.Prepare() if self._watchdog.output:
                self._speaker.prepare(map(_sentence, effect.sentences), soon=effect.soon)
            case effects.Chime() if self._watchdog.output:
                track = self.mixer.new_track("sounds", lambda: None)
                track.write(synthesise(CUES[effect.cue.name], self.mixer.rate), self.mixer.rate)
                track.complete()
            case effects.UseAmbience():
                self._use_ambience(effect.name)
            case effects.ReloadVoice():
                self._speaker.forget(effect.language)

    def use_settings(self, new: Settings) -> None:
        old, self._settings = self._settings, new
        self._adjust()
        for language in locales.languages():
            if old.voice(language) != new.voice(language):
                self._speaker.forget(language)
        if (old.speech, old.screen_reader) != (new.speech, new.screen_reader):
            self._connect_reader()

    def look_for_devices(self) -> None:
        """It cuts the sound off, so it is done only in a quiet moment."""
        if not self._playing:
            self._watchdog.rescan()

    def _use_ambience(self, name: str) -> None:
        async def play() -> None:
            self.mixer.ambience = await asyncio.to_thread(_ambience_loop, name, self.mixer.rate)

        if self._making_ambience:
            self._making_ambience.cancel()
        self.mixer.ambience = None
        self._making_ambience = asyncio.create_task(play()) if name else None

    async def _say(self, say: effects.Say) -> None:
        outcome: inputs.Input = inputs.SayEnded(say.number)
        try:
            if isinstance(say.part, Passage):
                outcome = await self._read(say.number, say.part.text)
            else:
                await self._play(say.part)
        except Exception:  # The next line must still be tried.
            logging.exception("a line could not be played")
        self._forget_playing()
        self._post(outcome)

    async def _play(self, part: Narration | SoundCue) -> None:
        while self._watchdog.is_switching:  # noqa: ASYNC110
            await asyncio.sleep(SWITCH_POLL_SECONDS)
        if self._watchdog.output:
            await self._speaker.play(CUES[part.name] if isinstance(part, SoundCue) else _sentence(part))

    async def _read(self, say: int, text: str) -> inputs.Input:
        if not self._reader.name:  # The player has just turned it off.
            return inputs.SayEnded(say)
        try:
            return inputs.SayEnded(say, await self._reader.read(text, self._settings.rate))
        except ReaderError:
            return inputs.PassageNotRead(say, text)

    async def _await_reader(self) -> None:
        while True:
            await asyncio.sleep(READER_POLL_SECONDS)
            if not self._reader.name and await self._reader.look_again():
                self._report_state()

    def _stop(self, *, is_silent_already: bool = False) -> None:
        if is_silent_already:
            self._reader.note_silenced()
        elif self._playing and self._is_reading:
            self._reader.stop()
        if self._playing:
            self._playing.cancel()
        self._forget_playing()

    def _forget_playing(self) -> None:
        self._playing, self._private_until = None, min(self._private_until, time.monotonic())

    def _adjust(self) -> None:
        settings = self._settings
        self._speaker.style = Style(settings.rate, settings.pitch)
        volumes = {
            "speech": settings.speech_volume,
            "sounds": settings.sounds_volume,
            "ambience": settings.ambience_volume,
            "players": settings.players_volume,
        }
        self.mixer.volumes = {channel: percent / 100 for channel, percent in volumes.items()}
        self._watchdog.switch_to(settings.output_device)

    def _connect_reader(self) -> None:
        wanted = self._settings.screen_reader if self._settings.uses_screen_reader else "terminal"
        # Whatever reads a pipe must get the lines, even while NVDA is running.
        self._reader.connect(() if wanted == "auto" and not sys.stdout.isatty() else BACKENDS[wanted])
        self._report_state()
        if wanted == "speech-dispatcher" and not self._reader.name:
            self._post(inputs.Trouble("reader-lost"))

    def _note_output(self, trouble: str | None) -> None:
        previous, self._trouble = self._trouble, trouble
        self._report_state()
        if bool(trouble) != bool(previous):
            self._post(inputs.Trouble(f"sound-{trouble or 'back'}"))

    def _report_state(self) -> None:
        output = self._watchdog.output
        devices = (tuple(output.all_names), tuple(output.microphone_names)) if output else ((), ())
        self._post(inputs.SoundChanged(not self._trouble, bool(self._reader.name), *devices))

    def _voices_for(self, language: str) -> list[Voice]:
        return voices_for(language, self._settings.voice(language), locales.language(language).espeak)

    def _note_voice_failed(self, language: str, error: VoiceError, is_replaced: bool) -> None:
        # Few systems have a voice of every engine for every language, and that is no news.
        if not isinstance(error, VoiceMissingError) or error.args == (self._settings.voice(language),):
            self._post(
                inputs.Trouble("voice-replaced" if is_replaced else "voice-lost", {"language": language})
            )


@lru_cache(maxsize=len(AMBIENCES))
def _ambience_loop(name: str, rate: int) -> Samples:
    return synthesise_loop(*AMBIENCES[name], rate)


def _sentence(part: Narration) -> Sentence:
    return Sentence(part.text, part.language, part.persona and Character(*part.persona))
