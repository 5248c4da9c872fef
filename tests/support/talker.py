"""A voice socket beside a `Person`, which sends whatever it is told to."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from support.client import until
from voicegame.protocol import messages as wire
from voicegame.protocol import voice


class Talker:
    def __init__(self, person):
        self.person, self.heard = person, []

    async def __aenter__(self):
        floors = len(self.person.sent(wire.Floor))
        self.socket = await connect(self.person.connection.node + voice.PATH, proxy=None)
        await self.socket.send(self.person.room.ticket)
        self._task = asyncio.create_task(self._listen())
        await until(lambda: len(self.person.sent(wire.Floor)) > floors)
        return self

    async def __aexit__(self, *_):
        await self.socket.close()
        await self._task

    @property
    def floor(self):
        return self.person.sent(wire.Floor)[-1]

    async def _listen(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                self.heard.append((*voice.HEARD.unpack_from(frame), frame[voice.HEARD.size :]))

    async def speak(self, packet=b"sound", turn=None, is_captioned=False):
        await self.socket.send(
            voice.SPOKEN.pack(self.floor.turn if turn is None else turn, is_captioned) + packet
        )


@asynccontextmanager
async def talkers(crowd):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(Talker(person)) for person in crowd]


async def settle(crowd):
    """Until all that has been sent has been relayed and read."""
    for _ in range(2):
        for talker in crowd:
            await (await talker.socket.ping())
        await asyncio.sleep(0.005)


async def who_hears(speaker, crowd, **frame):
    for talker in crowd:
        talker.heard.clear()
    await speaker.speak(**frame)
    await settle(crowd)
    return {talker for talker in crowd if talker.heard}
