"""The whole client and a real server in the test's own event loop, with a list in place of the speaker."""

import asyncio
from contextlib import asynccontextmanager

from voicegame.client.app import App
from voicegame.client.connection import connected
from voicegame.client.controls import Controls
from voicegame.client.dialogue import Dialogue
from voicegame.client.settings.model import Settings
from voicegame.client.settings.store import SettingsStore
from voicegame.client.sound import Sound
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.practice import running_practice_server
from voicegame.words.folding import unvowelled
from voicegame_audio.speaker import Sentence
from voicegame_audio.speech import SpeechQueue


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


class Ear:
    """Stands in for the speaker. While it is held, the sentence being spoken does not end."""

    def __init__(self):
        self.started, self.heard, self.tunes, self.personas = [], [], [], []
        self.free = asyncio.Event()
        self.free.set()

    async def play(self, part):
        if isinstance(part, Sentence):
            self.started.append(part.text)
            await self.free.wait()
            self.heard.append(part.text)
            self.personas.append(part.persona)
        else:
            self.tunes.append(part)


class Player:
    def __init__(self, app, ear, speech):
        self.app, self.ear, self.speech = app, ear, speech
        self.controls = Controls(app)
        self.told, self.shown = [], []
        app.dialogue.announcer.show = lambda line: self.shown.append(line.text)
        app.dialogue.announcer.recorders.append(lambda line: self.told.append(line.text))

    @property
    def view(self):
        return self.app.session.view

    async def after(self, act, *arguments):
        before = len(self.told)
        act(*arguments)
        await self.app.settled()
        return " ".join(self.told[before:])

    async def type(self, line):
        """Returns all that is told in answer."""
        return await self.after(self.controls.submit, line)

    async def press(self, action):
        return await self.after(self.controls.press, action)

    async def choose(self, label):
        """With Down and Enter."""
        for _ in range(100):
            if (await self.press("down")).startswith(label):
                return await self.press("pick")
        raise AssertionError(f"{label!r} is not in the menu")

    async def hears(self, part):
        await until(lambda: any(part in unvowelled(text) for text in self.told))

    async def reach(self, phase):
        while self.view.phase.phase != phase:
            assert not self.view.ending
            await self.type("move on")

    def seat(self, *names, me=1, role="citizen"):
        """Sit at a made-up table, whose events the test then feeds in."""
        players = tuple(wire.Player({"en": en, "ar": ar}, gender) for en, ar, gender in names)
        self.app.receive(wire.Seated("000000", "classic", me, players, 1))
        self.phases = 0
        self.feed(ev.RoleEvent(target=me, role=role))

    def feed(self, *events, choices=()):
        before = len(self.told)
        self.phases += any(isinstance(event, ev.PhaseEvent) for event in events)
        self.app.receive(wire.Update(0, events, f"made-up {self.phases}", tuple(choices)))
        return " ".join(self.told[before:])


@asynccontextmanager
async def running_client(folder, order=None, host=None, speed=1, **settings):
    store, ear = SettingsStore(folder / "settings.toml", Settings()), Ear()
    store.override(**settings)
    sound = Sound(store)
    sound.speech = speech = SpeechQueue(ear.play)
    save_file = folder / "practice.jsonl"
    async with (
        running_practice_server(save_file) as url,
        connected(url) as connection,
        asyncio.TaskGroup() as group,
    ):
        practice = wire.Practice(0, store.current.player, **{"speed": speed, **(order or {})})
        app = App(Dialogue(store, sound), connection, practice, host)
        tasks = [group.create_task(speech.run()), group.create_task(connection.run(app.receive))]
        player = Player(app, ear, speech)
        if order is not None:
            app.play()
            await connection.settled()
        try:
            yield player
        finally:
            await app.friends.close()
            for task in tasks:
                task.cancel()
