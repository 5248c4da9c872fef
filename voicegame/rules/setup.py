"""What is settled before the deal: the line-up, the pace and the rule set's own settings."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from voicegame.rules.commands import RefusedError

PACES: dict[str, int | None] = {"standard": 1, "relaxed": 2, "slow": 4, "slowest": 10, "untimed": None}


class Setting(Struct, frozen=True):
    default: str
    values: tuple[str, ...]


SHARED_SETTINGS = {"bots": Setting("normal", ("easy", "normal", "hard"))}


class Box(Struct, frozen=True):
    """What a rule set comes with."""

    name: str
    roles: tuple[str, ...]
    mafia_roles: frozenset[str]
    lineups: dict[int, tuple[str, ...]]  # The standard line-up for each table size.
    usual_size: int
    settings: dict[str, Setting]
    findings: tuple[str, ...] = ("mafia", "not-mafia")  # What a claim may say of another player.
    has_referee: bool = False


class Setup(Struct, frozen=True):
    rules: str
    lineup: tuple[str, ...]
    settings: dict[str, str]
    spared: frozenset[int] = frozenset()  # Seats that cannot die on the first night.


def prepare(
    box: Box, players: int | None = None, roles: Sequence[str] = (), settings: Mapping[str, str] | None = None
) -> Setup:
    """Check a host's wishes, and fill in the rest."""
    for role in roles:
        if role not in box.roles:
            raise RefusedError("unknown-role", given=role, known=", ".join(box.roles))
    size = players if players is not None else len(roles) or box.usual_size
    if size not in box.lineups:
        raise RefusedError("table-size", least=min(box.lineups), most=max(box.lineups))
    if roles:
        _check_lineup(box, size, roles)
    return Setup(box.name, tuple(roles) or box.lineups[size], _resolve(box, settings or {}))


def _check_lineup(box: Box, size: int, roles: Sequence[str]) -> None:
    if len(roles) != size:
        raise RefusedError("role-count", roles=len(roles), players=size)
    mafia = sum(role in box.mafia_roles for role in roles)
    if mafia == 0:
        raise RefusedError("no-mafia")
    if 2 * mafia >= size:
        raise RefusedError("too-many-mafia")


def _resolve(box: Box, wanted: Mapping[str, str]) -> dict[str, str]:
    known = {"pace": Setting("standard", tuple(PACES)), **box.settings, **SHARED_SETTINGS}
    for name, value in wanted.items():
        if name not in known:
            raise RefusedError("unknown-setting", given=name, known=", ".join(known))
        if value not in known[name].values:
            raise RefusedError(
                "setting-value", setting=name, given=value, known=", ".join(known[name].values)
            )
    return {name: wanted.get(name, setting.default) for name, setting in known.items()}
