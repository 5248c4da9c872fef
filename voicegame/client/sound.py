"""Sets the sound up from the settings, keeps it in step with them, and says when it fails."""

from collections.abc import Callable

from voicegame.client.settings.store import SettingsStore
from voicegame_audio.device import DeviceError, Output
from voicegame_audio.mixer import Mixer
from voicegame_audio.speaker import Speaker
from voicegame_audio.speech import Part, SpeechQueue
from voicegame_audio.voices.base import Style
from voicegame_audio.voices.defaults import voices_for


class Sound:
    def __init__(self, store: SettingsStore) -> None:
        self.speech = SpeechQueue(self.play)
        self.warn: Callable[[str], None] = lambda _message: None
        self._store = store
        self._mixer = Mixer()
        self._speaker = Speaker(
            self._mixer, lambda code: voices_for(code, store.current.voice(code)), self._voice_failed
        )
        self._output: Output | None = None

    def open(self) -> None:
        try:
            self._output = Output(self._mixer)
        except DeviceError as error:
            self.warn(f"sound-{error.reason}")

    async def close(self) -> None:
        if self._output:
            self._output.close()
        await self._speaker.close()

    async def play(self, part: Part) -> None:
        if self._output:
            self._speaker.style = Style(self._store.current.rate)
            await self._speaker.play(part)

    def _voice_failed(self, language: str, is_replaced: bool) -> None:
        self.warn(f"voice-{'replaced' if is_replaced else 'lost'}-{language}")
