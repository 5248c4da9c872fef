"""Chat is understood once, here, so that the bots and every player's memory take a line the same way."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from voicegame.protocol.messages import Player
from voicegame.rules import events as ev
from voicegame.rules.commands import Arg, Command, RefusedError
from voicegame.server.rooms.table import Table
from voicegame.words import conversation
from voicegame.words.chat_meaning import meanings, without_claim


def say(table: Table, players: Sequence[Player], seat: int, text: str, claim: tuple[Arg, ...] = ()) -> None:
    """A claim counts only if its writer has confirmed it, since it may be a foul. Raises `RefusedError`."""
    table.submit(Command(seat, "say", text=text))
    interpret(table, players, claim)
    if claim:
        with suppress(RefusedError):  # The words have gone out, so the request as a whole has not failed.
            table.submit(Command(seat, "claim", claim))


def interpret(table: Table, players: Sequence[Player], claim: tuple[Arg, ...] = ()) -> None:
    """Tell those who heard the latest line what it is taken for."""
    line, living = (
        next(each for each in reversed(table.events) if isinstance(each.fact, ev.Spoke)),
        table.state.living,
    )
    said = line.fact
    assert isinstance(said, ev.Spoke)
    if said.actor not in living or said.channel == "lounge" or table.state.winner:
        return
    heard = said.text, said.actor, [player.names.values() for player in players]
    found = without_claim(meanings(*heard), claim)
    if said.channel == "table":
        found = conversation.by_day(*heard, found)
    else:
        found = conversation.at_night(*heard, found, line.audience)
    for action, args in found:
        # One may ask about the dead, but neither accuse nor address them.
        seats = [arg for arg in args if isinstance(arg, int)]
        if set(seats[1:] if action == "ask-about" else seats[:1]).issubset(living):
            table.tell(line.audience, ev.Meant(said.actor, action, args))


def unsay(table: Table, seat: int) -> None:
    """Take back what the seat's latest line in this phase was taken for. Raises `RefusedError`."""
    phase = takewhile(lambda each: not isinstance(each.fact, ev.PhaseBegan), reversed(table.events))
    own = (
        each
        for each in phase
        if isinstance(each.fact, ev.Spoke | ev.Meant | ev.Unmeant) and each.fact.actor == seat
    )
    if not (latest := list(takewhile(lambda each: isinstance(each.fact, ev.Meant), own))):
        raise RefusedError("nothing-to-retract")
    for each in reversed(latest):
        assert isinstance(each.fact, ev.Meant)
        table.tell(each.audience, ev.Unmeant(seat, each.fact.action, each.fact.args))
