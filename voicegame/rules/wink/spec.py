"""The cards, and which are dealt at each table size."""

from voicegame.rules.setup import ZERO_TO_NINE, GameSpec, Setting

ACES = ("spades", "hearts", "clubs", "diamonds")  # In the order of the deal.
JOINS_AT = {"inspector": 7, "angel": 13}


def _lineup(players: int) -> tuple[str, ...]:
    mafia = ACES[: 2 if players <= 10 else 3 if players <= 15 else 4]
    special = (*mafia, *(role for role, size in JOINS_AT.items() if players >= size))
    return (*special, *["citizen"] * (players - len(special)))


SPEC = GameSpec(
    name="wink",
    roles=("citizen", *JOINS_AT, *reversed(ACES)),
    mafia_roles=frozenset(ACES),
    lineups={players: _lineup(players) for players in range(6, 26)},
    usual_size=10,
    settings={
        "winks": Setting("1", ZERO_TO_NINE),
        "inspector": Setting("night", ("night", "day")),
    },
    phases=("introduction", "professions", "discussion", "poll", "defence", "verdict", "night"),
    actions=("profession", "nominate", "wink", "watch", "inspect", "kill", "protect", "shoot"),
    mafia_actions=("kill",),
    causes=("night", "shot", "vote", "wink", "inspection"),
    reports=("vote-dropped", "may-nominate", "mafia-failed", "inspector-missed", "last-chance"),
    marks=("winked",),
    finding_actions=("watch",),
)
