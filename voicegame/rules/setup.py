"""What is settled before the deal: the line-up, the pace and the rule set's own settings."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from voicegame.rules.commands import RefusedError

PACES: dict[str, int | None] = {"standard": 1, "relaxed": 2, "slow": 4, "slowest": 10, "untimed": None}


class Setting(Struct, frozen=True):
    default: str
    values: tuple[str, ...]
    since: int = 0  # A client of an earlier revision of the protocol has no words for it.


ZERO_TO_NINE = tuple(map(str, range(10)))
TALK_TIMES = {"short": 0.5, "usual": 1, "long": 2, "longer": 4, "longest": 10, "untimed": None}
SHARED_SETTINGS = {
    "bots": Setting("normal", ("easy", "normal", "hard")),
    "talk_time": Setting("paced", ("paced", *TALK_TIMES), since=1),
}
# These are left out unless asked for, and no menu of settings lists them.
OPTIONAL_SETTINGS = {"one_room": Setting("", ("yes",))}


class GameSpec(Struct, frozen=True):
    """A rule set's roles, tables and settings, and the ids that its events can carry."""

    name: str
    roles: tuple[str, ...]  # The plain town role comes first.
    mafia_roles: frozenset[str]
    lineups: dict[int, tuple[str, ...]]  # The standard line-up for each table size.
    usual_size: int
    settings: dict[str, Setting]
    # Tests hold these to what the rules really tell, and look for the words of each in every language.
    phases: tuple[str, ...]
    actions: tuple[str, ...]  # Apart from ballots, statements and the engine's own.
    causes: tuple[str, ...]  # Of leaving, apart from `quit`.
    reports: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # Those that a player is told of.
    finding_actions: tuple[str, ...] = ()  # Those that a `Found` names.
    lone_winners: tuple[str, ...] = ()  # Roles that win by themselves.
    findings: tuple[str, ...] = ("mafia", "not-mafia")  # What can be found or claimed, apart from a role.
    mafia_actions: tuple[str, ...] = ()  # Those that belong to the mafia's call at night, and no role's.
    has_referee: bool = False
    practice_settings: dict[str, str] = {}  # What the menu's game against bots starts with.


class Setup(Struct, frozen=True):
    rules: str
    lineup: tuple[str, ...]
    settings: dict[str, str]
    spared: frozenset[int] = frozenset()  # Seats that cannot die on the first night.

    @property
    def in_one_room(self) -> bool:
        """The players can see and hear each other, so the night must not depend on what they do."""
        return "one_room" in self.settings

    @property
    def talk_factor(self) -> float | None:
        """How many times longer talk lasts than at the standard pace. None when it is untimed."""
        return TALK_TIMES.get(self.settings.get("talk_time", ""), PACES[self.settings["pace"]])


def prepare(
    spec: GameSpec,
    players: int | None = None,
    roles: Sequence[str] = (),
    settings: Mapping[str, str] | None = None,
) -> Setup:
    """Check a host's wishes, and fill in the rest."""
    for role in roles:
        if role not in spec.roles:
            raise RefusedError("unknown-role", given=role, known=", ".join(spec.roles))
    size = players if players is not None else len(roles) or spec.usual_size
    if size not in spec.lineups:
        raise RefusedError("table-size", least=min(spec.lineups), most=max(spec.lineups))
    if roles:
        _check_lineup(spec, size, roles)
    return Setup(spec.name, tuple(roles) or spec.lineups[size], _resolve(spec, settings or {}))


def _check_lineup(spec: GameSpec, size: int, roles: Sequence[str]) -> None:
    if len(roles) != size:
        raise RefusedError("role-count", roles=len(roles), players=size)
    mafia = sum(role in spec.mafia_roles for role in roles)
    if mafia == 0:
        raise RefusedError("no-mafia")
    if 2 * mafia >= size:
        raise RefusedError("too-many-mafia")


def _resolve(spec: GameSpec, wanted: Mapping[str, str]) -> dict[str, str]:
    known = {"pace": Setting("standard", tuple(PACES)), **spec.settings, **SHARED_SETTINGS}
    known |= {name: setting for name, setting in OPTIONAL_SETTINGS.items() if name in wanted}
    for name, value in wanted.items():
        if name not in known:
            raise RefusedError("unknown-setting", given=name, known=", ".join(known))
        if value not in known[name].values:
            raise RefusedError(
                "setting-value", setting=name, given=value, known=", ".join(known[name].values)
            )
    return {name: wanted.get(name, setting.default) for name, setting in known.items()}
