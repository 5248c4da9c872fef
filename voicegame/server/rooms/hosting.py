"""What a host can do to a room, and how somebody is put out of one."""

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.rooms import votes
from voicegame.server.rooms.door import new_secret
from voicegame.server.rooms.lobby import KeptSettings, Lobby
from voicegame.server.rooms.room import GameRoom


def handle(room: GameRoom, account: int, request: wire.HostRequest) -> None:
    """Raises `RefusedError`."""
    lobby = room.lobby
    _check_may(room, account, request)
    room.count(limits.CHANGES, account)
    match request:
        case wire.Arrange():
            lobby.arrange(request.plan)
        case wire.SetDoor():
            lobby.door = request.door
        case wire.Admit():
            room.door.let_in(request.account)
        case wire.HandOver():
            _hand_over(room, request.account)
        case wire.NewSecret():
            lobby.secret = new_secret()
        case wire.Keep():
            lobby.kept = None if request.undo else _kept(lobby, account)
    if account == lobby.owner:
        lobby.kept = _kept(lobby, account)
    room.publish(lobby_changed=True)


def kick(room: GameRoom, voter: int, target: int) -> None:
    """It counts against somebody who has left too, or they could dodge it. Raises `RefusedError`."""
    lobby, match = room.lobby, room.running_match
    if target == voter:
        raise RefusedError("not-yourself")
    if voter == lobby.host and room.door.forget(target):
        lobby.bar(target)
    elif target not in lobby.members and target not in lobby.evening.departed:
        raise RefusedError("not-in-room")
    elif target == lobby.owner and not lobby.has_strangers:
        raise RefusedError("owner-stays")
    elif (voter == lobby.host and not (match and match.header.strangers)) or _vote(room, voter, target):
        lobby.bar(target)
        lobby.known_to_living.pop(target, None)
        if target in lobby.members:
            room.remove(target, "kicked")
    room.publish(lobby_changed=True)


def _vote(room: GameRoom, voter: int, target: int) -> bool:
    """Returns whether there are enough."""
    lobby, match = room.lobby, room.running_match
    votes.check_has_say(lobby, match, voter, target)
    if voter not in (cast := votes.votes_against(lobby, target)):
        room.count(limits.REMOVAL_VOTES, voter)
        cast.add(voter)
    return votes.count_against(lobby, match, target) >= votes.needed(lobby, match, target)


def _check_may(room: GameRoom, account: int, request: wire.HostRequest) -> None:
    lobby, match = room.lobby, room.running_match
    is_for_owner = isinstance(request, wire.Keep | wire.NewSecret) and lobby.owner
    if account != (lobby.owner if is_for_owner else lobby.host):
        raise RefusedError("owner-only" if is_for_owner else "host-only")
    if isinstance(request, wire.Keep) and lobby.members[account].guest:
        raise RefusedError("account-needed")
    if not match:
        return
    # From a host who is out of the game, a change could be a signal, and a new host a pointing finger.
    is_dead = match.seat(account) and not match.is_living(account)
    may_signal = (
        not match.is_living(account)
        if match.header.strangers
        else is_dead and isinstance(request, wire.HandOver)
    )
    if isinstance(request, wire.Arrange) or (may_signal and not isinstance(request, wire.Admit)):
        raise RefusedError("between-games")


def _hand_over(room: GameRoom, account: int) -> None:
    if account == room.lobby.host:
        raise RefusedError("not-yourself")
    if account not in room.links:
        raise RefusedError("not-in-room")
    room.lobby.set_host(account)


def _kept(lobby: Lobby, owner: int) -> KeptSettings:
    return KeptSettings(owner, lobby.plan, lobby.door)
