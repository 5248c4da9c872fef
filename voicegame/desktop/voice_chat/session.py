"""Joins the voice socket to the microphone, the captions and the mixer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from math import inf

from voicegame.client import inputs
from voicegame.client.effects import UseMicrophone, UseVoiceChat
from voicegame.desktop.sound import Sound
from voicegame.desktop.voice_chat.captions import Captions
from voicegame.runner.voice_connection import VoiceConnection
from voicegame_audio.device import DeviceError
from voicegame_audio.mixer import Samples
from voicegame_audio.talk.jitter_buffer import JitterBuffer
from voicegame_audio.talk.uplink import Uplink

REPORT_SECONDS = 0.25  # Between two reports that somebody is talking.


class VoiceSession:
    def __init__(
        self, post: inputs.Post, sound: Sound, transcribe: Callable[[Samples], Awaitable[str]]
    ) -> None:
        self._post = post
        self._sound = sound
        self._socket = VoiceConnection(self._play, self._note_socket_lost)
        self._uplink = Uplink(sound.mixer, self._is_held, self._send)
        self._captions = Captions(transcribe, lambda turn, text: post(inputs.Captioned(turn, text)))
        self._playing, self._sending = UseVoiceChat(), UseMicrophone()
        self._buffers: dict[int, JitterBuffer] = {}
        self._reported_at: dict[int, float] = {}
        self._receiving: asyncio.Task[None] | None = None
        self._recording: asyncio.Task[None] | None = None

    def follow(self, url: str, playing: UseVoiceChat, sending: UseMicrophone) -> None:
        was_playing, was_sending = self._playing, self._sending
        self._playing, self._sending = playing, sending
        if sending.permit != was_sending.permit:
            self._uplink.permit = object() if sending.permit else None
        if sending.opening != was_sending.opening:
            if self._recording:
                self._recording.cancel()
            self._uplink.waits_for_pause = sending.waits_for_pause
            self._recording = asyncio.create_task(self._record()) if sending.opening else None
        if playing.ticket != was_playing.ticket:
            if self._receiving:
                self._receiving.cancel()
            self._captions.forget()
            self._receiving = (
                asyncio.create_task(self._socket.run(url, playing.ticket)) if playing.ticket else None
            )
        self._arrange()

    def _arrange(self) -> None:
        voices = self._playing.voices
        self._buffers = {account: buffer for account, buffer in self._buffers.items() if account in voices}
        for account, buffer in self._buffers.items():
            buffer.place, buffer.gain = voices[account]
        self._sound.mixer.live = tuple(self._buffers.values())

    def _play(self, account: int, is_private: bool, packet: bytes) -> None:
        if account not in self._playing.voices or (is_private and not self._playing.plays_secrets):
            return
        if account not in self._buffers:
            self._buffers[account] = JitterBuffer(self._sound.mixer)
            self._arrange()
        self._buffers[account].write(packet)
        if (now := time.monotonic()) > self._reported_at.get(account, -inf) + REPORT_SECONDS:
            self._reported_at[account] = now
            self._post(inputs.VoiceHeard(account))

    async def _record(self) -> None:
        try:
            await self._uplink.run(self._sound.input_device, lambda: self._post(inputs.UplinkOpened()))
        except DeviceError as error:
            self._post(inputs.UplinkFailed(error.reason))
            self._sound.look_for_devices()

    def _is_held(self) -> bool:
        return self._sound.is_telling_secret and not self._sending.may_send_secrets

    def _send(self, permit: object, packet: bytes, samples: Samples) -> None:
        if permit is self._uplink.permit:
            sending = self._sending
            self._socket.send(sending.turn, packet, is_captioned=sending.is_captioned)
            if sending.is_captioned:
                self._captions.add(sending.turn, samples)

    def _note_socket_lost(self) -> None:
        self._captions.forget()
        self._post(inputs.VoiceSocketLost())
