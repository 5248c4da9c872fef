"""Real clients in one room, each with a sound card of its own."""

from contextlib import ExitStack

from support.online import NAMES, ServerProcess
from support.program import Program
from support.sound_card import Recorder, sound_card

NO_CUES = "sounds_volume = 0\nambience_volume = 0"


class Seat:
    def __init__(self, stack, home, name, url, *options, settings=NO_CUES, card=None):
        home.mkdir()
        (home / "settings.toml").write_text(f"version = 1\n{settings}\n")
        self.name, self.card = name, card or stack.enter_context(sound_card())
        env = {**self.card, "VOICEGAME_PASSWORD": "correct horse"}
        online = ("play", "--server", url, "--register", "--name", name)
        self.program = stack.enter_context(Program(home, env, *online, *options))
        self._stack = stack

    def record(self, milliseconds=30):
        self.speaker = self._stack.enter_context(Recorder(self.card, milliseconds=milliseconds))

    def type(self, line, answer=""):
        before = len(self.program.records())
        self.program.process.send(line + "\r")
        return self.program.wait_for(answer, before)["text"]


class TableOfCards(ExitStack):
    def seat(self, folder, count, *plan, options=("--speech", "off"), url=None):
        url = url or self.enter_context(ServerProcess(folder / "server.db")).url
        seats = [Seat(self, folder / "host", NAMES[0], url, "--create", *plan, *options)]
        code = seats[0].program.wait_for("Room code")["room"]
        seats += [Seat(self, folder / name, name, url, "--join", code, *options) for name in NAMES[1:count]]
        for seat in seats:
            seat.program.wait_for("opens and closes your microphone")
        return seats
