"""A room's members, as each member may know them.

The dead and the watchers could signal to the living by coming, going and choosing names. So while a game
runs, the living know them only as they were when they died, or at the deal.
"""

from collections.abc import Container

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.server.rooms import votes
from voicegame.server.rooms.lobby import Lobby
from voicegame.server.rooms.match import RoomMatch


def members(lobby: Lobby, match: RoomMatch | None, present: Container[int]) -> dict[int, wire.Member]:
    """All of them, as they are. `match` is None between games."""
    return {
        account: wire.Member(
            member.with_nickname,
            ready=member.ready,
            watching=member.watching,
            away=account not in present,
            held=member.held and bool(match),
            votes_out=votes.count_against(lobby, match, account),
            referee=account == lobby.referee,
            guest=member.guest,
            loudspeaker=account == lobby.loudspeaker,
        )
        for account, member in lobby.members.items()
    }


def update_for_living(lobby: Lobby, match: RoomMatch, everybody: dict[int, wire.Member]) -> None:
    """Bring `lobby.known_to_living` up to date, as far as the living may know."""
    lobby.known_to_living = {
        account: everybody[account]
        if account in everybody and (match.is_living(account) or account == lobby.loudspeaker)
        else replace(old, votes_out=votes.count_against(lobby, match, account))
        for account, old in (lobby.known_to_living or everybody).items()
    }
