from random import Random

from voicegame.protocol.messages import Player
from voicegame.server.rooms import seating
from voicegame.words.given_names import suggest
from voicegame.words.names import sound_alike


def test_no_two_names_at_a_full_table_sound_alike():
    for name in ("Sarah", "عمر", "Mansur"):
        given = suggest(name)
        players = seating.fill((Player(given.names, given.gender),), 25, Random(0))
        for index, one in enumerate(players):
            for other in players[:index]:
                assert not any(sound_alike(a, b) for a in one.names.values() for b in other.names.values()), (
                    one,
                    other,
                )
