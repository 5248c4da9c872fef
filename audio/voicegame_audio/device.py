"""The sound card: an output fed from the mixer, and an input."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voicegame_audio.mixer import Mixer, Samples

LATENCY = 0.03  # The least that gave no underruns.
BLOCK_SECONDS = 0.01  # One frame of the echo canceller, which waits for what was played.
INPUT_LATENCY = 0.1  # Room for a busy machine. Blocks still arrive as they fill.

_portaudio_lock = threading.RLock()  # PortAudio opens and closes streams for one thread at a time.
_inputs: set["InputDevice"] = set()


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
    """Restarts PortAudio, which lists devices only as it starts. Close outputs first. It closes inputs."""
    sounddevice = _sounddevice()
    with _portaudio_lock:
        for each in _inputs.copy():
            each.close()
        with suppress(sounddevice.PortAudioError):
            sounddevice._terminate()
        with suppress(sounddevice.PortAudioError):
            sounddevice._initialize()


def _devices(sounddevice: Any, kind: str) -> dict[str, int]:
    """Indices by name. Windows lists each device once for each of its sound systems, so one is kept."""
    usual = sounddevice.default.hostapi
    devices = (
        each
        for each in sounddevice.query_devices()
        if each[f"max_{kind}_channels"] and each["hostapi"] == usual
    )
    return {each["name"]: each["index"] for each in devices}


def output_latency(device: dict[str, Any]) -> float:
    """Windows' usual sound system, MME, asks for 90 ms, and crackles with less."""
    return max(LATENCY, float(device["default_low_output_latency"])) if sys.platform == "win32" else LATENCY


class OutputDevice:
    def __init__(self, mixer: Mixer, wanted: str = "") -> None:
        """Opens the default device if the wanted one is not there. Raises `DeviceError`."""
        with _portaudio_lock:
            self._open(_sounddevice(), mixer, wanted)

    def _open(self, sounddevice: Any, mixer: Mixer, wanted: str) -> None:
        try:
            outputs = _devices(sounddevice, "output")
            device = sounddevice.query_devices(outputs.get(wanted), "output")
        except sounddevice.PortAudioError as error:
            raise DeviceError("no-device") from error
        self.name: str = device["name"]
        self.all_names = list(outputs)
        self.microphone_names = list(_devices(sounddevice, "input"))
        self._mixer = mixer
        self._has_played = True
        mixer.rate = int(device["default_samplerate"])
        try:
            self._stream = sounddevice.OutputStream(
                mixer.rate,
                device=device["index"],
                channels=min(2, device["max_output_channels"]),
                dtype="float32",
                latency=output_latency(device),
                blocksize=round(BLOCK_SECONDS * mixer.rate),
                callback=self._fill,
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise DeviceError("cannot-open") from error

    def _fill(self, out: Samples, *_: Any) -> None:
        self._has_played = True
        self._mixer.fill(out)

    def has_played(self) -> bool:
        """Whether the device has taken any sound since this was last asked."""
        has_played, self._has_played = self._has_played, False
        return has_played

    def close(self) -> None:
        with _portaudio_lock:
            self._stream.close()


class InputDevice:
    def __init__(self, on_sound: Callable[[Samples, int], None], block_seconds: float, wanted: str) -> None:
        """The wanted microphone, or the default one. It calls from its own thread. Raises `DeviceError`."""
        sounddevice = _sounddevice()
        with _portaudio_lock:
            try:
                device = sounddevice.query_devices(_devices(sounddevice, "input").get(wanted), "input")
            except sounddevice.PortAudioError as error:
                raise DeviceError("no-device") from error
            self.name: str = device["name"]
            rate = int(device["default_samplerate"])
            for channels in dict.fromkeys([1, 2, device["max_input_channels"]]):
                with suppress(sounddevice.PortAudioError):
                    self._stream = sounddevice.InputStream(
                        rate,
                        device=device["index"],
                        channels=channels,
                        dtype="float32",
                        latency=INPUT_LATENCY,
                        blocksize=round(block_seconds * rate),
                        callback=lambda sound, *_: on_sound(sound.mean(axis=1), rate),
                    )
                    self._stream.start()
                    _inputs.add(self)
                    return
        raise DeviceError("cannot-open")

    def close(self) -> None:
        with _portaudio_lock:
            if self in _inputs:
                _inputs.remove(self)
                self._stream.close()
