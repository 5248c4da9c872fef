"""The roles, and who is dealt at each table size."""

from voicegame.rules.setup import ZERO_TO_NINE, GameSpec, Setting

MAFIA_ORDER = ("killer", "godfather", "framer", "consigliere", "silencer")
MAFIA_SHARE = 0.28
NEUTRAL_ROLES = ("jester",)
JOINS_AT = (
    (5, "detective"),
    (5, "doctor"),
    (11, "bodyguard"),
    (14, "vigilante"),
    (20, "detective"),
    (25, "jester"),
)


def _lineup(players: int) -> tuple[str, ...]:
    mafia = (*MAFIA_ORDER, *["killer"] * players)[: round(players * MAFIA_SHARE)]
    special = (*mafia, *(role for size, role in JOINS_AT if players >= size))
    return (*special, *["citizen"] * (players - len(special)))


SPEC = GameSpec(
    name="classic",
    roles=("citizen", "detective", "doctor", "bodyguard", "vigilante", *NEUTRAL_ROLES, *MAFIA_ORDER),
    mafia_roles=frozenset(MAFIA_ORDER),
    lineups={players: _lineup(players) for players in range(5, 26)},
    usual_size=7,
    settings={
        "skips": Setting("2", ZERO_TO_NINE),
        "first_night": Setting("usual", ("usual", "quiet"), since=1),
        "reveal": Setting("end", ("end", "leaving"), since=1),
        "lounge": Setting("uninformed", ("uninformed", "informed"), since=1),
    },
    practice_settings={"first_night": "quiet"},
    phases=("night", "discussion", "vote", "runoff", "defence"),
    actions=("kill", "frame", "protect", "guard", "shoot", "investigate", "examine", "silence"),
    mafia_actions=("kill",),
    causes=("night", "vote"),
    reports=("quiet-night", "last-chance"),
    marks=("silenced",),
    finding_actions=("lounge",),
    lone_winners=NEUTRAL_ROLES,
)
