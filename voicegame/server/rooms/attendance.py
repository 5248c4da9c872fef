"""What a room does about people who are away, or who keep the table waiting."""

from collections import defaultdict

from voicegame.rules.setup import PACES
from voicegame.server.rooms.idle_host import IdleHost
from voicegame.server.rooms.match import RoomMatch
from voicegame.server.rooms.room import GameRoom

GRACE_SECONDS = 30  # Of the table's time.
LOBBY_GRACE_SECONDS = 120
DESERTED_SECONDS = 1800
UNENTERED_SECONDS = 10  # For a kept room that has been opened for somebody who then did not come in.
PAUSE_SECONDS, STRANGERS_PAUSE_SECONDS = 3600, 300
ONE_ROOM_GRACE_SECONDS, ONE_ROOM_LOBBY_GRACE_SECONDS = 300, 3600  # Phones lock while people talk.
IDLE_SECONDS = 300  # At the standard pace. An untimed game waits twice as long.


class Attendance:
    def __init__(self, room: GameRoom) -> None:
        self._room = room
        self._away_seconds: defaultdict[int, float] = defaultdict(float)
        self._awaited_seconds: defaultdict[int, float] = defaultdict(float)
        self._deserted_seconds = self._standstill_seconds = 0.0
        self._standstill = ("", False)  # The phase, and whether it is paused.
        self._idle_host = IdleHost(room)
        self._receipts = dict(room.receipts)

    def check(self, seconds: float) -> None:
        """Act on absences and idleness, given the `seconds` since the last check."""
        room = self._room
        if room.outbox.is_stalled:
            return
        room.limiters.forget_idle()
        if room.door.age_knocks(seconds):
            room.send_room()
        if not room.links and (room.running_match or not room.lobby.members):
            self._deserted_seconds += seconds
            if self._deserted_seconds > (DESERTED_SECONDS if room.lobby.members else UNENTERED_SECONDS):
                room.lobby.members.clear()
                room.publish(lobby_changed=True)
            return
        self._deserted_seconds = 0
        active = room.recent_speakers.union(a for a, r in room.receipts.items() if r != self._receipts.get(a))
        self._receipts, room.recent_speakers = dict(room.receipts), set()
        for account in [each for each in room.lobby.members if each not in room.links]:
            self._check_absent(account, seconds)
        if (match := room.running_match) and not (match.is_paused or room.lobby.plan.in_one_room):
            self._check_idle(match, seconds, active)
        self._away_seconds = defaultdict(
            float, {a: t for a, t in self._away_seconds.items() if a not in room.links}
        )
        self._idle_host.check(seconds, active)
        if match := room.running_match:
            room.controls.age_votes(seconds)
            self._check_standstill(match, seconds)
        else:
            self._awaited_seconds.clear()

    def _check_absent(self, account: int, seconds: float) -> None:
        room = self._room
        self._away_seconds[account] += seconds
        grace, lobby_grace = GRACE_SECONDS, LOBBY_GRACE_SECONDS
        if room.lobby.plan.in_one_room:
            grace, lobby_grace = ONE_ROOM_GRACE_SECONDS, ONE_ROOM_LOBBY_GRACE_SECONDS
        if not room.running_match and self._away_seconds[account] > lobby_grace:
            del self._away_seconds[account]
            room.lobby.evening.admitted.add(account)  # They did not choose to leave.
            room.remove(account)
        elif self._away_seconds[account] * (room.speed if room.running_match else 1) > grace:
            self._replace_with_bot(account)

    def _check_idle(self, match: RoomMatch, seconds: float, active: set[int]) -> None:
        limit = _idle_limit(match)
        # A discussion can be longer than the idle limit, and to listen through it holds nobody up.
        is_pressing = not match.table.state.is_night and (match.seconds_left() or 0) < limit / 2
        for account in list(self._room.links):
            if account in active:
                self._awaited_seconds[account] = 0
            if is_pressing and self._is_awaited(account):
                self._awaited_seconds[account] += seconds
            if self._awaited_seconds[account] > limit:
                del self._awaited_seconds[account]
                self._replace_with_bot(account)

    def _check_standstill(self, match: RoomMatch, seconds: float) -> None:
        """End a pause or an untimed phase that drags on. To blame anybody at night would tell a role."""
        room, state = self._room, match.table.state
        if self._standstill != (standstill := (room.phase_id, match.is_paused)):
            self._standstill, self._standstill_seconds = standstill, 0
        is_untimed = state.phase.length is None and not state.setup.in_one_room
        if match.is_paused or (is_untimed and (state.is_night or self._is_held_up(match))):
            self._standstill_seconds += seconds
        longest_pause = STRANGERS_PAUSE_SECONDS if match.header.strangers else PAUSE_SECONDS
        if self._standstill_seconds > (longest_pause if match.is_paused else _idle_limit(match)):
            match.use_control("resume" if match.is_paused else "move-on")
            room.publish()

    def _is_held_up(self, match: RoomMatch) -> bool:
        people = [account for account in self._room.links if match.is_living(account)]
        waiting = sum(not self._is_awaited(account) for account in people)
        return waiting > 0 and (match.header.strangers or 2 * waiting >= len(people))

    def _is_awaited(self, account: int) -> bool:
        return any(choice.due for choice in self._room.links[account].sent_choices or ())

    def _replace_with_bot(self, account: int) -> None:
        """In one room, the player is still at the table, and only stops being the host."""
        room, lobby = self._room, self._room.lobby
        before = (lobby.host, lobby.members[account].held)
        if room.running_match and room.running_match.is_living(account) and not lobby.plan.in_one_room:
            room.set_held_by_bot(account, is_held=True)
        if account == lobby.host and any(not lobby.members[each].held for each in room.links):
            lobby.choose_host(room.links)
        if before != (lobby.host, lobby.members[account].held):
            room.publish(lobby_changed=True)


def _idle_limit(match: RoomMatch) -> float:
    return IDLE_SECONDS * (PACES[match.header.setup.settings["pace"]] or 2)
