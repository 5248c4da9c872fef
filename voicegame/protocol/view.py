"""The table as one seat knows it, from that seat's own events alone. Clients and bots both keep one."""

from msgspec.structs import replace

from voicegame.protocol.messages import Arg, Event, Player

Ballot = tuple[
    str, tuple[Arg, ...]
]  # An action and its arguments, such as ("vote", (3,)). In a poll they are its target.
BALLOTS = ("vote", "skip", "yes", "no")


class TableView:
    def __init__(self, seat: int, players: tuple[Player, ...]) -> None:
        self.seat = seat
        self.players = players
        self.events: list[Event] = []
        self.living = list(range(1, len(players) + 1))
        self.phase = Event("phase", phase="lobby")
        self.lineup: tuple[str, ...] = ()
        self.role = ""
        self.team: dict[int, str] = {}  # Empty unless this seat is mafia.
        self.shown: dict[int, str] = {}  # The roles that have been made public.
        self.deeds: list[Event] = []  # Moves that were final at once, such as nominations and professions.
        self.counts: dict[int, int] = {}  # The yeses for each player in the latest round of polls.
        self.findings: list[Event] = []
        self.statements: list[Event] = []
        self.recent_statements: list[Event] = []  # Those of this phase.
        self.night_picks: dict[tuple[int, str], Event] = {}  # This phase's secret picks, by seat and action.
        self.lasting_picks: dict[
            str, Event
        ] = {}  # Secret picks made by day hold after their phase. By action.
        self.marks: list[Event] = []  # What was done to this seat last night.
        self.ballots: dict[int, Ballot] = {}  # By voter, in the open ballot or else the latest.
        self.done: set[int] = set()
        self.ending: Event | None = None

    @property
    def is_alive(self) -> bool:
        return self.seat in self.living

    @property
    def is_voting(self) -> bool:
        return self.phase.needed is not None

    def voters(self, ballot: Ballot) -> list[int]:
        return [voter for voter, cast in self.ballots.items() if cast == ballot]

    def ballot(self, vote: Event) -> Ballot:
        return vote.action, (self.phase.target,) if self.phase.poll else vote.args

    def apply(self, event: Event) -> None:
        self.events.append(event)
        match event.kind:
            case "game":
                self.lineup = event.roles
            case "role" | "turned":
                self.role = event.fact
            case "team":
                self.team = dict(zip(event.seats, event.roles, strict=True))
            case "phase":
                self._begin(event)
            case "left":
                self.living.remove(event.target)
            case "recount":
                self._recount(event)
            case "done":
                self.done.add(event.actor)
            case "picked" | "retracted":
                self._pick(event)
            case "ended":
                self.ending = event
                self._begin(Event("phase", phase="end"))
            case _:
                self._remember(event)

    def _remember(self, event: Event) -> None:
        match event.kind:
            case "shown":
                self.shown[event.target] = event.fact
            case "acted":
                self.deeds.append(event)
            case "counted":
                self.counts[event.target] = event.count
            case "found":
                self.findings.append(event)
            case "marked":
                self.marks.append(event)
            case "stated":
                self.statements.append(event)
                self.recent_statements.append(event)

    def _begin(self, phase: Event) -> None:
        if not self.phase.dark:
            self.lasting_picks |= {pick.action: pick for pick in self.night_picks.values()}
        self.phase = phase
        self.done, self.recent_statements, self.night_picks = set(), [], {}
        if phase.dark:
            self.marks = []
        if phase.poll and (phase.fact == "first" or phase.voters):
            self.counts = {}
        if self.is_voting:
            self.ballots = dict.fromkeys(phase.voters, ("yes" if phase.poll else "vote", (phase.target,)))

    def _recount(self, event: Event) -> None:
        gone = event.target
        voters = tuple(voter for voter in self.phase.voters if voter != gone)
        self.phase = replace(self.phase, needed=event.needed, voters=voters)
        for voter, (_, args) in list(self.ballots.items()) if self.is_voting else ():
            if gone in (voter, *args):
                del self.ballots[voter]
                self.done.discard(voter)
        self.night_picks = {
            key: pick for key, pick in self.night_picks.items() if gone not in (pick.actor, *pick.args)
        }

    def _pick(self, event: Event) -> None:
        self.night_picks.pop((event.actor, event.action), None)
        if event.action in BALLOTS:
            self.ballots.pop(event.actor, None)
        if event.kind == "retracted":
            self.done.discard(event.actor)
        elif event.action in BALLOTS:
            self.ballots[event.actor] = self.ballot(event)
        else:
            self.night_picks[event.actor, event.action] = event
