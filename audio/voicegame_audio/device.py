"""The sound card, fed from the mixer at its own rate."""

from contextlib import suppress
from typing import Any

from voicegame_audio.mixer import Mixer, Samples

LATENCY = 0.03  # The least that gave no underruns.
BLOCK_SECONDS = LATENCY / 2  # Left to choose, PortAudio calls back twice as often, for no gain.


class DeviceError(Exception):
    """`reason` is no-library, no-device or cannot-open."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def _sounddevice() -> Any:
    try:
        import sounddevice  # Importing it loads PortAudio, which Linux may lack.
    except OSError as error:
        raise DeviceError("no-library") from error
    except Exception as error:  # It also starts PortAudio, and the error's class is not there to name.
        raise DeviceError("no-device") from error
    return sounddevice


def rescan() -> None:
    """PortAudio lists the devices only as it starts. No stream may be open."""
    sounddevice = _sounddevice()
    with suppress(sounddevice.PortAudioError):
        sounddevice._terminate()
    with suppress(sounddevice.PortAudioError):
        sounddevice._initialize()


def _outputs(sounddevice: Any) -> dict[str, int]:
    """Indices by name. Windows lists each device once for each of its sound systems, so one is kept."""
    usual = sounddevice.default.hostapi
    devices = (
        each
        for each in sounddevice.query_devices()
        if each["max_output_channels"] and each["hostapi"] == usual
    )
    return {each["name"]: each["index"] for each in devices}


class Output:
    def __init__(self, mixer: Mixer, wanted: str = "") -> None:
        """Opens the default device if the wanted one is not there. Raises `DeviceError`."""
        sounddevice = _sounddevice()
        try:
            outputs = _outputs(sounddevice)
            device = sounddevice.query_devices(outputs.get(wanted), "output")
        except sounddevice.PortAudioError as error:
            raise DeviceError("no-device") from error
        self.name: str = device["name"]
        self.all_names = list(outputs)
        self._mixer = mixer
        self._has_played = True
        mixer.rate = int(device["default_samplerate"])
        try:
            self._stream = sounddevice.OutputStream(
                mixer.rate,
                device=device["index"],
                channels=1,
                dtype="float32",
                latency=LATENCY,
                blocksize=round(BLOCK_SECONDS * mixer.rate),
                callback=self._fill,
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise DeviceError("cannot-open") from error

    def _fill(self, out: Samples, *_: Any) -> None:
        self._has_played = True
        self._mixer.fill(out[:, 0])

    def has_played(self) -> bool:
        """Whether the device has taken any sound since this was last asked."""
        has_played, self._has_played = self._has_played, False
        return has_played

    def close(self) -> None:
        self._stream.close()


def microphone_name() -> str:
    """The default microphone, if it can be opened. Nothing is recorded. Raises `DeviceError`."""
    sounddevice = _sounddevice()
    try:
        name: str = sounddevice.query_devices(kind="input")["name"]
    except sounddevice.PortAudioError as error:
        raise DeviceError("no-device") from error
    try:
        sounddevice.InputStream(channels=1).close()
    except sounddevice.PortAudioError as error:
        raise DeviceError("cannot-open") from error
    return name
