"""Carries voice between a page and the relay. The page gets only the voices that the core would play."""

import asyncio
import time
from collections.abc import Callable
from math import inf

from voicegame.client import inputs
from voicegame.client.effects import UseMicrophone, UseVoiceChat
from voicegame.protocol.voice import MAX_PACKET_BYTES
from voicegame.runner.dialling import Dial
from voicegame.runner.network import Network
from voicegame.runner.voice_connection import VoiceConnection
from voicegame.web import messages

REPORT_SECONDS = 0.5  # Between two reports that somebody is talking.


class BrowserVoiceChat:
    def __init__(
        self,
        post: inputs.Post,
        send: Callable[[messages.PageMessage], None],
        send_voice: Callable[[bytes], None],
        network: Network,
        dial: Dial,
    ) -> None:
        self._post = post
        self._send = send
        self._send_voice = send_voice
        self._network = network
        self._socket = VoiceConnection(self._play, lambda: post(inputs.VoiceSocketLost()), dial)
        self._playing, self._sending = UseVoiceChat(), UseMicrophone()
        self._reported_at: dict[int, float] = {}
        self._receiving: asyncio.Task[None] | None = None

    def apply(self, effect: UseVoiceChat | UseMicrophone) -> None:
        if isinstance(effect, UseMicrophone):
            self._sending = effect
            self._send(
                messages.MicrophoneMessage(
                    effect.opening, effect.permit, effect.waits_for_pause, effect.may_send_secrets
                )
            )
            return
        was, self._playing = self._playing, effect
        self._send(messages.VoicesMessage(dict(effect.voices)))
        if effect.ticket != was.ticket:
            self.close()
            if effect.ticket and (online := self._network.online):
                self._receiving = asyncio.create_task(self._socket.run(online.node, effect.ticket))

    def attach(self) -> None:
        """A page has come, which knows nothing yet."""
        self.apply(self._playing)
        self.apply(self._sending)

    def send(self, frame: bytes) -> None:
        """Sound that was recorded under an earlier permit was meant for somebody else."""
        sending, packet = self._sending, frame[messages.SPOKEN.size :]
        if (
            0 < len(packet) <= MAX_PACKET_BYTES
            and 0 != sending.permit == messages.SPOKEN.unpack_from(frame)[0]
        ):
            self._socket.send(sending.turn, packet, is_captioned=False)

    def close(self) -> None:
        """Close the voice socket, until the core has a new ticket."""
        if self._receiving:
            self._receiving.cancel()

    def _play(self, account: int, is_private: bool, packet: bytes) -> None:
        if account not in self._playing.voices or (is_private and not self._playing.plays_secrets):
            return
        self._send_voice(messages.HEARD.pack(account) + packet)
        if (now := time.monotonic()) > self._reported_at.get(account, -inf) + REPORT_SECONDS:
            self._reported_at[account] = now
            self._post(inputs.VoiceHeard(account))
