"""Keeps the sound output open through unplugging, stalls and changes of device."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from voicegame_audio import device_changes
from voicegame_audio.device import DeviceError, OutputDevice, rescan
from voicegame_audio.mixer import Mixer

CHECK_SECONDS = 1.5
RETRY_SECONDS = 4


class OutputWatchdog:
    def __init__(
        self, mixer: Mixer, on_moved: Callable[[], None], on_result: Callable[[str | None], None]
    ) -> None:
        """`on_moved` is called as soon as the sound may be coming out somewhere else. `on_result` is
        then given the reason that there is no sound, or None once there is."""
        self.output: OutputDevice | None = None
        self.is_switching = False
        self._mixer = mixer
        self._on_moved = on_moved
        self._on_result = on_result
        self._wanted = ""
        self._must_reopen = asyncio.Event()

    def open(self, wanted: str) -> None:
        """Opens the device of that name. Raises `DeviceError`, after which `run` goes on trying."""
        self._wanted = wanted
        self.output = OutputDevice(self._mixer, wanted)

    def switch_to(self, wanted: str) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self.rescan()

    def rescan(self) -> None:
        """Look for devices again. What is playing is cut off."""
        self.is_switching = True
        self._must_reopen.set()

    def close(self) -> None:
        output, self.output = self.output, None
        if output:
            output.close()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(device_changes.watch_output(self._moved))
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(CHECK_SECONDS if self.output else RETRY_SECONDS):
                        await self._must_reopen.wait()
                if self.output and not self._must_reopen.is_set():
                    if self.output.has_played():
                        continue
                    self._moved()
                self._must_reopen.clear()
                reason = await asyncio.to_thread(self._reopen)
                self.is_switching = self._must_reopen.is_set()
                self._on_result(reason)

    def _moved(self) -> None:
        if self.output:
            self.is_switching = True
            self._on_moved()
        self._must_reopen.set()

    def _reopen(self) -> str | None:
        try:
            self.close()
            rescan()
            self.open(self._wanted)
        except DeviceError as error:
            return error.reason
        return None
