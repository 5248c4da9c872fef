"""What a room does about people who are away, or who keep the table waiting."""

from collections import defaultdict

from voicegame.rules.setup import PACES
from voicegame.server.rooms.match import RoomMatch
from voicegame.server.rooms.room import GameRoom

GRACE_SECONDS = 30  # Of the table's time.
LOBBY_GRACE_SECONDS = 120
DESERTED_SECONDS = 1800
IDLE_SECONDS = 300  # At the standard pace. An untimed game waits twice as long.


class Attendance:
    def __init__(self, room: GameRoom) -> None:
        self._room = room
        self._away_seconds: defaultdict[int, float] = defaultdict(float)
        self._awaited_seconds: defaultdict[int, float] = defaultdict(float)
        self._deserted_seconds = self._night_seconds = 0.0
        self._receipts = dict(room.receipts)

    def check(self, seconds: float) -> None:
        """Act on absences and idleness, given the `seconds` since the last check."""
        room = self._room
        if room.outbox.is_stalled:
            return
        if room.running_match and not room.links:
            self._deserted_seconds += seconds
            if self._deserted_seconds > DESERTED_SECONDS:
                room.lobby.members.clear()
                room.publish(lobby_changed=True)
            return
        self._deserted_seconds = 0
        for account in list(room.lobby.members):
            if account not in room.links:
                self._check_absent(account, seconds)
            elif match := room.running_match:
                self._check_idle(account, match, seconds)
        room.recent_speakers.clear()
        self._check_night(seconds)
        self._away_seconds = defaultdict(
            float, {a: t for a, t in self._away_seconds.items() if a not in room.links}
        )
        self._receipts = dict(room.receipts)
        if not room.running_match:
            self._awaited_seconds.clear()
        if not room.lobby.members:
            room.publish(lobby_changed=True)

    def _check_absent(self, account: int, seconds: float) -> None:
        room = self._room
        self._away_seconds[account] += seconds
        if not room.running_match and self._away_seconds[account] > LOBBY_GRACE_SECONDS:
            del self._away_seconds[account]
            room.remove(account)
        elif self._away_seconds[account] * (room.speed if room.running_match else 1) > GRACE_SECONDS:
            self._replace_with_bot(account)

    def _check_idle(self, account: int, match: RoomMatch, seconds: float) -> None:
        room, state = self._room, match.table.state
        if room.receipts.get(account) != self._receipts.get(account) or account in room.recent_speakers:
            self._awaited_seconds[account] = 0
        # A discussion can be longer than the idle limit, and to listen through it holds nobody up.
        is_pressing = not state.is_night and (match.seconds_left() or 0) < _idle_limit(match) / 2
        if is_pressing and any(choice.due for choice in room.links[account].sent_choices or ()):
            self._awaited_seconds[account] += seconds
        if self._awaited_seconds[account] > _idle_limit(match):
            del self._awaited_seconds[account]
            self._replace_with_bot(account)

    def _check_night(self, seconds: float) -> None:
        """End an untimed night that drags on. Nobody is blamed, since who is awaited is a secret."""
        match = self._room.running_match
        is_open_ended = match and match.table.state.is_night and match.table.state.phase.length is None
        self._night_seconds = self._night_seconds + seconds if is_open_ended else 0
        if match and self._night_seconds > _idle_limit(match):
            match.move_on()
            self._room.publish()

    def _replace_with_bot(self, account: int) -> None:
        room, lobby = self._room, self._room.lobby
        before = (lobby.host, lobby.members[account].held)
        if room.running_match and room.running_match.seat(account) in room.running_match.table.state.living:
            room.set_held_by_bot(account, is_held=True)
        if account == lobby.host and any(not lobby.members[each].held for each in room.links):
            lobby.choose_host(room.links)
        if before != (lobby.host, lobby.members[account].held):
            room.publish(lobby_changed=True)


def _idle_limit(match: RoomMatch) -> float:
    return IDLE_SECONDS * (PACES[match.header.setup.settings["pace"]] or 2)
