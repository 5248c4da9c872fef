"""What each member of a room is sent, given what they have had already."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.server.link import Link
from voicegame.server.rooms.match import Match

if TYPE_CHECKING:
    from voicegame.server.rooms.room import Room


def send_room(room: "Room") -> None:
    lobby, is_playing = room.lobby, bool(room.running)
    members = tuple(
        wire.Member(
            member.as_heard,
            ready=member.ready,
            watching=member.watching,
            away=account not in room.links,
            held=member.held and is_playing,
            votes_out=len(member.voted_out_by),
            referee=account == lobby.referee,
        )
        for account, member in lobby.members.items()
    )
    plan = replace(lobby.plan, players=lobby.size)
    for account, link in room.links.items():
        choices = () if is_playing else lobby.choices(account)
        message = wire.Room(
            room.code, lobby.host, members, plan, f"{lobby.games}.0", choices, is_playing, link.ticket
        )
        if message != link.room:
            link.room = message
            room.scribe.post(link.send, message)


def send_seat(room: "Room", match: Match, account: int, link: Link) -> None:
    header = match.header
    link.game, link.events, link.choices = header.id, 0, None
    seated = wire.Seated(
        room.code, header.setup.rules, match.seat(account), header.players, room.speed, header.id
    )
    room.scribe.post(link.send, seated)


def send_missed(room: "Room", match: Match, account: int, link: Link, seen: int) -> None:
    send_seat(room, match, account, link)
    link.events, link.choices = len(match.table.told[match.seat(account)]), room.choices(account)
    first = min(seen, link.events)
    events, left = match.missed(account, first), match.seconds_left()
    room.scribe.post(
        link.send, wire.Update(first, events, room.phase_id, link.choices, missed=True, left=left)
    )


def send_update(room: "Room", match: Match, account: int, link: Link, *, past: bool) -> None:
    """Only when there is news: an empty update would betray a move in the dark."""
    if link.game != match.header.id:
        return
    events, choices = tuple(match.table.told[match.seat(account)][link.events :]), room.choices(account)
    changed = choices if choices != link.choices else None
    if events or changed is not None:
        room.scribe.post(link.send, wire.Update(link.events, events, room.phase_id, changed, past))
        link.events, link.choices = link.events + len(events), choices
