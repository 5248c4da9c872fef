from itertools import pairwise
from random import Random

from voicegame.protocol.messages import Player
from voicegame.rules.classic import BOX
from voicegame.rules.commands import Command
from voicegame.rules.events import PhaseBegan, Picked, Stated
from voicegame.rules.setup import prepare
from voicegame.server import cast
from voicegame.server.table import Table
from voicegame.words.given_names import suggest
from voicegame.words.names import sound_alike

BOT = Player({}, "male", bot=True)
PERSON = Player({"en": "Noor"}, "female")


def table_of(players, seed, roles=None):
    rng = Random(seed)
    setup = prepare(BOX, len(players), roles or (), {"pace": "untimed"})
    return Table(setup, cast.seat_bots(players, rng, setup), rng, roles=roles)


def test_bots_take_a_moment_and_leave_each_other_room_to_be_heard():
    table = table_of((BOT,) * 12, seed=1)
    table.finish_game()
    remarks = [event for event in table.events if isinstance(event.fact, Stated)]
    assert {"accuse", "defend", "claim"} == {event.fact.action for event in remarks}
    assert all(later.at - earlier.at > 3 for earlier, later in pairwise(remarks))
    for event, following in pairwise(table.events):
        if isinstance(event.fact, PhaseBegan) and isinstance(following.fact, Picked):
            assert following.at - event.at >= event.fact.allowance


def test_an_accused_bot_answers_even_after_it_is_done():
    table = table_of((PERSON, *[BOT] * 6), seed=2, roles=["killer", *["citizen"] * 6])
    table.finish_phase()
    table.run_until(table.now + 600)
    quiet = next(
        seat
        for seat in table.state.others(1)
        if not any(getattr(e.fact, "args", ()) == (seat,) for e in table.events)
    )
    table.submit(Command(1, "accuse", (quiet,)))
    table.run_until(table.now + 20)
    assert any(
        isinstance(e.fact, Stated) and (e.fact.actor, *e.fact.args) == (quiet, quiet) for e in table.events
    )


def test_mafia_bots_follow_a_persons_pick():
    table = table_of((PERSON, *[BOT] * 6), seed=3, roles=["killer", "godfather", *["citizen"] * 5])
    table.run_until(60)
    other = next(seat for seat in range(3, 8) if seat != table.state.phase.targets("kill")[2])
    table.submit(Command(1, "kill", (other,)))
    table.finish_phase()
    assert other not in table.state.living


def test_no_two_names_at_a_full_table_sound_alike():
    for name in ("Sarah", "عمر", "Mansur"):
        given = suggest(name)
        players = cast.fill((Player(given.names, given.gender),), 25, Random(0))
        for index, one in enumerate(players):
            for other in players[:index]:
                assert not any(sound_alike(a, b) for a in one.names.values() for b in other.names.values()), (
                    one,
                    other,
                )
