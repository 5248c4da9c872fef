"""Who may pause, move on or end a game. Among friends the host does, and among strangers the living vote."""

from collections import defaultdict

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server.rooms import votes
from voicegame.server.rooms.lobby import Lobby
from voicegame.server.rooms.match import END_GAME, RoomMatch

VOTE_SECONDS = 60


class GameControls:
    def __init__(self, lobby: Lobby, match: RoomMatch, *, is_practice: bool) -> None:
        self._lobby = lobby
        self._match = match
        self._is_practice = is_practice
        self._votes: defaultdict[str, dict[int, float]] = defaultdict(dict)  # The seconds left of each.
        self._phase = 0  # Of the votes to move on.

    def choices(self, account: int, revision: int) -> list[wire.Choice]:
        """A client of revision 0 would read out the id of `END_GAME`."""
        if self._why_not(account):
            return []
        can_end = revision and not self._is_practice
        controls = [each for each in self._match.controls() if each.action != END_GAME or can_end]
        return [replace(each, due=False) for each in controls] if self._takes_vote else controls

    def use(self, account: int, action: str) -> wire.Notice | None:
        """Returns how the vote stands, if more are needed. Raises `RefusedError`."""
        lobby, match = self._lobby, self._match
        if reason := self._why_not(account):
            raise RefusedError(reason)
        if all(each.action != action for each in match.controls()):
            raise RefusedError("paused" if match.is_paused else f"cannot-{action}")
        if self._takes_vote:
            if self._phase != (phase := match.table.state.phase.number):
                self._phase, self._votes["move-on"] = phase, {}
            cast, needed = self._votes[action], votes.needed(lobby, match)
            is_repeated, cast[account] = account in cast, VOTE_SECONDS
            if (count := len(cast.keys() & votes.voters(lobby, match))) < needed:
                if is_repeated:
                    raise RefusedError("already-voted", count=count, needed=needed)
                details: dict[str, wire.Arg] = {
                    "action": action,
                    "account": account,
                    "count": count,
                    "needed": needed,
                }
                return wire.Notice("motion", details)
            cast.clear()
        match.use_control(action, account)
        return None

    def age_votes(self, seconds: float) -> None:
        for action, cast in self._votes.items():
            self._votes[action] = {voter: left - seconds for voter, left in cast.items() if left > seconds}

    @property
    def _takes_vote(self) -> bool:
        """Once no person is alive, nothing is left to decide."""
        return self._match.header.strangers and any(map(self._match.is_living, self._lobby.members))

    def _why_not(self, account: int) -> str:
        if self._takes_vote:
            return "" if self._match.is_living(account) else "players-decide"
        return "" if account == self._lobby.host else "host-only"
