"""A tiny rule set that shares no role, phase, action or slot with the real ones.

In each séance everybody picks a weapon and then a victim, and the most-picked player leaves. A test adds it
with `monkeypatch.setitem(RULE_SETS, NAME, fourth_game)`, and writes `WORDS` to a copy of English.
"""

from voicegame.rules import events as ev
from voicegame.rules.ballot import leaders
from voicegame.rules.commands import LegalMove
from voicegame.rules.endings import end, end_if_decided
from voicegame.rules.setup import GameSpec

NAME = "manor"
WEAPONS = ("rope", "dagger", "candlestick")
SPEC = GameSpec(
    name=NAME,
    roles=("lodger", "phantom"),
    mafia_roles=frozenset({"phantom"}),
    lineups={size: ("phantom", *["lodger"] * (size - 1)) for size in (4, 5, 6)},
    usual_size=5,
    settings={},
    phases=("seance",),
    actions=("strike",),
    causes=("struck",),
)
WORDS = """
game-manor = The haunted manor
rules-manor-1 = In each seance, pick a weapon and a victim. The most-picked player leaves.
role-lodger = lodger
role-phantom = phantom
about-lodger = Find the phantom.
about-phantom = Outlast the lodgers.
phase-seance = Seance
begin-seance = Seance { $day } begins.
choice-rope = rope
choice-dagger = dagger
choice-candlestick = candlestick
action-strike = Strike
ask-strike = How will you strike?
do-strike = Strike { $target } with the { $option }
picked-strike = { $actor } raises the { $option } against { $target }.
    .you = You raise the { $option } against { $target }.
event-left-struck = { $target } is struck down.
"""


def open_game(writer):
    writer.begin("seance", 30, new_day=True)


def choices(state, seat):
    slots = {"weapon": WEAPONS, "victim": state.others(seat)}
    return [LegalMove("strike", slots, due=not state.phase.picks_by(seat))]


def witnesses(state, seat, action):
    return frozenset(state.seats)


def why_not(state, command):
    return None


def react(writer, command):
    """Nothing takes effect before the séance closes."""


def go_on_without(writer, seat):
    if not end_if_decided(writer):
        writer.recount(seat)


def close_phase(writer):
    victims, _ = leaders(pick.args[1] for pick in writer.state.phase.picks)
    if not victims:
        end(writer, "draw", ())
        return
    writer.announce(ev.Left(writer.rng.choice(victims), "struck"))
    if not end_if_decided(writer):
        open_game(writer)
