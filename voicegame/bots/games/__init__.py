"""What the bots know of each rule set, one to a file."""

from voicegame.bots.games import classic, negotiator, wink

LORES = {"classic": classic.LORE, "negotiator": negotiator.LORE, "wink": wink.LORE}
