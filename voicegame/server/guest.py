"""One client's conversation with the server, with no I/O. Nothing that it sends is trusted."""

import time
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import PACES
from voicegame.server.room import Room
from voicegame.words.folding import MAX_NAME_LENGTH, is_name, plain

CHAT_LINES = 10
CHAT_SECONDS = 10
MAX_LANGUAGES = 8


class Guest:
    def __init__(self, send: Callable[[wire.Message], None]) -> None:
        self._send = send
        self._greeted = False
        self._room: Room | None = None
        self._last_answer: wire.Accepted | wire.Refused = wire.Accepted(0)
        self._chat_times: deque[float] = deque(maxlen=CHAT_LINES)

    def receive(self, frame: str | bytes) -> None:
        match message := wire.decode_from_client(frame):
            case None:
                self._send(wire.Refused(None, "malformed"))
            case wire.Hello(version=wire.VERSION):
                self._greeted = True
                self._send(wire.Welcome(wire.VERSION, _games()))
            case wire.Hello():
                self._send(wire.Refused(None, "version", {"version": wire.VERSION}))
            case _ if not self._greeted:
                self._send(wire.Refused(message.id, "malformed"))
            case _:
                self._send(self._answer(message))

    def leave(self) -> None:
        if self._room:
            self._room.close()
        self._room = None

    def _answer(self, request: wire.Request) -> wire.Accepted | wire.Refused:
        """Ids rise, so a request that is sent again is not carried out again."""
        last_id = self._last_answer.id or 0
        if request.id <= last_id:
            return self._last_answer if request.id == last_id else wire.Refused(request.id, "late")
        try:
            self._carry_out(request)
            self._last_answer = wire.Accepted(request.id)
        except RefusedError as refusal:
            self._last_answer = wire.Refused(request.id, refusal.reason, refusal.details)
        return self._last_answer

    def _carry_out(self, request: wire.Request) -> None:
        match request:
            case wire.Practice():
                _check_names(request.player)
                room = Room(request, self._send)
                self.leave()
                self._room = room
            case wire.Leave():
                self.leave()
            case wire.Act() if self._room:
                self._room.act(
                    replace(request, text=self._chat(request.text) if request.action == "say" else "")
                )
            case wire.Act():
                raise RefusedError("no-game")

    def _chat(self, text: str) -> str:
        text, now = plain(text), time.monotonic()
        if not text:
            raise RefusedError("chat-empty")
        if len(text) > wire.MAX_CHAT_LENGTH:
            raise RefusedError("chat-too-long", most=wire.MAX_CHAT_LENGTH)
        if len(self._chat_times) == CHAT_LINES and now - self._chat_times[0] < CHAT_SECONDS:
            raise RefusedError("chat-too-fast")
        self._chat_times.append(now)
        return text


def _check_names(player: wire.Player) -> None:
    names = player.names.values()
    if not 0 < len(names) <= MAX_LANGUAGES or not all(map(is_name, names)):
        raise RefusedError("name", most=MAX_NAME_LENGTH)


def _games() -> tuple[wire.Game, ...]:
    boxes = (rules.BOX for rules in RULE_SETS.values())
    return tuple(
        wire.Game(box.name, box.roles, tuple(box.lineups), box.usual_size, tuple(PACES)) for box in boxes
    )
