"""Takes each utterance from the microphone to the recogniser, and its meaning to the core."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal

from speech_recognition import AudioData

from voicegame.client import inputs
from voicegame.client.effects import Recognise
from voicegame.client.intent import Understood
from voicegame.client.jobs import Failure, LearnUtterance
from voicegame.client.scene import Scene
from voicegame.desktop.listening.recogniser_worker import RecogniserWorker
from voicegame.desktop.sound import Sound
from voicegame_audio.listening.endpointing import SpeechEvent
from voicegame_audio.listening.features import LONGEST_SECONDS
from voicegame_audio.listening.recordings import as_audio_data
from voicegame_audio.listening.speech_input import SpeechInput
from voicegame_audio.mixer import Samples

WAKE_WORD_SECONDS = 2.5  # Longer talk is not worth the recogniser's time.
SILENT_SECONDS = 20
MOST_REMEMBERED = 4  # In memory only, so that one can be learned once the player has confirmed it.
MOST_WAITING = 2  # On a machine that cannot keep up, a command would be stale by its turn.


@dataclass
class _Utterance:
    asked: Recognise
    meaning: asyncio.Future[Understood]
    seconds: float = 0
    is_overlapped: bool = False
    audio: AudioData | None = None


class Listener:
    def __init__(
        self, post: inputs.Post, scene: Callable[[], Scene], sound: Sound, model: Path, players_folder: Path
    ) -> None:
        self._post = post
        self._scene = scene
        self._sound = sound
        self._recogniser = RecogniserWorker(model, players_folder)
        self._input = SpeechInput(sound.mixer, sound.input_device, self._on_speech, self._on_microphone)
        self._is_microphone_open = False
        self._numbers = count(1)
        self._utterance: _Utterance | None = None
        self._finished: asyncio.Queue[_Utterance] = asyncio.Queue()
        self._recent: deque[_Utterance] = deque(maxlen=MOST_REMEMBERED)

    async def run(self, *, takes_commands: bool) -> None:
        """Returns if the recogniser fails. Without commands, it only makes captions."""
        try:
            async with asyncio.TaskGroup() as group:
                jobs = (self._listen_once_loaded(takes_commands), self._report(), self._warn_if_silent())
                tasks = [group.create_task(job) for job in jobs]
                await self._recogniser.run()
                for task in tasks:
                    task.cancel()
        finally:
            self._sound.mixer.is_ducked = False

    def switch_microphone(self, wanted: str) -> None:
        self._input.switch_to(wanted)

    def recognise(self, effect: Recognise) -> None:
        self._recogniser.understand(effect.scene)
        self._utterance = _Utterance(effect, asyncio.get_running_loop().create_future())
        self._sound.mixer.is_ducked = effect.ducks

    async def learn(self, job: LearnUtterance) -> Failure | None:
        audio = next((each.audio for each in self._recent if each.asked.utterance == job.utterance), None)
        return await self._recogniser.learn(job, audio) if audio else Failure("voice-no-take", {})

    async def transcribe(self, samples: Samples) -> str:
        scene = Scene(self._scene().context, is_caption=True)
        heard = await self._recogniser.understand(scene, as_audio_data(samples))
        return "".join(intent.text for intent in heard.intents)

    async def _listen_once_loaded(self, takes_commands: bool) -> None:
        await self._recogniser.understand(self._scene())
        self._post(inputs.RecogniserChanged("ready"))
        if takes_commands:
            await self._input.run()

    async def _warn_if_silent(self) -> None:
        await asyncio.sleep(SILENT_SECONDS)
        if self._is_microphone_open and self._input.microphone and not self._input.microphone.has_had_sound:
            self._post(inputs.Trouble("microphone-silent"))

    async def _report(self) -> None:
        while True:
            each = await self._finished.get()
            self._post(
                inputs.UtteranceHeard(
                    each.asked.utterance, await each.meaning, each.seconds, each.is_overlapped
                )
            )

    def _on_speech(self, event: SpeechEvent | AudioData) -> None:
        if event is SpeechEvent.BEGAN:
            self._post(inputs.UtteranceBegan(next(self._numbers)))
        elif not (utterance := self._utterance):
            return
        elif isinstance(event, AudioData):
            utterance.is_overlapped, utterance.audio = False, event
            utterance.seconds = len(event.frame_data) / event.sample_width / event.sample_rate
            is_long_talk = utterance.asked.is_talk and utterance.seconds > WAKE_WORD_SECONDS
            utterance.meaning = self._recogniser.understand(
                utterance.asked.scene, None if is_long_talk else event
            )
        elif event is SpeechEvent.PAUSED:
            utterance.meaning.add_done_callback(partial(self._report_pause, utterance))
        elif event is SpeechEvent.RESUMED:
            utterance.meaning.cancel()
            self._sound.mixer.is_ducked = utterance.asked.ducks
        elif event is SpeechEvent.OVERLAPPED:
            utterance.is_overlapped = True
        elif event is SpeechEvent.ENDED:
            self._end(utterance, "spoken" if self._finished.qsize() < MOST_WAITING else "dropped")
        else:
            self._end(utterance, "too-long" if event is SpeechEvent.TOO_LONG else "echo")

    def _report_pause(self, utterance: _Utterance, meaning: asyncio.Future[Understood]) -> None:
        if utterance is self._utterance and not meaning.cancelled():
            self._sound.mixer.is_ducked = False  # An answer may begin.
            self._post(inputs.UtterancePaused(utterance.asked.utterance, meaning.result()))

    def _end(self, utterance: _Utterance, how: Literal["spoken", "echo", "too-long", "dropped"]) -> None:
        self._utterance, self._sound.mixer.is_ducked = None, False
        self._post(inputs.UtteranceEnded(utterance.asked.utterance, how, LONGEST_SECONDS))
        if how == "spoken":
            self._finished.put_nowait(utterance)
            self._recent.append(utterance)
        else:
            utterance.meaning.cancel()

    def _on_microphone(self, trouble: str | None) -> None:
        if self._utterance:
            self._end(self._utterance, "echo")
        self._is_microphone_open = not trouble
        self._post(inputs.MicrophoneChanged(trouble or ""))
        if trouble:
            self._sound.look_for_devices()
