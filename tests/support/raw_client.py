"""A client that is only a socket and an inbox, for tests of what the server itself sends."""

import asyncio
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from voicegame.protocol import codec
from voicegame.protocol import messages as wire


class RawClient:
    def __init__(self, socket, last_id):
        self.socket, self.last_id, self.inbox = socket, last_id, []

    async def receive_until(self, kind):
        async with asyncio.timeout(60):
            while True:
                self.inbox.append(codec.decode_from_server(await self.socket.recv()))
                if isinstance(self.inbox[-1], kind):
                    return self.inbox[-1]

    async def ask(self, kind, *values, **named):
        """Returns "accepted", or the reason for the refusal."""
        self.last_id += 1
        await self.socket.send(codec.encode(kind(self.last_id, *values, **named)))
        return getattr(await self.receive_until(wire.Answer), "reason", "accepted")

    async def act(self, action, *args, text=""):
        return await self.ask(wire.Act, self.phase_id, action, args, text)

    def sent(self, kind):
        return [message for message in self.inbox if isinstance(message, kind)]

    @property
    def phase_id(self):
        return self.sent(wire.Update | wire.Room)[-1].phase_id

    @property
    def events(self):
        return [event for update in self.sent(wire.Update) for event in update.events]


@asynccontextmanager
async def raw_client(url, last_id=0, **hello):
    async with connect(url, proxy=None, max_size=None, max_queue=None) as socket:
        client = RawClient(socket, last_id)
        await socket.send(codec.encode(wire.Hello(wire.VERSION, **hello)))
        await client.receive_until(wire.Welcome)
        yield client
