"""The tests behind `voicegame check`. Results are printed, and spoken unless a screen reader will."""

from contextlib import suppress

from voicegame.client.settings.parsing import LoadedSettings
from voicegame.desktop.cues import CUES
from voicegame.desktop.environment import lacks_cpp_runtime
from voicegame.desktop.listening.checkup import check_listening
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook, Value
from voicegame.words.scripts import by_script
from voicegame_audio.device import DeviceError, OutputDevice
from voicegame_audio.mixer import Mixer, Track
from voicegame_audio.screen_reader import BACKENDS, ScreenReader, running_screen_reader
from voicegame_audio.speaker import Sentence, Speaker
from voicegame_audio.text import speakable
from voicegame_audio.voices.base import Style, Voice, VoiceError
from voicegame_audio.voices.defaults import voices_for


class Checkup:
    def __init__(self, loaded: LoadedSettings) -> None:
        self._settings = settings = loaded.settings
        self._problems = loaded.problems
        self._mixer = Mixer()
        self._speaker = Speaker(
            self._mixer,
            lambda code: voices_for(code, settings.voice(code), locales.language(code).espeak),
            lambda *_: None,
            by_script,
        )
        self._speaker.style = Style(settings.rate, settings.pitch)
        self._output: OutputDevice | None = None

    async def run(self) -> bool:
        """Returns whether all that the game needs is working."""
        try:
            results = [await self._check_speaker()]
            if lacks_cpp_runtime():  # Every later test would fail, and blame something else.
                await self._report("cpp-runtime-missing")
                return False
            results += [await self._check_voice(language) for language in locales.languages()]
            results.append(await self._check_listening())
            results.append(await self._check_screen_reader())
            for problem in self._problems:
                await self._report(problem.message, **problem.values)
            is_well = all(results) and not self._problems
            await self._report("check-passed" if is_well else "check-failed")
            return is_well
        finally:
            if self._output:
                self._output.close()
            await self._speaker.close()

    async def _report(self, key: str, /, **values: Value) -> None:
        text = self._settings.words(key, **values)
        print(text, flush=True)
        if self._output and self._settings.speech == "self":
            await self._speaker.play(Sentence(text, self._settings.language))

    async def _check_speaker(self) -> bool:
        wanted = self._settings.output_device
        try:
            output = OutputDevice(self._mixer, wanted)
        except DeviceError as error:
            await self._report(f"check-speaker-{error.reason}")
            return False
        output.has_played()
        await self._speaker.play(CUES["dawn"])
        if not output.has_played():
            output.close()
            await self._report("check-speaker-cannot-open")
            return False
        self._output = output
        is_wanted = wanted in ("", output.name)
        await self._report("check-speaker" if is_wanted else "check-speaker-other", device=output.name)
        return is_wanted

    async def _check_voice(self, language: str) -> bool:
        words, wanted = self._settings.words, self._settings.voice(language)
        sample = speakable(Phrasebook(language)("voice-sample"))
        name = words("check-language", language=language)
        for voice in list(self._speaker.chain(language)):
            if await _is_audible(voice, sample):
                break
        else:
            await self._report("check-voice-none", language=name)
            return False
        is_wanted = wanted in ("auto", voice.name)
        key = "check-voice-robotic" if voice.name == "espeak" else "check-voice"
        await self._report(key if is_wanted else "check-voice-other", language=name)
        return is_wanted

    async def _check_listening(self) -> bool:
        """It is needed only by those who have turned spoken commands on."""
        is_needed = self._settings.listen != "off"
        works = await check_listening(self._settings, self._mixer, self._report)
        if not works and not is_needed:
            await self._report("check-listening-unused")
        return works or not is_needed

    async def _check_screen_reader(self) -> bool:
        settings, reader = self._settings, ScreenReader()
        reader.connect(BACKENDS[settings.screen_reader])
        name = reader.name or running_screen_reader()
        if name is None:
            await self._report("check-reader-missing" if settings.uses_screen_reader else "check-reader-none")
            return not settings.uses_screen_reader
        route = "unused" if not settings.uses_screen_reader else "called" if reader.name else "terminal"
        await self._report(f"check-reader-{route}", reader=name)
        return True


async def _is_audible(voice: Voice, sample: str) -> bool:
    track = Track(22050, "speech", lambda: None)
    with suppress(VoiceError):
        await voice.speak(sample, Style(), track)
    return track.audible
