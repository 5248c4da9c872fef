"""Who is in a room, and what they mean to play. It is plain data, and is stored as it stands."""

import secrets
from collections.abc import Container, Iterable
from itertools import count

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.rules.ruleset import RULE_SETS, rule_set
from voicegame.rules.setup import Setup, prepare
from voicegame.server import limits
from voicegame.server.rooms import seating
from voicegame.server.rooms.evening import Evening

PRACTICE_ACCOUNT = 1  # The one member of a practice room.
ACTIONS = ("ready", "not-ready", "spectate", "take-seat", "referee", "loudspeaker")


class LobbyMember(Struct, omit_defaults=True):
    player: wire.Player
    nickname: int = 0
    ready: bool = False
    watching: bool = False
    held: bool = False  # A bot is playing their seat.
    voted_out_by: set[int] = set()
    guest: bool = False
    stranger: bool = False  # They came while the room was public.
    renamed: wire.Player | None = None  # Who they will be once the game is over.

    @property
    def with_nickname(self) -> wire.Player:
        return seating.nicknamed(self.player, self.nickname)


class KeptSettings(Struct):
    """How its owner left a kept room. It goes back to this whenever it is empty."""

    owner: int
    plan: wire.Plan
    door: wire.Door


def new_code() -> str:
    return "".join(secrets.choice(wire.CODE_DIGITS) for _ in range(wire.CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == wire.CODE_LENGTH and not text.strip(wire.CODE_DIGITS)


def completed_plan(plan: wire.Plan) -> wire.Plan:
    """The plan with every default filled in. Raises `RefusedError` if it cannot be played."""
    spec = rule_set(plan.rules or next(iter(RULE_SETS))).SPEC
    size = plan.players if plan.players is not None or plan.roles else min(spec.lineups)
    setup = prepare(spec, size, plan.roles, plan.settings)
    return replace(plan, rules=spec.name, players=len(setup.lineup), settings=setup.settings)


class Lobby(Struct, omit_defaults=True):
    plan: wire.Plan
    host: int = 0
    members: dict[int, LobbyMember] = {}  # By account, in order of arrival.
    referee: int = 0  # An account, among those watching.
    barred: set[int] = set()
    games: int = 0  # How many have been dealt.
    game: str = ""  # The id of the latest game.
    door: wire.Door = wire.Door()
    secret: str = ""
    kept: KeptSettings | None = None
    evening: Evening = msgspec.field(default_factory=Evening)
    gave_up: set[int] = set()  # They left while waiting for this host, so "find" does not send them back.
    known_to_living: dict[int, wire.Member] = {}  # In a running game. See `roster.py`.
    loudspeaker: int = 0  # An account, among those watching.

    @property
    def owner(self) -> int:
        return self.kept.owner if self.kept else 0

    @property
    def is_listed(self) -> bool:
        return self.plan.public and self.door.entry != "locked" and bool(self.members)

    @property
    def has_strangers(self) -> bool:
        """Making the room private does not make friends of those who are in it."""
        return self.plan.public or any(member.stranger for member in self.members.values())

    @property
    def sitting(self) -> list[LobbyMember]:
        return [member for member in self.members.values() if not member.watching]

    @property
    def has_free_seat(self) -> bool:
        return len(self.sitting) < _most_seats(self.plan)

    @property
    def size(self) -> int:
        return max(self.plan.players or 0, len(self.sitting))

    def copy(self) -> "Lobby":
        return msgspec.json.decode(msgspec.json.encode(self), type=Lobby)

    def setup(self) -> Setup:
        return prepare(rule_set(self.plan.rules).SPEC, self.size, self.plan.roles, self.plan.settings)

    def turn_evening(self) -> None:
        """Begin a new evening if the last one is over."""
        if self.evening.is_over:
            self.evening, self.barred = Evening(), set()
        self.evening.prolong()

    def check_space(self, account: int) -> None:
        if account != self.owner and account in self.barred and not self.evening.is_over:
            raise RefusedError("barred")
        if account != self.owner and len(self.members) >= limits.MEMBERS:
            raise RefusedError("room-full")

    def admit(self, player: wire.Player, *, is_guest: bool = False) -> None:
        account = player.account
        self.check_space(account)
        self.members[account] = LobbyMember(
            player,
            watching=not self.has_free_seat,
            voted_out_by=self.evening.departed.pop(account, set()),
            guest=is_guest,
            stranger=self.plan.public and bool(self.members),
        )
        self.evening.admitted.discard(account)
        if self.plan.in_one_room and not (self.host or self.kept):  # The device that opens such a room.
            self.change_participation(account, "loudspeaker")
        self.host = self.host or account

    def bar(self, account: int) -> None:
        if len(self.barred) >= limits.REMEMBERED:
            self.barred.remove(min(self.barred))
        self.barred.add(account)

    def remove(self, account: int, present: Container[int]) -> None:
        self.evening.note_departure(account, self.members.pop(account).voted_out_by)
        for member in self.members.values():
            member.voted_out_by.discard(account)
        if account == self.referee:
            self.referee = 0
        if account == self.loudspeaker:
            self.loudspeaker = 0
        if account == self.host:
            self.choose_host(present)

    def choose_host(self, present: Container[int]) -> None:
        """Make whoever has been here longest the host, but a player before a spectator."""
        ranks = {
            account: (account not in present or member.held, member.watching)
            for account, member in self.members.items()
        }
        self.set_host(min(ranks, key=ranks.__getitem__, default=0))

    def set_host(self, account: int) -> None:
        self.host, self.gave_up = account, set()

    def put_away(self) -> None:
        """The last member has gone. A kept room waits for its next evening."""
        self.host, self.game, self.known_to_living = 0, "", {}
        self.referee = self.loudspeaker = 0
        if self.kept:
            self.plan, self.door = self.kept.plan, self.kept.door

    def arrange(self, plan: wire.Plan) -> None:
        plan = completed_plan(plan)
        if len(self.sitting) > (most := _most_seats(plan)):
            raise RefusedError("too-many-people", most=most)
        self.plan = plan
        if not rule_set(plan.rules).SPEC.has_referee:
            self.referee = 0
        if not plan.in_one_room:
            self.loudspeaker = 0

    def choices(self, account: int, revision: int) -> tuple[wire.Choice, ...]:
        """A client of revision 0 cannot be the loudspeaker, since it would call nobody."""
        member = self.members[account]
        start = [wire.Choice("start", due=True)] if account == self.host else []
        if member.watching:
            actions = ["take-seat"] if self.has_free_seat else []
        else:
            actions = ["not-ready" if member.ready else "ready", "spectate"]
        if rule_set(self.plan.rules).SPEC.has_referee and not self.referee:
            actions.append("referee")
        elif account == self.referee:
            actions.append("spectate")
        if self.plan.in_one_room and revision and not self.loudspeaker:
            actions.append("loudspeaker")
        return (*start, *map(wire.Choice, actions), wire.Choice("say"))

    def change_participation(self, account: int, action: str) -> None:
        """Carry out one of `ACTIONS`."""
        member = self.members[account]
        member.ready, member.watching = action == "ready", action in ("spectate", "referee", "loudspeaker")
        if action == "referee" or account == self.referee:
            self.referee = account if action == "referee" else 0
        if action == "loudspeaker" or account == self.loudspeaker:
            self.loudspeaker = account if action == "loudspeaker" else 0

    def why_not(self, action: str) -> str:
        if action == "referee":
            return "referee-taken" if self.referee else "no-referee"
        if action == "loudspeaker":
            return "loudspeaker-taken" if self.loudspeaker else "not-in-one-room"
        return "no-free-seat" if action == "take-seat" and not self.has_free_seat else "not-now"

    def rename(self, account: int, player: wire.Player) -> None:
        member = self.members[account]
        if player != member.player:
            member.player, member.nickname = player, 0
            self.assign_nicknames(self.members)
        member.renamed = None

    def assign_nicknames(self, accounts: Iterable[int], others: Iterable[wire.Player] = ()) -> None:
        """Give a nickname to each of these whose name could be taken for somebody else's."""
        # The loudspeaker's owner may well sit down too, with a phone.
        people = (member.player for account, member in self.members.items() if account != self.loudspeaker)
        everybody = [*people, *others]
        for account in (each for each in accounts if each != self.loudspeaker):
            member = self.members[account]
            rivals = (player for player in everybody if player.account != account)
            if not member.nickname and any(
                seating.names_sound_alike(member.player, rival) for rival in rivals
            ):
                taken = {each.nickname for each in self.members.values()}
                member.nickname = next(number for number in count(1) if number not in taken)


def _most_seats(plan: wire.Plan) -> int:
    return len(plan.roles) or max(rule_set(plan.rules).SPEC.lineups)
