"""How bots behave towards a person, who sits in seat 1."""

from itertools import pairwise

import pytest

from support.tables import PERSON, answers, heard, reach, table_of, told
from voicegame.bots.bot import SECONDS_PER_REMARK
from voicegame.bots.character import TEMPERAMENTS, temperament_of
from voicegame.protocol import events as ev
from voicegame.rules.commands import Command
from voicegame.rules.events import PhaseBegan, Picked, Stated
from voicegame.server.rooms import chat

TOWN_FIRST = ["citizen", "citizen", "citizen", "citizen", "citizen", "citizen", "citizen", "killer", "killer"]


def in_discussion(seed=0, roles=TOWN_FIRST, rules="classic", seconds=600, **settings):
    """Once the bots have had their say, with the first two seats alive."""
    while True:
        table = table_of(len(roles), seed, rules, (PERSON,), roles, pace="untimed", **settings)
        reach(table, "discussion")
        if {1, 2} <= set(table.state.living):
            table.run_until(table.now + seconds)
            return table
        seed += 1000


def name(table, seat, language="en"):
    return table.players[seat - 1].name(language)


def votes_for(table, seat):
    reach(table, "vote")
    table.run_until(table.now + 60)
    return list(table.state.phase.targets("vote").values()).count(seat)


def test_bots_take_a_moment_and_leave_each_other_room_to_be_heard():
    table = table_of(12, 1)
    table.finish_game()
    remarks = [event for event in table.events if isinstance(event.fact, Stated)]
    assert {"accuse", "defend", "claim"} == {event.fact.action for event in remarks}
    assert all(later.at - earlier.at >= SECONDS_PER_REMARK for earlier, later in pairwise(remarks))
    for event, following in pairwise(table.events):
        if isinstance(event.fact, PhaseBegan) and isinstance(following.fact, Picked):
            assert following.at - event.at >= event.fact.allowance


@pytest.mark.parametrize("rules", ["classic", "wink"])
def test_no_bot_speaks_or_nominates_while_a_person_is_talking(rules):
    roles = TOWN_FIRST if rules == "classic" else [*["citizen"] * 5, "spades", "hearts"]
    table = in_discussion(roles=roles, rules=rules, seconds=0)
    first = len(table.told[0])
    for _ in range(60):
        table.hear_voice(1, table.now)
        table.run_until(table.now + 1)
    assert not table.told[0][first:]
    table.run_until(table.now + 10)
    assert any(event.kind == "stated" for event in table.told[0][first:])


def test_an_accused_bot_answers_first_even_after_it_is_done():
    table = in_discussion()
    for seat in table.state.others(1):
        plea, *_ = answers(table, "accuse", seat)
        assert (plea.actor, plea.action, plea.args) == (seat, "defend", (seat,))


def test_a_bot_says_whom_it_suspects_and_why():
    table = in_discussion()
    for seat in table.state.others(1):
        (opinion,) = answers(table, "ask", seat)
        (reason,) = answers(table, "why", seat)
        assert (opinion.actor, opinion.action) == (seat, "accuse")
        assert reason.actor == seat
        assert reason.args == opinion.args or reason.why[1] == "nothing-more"
        assert reason.why != opinion.why


def test_two_bots_answer_a_question_to_everybody_and_the_last_is_asked_why():
    table = in_discussion()
    one, other = answers(table, "ask", seconds=60)
    (reason,) = answers(table, "why", seconds=60)
    assert one.actor != other.actor == reason.actor


def test_why_me_is_answered_by_the_accuser():
    table = in_discussion(roles=["citizen", "detective", *TOWN_FIRST[2:]])
    accusers = [
        said.actor for said in answers(table, "claim", "killer") + answers(table, "ask") if said.args == (1,)
    ]
    (reason,) = answers(table, "why", 1)
    assert (reason.actor, reason.args) == (accusers[-1], (1,))


@pytest.mark.parametrize(("language", "talk"), [("en", "I think {} is lying"), ("ar", "أنا شاكك في {}")])
def test_free_talk_is_answered_like_a_statement(language, talk):
    table = in_discussion()
    seat = table.state.others(1)[0]
    plea, *_ = answers(table, "say", text=talk.format(name(table, seat, language)))
    assert (plea.actor, plea.action) == (seat, "defend")
    assert not answers(table, "say", text="Lovely weather")


def test_a_meaning_that_is_taken_back_no_longer_counts():
    table = in_discussion()
    seat, bot = table.state.others(1)[:2]
    record = table._bots[bot]._strategies[0].knowledge.record
    chat.say(table, table.players, 1, f"{name(table, seat)} is lying")
    assert record.times("blamed", 1, seat) == 1
    chat.unsay(table, 1)
    assert record.times("blamed", 1, seat) == 0


def test_bots_can_be_persuaded():
    def votes(action):
        total = 0
        for seed in range(8):
            table = in_discussion(seed)
            seat = table.state.others(1)[0]
            answers(table, action, seat)
            total += votes_for(table, seat)
        return total

    assert votes("accuse") > 2 * votes("defend")


def test_the_true_detective_answers_a_false_claim():
    table = in_discussion(roles=["citizen", "detective", *TOWN_FIRST[2:]])
    answers(table, "claim", "detective")
    assert any(event.action == "claim" and event.actor == 2 for event in told(table, ev.StatedEvent))
    assert (2, (1,)) in [(each.actor, each.args) for each in answers(table, "ask", 2)]


@pytest.mark.parametrize("by_chat", [False, True])
def test_mafia_bots_follow_a_persons_wish(by_chat):
    table = table_of(7, 3, "classic", (PERSON,), ["killer", "godfather", *["citizen"] * 5], pace="untimed")
    table.run_until(60)
    other = next(seat for seat in range(3, 8) if seat != table.state.phase.targets("kill")[2])
    if by_chat:
        chat.say(table, table.players, 1, f"kill {name(table, other)}")
    else:
        table.submit(Command(1, "kill", (other,)))
    table.run_until(62.5)
    assert table.state.phase.targets("kill")[2] == other


def test_a_bot_speaks_in_its_own_voice_and_keeps_its_temperament():
    table = table_of(12, 2)
    table.finish_game()
    voices = {remark.actor: line.persona for remark, line, _ in heard(table)}
    assert len(set(voices.values())) == len(voices) > 5
    for remark, line, _ in heard(table):
        player = table.players[remark.actor - 1]
        assert line.text == f"{player.name('en')} says: {line.quote}"
        assert remark.why[0] == temperament_of(player, remark.actor + 1).manner
    assert {remark.why[0] for remark, _, _ in heard(table)} == {each.manner for each in TEMPERAMENTS}


def test_easy_bots_do_not_turn_on_a_person_on_the_first_day_for_nothing():
    for seed in range(20):
        table = in_discussion(seed, [*TOWN_FIRST[:4], "killer"], bots="easy")
        answers(table, "accuse", 2)
        assert not votes_for(table, 1)
        assert not any(
            (event.action, event.args) == ("accuse", (1,)) for event in told(table, ev.StatedEvent)
        )


def test_bots_vote_however_long_a_person_talks():
    table = in_discussion()
    reach(table, "vote")
    answers(table, "ask", seconds=0)
    for _ in range(30):
        table.hear_voice(1, table.now)
        table.run_until(table.now + 1)
    assert {pick.actor for pick in table.state.phase.picks} == set(table.state.others(1))
