"""Joins a voice socket to the session whose ticket it shows, for as long as that session lasts."""

import asyncio
from collections.abc import Mapping

from websockets.asyncio.server import ServerConnection

from voicegame.server import limits
from voicegame.server.sessions.session import ClientSession
from voicegame.server.voice.voice_socket import VoiceSocket


async def serve_voice(socket: ServerConnection, sessions_by_ticket: Mapping[str, ClientSession]) -> None:
    async with asyncio.timeout(limits.HELLO_SECONDS):
        ticket = await socket.recv()
    if not (isinstance(ticket, str) and (session := sessions_by_ticket.get(ticket))):
        return
    voice_socket = VoiceSocket(socket)
    set_voice_socket(session, voice_socket)
    try:
        async for frame in socket:
            if not voice_socket.count_frame():
                await asyncio.sleep(0)  # A flood that is already here must not keep the others waiting.
            elif isinstance(frame, bytes) and (room := session.room):
                room.relay.forward(session.account, voice_socket, frame)
    finally:
        if session.link.voice_socket is voice_socket:
            set_voice_socket(session, None)


def set_voice_socket(session: ClientSession, voice_socket: VoiceSocket | None) -> None:
    """Closes the one that the session had before."""
    if session.link.voice_socket:
        session.link.voice_socket.hang_up()
    session.link.voice_socket = voice_socket
    if room := session.room:
        room.update_relay()
