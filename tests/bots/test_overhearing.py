import pytest

from voicegame.bots.overhearing import overhear
from voicegame.protocol.messages import MAX_CHAT_LENGTH, Player
from voicegame.words import locales
from voicegame.words.given_names import suggest

PLAYERS = [
    Player(given.names, given.gender) for given in map(suggest, ["Sara", "Omar", "Layla", "Khaled", "Noor"])
]


def sources():
    return [locales.read_yaml(language, "overheard.yaml") for language in locales.languages()]


@pytest.mark.parametrize(
    ("text", "meant"), [pair for source in sources() for pair in source["examples"].items()]
)
def test_the_examples(text, meant):
    found = (" ".join(map(str, (action, *args))) for action, args in overhear(text, 1, PLAYERS))
    assert (", ".join(found) or "-") == meant


def test_every_language_has_the_same_kinds_of_cue():
    assert len({frozenset(source["cues"]) for source in sources()}) == 1


@pytest.mark.parametrize(
    "text", ["", "?!", "و", "'", "seat 0 is mafia", "رقم 99 مافيا", "ل" * MAX_CHAT_LENGTH]
)
def test_noise_means_nothing(text):
    assert overhear(text, 1, PLAYERS) == ()
