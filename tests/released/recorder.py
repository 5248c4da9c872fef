"""Runs bb909f1's client and practice server in virtual time, and notes all that goes in and comes out."""

import asyncio
import json
import time
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

from msgspec.structs import replace
from support.voice import Voice
from virtual_time import DIGITS

from voicegame.client.app import App
from voicegame.client.connection import Connection
from voicegame.client.controls import Controls
from voicegame.client.cues import CUES
from voicegame.client.dialogue import Dialogue
from voicegame.client.settings.model import Settings
from voicegame.client.settings.store import SettingsStore
from voicegame.client.sound import Sound
from voicegame.protocol import codec
from voicegame.protocol import messages as wire
from voicegame.server.link import Link
from voicegame.server.notebook import Notebook
from voicegame.server.practiser import Practiser
from voicegame_audio.speech import Sentence, SpeechQueue

DATE = datetime(2026, 3, 14, 20, 0)
PART_SECONDS = 0.0625
LONGEST_WINDOW_SECONDS = 31  # The client measures whole seconds from an input, and never more than these.
CUE_NAMES = {tune: name for name, tune in CUES.items()}
INPUTS = {"key", "typed", "spoken", "server"}


def as_json(message):
    return json.loads(codec.encode(message))


def is_client_deadline(moment):
    callbacks = asyncio.get_running_loop().timers.get(moment, ())
    return any(callback.__module__.startswith("voicegame.client") for callback in callbacks)


class Tape:
    """The lines of one recording, after its first."""

    def __init__(self):
        self.lines = []
        self._input_milliseconds = []
        self._situation = None

    async def take(self, **given):
        """Waits for a moment at which nothing else happens, and notes an input there."""
        loop = asyncio.get_running_loop()
        while True:
            moment = next(filter(self._is_free, count(int(loop.time() * 1000) + 2)))
            await asyncio.sleep(moment / 1000 - loop.time())
            if not self.lines or self.lines[-1]["at"] != loop.time():
                break
        self._input_milliseconds.append(moment)
        self.lines.append({"at": loop.time(), **given})

    def add(self, key, value):
        """Notes an output. All that timers cause between two inputs shares a line, at its last moment."""
        now = time.monotonic()
        if not self.lines or (self.lines[-1]["at"] != now and INPUTS & self.lines[-1].keys()):
            self.lines.append({})
        self.lines[-1]["at"] = now
        self.lines[-1].setdefault(key, []).append(value)

    def tell(self, text, situation):
        self.add("told", text)
        self.lines[-1]["situation"] = situation

    def finished(self):
        """With each situation kept only where it has changed."""
        for line in self.lines:
            situation = line.pop("situation", self._situation)
            if situation != self._situation:
                line["situation"] = self._situation = situation
        return self.lines

    def _is_free(self, moment):
        recent = (each for each in self._input_milliseconds if moment - each < LONGEST_WINDOW_SECONDS * 1000)
        is_deadline = moment / 1000 in asyncio.get_running_loop().timers
        return not is_deadline and all((moment - each) % 1000 for each in recent)


class MemorySocket:
    """Stands in for the WebSocket, with the practice server at its other end."""

    transport = SimpleNamespace(abort=lambda: None)

    def __init__(self, tape, notebook):
        self.unread = 0
        self._tape = tape
        self._frames = asyncio.Queue()
        self.send = Practiser(Link(self._post, lambda: None), notebook).receive

    async def recv(self):
        frame = await self._frames.get()
        self.unread -= 1
        return frame

    async def __aiter__(self):
        while True:
            frame = await self._frames.get()
            await self._tape.take(server=json.loads(frame))
            self.unread -= 1
            yield frame

    def _post(self, message):
        self.unread += 1
        self._frames.put_nowait(codec.encode(message))


class TapedConnection(Connection):
    def __init__(self, tape):
        super().__init__(["ws://127.0.0.1"])
        self._tape = tape

    def send(self, request, on_accepted=None):
        super().send(request, on_accepted)
        self._tape.add("sent", as_json(replace(request, id=self._last_id)))


class InlineExecutor:
    """A thread would finish at a different virtual time on each run."""

    def __init__(self, *_):
        pass

    def submit(self, work, *arguments):
        future = Future()
        future.set_result(work(*arguments))
        return future


class TapedClient:
    """The three ways in. Each waits until the server has answered."""

    def __init__(self, app, tape, socket):
        self.app, self.controls = app, Controls(app)
        self._tape, self._socket = tape, socket
        self._voice = Voice(self)

    async def press(self, action):
        await self._tape.take(key=action)
        await self.after(self.controls.press, action)

    async def type(self, line):
        await self._tape.take(typed=line)
        await self.after(self.controls.submit, line)

    async def say(self, words, *, sure=True):
        await self._tape.take(spoken=words, **({} if sure else {"sure": False}))
        await self._voice.say(words, sure=sure)

    async def after(self, act, *arguments):
        act(*arguments)
        await self.wait(0.01)

    async def wait(self, seconds):
        await asyncio.sleep(seconds)
        await self.app.settled()
        while self._socket.unread:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def same_on_every_run():
    """Patches for all that would come from the clock, from chance or from this machine."""
    numbers = count(1)
    return {
        "time.monotonic": asyncio.get_running_loop().time,
        "uuid.uuid4": lambda: SimpleNamespace(hex=f"{next(numbers):032x}"),
        "secrets.token_urlsafe": lambda size: "t" * size,
        "voicegame.server.practiser.new_code": lambda: "123456",
        "voicegame.server.practiser.Random": lambda seed=0: Random(seed),
        "voicegame.server.notebook.ThreadPoolExecutor": InlineExecutor,
        "voicegame.client.memory.questions.datetime": SimpleNamespace(now=lambda: DATE),
        "voicegame_audio.listening.models.is_ready": lambda _: False,
        "voicegame_audio.voices.defaults.system_voices": AsyncMock(return_value=[]),
    }


@asynccontextmanager
async def recording(lines, settings, order, start, *, with_heard):
    """Yields a client that has started. `lines` is filled when the block ends."""
    tape = Tape()

    async def play(part):
        if with_heard:
            assert not is_client_deadline(round(time.monotonic() + PART_SECONDS, DIGITS)), (
                "a part ends as a timer does: try another seed"
            )
            tape.add("heard", part.text if isinstance(part, Sentence) else f"cue:{CUE_NAMES[part]}")
        await asyncio.sleep(PART_SECONDS)

    with ExitStack() as stack:
        for target, stand_in in same_on_every_run().items():
            stack.enter_context(patch(target, stand_in))
        home = Path(stack.enter_context(TemporaryDirectory()))
        store = SettingsStore(home / "settings.toml", Settings())
        store.override(**settings)
        sound = Sound(store)
        sound.speech = SpeechQueue(play)
        socket, connection = MemorySocket(tape, Notebook(home / "practice.jsonl")), TapedConnection(tape)
        with patch("voicegame.client.connection.dial", AsyncMock(return_value=socket)):
            await connection.open()
        app = App(Dialogue(store, sound), connection, wire.Practice(0, store.current.player, **order))
        app.dialogue.announcer.recorders.append(lambda line: tape.tell(line.text, app.situation()._asdict()))
        client = TapedClient(app, tape, socket)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(sound.speech.run()), group.create_task(connection.run(app.receive))]
            await client.after(app.play if start == "play" else app.open_home)
            yield client
            await sound.speech.finished()
            for task in tasks:
                task.cancel()
    first = {"settings": settings, "order": order, "start": start, "date": DATE.isoformat()}
    lines += [{**first, "welcome": as_json(connection.welcome)}, *tape.finished()]
