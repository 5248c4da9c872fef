"""What a host does to a room as a whole: its door, its invitation, keeping it, and handing it over."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import DOOR_CHANGES
from voicegame.client.server_link import ServerLink
from voicegame.protocol import messages as wire


@dataclass
class HostControls:
    _dialogue: Dialogue
    _link: ServerLink
    _state: Callable[[], wire.Room]
    _me: int

    def is_offered(self, action: str) -> bool:
        room = self._state()
        is_host, is_owner = room.host == self._me, room.owner == self._me
        if action in DOOR_CHANGES:
            return is_host and replace(room.door, **DOOR_CHANGES[action]) != room.door
        return {
            "let-in": bool(room.knocking),
            "turn-away": bool(room.knocking),
            "new-invitation": bool(room.secret) and (is_owner or (is_host and not room.owner)),
            "keep-room": is_host and not room.owner,
            "unkeep-room": is_owner,
        }.get(action, is_host)

    def question_before(self, action: str) -> str:
        key = self._dialogue.words.first(f"sure-{action}")
        return self._dialogue.words(key) if key and self.is_offered(action) else ""

    def perform(self, action: str) -> None:
        """One of `ROOM_ACTIONS`. A change is told as news, so only the lack of one needs an answer."""
        before = self._state()

        def check() -> None:
            if self._state() == before:
                self._dialogue.answer(self._dialogue.words("room-unchanged"))

        if action in DOOR_CHANGES:
            self._link.send(wire.SetDoor(0, replace(before.door, **DOOR_CHANGES[action])), check)
        elif action == "new-invitation":
            self._link.send(wire.NewSecret(0), check)
        else:
            self._link.send(wire.Keep(0, undo=action == "unkeep-room"), check)
