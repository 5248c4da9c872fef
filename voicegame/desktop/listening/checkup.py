"""The part of `voicegame check` that tries the microphone, the model and the player's own voice."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from speech_recognition import AudioData

from voicegame.client.actions import free_actions
from voicegame.client.intent import Intent
from voicegame.client.scene import Context, Scene
from voicegame.client.settings.model import Settings
from voicegame.desktop.files import home
from voicegame.desktop.listening.recogniser_worker import RecogniserWorker
from voicegame_audio.listening import models
from voicegame_audio.listening.endpointing import SpeechEvent
from voicegame_audio.listening.speech_input import SpeechInput
from voicegame_audio.mixer import Mixer

SPEAKING_SECONDS = 8

Report = Callable[..., Awaitable[None]]


async def check_listening(settings: Settings, mixer: Mixer, report: Report) -> bool:
    events: asyncio.Queue[SpeechEvent | AudioData] = asyncio.Queue()
    states: asyncio.Queue[str | None] = asyncio.Queue()
    ear = SpeechInput(mixer, settings.input_device, events.put_nowait, states.put_nowait)
    listening = asyncio.create_task(ear.run())
    try:
        if trouble := await states.get():
            await report("check-microphone-blocked" if trouble == "cannot-open" else "check-microphone-none")
            return False
        assert ear.microphone is not None
        is_wanted = settings.input_device in ("", ear.microphone.name)
        await report(
            "check-microphone" if is_wanted else "check-microphone-other", device=ear.microphone.name
        )
        if not models.is_ready(settings.speech_model):
            await report("check-model-missing")
            return False
        return await _check_model(settings, ear, events, report) and is_wanted
    finally:
        listening.cancel()
        await asyncio.wait([listening])


async def _check_model(
    settings: Settings, ear: SpeechInput, events: asyncio.Queue[SpeechEvent | AudioData], report: Report
) -> bool:
    folder = models.converted_folder(settings.speech_model)
    scene = Scene(Context(settings.language, free_actions=free_actions(in_room=False)))
    recogniser = RecogniserWorker(folder, home())

    async def try_it() -> bool:
        await recogniser.understand(scene)
        await report("check-model")
        if settings.listen == "off":
            return True
        await report("check-speak")
        if not (speech := await _next_speech(events)):
            is_dead = not (ear.microphone and ear.microphone.has_had_sound)
            await report("check-microphone-silent" if is_dead else "check-heard-nothing")
            return False
        is_understood = (await recogniser.understand(scene, speech)).intents == [Intent("alive")]
        await report("check-understood" if is_understood else "check-misunderstood")
        return is_understood

    running, trial = asyncio.create_task(recogniser.run()), asyncio.create_task(try_it())
    await asyncio.wait([running, trial], return_when=asyncio.FIRST_COMPLETED)
    running.cancel()
    trial.cancel()
    await asyncio.wait([running, trial])
    if trial.cancelled():
        await report("refused-model-damaged", folder=str(folder))
    return not trial.cancelled() and trial.result()


async def _next_speech(events: asyncio.Queue[SpeechEvent | AudioData]) -> AudioData | None:
    while not events.empty():
        events.get_nowait()
    speech = None
    with suppress(TimeoutError):
        async with asyncio.timeout(SPEAKING_SECONDS):
            while (event := await events.get()) is not SpeechEvent.ENDED or not speech:
                if event not in (SpeechEvent.OVERLAPPED, SpeechEvent.PAUSED):
                    speech = event if isinstance(event, AudioData) else None
    return speech
