"""Passes a public room on when its host keeps the others waiting for a game."""

from collections.abc import Iterable

from voicegame.protocol import messages as wire
from voicegame.server.rooms.room import GameRoom

WARNING_SECONDS, IDLE_SECONDS = 60, 90


class IdleHost:
    def __init__(self, room: GameRoom) -> None:
        self._room = room
        self._host = 0
        self._seconds = 0.0  # Without a word from the host, while somebody else was there.
        self._latest: list[int] = []  # Members, in the order in which they last did something.

    def check(self, seconds: float, active: Iterable[int]) -> None:
        room, lobby, active = self._room, self._room.lobby, list(active)
        self._latest = [
            *(each for each in self._latest if each in room.links and each not in active),
            *active,
        ]
        if lobby.host != self._host or lobby.host in active or room.running_match:
            self._host, self._seconds = lobby.host, 0
        others = [each for each in (*room.links, *self._latest) if each != lobby.host and each in room.links]
        if room.running_match or not (lobby.plan.public and others):
            return
        before, self._seconds = self._seconds, self._seconds + seconds
        if self._seconds > IDLE_SECONDS:
            lobby.set_host(others[-1])
            room.publish(lobby_changed=True)
        elif before <= WARNING_SECONDS < self._seconds and lobby.host in room.links:
            room.notify(wire.Notice("host-idle", {"seconds": IDLE_SECONDS - WARNING_SECONDS}), lobby.host)
