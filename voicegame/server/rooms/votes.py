"""Votes on the room itself: to remove somebody, and, among strangers, to use a game's controls."""

from math import ceil

from voicegame.rules.ballot import majority
from voicegame.rules.commands import RefusedError
from voicegame.server.rooms.lobby import Lobby
from voicegame.server.rooms.match import RoomMatch

FEWEST_TO_REMOVE = 2


def voters(lobby: Lobby, match: RoomMatch | None, target: int = 0) -> set[int]:
    """Who has a say. `match` is None between games, when newcomers have none over those who have played."""
    if match:
        found = {each for each, member in lobby.members.items() if match.is_living(each) and not member.held}
    else:
        found, played = {member.player.account for member in lobby.sitting}, lobby.evening.score.keys()
        found = found & played if target in played else found
    return found - {target}


def votes_against(lobby: Lobby, target: int) -> set[int]:
    member = lobby.members.get(target)
    return member.voted_out_by if member else lobby.evening.departed.get(target, set())


def check_has_say(lobby: Lobby, match: RoomMatch | None, voter: int, target: int) -> None:
    if voter not in voters(lobby, match, target):
        is_newcomer = not (match or lobby.members[voter].watching)
        raise RefusedError("newcomer-has-no-say" if is_newcomer else "players-decide")


def needed(lobby: Lobby, match: RoomMatch | None, target: int = 0) -> int:
    """With a `target`, to remove them. A minority of the table is never enough by outliving the others."""
    count = len(voters(lobby, match, target))
    half = ceil(len(match.seats.keys() & lobby.known_to_living.keys()) / 2) if match else 0
    return max(majority(count), half, FEWEST_TO_REMOVE) if target else min(max(majority(count), half), count)


def count_against(lobby: Lobby, match: RoomMatch | None, target: int) -> int:
    cast = votes_against(lobby, target)
    return len(cast & voters(lobby, match, target)) if cast else 0
