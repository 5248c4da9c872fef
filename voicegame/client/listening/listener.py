"""Runs the microphone and the recogniser, and takes each utterance from one to the other."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from speech_recognition import AudioData

from voicegame.client.controls import Controls
from voicegame.client.line import Line
from voicegame.client.listening.occasion import Occasion
from voicegame.client.listening.orders import Orders
from voicegame.client.listening.scene import Scene
from voicegame.client.listening.worker import RecogniserWorker
from voicegame.client.menu import Menu
from voicegame.client.understanding import Understood
from voicegame_audio.listening.endpointing import SpeechEvent
from voicegame_audio.listening.features import LONGEST_SECONDS
from voicegame_audio.listening.recordings import as_audio_data
from voicegame_audio.listening.speech_input import SpeechInput
from voicegame_audio.mixer import Samples
from voicegame_audio.speech import Priority

WAKE_WORD_SECONDS = 2.5  # Longer talk is not worth the recogniser's time.
ONE_WORD_SECONDS = 1.4  # With the quiet around it.
SILENT_SECONDS = 20
MOST_WAITING = 2  # On a machine that cannot keep up, a command would be stale by its turn.


@dataclass
class _Utterance:
    occasion: Occasion
    meaning: asyncio.Future[Understood]
    seconds: float = 0
    is_frail: bool = False  # One word, of which an echo may have hidden the start.


class Listener:
    def __init__(self, controls: Controls, model: Path) -> None:
        self._controls = controls
        self._dialogue = dialogue = controls.dialogue
        self._attention = controls.app.attention
        self._setup = controls.app.listening
        self._orders = Orders(controls)
        self._recogniser = RecogniserWorker(model)
        self._mixer = dialogue.sound.mixer
        self._ear = SpeechInput(self._mixer, self._on_speech, self._on_microphone)
        self._utterance: _Utterance | None = None
        self._commands = 0
        self._finished: asyncio.Queue[_Utterance] = asyncio.Queue()

    async def run(self) -> None:
        """Returns if the recogniser fails."""
        try:
            async with asyncio.TaskGroup() as group:
                jobs = (self._listen_once_loaded(), self._obey(), self._warn_if_silent())
                tasks = [group.create_task(job) for job in jobs]
                await self._recogniser.run()
                for task in tasks:
                    task.cancel()
        finally:
            self._mixer.is_ducked = self._attention.is_asleep = False
            self._attention.obstacle, self._attention.transcribe = "listening-loading", None
            self._attention.count_command(-self._commands)

    async def _listen_once_loaded(self) -> None:
        await self._recogniser.understand(Occasion.now(self._controls).scene)
        self._attention.transcribe = self._transcribe
        self._attention.on_change()
        await (asyncio.Event().wait() if self._dialogue.settings.listen == "off" else self._ear.run())

    async def _transcribe(self, samples: Samples) -> str:
        context = self._controls.context(Menu("", []))
        heard = await self._recogniser.understand(Scene(context, is_caption=True), as_audio_data(samples))
        return "".join(intent.text for intent in heard.intents)

    def _count(self, utterance: _Utterance, step: int) -> None:
        if not utterance.occasion.is_talk:
            self._commands += step
            self._attention.count_command(step)

    async def _warn_if_silent(self) -> None:
        await asyncio.sleep(SILENT_SECONDS)
        if not self._attention.obstacle and self._ear.microphone and not self._ear.microphone.has_had_sound:
            self._dialogue.warn("microphone-silent")

    async def _obey(self) -> None:
        while True:
            utterance = await self._finished.get()
            occasion = (
                utterance.occasion._replace(is_shaky=True) if utterance.is_frail else utterance.occasion
            )
            self._orders.follow(await utterance.meaning, occasion, utterance.seconds)
            self._count(utterance, -1)

    def _on_speech(self, event: SpeechEvent | AudioData) -> None:
        if event is SpeechEvent.BEGAN:
            self._begin()
        elif not (utterance := self._utterance):
            return
        elif event is SpeechEvent.RESUMED:
            utterance.meaning.cancel()
        elif event is SpeechEvent.OVERLAPPED:
            utterance.is_frail = utterance.seconds < ONE_WORD_SECONDS
        elif isinstance(event, AudioData):
            utterance.is_frail = False
            utterance.seconds = len(event.frame_data) / event.sample_width / event.sample_rate
            is_long_talk = utterance.occasion.is_talk and utterance.seconds > WAKE_WORD_SECONDS
            utterance.meaning = self._recogniser.understand(
                utterance.occasion.scene, None if is_long_talk else event
            )
        else:
            self._end(utterance, event)

    def _begin(self) -> None:
        attention = self._attention
        is_invited = attention.take_turn()
        if is_invited or attention.is_hands_free:
            occasion = Occasion.now(self._controls, is_invited=is_invited)
            self._recogniser.understand(occasion.scene)
            self._utterance = _Utterance(occasion, asyncio.get_running_loop().create_future())
            self._count(self._utterance, 1)
            self._mixer.is_ducked = is_invited or not (attention.is_asleep or occasion.is_talk)

    def _end(self, utterance: _Utterance, how: SpeechEvent) -> None:
        self._utterance, self._mixer.is_ducked = None, False
        occasion = utterance.occasion
        if occasion.is_talk and not self._attention.is_on_air:
            self._attention.set_on_air(False, is_cut_off=True)  # They talked on, and may not have noticed.
        if occasion.is_invited and how is SpeechEvent.ECHO:
            self._attention.keep_waiting()
        elif occasion.is_invited:
            self._dialogue.announcer.speak_cue("microphone-closed")
        if how is SpeechEvent.ENDED and self._finished.qsize() < MOST_WAITING:
            self._finished.put_nowait(utterance)
            return
        utterance.meaning.cancel()
        self._count(utterance, -1)
        if how is SpeechEvent.TOO_LONG and (occasion.is_invited or occasion.scene.dictation):
            self._dialogue.refuse("speech-too-long", most=LONGEST_SECONDS)

    def _on_microphone(self, trouble: str | None) -> None:
        dialogue, attention = self._dialogue, self._attention
        if self._utterance:
            self._end(self._utterance, SpeechEvent.ECHO)
        before, attention.obstacle = attention.obstacle, f"microphone-{trouble}" if trouble else ""
        if trouble and not before.startswith("microphone"):
            dialogue.warn(attention.obstacle)
        elif before and not trouble:
            key = (
                "microphone-back"
                if before.startswith("microphone")
                else f"listening-{dialogue.settings.listen}"
            )
            dialogue.announcer.tell(Line(dialogue.in_any_language(key), "", Priority.NEWS, "microphone-open"))
            self._setup.ask_about_headphones()
        if trouble:
            dialogue.sound.look_for_devices()
