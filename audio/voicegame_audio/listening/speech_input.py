"""Keeps the microphone open through unplugging, and reports the speech that it hears."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from speech_recognition import AudioData

from voicegame_audio import device_changes
from voicegame_audio.device import DeviceError
from voicegame_audio.listening.endpointing import SpeechEvent, speech_events
from voicegame_audio.listening.microphone import Microphone
from voicegame_audio.listening.recordings import as_audio_data
from voicegame_audio.listening.speech_detector import CHUNK
from voicegame_audio.mixer import Mixer

RETRY_SECONDS = 3


class SpeechInput:
    def __init__(
        self,
        mixer: Mixer,
        wanted: str,
        on_speech: Callable[[SpeechEvent | AudioData], None],
        on_state: Callable[[str | None], None],
    ) -> None:
        """After each try to open the microphone, `on_state` is given the reason that it failed, or None."""
        self.microphone: Microphone | None = None
        self._mixer = mixer
        self._wanted = wanted
        self._on_speech = on_speech
        self._on_state = on_state
        self._must_close = threading.Event()
        self._is_there = True

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        async with asyncio.TaskGroup() as group:
            group.create_task(device_changes.watch_microphone(self._on_presence))
            while True:
                self._must_close.clear()
                listening = loop.run_in_executor(None, self._listen, loop)
                try:
                    reason = await asyncio.shield(listening)
                finally:
                    self._must_close.set()
                    await listening
                if reason:
                    self._on_state(reason)
                    await asyncio.sleep(RETRY_SECONDS)

    def switch_to(self, wanted: str) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self._must_close.set()

    def _on_presence(self, is_there: bool) -> None:
        if is_there != self._is_there:
            self._is_there = is_there
            self._must_close.set()

    def _listen(self, loop: asyncio.AbstractEventLoop) -> str | None:
        """Reports speech, on its own thread, until the microphone stops. Returns why if it never started."""
        if not self._is_there:
            return "no-device"
        try:
            with Microphone(self._mixer, self._wanted) as microphone:
                microphone.read(CHUNK)
                self.microphone = microphone
                loop.call_soon_threadsafe(self._on_state, None)
                with suppress(DeviceError):
                    self._report_speech(
                        microphone, lambda each: loop.call_soon_threadsafe(self._on_speech, each)
                    )
        except DeviceError as error:
            return error.reason
        return None

    def _report_speech(
        self, microphone: Microphone, report: Callable[[SpeechEvent | AudioData], object]
    ) -> None:
        is_echo = False
        for event in speech_events(microphone):
            if self._must_close.is_set():
                return
            if isinstance(event, AudioData):
                voice = microphone.echo.voice_in(len(event.frame_data) // event.sample_width)
                is_echo = voice is None
                if voice is not None:
                    report(as_audio_data(voice))
                    if microphone.echo.was_overlapped:
                        report(SpeechEvent.OVERLAPPED)
            elif is_echo and event == SpeechEvent.ENDED:
                report(SpeechEvent.ECHO)
            elif event != SpeechEvent.QUIET and not (is_echo and event == SpeechEvent.PAUSED):
                report(event)
