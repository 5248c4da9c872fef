"""The game that the tutorial plays, and its lessons. Their words are the `tutorial-` messages."""

# With two mafia and a quiet first night, there is always a second day.
PLAYERS = 7
ROLE = "detective"
SETTINGS = {"pace": "untimed", "bots": "easy", "first_night": "quiet"}
# Each is a day, a phase, and what the player must do in it to go on.
LESSONS = (
    (1, "night", "investigate"),
    (1, "discussion", "alive"),
    (1, "discussion", "role"),
    (1, "discussion", "repeat"),
    (1, "discussion", "done"),
    (1, "vote", "votes"),
    (1, "vote", "vote"),
    (2, "discussion", "question"),
    (2, "discussion", "accuse"),
    (2, "discussion", "claim"),
    (2, "discussion", "earlier"),
    (2, "discussion", "catch-up"),
)
