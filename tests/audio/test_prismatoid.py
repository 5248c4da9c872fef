"""Windows' back ends cannot run here, so these go through the real prismatoid to a stand-in back end."""

import prism
import pytest

from voicegame_audio.screen_reader import ScreenReader, running_screen_reader
from voicegame_audio.voices.onecore import OneCoreEngine


@pytest.fixture
def calls():
    return []


@pytest.fixture
def context(calls):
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
    builder.add_backend("Stand-in", StandIn)
    return prism.Context(builder.freeze())


def test_a_onecore_voice_is_chosen_by_language_and_rendered_to_mono(context, calls):
    backend = context.create(context.id_of("Stand-in"))
    samples, rate = OneCoreEngine(backend, "ar").choose("").render("مرحبا", 170)
    assert calls == [("voice", 1), ("render", "مرحبا")]
    assert (samples.tolist(), rate) == ([0.25] * 100, 16000)


async def test_a_reader_gets_vowels_for_speech_but_not_for_braille_and_can_be_cut_off(context, calls):
    reader = ScreenReader(context)
    reader.connect(("Missing", "Stand-in"))
    assert await reader.read('قُتِلَ \\")', 600) > 0
    reader.stop()
    reader._thread.shutdown()
    assert calls == [("speak", 'قُتِلَ \\")'), ("braille", "قتل /')"), ("stop",)]


@pytest.mark.parametrize("call", ["process_iter", "Process.name", "Process.username"])
def test_looking_for_a_screen_reader_survives_a_refusal(monkeypatch, call):
    def refuse(*_):
        raise OSError(1168, "Element not found")

    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("psutil.Process.name", lambda _: "NVDA.exe")
    monkeypatch.setattr(f"psutil.{call}", refuse)
    assert running_screen_reader() == ("NVDA" if call == "Process.username" else None)
