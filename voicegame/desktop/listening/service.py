"""Keeps a listener running for as long as the settings call for one."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from voicegame.client import inputs
from voicegame.client.effects import Recognise
from voicegame.client.jobs import Failure, LearnUtterance
from voicegame.client.scene import Scene
from voicegame.client.settings.model import Settings
from voicegame.desktop.sound import Sound
from voicegame_audio.listening import models
from voicegame_audio.mixer import Samples

TRIES = 3


class _RunningListener(Protocol):
    """`Listener`, which is slow to import."""

    def switch_microphone(self, wanted: str) -> None: ...
    def recognise(self, effect: Recognise) -> None: ...
    async def transcribe(self, samples: Samples) -> str: ...
    async def learn(self, job: LearnUtterance) -> Failure | None: ...


class ListeningService:
    def __init__(
        self,
        post: inputs.Post,
        scene: Callable[[], Scene],
        sound: Sound,
        settings: Settings,
        players_folder: Path,
    ) -> None:
        self._players_folder = players_folder
        self._post = post
        self._scene = scene
        self._sound = sound
        self._settings = settings
        self._has_changed = asyncio.Event()
        self._listener: _RunningListener | None = None

    def use_settings(self, settings: Settings) -> None:
        self._settings = settings
        self._has_changed.set()
        if self._listener:
            self._listener.switch_microphone(settings.input_device)

    def recognise(self, effect: Recognise) -> None:
        if self._listener:
            self._listener.recognise(effect)

    async def transcribe(self, samples: Samples) -> str:
        return await self._listener.transcribe(samples) if self._listener else ""

    async def learn(self, job: LearnUtterance) -> Failure | None:
        return await self._listener.learn(job) if self._listener else Failure("voice-no-take", {})

    async def run(self) -> None:
        while True:
            running = self._wanted()
            async with asyncio.TaskGroup() as group:
                listening = group.create_task(self._listen(*running)) if running else None
                while self._wanted() == running:
                    await self._has_changed.wait()
                    self._has_changed.clear()
                if listening:
                    listening.cancel()

    def _wanted(self) -> tuple[str, str] | None:
        mode, model = self._settings.listen, self._settings.speech_model
        is_needed = mode != "off" or self._settings.captions
        return (mode, model) if is_needed and models.is_ready(model) else None

    async def _listen(self, mode: str, model: str) -> None:
        from voicegame.desktop.listening.listener import Listener  # Those who use the keys need none of it.
        from voicegame.desktop.listening.voice_file import VoiceFile

        if (voice_file := VoiceFile(self._players_folder)).read() is None:
            self._post(inputs.Trouble("voice-damaged", {"file": str(voice_file.path)}))
        for _ in range(TRIES):
            self._listener = listener = Listener(
                self._post, self._scene, self._sound, models.converted_folder(model), self._players_folder
            )
            try:
                await listener.run(takes_commands=mode != "off")
            finally:
                self._listener = None
                self._post(inputs.RecogniserChanged("stopped"))
        self._post(inputs.RecogniserChanged("failed"))
