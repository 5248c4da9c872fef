"""How much of a node the browsers may take."""

from voicegame.server.limits import RateLimit

SEATS, SEATS_PER_ADDRESS = 2_000, 60
NEW_SEATS = RateLimit("too-many-connections", 0, 600, 600)
LINGER_SECONDS = 15 * 60  # For which a seat waits for its page to come back.
MESSAGE_BYTES = 1024 * 1024  # A past game comes in one piece.
MESSAGES = RateLimit("flood", 300, 10)
FRAMES = RateLimit("flood", 1000, 10)  # Of voice.
TIME_SHARE, TIME_AHEAD_SECONDS = 0.1, 5  # A page that takes more of the node's time is made to wait.
STORY_LINES = 200  # Sent again to a page that comes back.
