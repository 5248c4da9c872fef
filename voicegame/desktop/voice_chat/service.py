"""Loads voice chat's sound when it is first needed, and hands it the core's latest wishes."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable
from typing import Protocol

from voicegame.client import inputs
from voicegame.client.effects import UseMicrophone, UseVoiceChat
from voicegame.desktop.sound import Sound
from voicegame.runner.network import Network
from voicegame_audio.mixer import Samples

Transcriber = Callable[[Samples], Awaitable[str]]


class _LoadedSession(Protocol):
    """`VoiceSession`, which is slow to import."""

    def follow(self, url: str, playing: UseVoiceChat, sending: UseMicrophone) -> None: ...


class VoiceChatService:
    def __init__(self, post: inputs.Post, sound: Sound, network: Network, transcribe: Transcriber) -> None:
        self._arguments = post, sound, transcribe
        self._network = network
        self._playing, self._sending = UseVoiceChat(), UseMicrophone()
        self._loading: asyncio.Task[None] | None = None
        self._session: _LoadedSession | None = None

    def apply(self, effect: UseVoiceChat | UseMicrophone) -> None:
        if isinstance(effect, UseVoiceChat):
            self._playing = effect
        else:
            self._sending = effect
        self._loading = self._loading or asyncio.create_task(self._load())
        self._follow()

    def close(self) -> None:
        if self._loading:
            self._loading.cancel()
        self._playing, self._sending = UseVoiceChat(), UseMicrophone()
        self._follow()
        self._session = None

    async def _load(self) -> None:
        # On the event loop, the import would make the narrator stumble.
        module = await asyncio.to_thread(importlib.import_module, "voicegame.desktop.voice_chat.session")
        self._session = module.VoiceSession(*self._arguments)
        self._follow()

    def _follow(self) -> None:
        if self._session:
            online = self._network.online
            self._session.follow(online.node if online else "", self._playing, self._sending)
