"""From the microphone to Opus packets, on a thread of its own.

The caller sets a `permit`, which may be any object, and is handed it back with each packet. When one permit
gives way to another, the utterance under way was meant for somebody else, and the rest of it is dropped.
"""

import asyncio
import threading
from collections.abc import Callable, Iterator

from voicegame_audio.listening.microphone import Microphone
from voicegame_audio.mixer import Mixer, Samples
from voicegame_audio.talk.codec import FRAME, OpusEncoder
from voicegame_audio.talk.noise_gate import NoiseGate

STALE_SECONDS = 0.3

OnPacket = Callable[[object, bytes, Samples], object]


class Uplink:
    def __init__(self, mixer: Mixer, is_held: Callable[[], bool], on_packet: OnPacket) -> None:
        """Nothing is sent while `is_held()`, which the thread calls. `on_packet` also gets the sound."""
        self.permit: object = None
        self.is_running = False
        self.waits_for_pause = False  # Whether speech that is under way as the microphone opens is dropped.
        self._mixer = mixer
        self._is_held = is_held
        self._on_packet = on_packet

    async def run(self, wanted: str, on_open: Callable[[], object]) -> None:
        """The microphone of that name is open until this is cancelled. Raises `DeviceError`."""
        loop, must_close = asyncio.get_running_loop(), threading.Event()

        def opened() -> None:
            if not must_close.is_set():
                self.is_running = True
                on_open()

        def send() -> None:
            encoder, gate = OpusEncoder(), NoiseGate(is_mid_speech=self.waits_for_pause)
            with Microphone(self._mixer, wanted) as microphone:
                microphone.samples(FRAME)
                loop.call_soon_threadsafe(opened)
                for permit, frame in self._permitted(_frames(microphone, gate, must_close)):
                    # Sound that has waited may be from a moment at which the uplink was held.
                    if not self._is_held() and microphone.backlog < STALE_SECONDS:
                        loop.call_soon_threadsafe(self._on_packet, permit, encoder.encode(frame), frame)

        sending = loop.run_in_executor(None, send)
        try:
            await asyncio.shield(sending)
        finally:
            must_close.set()
            self.is_running = False
            await asyncio.wait([sending])
            sending.exception()

    def _permitted(self, frames: Iterator[Samples | None]) -> Iterator[tuple[object, Samples]]:
        began_under = None if self.waits_for_pause else self.permit
        for frame in frames:
            if frame is None:
                began_under = self.permit
            elif began_under is not None and began_under is self.permit:
                yield began_under, frame


def _frames(microphone: Microphone, gate: NoiseGate, must_close: threading.Event) -> Iterator[Samples | None]:
    while not must_close.is_set():
        yield gate.process(microphone.samples(FRAME))
