"""What a room does about people who are away, or who keep the table waiting."""

from collections import defaultdict

from voicegame.rules.setup import PACES
from voicegame.server.rooms.match import Match
from voicegame.server.rooms.room import Room

GRACE_SECONDS = 30  # Of the table's time.
LOBBY_GRACE_SECONDS = 120
DESERTED_SECONDS = 1800
IDLE_SECONDS = 300  # At the standard pace. An untimed game waits twice as long.


class Attendance:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._away: defaultdict[int, float] = defaultdict(float)
        self._awaited: defaultdict[int, float] = defaultdict(float)
        self._deserted = self._night = 0.0
        self._receipts = dict(room.receipts)

    def check(self, seconds: float) -> None:
        """That much time has passed since the last check."""
        room = self._room
        if room.scribe.is_stalled:
            return
        if room.running and not room.links:
            self._deserted += seconds
            if self._deserted > DESERTED_SECONDS:
                room.lobby.members.clear()
                room.publish(is_changed=True)
            return
        self._deserted = 0
        for account in list(room.lobby.members):
            if account not in room.links:
                self._check_absent(account, seconds)
            elif match := room.running:
                self._check_idle(account, match, seconds)
        room.relay.have_spoken.clear()
        self._check_night(seconds)
        self._away = defaultdict(float, {a: t for a, t in self._away.items() if a not in room.links})
        self._receipts = dict(room.receipts)
        if not room.running:
            self._awaited.clear()
        if not room.lobby.members:
            room.publish(is_changed=True)

    def _check_absent(self, account: int, seconds: float) -> None:
        room = self._room
        self._away[account] += seconds
        if not room.running and self._away[account] > LOBBY_GRACE_SECONDS:
            del self._away[account]
            room.remove(account)
        elif self._away[account] * (room.speed if room.running else 1) > GRACE_SECONDS:
            self._stand_in_for(account)

    def _check_idle(self, account: int, match: Match, seconds: float) -> None:
        room, state = self._room, match.table.state
        if room.receipts.get(account) != self._receipts.get(account) or account in room.relay.have_spoken:
            self._awaited[account] = 0
        # A discussion can outlast our patience, and to listen through it holds nobody up.
        is_pressing = not state.is_night and (match.seconds_left() or 0) < _patience(match) / 2
        if is_pressing and any(choice.due for choice in room.links[account].choices or ()):
            self._awaited[account] += seconds
        if self._awaited[account] > _patience(match):
            del self._awaited[account]
            self._stand_in_for(account)

    def _check_night(self, seconds: float) -> None:
        """Who is awaited at night is a secret. So it counts against nobody, and ends if it must."""
        match = self._room.running
        is_open_ended = match and match.table.state.is_night and match.table.state.phase.length is None
        self._night = self._night + seconds if is_open_ended else 0
        if match and self._night > _patience(match):
            match.move_on()
            self._room.publish()

    def _stand_in_for(self, account: int) -> None:
        room, lobby = self._room, self._room.lobby
        before = (lobby.host, lobby.members[account].held)
        if room.running and room.running.seat(account) in room.running.table.state.living:
            room.hold(account, is_held=True)
        if account == lobby.host and any(not lobby.members[each].held for each in room.links):
            lobby.choose_host(room.links)
        if before != (lobby.host, lobby.members[account].held):
            room.publish(is_changed=True)


def _patience(match: Match) -> float:
    return IDLE_SECONDS * (PACES[match.header.setup.settings["pace"]] or 2)
