import asyncio

from voicegame_audio.listening import models


def ready_model(name="small"):
    """Its folder. The first call on a machine downloads it."""
    if not models.is_ready(name):
        asyncio.run(models.prepare(name, lambda _: None))
    return models.converted_folder(name)
