"""The game that the tutorial plays, and its lessons. Their words are the `tutorial-` messages."""

PLAYERS = 5
ROLE = "detective"
SETTINGS = {"pace": "untimed", "bots": "easy"}
# Each is a phase, and what the player must do in it to go on.
LESSONS = (
    ("night", "investigate"),
    ("discussion", "alive"),
    ("discussion", "role"),
    ("discussion", "repeat"),
    ("discussion", "accuse"),
    ("discussion", "catch-up"),
    ("discussion", "done"),
    ("vote", "votes"),
    ("vote", "vote"),
)
