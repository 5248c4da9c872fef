"""The client with real files, sockets and servers in the test's own event loop, and no terminal or sound."""

import asyncio
import logging
from contextlib import aclosing, asynccontextmanager
from datetime import datetime, timedelta

from support.core import Observer, new_core, overridden
from voicegame.cli.hosting import LocalHost
from voicegame.client import effects, inputs
from voicegame.client.settings.model import Settings
from voicegame.desktop.files import PlayerFiles
from voicegame.desktop.shell import Shell
from voicegame.desktop.sound import Sound
from voicegame.desktop.voice_chat.service import VoiceChatService
from voicegame.runner.connection import connected
from voicegame.server.practice import running_practice_server
from voicegame.words.folding import unvowelled


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


async def _no_caption(samples):
    return ""


class Player(Observer, Shell):
    """Each way in waits for the server, and returns all that is told in answer. Speech takes no time."""

    def __init__(self, core, practice, files, host):
        Observer.__init__(self)
        Shell.__init__(self, core, practice, files, host)
        self.sound = Sound(self.post, self.settings)  # Never opened, but voice chat fills its mixer.
        self.voice_chat = VoiceChatService(self.post, self.sound, self.network, _no_caption)
        self.start_listening()

    def apply(self, effect):
        self.observe(effect)
        if isinstance(effect, effects.SoundEffect):
            self.play(effect)
        elif isinstance(effect, effects.UseVoiceChat | effects.UseMicrophone):
            self.voice_chat.apply(effect)
        else:
            super().apply(effect)

    def play(self, effect):
        if isinstance(effect, effects.Say):
            self._loop.call_soon(lambda: self.saying is effect and self.end_part())

    async def close(self):
        await super().close()
        self.voice_chat.close()

    async def after(self, act, *arguments, **named):
        before = len(self.told)
        act(*arguments, **named)
        await self.settled()
        return " ".join(self.told[before:])

    async def start(self, at="menu"):
        return await self.after(self.post, inputs.Started(at))

    async def visit(self, urls, request=None, **plan):
        return await self.start(inputs.Visit(tuple(urls), inputs.ArrivalPlan(request, **plan)))

    async def enter_room(self, url, request=None):
        """With a quick account, unless this device has one already."""
        await self.visit([url], request, register=True, password="")
        await until(lambda: self.room)

    async def type(self, line, begun=None):
        return await self.after(self.post, inputs.LineTyped(line, begun))

    async def press(self, action):
        return await self.after(self.post, inputs.KeyPressed(action))

    async def say(self, heard, *, begun=None, **how):
        return await self.after(self.finish_speaking, begun or self.begin_speaking(), heard, **how)

    async def choose(self, label):
        """With Down and Enter."""
        for _ in range(100):
            if (await self.press("down")).startswith(label):
                return await self.press("pick")
        raise AssertionError(f"{label!r} is not in the menu")

    async def hears(self, part):
        await until(lambda: any(part in unvowelled(text) for text in self.told))

    async def hear_out(self):
        """Wait until the narrator has nothing more to say."""
        await until(lambda: not self.core._queue._waiting)
        return self.heard

    async def reach(self, phase):
        while self.view.phase.phase != phase:
            assert not self.view.ending
            await self.type("move on")


class _Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.texts = []

    def emit(self, record):
        if record.module == "core_runner":
            self.texts.append(self.format(record))


@asynccontextmanager
async def running_client(folder, order=None, host=None, speed=1, kind=Player, device=None, **settings):
    """With an `order`, that practice game has been dealt."""
    files, faults = PlayerFiles(folder), _Faults()
    loaded = overridden(files.load_settings(Settings()), **settings)
    date = datetime.now() - timedelta(seconds=asyncio.get_running_loop().time())
    logging.root.addHandler(faults)
    async with running_practice_server(folder / "practice.jsonl") as url, connected(url) as practice:
        device = {"can_host": bool(host), **(device or {})}
        core = new_core(loaded, practice.welcome, {"speed": speed, **(order or {})}, date, **device)
        player = kind(core, practice, files, host)
        receiving = asyncio.create_task(player.network.run())
        try:
            if order is not None:
                player.core._home.play(is_from_command_line=True)
                await player.after(player.post, inputs.TimerRang())
            yield player
        finally:
            player.post(inputs.Stopped())
            await player.close()
            receiving.cancel()
            logging.root.removeHandler(faults)
            assert not faults.texts, faults.texts[0]


@asynccontextmanager
async def local_host(port=0):
    """For `running_client`. Its network is loopback."""
    async with aclosing(host := LocalHost(1, "127.0.0.1", port)):
        yield host.start
