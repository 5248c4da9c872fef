"""The table as one seat knows it, from that seat's own events alone. Clients and bots both keep one."""

from msgspec.structs import replace

from voicegame.protocol import events as ev
from voicegame.protocol.actions import BALLOTS, SMALL_TALK, Arg
from voicegame.protocol.messages import Player

# An action and its arguments, such as ("vote", (3,)). In a poll, the argument is the poll's target.
Ballot = tuple[str, tuple[Arg, ...]]
_ENDS_UNSAYING = ev.SaidEvent | ev.PickedEvent | ev.ActedEvent | ev.DoneEvent


class TableView:
    def __init__(self, seat: int, players: tuple[Player, ...]) -> None:
        self.seat = seat
        self.players = players
        self.events: list[ev.Event] = []
        self.living = list(range(1, len(players) + 1))
        self.phase = ev.PhaseEvent(phase="lobby")
        self.lineup: tuple[str, ...] = ()
        self.role = ""
        self.team: dict[int, str] = {}  # Empty unless this seat is mafia.
        self.shown: dict[int, str] = {}  # The roles that have been made public.
        self.deeds: list[ev.ActedEvent] = []  # Moves that were final at once.
        self.counts: dict[int, int] = {}  # The yeses for each player in the latest round of polls.
        self.findings: list[ev.FoundEvent] = []
        self.statements: list[ev.StatedEvent] = []
        self.recent_statements: list[ev.StatedEvent] = []  # Those of this phase.
        self.secret_picks: dict[tuple[int, str], ev.PickedEvent] = {}  # This phase's, by seat and action.
        self.lasting_picks: dict[str, ev.PickedEvent] = {}  # Secret picks made by day outlast their phase.
        self.marks: list[ev.MarkedEvent] = []  # What has been done to this seat since night last fell.
        self.ballots: dict[int, Ballot] = {}  # By voter, in the open ballot or else the latest.
        self.can_unsay = False  # This seat's latest move is a line of chat that was taken for something.
        self.is_in_round = False  # Of polls, which calls each living player in turn.
        self.done: set[int] = set()
        self.is_paused = False
        self.ending: ev.EndedEvent | None = None

    @property
    def is_alive(self) -> bool:
        return self.seat in self.living

    @property
    def is_voting(self) -> bool:
        return self.phase.needed is not None

    def voters(self, ballot: Ballot) -> list[int]:
        return [voter for voter, cast in self.ballots.items() if cast == ballot]

    def ballot(self, vote: ev.MoveEvent) -> Ballot:
        return vote.action, (self.phase.target,) if self.phase.poll else vote.args

    def apply(self, event: ev.Event) -> None:
        self.events.append(event)
        is_own_move = isinstance(event, _ENDS_UNSAYING) and event.actor == self.seat
        if is_own_move or isinstance(event, ev.PhaseEvent | ev.EndedEvent):
            self.can_unsay = False
        match event:
            case ev.PickedEvent() | ev.RetractedEvent():
                self._pick(event)
            case ev.PhaseEvent():
                self._begin(event)
            case ev.DoneEvent():
                self.done.add(event.actor)
            case ev.MeantEvent() | ev.UnmeantEvent():
                self._take_meaning(event)
            case ev.LeftEvent():
                self.living.remove(event.target)
            case ev.RecountEvent():
                self._recount(event)
            case ev.EndedEvent():
                self.ending, self.is_paused = event, False
                self._begin(ev.PhaseEvent(phase="end"))
            case _:
                self._remember(event)

    def _remember(self, event: ev.Event) -> None:
        match event:
            case ev.StatedEvent(private=False):
                self.statements.append(event)
                self.recent_statements.append(event)
            case ev.GameEvent():
                self.lineup = event.roles
            case ev.RoleEvent() | ev.TurnedEvent():
                self.role = event.role
            case ev.TeamEvent():
                self.team = dict(zip(event.seats, event.roles, strict=True))
            case ev.ShownEvent():
                self.shown[event.target] = event.role
            case ev.ActedEvent():
                self.deeds.append(event)
            case ev.CountedEvent():
                self.counts[event.target] = event.count
            case ev.FoundEvent():
                self.findings.append(event)
            case ev.MarkedEvent():
                self.marks.append(event)
            case ev.PausedEvent() | ev.ResumedEvent():
                self.is_paused = isinstance(event, ev.PausedEvent)

    def _take_meaning(self, event: ev.MeantEvent | ev.UnmeantEvent) -> None:
        """The mafia's whispers are no statements, since those are recalled aloud."""
        if event.actor == self.seat and event.action not in SMALL_TALK:
            self.can_unsay = isinstance(event, ev.MeantEvent)
        meant = ev.MeantEvent(event.actor, event.action, event.args)
        if event == meant:
            self.statements.append(meant)
        elif not event.private and meant in self.statements:
            del self.statements[-1 - self.statements[::-1].index(meant)]

    def _begin(self, phase: ev.PhaseEvent) -> None:
        if not self.phase.dark:
            self.lasting_picks |= {pick.action: pick for pick in self.secret_picks.values()}
        goes_on = self.is_in_round and phase.phase == self.phase.phase
        self.is_in_round = phase.poll and not phase.seats and (goes_on or phase.occurrence == "first")
        self.phase = phase
        self.done, self.recent_statements, self.secret_picks = set(), [], {}
        if phase.dark:
            self.marks = []
        if phase.poll and (phase.occurrence == "first" or phase.voters):
            self.counts = {}
        if self.is_voting:
            self.ballots = dict.fromkeys(phase.voters, ("yes" if phase.poll else "vote", (phase.target,)))

    def _recount(self, event: ev.RecountEvent) -> None:
        gone = event.target
        voters = tuple(voter for voter in self.phase.voters if voter != gone)
        self.phase = replace(self.phase, needed=event.needed, voters=voters)
        for voter, (_, args) in list(self.ballots.items()) if self.is_voting else ():
            if gone in (voter, *args):
                del self.ballots[voter]
                self.done.discard(voter)
        self.secret_picks = {
            key: pick for key, pick in self.secret_picks.items() if gone not in (pick.actor, *pick.args)
        }

    def _pick(self, event: ev.PickedEvent | ev.RetractedEvent) -> None:
        self.secret_picks.pop((event.actor, event.action), None)
        if event.action in BALLOTS:
            self.ballots.pop(event.actor, None)
        if isinstance(event, ev.RetractedEvent):
            self.done.discard(event.actor)
        elif event.action in BALLOTS:
            self.ballots[event.actor] = self.ballot(event)
        else:
            self.secret_picks[event.actor, event.action] = event
