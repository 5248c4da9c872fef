"""The binary frames of the voice socket. `docs/voice-chat.md` explains them."""

from struct import Struct

PATH = "/voice"
TABLE = "table"  # The channel that the whole room hears.
TURNS = 2**16
MAX_PACKET_BYTES = 400

# Each is followed by one Opus packet.
SPOKEN = Struct("!H?")  # From a client: the turn, and whether captions will follow.
HEARD = Struct("!I?")  # From the server: the speaker's account, and whether it is not for the whole room.
