"""Windows' back ends cannot run here, so these go through the real prismatoid to a stand-in back end."""

import asyncio

import prism
import pytest

from voicegame_audio.screen_reader import ScreenReader
from voicegame_audio.voices.onecore import OneCoreEngine


@pytest.fixture
def calls():
    return []


@pytest.fixture
def backend(calls):
    class StandIn(prism.CustomBackend):
        def speak(self, text, interrupt):
            calls.append(("speak", text))

        def braille(self, text):
            calls.append(("braille", text))

        def stop(self):
            calls.append(("stop",))

        def count_voices(self):
            return 2

        def get_voice_name(self, index):
            return ("David", "Hoda")[index]

        def get_voice_language(self, index):
            return ("en-US", "ar-EG")[index]

        def set_voice(self, index):
            calls.append(("voice", index))

        def speak_to_memory(self, text, emit):
            calls.append(("render", text))
            emit([0.5, 0.0] * 100, 2, 16000)

    builder = prism.RegistryBuilder()
    backend_id = builder.add_backend("Stand-in", StandIn)
    context = prism.Context(builder.freeze())
    backend = context.create(backend_id)
    yield backend
    del backend, context


def test_a_onecore_voice_is_chosen_by_language_and_rendered_to_mono(backend, calls):
    samples, rate = OneCoreEngine(backend, "ar").choose("").render("مرحبا", 170)
    assert calls == [("voice", 1), ("render", "مرحبا")]
    assert (samples.tolist(), rate) == ([0.25] * 100, 16000)


async def test_a_reader_gets_vowels_for_speech_but_not_for_braille_and_can_be_cut_off(backend, calls):
    reader = ScreenReader()
    reader.name, reader._backend, reader._has_braille = "Stand-in", backend, True
    reading = asyncio.create_task(reader.read('قُتِلَ \\")' + " عمر" * 100, 190))
    while len(calls) < 2:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    reading.cancel()
    await asyncio.wait([reading])
    reader._thread.shutdown()
    assert [(call[0], *(text[:7] for text in call[1:])) for call in calls] == [
        ("speak", "قُتِلَ "),
        ("braille", "قتل /')"),
        ("stop",),
    ]
