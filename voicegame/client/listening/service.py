"""Keeps a listener running for as long as the settings call for one."""

import asyncio

from voicegame.client.controls import Controls
from voicegame_audio.listening import models

TRIES = 3


async def listen_as_set(controls: Controls) -> None:
    store, has_changed = controls.dialogue.store, asyncio.Event()
    store.watchers.append(has_changed.set)

    def wanted() -> tuple[str, str] | None:
        mode, model = store.current.listen, store.current.speech_model
        return (mode, model) if (mode != "off" or store.current.captions) and models.is_ready(model) else None

    while True:
        running = wanted()
        async with asyncio.TaskGroup() as group:
            listening = group.create_task(_listen(controls, running[1])) if running else None
            while wanted() == running:
                await has_changed.wait()
                has_changed.clear()
            if listening:
                listening.cancel()


async def _listen(controls: Controls, model: str) -> None:
    from voicegame.client.listening.listener import Listener  # Those who use the keys need none of it.

    for _ in range(TRIES):
        await Listener(controls, models.converted_folder(model)).run()
    controls.dialogue.warn("listening-failed")
    controls.dialogue.store.override(listen="off", captions=False)
