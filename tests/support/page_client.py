"""Stands in for the page: it keeps its files, answers the seat, and remembers all that it is sent."""

import asyncio
import json
import secrets
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from support.client import until
from voicegame.words.folding import unvowelled


class PageClient:
    def __init__(self, url, link="", name="Noor", headers=None, **hello):
        self.url, self.headers = url, headers
        self.hello = {
            "browser": secrets.token_hex(24),
            "link": f"{url.replace('ws', 'http', 1)}/{link}",
            **hello,
        }
        self.files = {"settings.toml": f"name_en = '{name}'\nspeech = 'self'\n"}
        self.inbox, self.latest, self.story, self.spoken, self.voice = [], {}, [], [], []
        self.answered = asyncio.Event()

    async def __aenter__(self):
        self.socket = await connect(
            f"{self.url}/page/socket", proxy=None, additional_headers=self.headers, max_size=None
        )
        self._task = asyncio.create_task(self._run())
        await self.send("hello", settings=self.files["settings.toml"], **self.hello)
        await self.settle()
        return self

    async def __aexit__(self, *_):
        self.socket.transport.abort()
        await self._task

    async def send(self, kind, **fields):
        with suppress(ConnectionClosed):
            await self.socket.send(json.dumps({"type": kind, **fields}))

    async def settle(self):
        """Wait until the seat has dealt with all that was sent."""
        self.latest.pop("ping", None)
        await self.send("ping")
        await until(lambda: "ping" in self.latest or self._task.done())

    @property
    def menu(self):
        return self.latest["menu"]

    @property
    def labels(self):
        return [each["label"] for each in self.menu["buttons"]]

    async def tap(self, start, menu=None):
        await until(lambda: menu or any(each.startswith(start) for each in self.labels))
        menu = menu or self.menu
        label = next(each["label"] for each in menu["buttons"] if each["label"].startswith(start))
        await self.send("tap", label=label, moment=menu["moment"])
        await self.settle()

    async def type(self, line):
        await self.send("typed", text=line, moment=self.menu["moment"])
        await self.settle()

    async def hears(self, part):
        await until(lambda: any(part in line for line in self.story))

    async def _run(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                if isinstance(frame, bytes):
                    self.voice.append(frame)
                    continue
                for message in json.loads(frame):
                    await self.take(message)

    async def take(self, message):
        self.inbox.append(message)
        self.latest[message["type"]] = message
        match message:
            case {"type": "welcome", "visit": visit}:
                self.hello["visit"] = visit
            case {"type": "line"}:
                self.hello["lines"] = message["number"]
                self.story.append(unvowelled(message["text"] + message["quote"]))
                if message["kind"] != "news":
                    self.answered.set()
            case {"type": "say", "say": number} if number:
                self.spoken += (run["text"] for run in message["runs"])
                await self.finish_saying(message)
            case {"type": "load", "prefix": prefix}:
                texts = [text for name, text in self.files.items() if name.startswith(prefix)]
                await self.send("done", job=message["job"], texts=texts)
            case {"type": "save"}:
                self.files |= message["files"]
                await self.send("done", job=message["job"])

    async def finish_saying(self, say):
        await self.send("said", say=say["say"])
