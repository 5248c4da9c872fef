"""What the bots know of each rule set, one to a file. They play any other rule set at random."""

from voicegame.bots.games import classic, negotiator, wink
from voicegame.bots.profile import GameProfile
from voicegame.bots.tactics import Tactic

_GAMES = (classic, negotiator, wink)
PROFILES: dict[str, GameProfile] = {game.PROFILE.name: game.PROFILE for game in _GAMES}
# By rule set, and then by action.
TACTICS: dict[str, dict[str, Tactic]] = {game.PROFILE.name: game.TACTICS for game in _GAMES}
