"""The roles, and who is dealt at each table size."""

from voicegame.rules.setup import ZERO_TO_NINE, GameSpec, Setting
from voicegame.rules.state import State

TOWN_POWERS = ("doctor", "detective", "sniper", "armoured", "reporter")
SHOOTERS = ("godfather", "mafioso", "negotiator", "recruit")  # In order of succession.
MAFIOSO_JOINS_AT = (10, 12)
ARMOUR_GONE = "armour-gone"


def _lineup(players: int) -> tuple[str, ...]:
    mafiosi = ("mafioso" for size in MAFIOSO_JOINS_AT if players >= size)
    special = ("godfather", "negotiator", *mafiosi, *TOWN_POWERS)
    return (*special, *["citizen"] * (players - len(special)))


def has_armour(state: State, seat: int) -> bool:
    return state.role(seat) == "armoured" and (seat, ARMOUR_GONE) not in state.marks


SPEC = GameSpec(
    name="negotiator",
    roles=("citizen", *TOWN_POWERS, "recruit", "mafioso", "negotiator", "godfather"),
    mafia_roles=frozenset(SHOOTERS),
    lineups={players: _lineup(players) for players in range(8, 15)},
    usual_size=10,
    settings={
        "self_saves": Setting("2", ZERO_TO_NINE),
        "double_saves": Setting("2", ZERO_TO_NINE, since=1),
    },
    phases=("introduction", "turns", "poll", "defence", "verdict", "night"),
    actions=("kill", "negotiate", "protect", "investigate", "shoot", "warn", "expel"),
    mafia_actions=("kill",),
    causes=("night", "vote", "foul"),
    reports=("no-defendants", "tie", "armour", "not-expelled", "true-shot", "negotiation", "last-chance"),
    findings=("mafia", "not-mafia", "recruit", "not-recruit"),
    has_referee=True,
)
