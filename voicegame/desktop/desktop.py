"""The whole front end: the shell, with the terminal, the sound, the microphone and the transcript."""

import asyncio
import logging
from typing import TextIO

from voicegame.client import effects, inputs
from voicegame.client.core import Core
from voicegame.client.jobs import Failure, LearnUtterance
from voicegame.client.settings.model import Settings
from voicegame.desktop.files import PlayerFiles
from voicegame.desktop.jobs import Host
from voicegame.desktop.listening.service import ListeningService
from voicegame.desktop.shell import Shell
from voicegame.desktop.sound import Sound
from voicegame.desktop.terminal.defaults import terminal_for
from voicegame.desktop.transcript import Transcript
from voicegame.desktop.voice_chat.service import VoiceChatService
from voicegame.runner.connection import Connection
from voicegame.runner.qr_code import qr_blocks


class Desktop(Shell):
    def __init__(
        self,
        core: Core,
        practice: Connection,
        files: PlayerFiles,
        host: Host | None,
        settings: Settings,
        transcript: TextIO | None,
    ) -> None:
        super().__init__(core, practice, files, host)
        self._sound = Sound(self.post, settings)
        self._terminal = terminal_for(self.post, core, settings, self.settled)
        self._transcript = Transcript(self.post, transcript)
        self._listening = ListeningService(self.post, core.scene, self._sound, settings, files.folder)
        self._voice_chat = VoiceChatService(self.post, self._sound, self.network, self._listening.transcribe)

    async def run(self, *first: inputs.Input) -> int:
        """Until the core quits. Returns the exit code."""
        self._sound.open()
        for event in first:
            self.post(event)
        jobs = (self._sound.run(), self._terminal.run(), self.network.run(), self._listening.run())
        tasks = [asyncio.create_task(job) for job in jobs]
        for task in tasks:
            task.add_done_callback(self._stop)
        try:
            return await self.exit_code
        finally:
            self._voice_chat.close()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self.close()
            await self._sound.close()

    async def learn(self, job: LearnUtterance) -> Failure | None:
        return await self._listening.learn(job)

    def apply(self, effect: effects.Effect) -> None:
        match effect:
            case effects.SoundEffect():
                self._sound.apply(effect)
            case effects.Show():
                self._terminal.show(effect.line)
            case effects.ShowQrCode():
                self._terminal.show_picture(qr_blocks(effect.text))
            case effects.Transcribe():
                self._transcript.write(effect)
            case effects.Recognise():
                self._listening.recognise(effect)
            case effects.UseVoiceChat() | effects.UseMicrophone():
                self._voice_chat.apply(effect)
            case effects.UseSettings():
                for part in (self._sound, self._terminal, self._listening):
                    part.use_settings(effect.settings)
            case _:
                super().apply(effect)

    def _stop(self, task: asyncio.Task[None]) -> None:
        error = None if task.cancelled() else task.exception()
        if error:
            logging.error("a task failed", exc_info=error)
        if not self.exit_code.done():
            self.post(inputs.Stopped(1 if error else 0))
