"""The sound card, fed from the mixer at its own rate."""

from typing import Any

from voicegame_audio.mixer import Mixer, Samples

LATENCY = 0.03  # The least that gave no underruns.


class DeviceError(Exception):
    """`reason` is no-library, no-device or cannot-open."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Output:
    def __init__(self, mixer: Mixer) -> None:
        """Raises `DeviceError`."""
        try:
            import sounddevice  # Importing it loads PortAudio, which Linux may lack.
        except OSError as error:
            raise DeviceError("no-library") from error
        try:
            device = sounddevice.query_devices(kind="output")
        except sounddevice.PortAudioError as error:
            raise DeviceError("no-device") from error
        self._mixer = mixer
        mixer.rate = int(device["default_samplerate"])
        try:
            self._stream = sounddevice.OutputStream(
                mixer.rate, channels=1, dtype="float32", latency=LATENCY, callback=self._fill
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise DeviceError("cannot-open") from error

    def _fill(self, out: Samples, *_: Any) -> None:
        self._mixer.fill(out[:, 0])

    def close(self) -> None:
        self._stream.close()
