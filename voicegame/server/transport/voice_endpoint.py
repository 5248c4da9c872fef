"""Lets a voice socket in beside the connection whose ticket it shows, for as long as that one lasts."""

import asyncio
from collections.abc import Mapping

from websockets.asyncio.server import ServerConnection

from voicegame.server import limits
from voicegame.server.sessions.session import Guest
from voicegame.server.voice.voice_socket import Voice


async def carry_voice(socket: ServerConnection, by_ticket: Mapping[str, Guest]) -> None:
    async with asyncio.timeout(limits.HELLO_SECONDS):
        ticket = await socket.recv()
    if not (isinstance(ticket, str) and (guest := by_ticket.get(ticket))):
        return
    link, voice = guest.link, Voice(socket)
    set_voice(guest, voice)
    try:
        async for frame in socket:
            if not voice.may_speak():
                await asyncio.sleep(0)  # A flood that is already here must not keep the others waiting.
            elif isinstance(frame, bytes) and link.voice is voice and (room := guest.room):
                room.relay.forward(guest.account, link, frame)
    finally:
        if link.voice is voice:
            set_voice(guest, None)


def set_voice(guest: Guest, voice: Voice | None) -> None:
    if guest.link.voice:
        guest.link.voice.hang_up()
    guest.link.voice = voice
    if room := guest.room:
        room.relay.refresh()
