"""Tables of bots with no server, a stand-in for a person at one, and a check of what the bots say there."""

from random import Random

from voicegame.bots.smart_strategy import SmartStrategy
from voicegame.client.narration import remarks
from voicegame.client.narration.wording import WATCHING, Wording
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Player
from voicegame.protocol.view import TableView
from voicegame.rules.commands import Command
from voicegame.rules.ruleset import rule_set
from voicegame.rules.setup import prepare
from voicegame.server.rooms import chat, seating
from voicegame.server.rooms.table import Table
from voicegame.words.phrasebook import Phrasebook

PERSON = Player({"en": "Noor", "ar": "نُور"}, "female")


def table_of(
    size, seed, rules="classic", people=(), roles=None, strategies=(SmartStrategy, SmartStrategy), **settings
):
    """`roles` are seat by seat, and people take the first seats."""
    rng = Random(seed)
    players = seating.fill(people, size, rng)
    setup = prepare(rule_set(rules).SPEC, size, roles or (), settings)
    table = Table(setup, seating.seat_bots(players, rng, setup, *strategies), rng, roles=roles)
    table.players = players
    return table


def reach(table, phase):
    while table.state.phase.name != phase:
        assert not table.state.winner
        table.finish_phase()


def told(table, kind, seat=0):
    return [event for event in table.told[seat] if isinstance(event, kind)]


def answers(table, action, *args, text="", seconds=20):
    """The statements that follow a move by the person in seat 1."""
    if action == "say":
        chat.say(table, table.players, 1, text)
    else:
        table.submit(Command(1, action, args, text))
    first = len(table.told[0])
    table.run_until(table.now + seconds)
    return [event for event in table.told[0][first:] if isinstance(event, ev.StatedEvent)]


def pester(table, rng):
    """Play the game out with a person in seat 1 who makes any move at all, and mostly talks."""
    while not table.state.winner:
        for _ in range(rng.randrange(4)):
            choices = [each for each in table.choices(1) if each.action not in ("say", "more-time")]
            questions = [each for each in choices if each.action in ("why", "ask", "accuse")]
            if choices:
                choice = rng.choice(questions if questions and rng.random() < 0.7 else choices)
                args = tuple(rng.choice(slot) for slot in choice.slots.values())
                if len(set(args)) == len(args):
                    answers(table, choice.action, *args, text="cook", seconds=8)
        if not table.state.winner:
            table.finish_phase()


def heard(table, language="en", seat=0, **manner):
    """Each bot's remark as that seat's client words it, with the events before it."""
    view = TableView(seat or WATCHING, table.players)
    wording = Wording(Phrasebook(language, table.players[seat - 1].gender, **manner), view)
    for event in table.told[seat]:
        view.apply(event)
        if isinstance(event, ev.StatedEvent) and event.why:
            (line,) = remarks.lines(event, wording)
            yield event, line, view
