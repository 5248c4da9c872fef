"""What bots answer, and what moves them. The person, Sara, sits in seat 1."""

from pathlib import Path

import pytest

from benchmarks.own_words import rows_of
from support.ground_checks import repeated_share
from support.remarks_to_bots import answers_to, fits
from support.tables import PERSON, answers, heard, reach, table_of, told
from voicegame.bots.character import TEMPERAMENTS
from voicegame.protocol import events as ev
from voicegame.rules.commands import Command
from voicegame.rules.wink.professions import SUGGESTIONS
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook

ROLES = ["citizen", "doctor", "detective", "citizen", "citizen", "killer", "godfather"]


def in_discussion(seed=0, roles=ROLES, seconds=600):
    table = table_of(len(roles), seed, "classic", (PERSON,), roles, pace="untimed", first_night="quiet")
    reach(table, "discussion")
    table.run_until(table.now + seconds)
    return table


def knowledge(table, seat):
    return table._bots[seat]._strategies[0].knowledge


def kinds(remarks):
    return [each.why[1] if each.action == "reply" else each.action for each in remarks]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_most_remarks_in_peoples_own_words_get_a_fitting_answer(language):
    rows = [
        row
        for row in rows_of(Path(__file__).parents[1] / "benchmarks/lines/to-bots-4.tsv")
        if row["lang"] == language
    ]
    fitting = [any(fits(row, each) for each in answers_to(row, seed)[:2]) for seed, row in enumerate(rows)]
    assert sum(fitting) >= 0.8 * len(rows) >= 40


@pytest.mark.parametrize("topic", ["your-role", "your-findings"])
def test_an_answer_about_a_role_is_the_same_whatever_the_role(topic):
    def answer(role, seed):
        table = in_discussion(
            seed, ["citizen", role, "citizen", "citizen", "citizen", "citizen", "killer"], 0
        )
        return kinds(answers(table, "question", 2, topic, seconds=9))[:1]

    for role in ("citizen", "doctor", "godfather"):
        given = {kind for seed in range(12) for kind in answer(role, seed)}
        assert given == ({"role-town", "role-secret"} if topic == "your-role" else {"no-findings"})


def test_in_negotiator_a_bot_declines_since_to_answer_is_a_foul():
    table = table_of(8, 0, "negotiator", (PERSON,), pace="untimed")
    reach(table, "turns")
    table.submit(Command(1, "question", (2, "your-role")))
    table.finish_phase()
    table.finish_phase()
    assert [each.why[1] for each in told(table, ev.StatedEvent) if each.actor == 2][:1] == ["would-foul"]


def test_a_partner_proposes_a_kill_answers_and_gives_way_and_nobody_else_hears():
    table = table_of(7, 3, "classic", (PERSON,), ["killer", "godfather", *["citizen"] * 5], pace="untimed")
    table.run_until(60)
    (proposal,) = told(table, ev.StatedEvent, 1)
    assert proposal.args == (table.state.phase.targets("kill")[2],)
    answers(table, "say", text="who should we kill?")
    other = next(seat for seat in range(3, 8) if seat not in proposal.args)
    answers(table, "say", text=f"how about {table.players[other - 1].name('en')}?")
    whispers = [each for each in told(table, ev.StatedEvent, 1) if each.actor == 2]
    assert [each.args[0] for each in whispers] == [*proposal.args * 2, other]
    assert whispers[-1].why[1] == "victim-conceded"
    assert table.state.phase.targets("kill")[2] == other
    assert not any(told(table, ev.StatedEvent, seat) for seat in (0, 3, 4, 5, 6, 7))


def test_a_true_reason_moves_a_bot_more_than_a_bare_accusation_and_a_repeat_no_further():
    def suspicion_after(*statements):
        table = in_discussion(2)
        accuser = next(each.actor for each in told(table, ev.StatedEvent) if each.action == "accuse")
        for action, *args in statements:
            table.submit(Command(1, action, (accuser, *args)))
        judge = next(seat for seat in (2, 4, 5) if seat != accuser)
        return knowledge(table, judge).suspicion[accuser]

    bare, reasoned = suspicion_after(["accuse"]), suspicion_after(["reason", "has-accused"])
    assert suspicion_after(["reason", "has-voted"]) < bare < reasoned
    assert suspicion_after(*[["accuse"]] * 5) == bare
    assert suspicion_after(*[["reason", "has-accused"]] * 5) == reasoned


def test_a_false_reason_a_repeat_and_a_confession_are_each_remarked_on():
    table = in_discussion()
    assert "untrue" in kinds(answers(table, "reason", 4, "has-voted"))
    answers(table, "accuse", 5)
    assert "heard-you" in kinds(answers(table, "accuse", 5, seconds=40))
    before = knowledge(table, 2).suspicion[1]
    assert [each.why[1] for each in answers(table, "say", text="I am the mafia")][:1] == ["confessed"]
    assert knowledge(table, 2).suspicion[1] > before


def test_the_bot_that_asked_responds_to_the_answer():
    tables = [in_discussion(seed) for seed in range(6)]
    asked = [
        (table, each.actor)
        for table in tables
        for each in told(table, ev.StatedEvent)
        if each.action == "ask"
    ]
    assert len(asked) > 2
    for table, asker in asked:
        seat = next(each for each in (4, 5) if each != asker)
        assert any(
            (each.actor, each.args) == (asker, (seat,)) for each in answers(table, "accuse", seat, seconds=30)
        )


def test_the_bot_that_asked_does_not_want_a_reason_that_it_was_given():
    replies = []
    for table in map(in_discussion, range(8)):
        said = told(table, ev.StatedEvent)
        accuser = next(each.actor for each in said if each.action == "accuse")
        for asker in (each.actor for each in said if each.action == "ask" and each.actor != accuser):
            table.submit(Command(1, "accuse", (accuser,)))
            given = answers(table, "reason", accuser, "has-accused", seconds=30)
            replies += [each for each in given if each.actor == asker][:1]
    assert replies
    assert all(each.why[1] == "true-but" or each.why[-1] == "convinced" for each in replies)


def test_a_defence_is_answered_and_weighed():
    table = in_discussion()
    answers(table, "say", text="I am the mafia")
    before = knowledge(table, 4).suspicion[1]
    table.submit(Command(1, "defend", (1,)))
    assert knowledge(table, 4).suspicion[1] < before
    table.run_until(table.now + 20)
    assert told(table, ev.StatedEvent)[-1].why
    assert told(table, ev.StatedEvent)[-1].args == (1,)


@pytest.mark.parametrize("talks_aloud", [False, True])
def test_a_silent_person_is_noticed_unless_they_talk_aloud(talks_aloud):
    table = in_discussion(1, seconds=0)
    if talks_aloud:
        table.hear_voice(1, table.now)
    reach(table, "night")
    habits = {deed for deed, actor, _ in knowledge(table, 2).record.deeds if actor == 1}
    assert habits == {"abstained"} if talks_aloud else habits >= {"abstained", "silent", "vague"}


def test_the_real_doctor_does_not_open_the_day_by_saying_so():
    for seed in range(30):
        said = told(in_discussion(seed), ev.StatedEvent)
        claims = [at for at, each in enumerate(said) if (each.actor, each.action) == (2, "claim")]
        assert all(len({each.actor for each in said[:at] if 2 in each.args}) > 2 for at in claims)


def test_in_wink_bots_introduce_themselves_and_argue_from_professions():
    table = table_of(8, 1, "wink")
    table.finish_game()
    grounds = [str(each.why[1]) for each in told(table, ev.StatedEvent) if each.why[1:]]
    assert sum(each.startswith("intro-") for each in grounds) == 8
    assert any(each.startswith("trade-") for each in grounds)
    assert all(line.quote for _, line, _ in heard(table, "ar"))


@pytest.mark.parametrize("language", locales.languages())
def test_every_profession_and_temperament_has_its_own_words(language):
    words = Phrasebook(language)
    names = [
        f"{kind}-{each}" for kind in ("reply-intro", "ground-trade", "ground-alibi") for each in SUGGESTIONS
    ]
    names += [
        f"opinion-{stance}-{each.manner}" for stance in ("accuse", "defend", "plead") for each in TEMPERAMENTS
    ]
    assert [name for name in names if not words.has(name)] == []


@pytest.mark.parametrize("rules", ["classic", "negotiator", "wink"])
def test_few_remarks_of_a_game_are_repeats(rules):
    table = table_of(10, 5, rules)
    table.finish_game()
    assert max(repeated_share(table, language) for language in locales.languages()) < 0.1


def test_a_person_who_really_is_the_detective_is_mostly_followed():
    followed = 0
    for seed in range(10):
        table = in_discussion(seed, ["detective", "doctor", *["citizen"] * 3, "killer", "godfather"], 0)
        answers(table, "claim", "detective", 6, "mafia")
        reach(table, "night")
        followed += 6 not in table.state.living
    assert followed >= 7


def test_accusing_everybody_makes_a_person_look_worse_and_never_better():
    for seed in range(5):
        table = in_discussion(seed, seconds=0)
        before = knowledge(table, 4).suspicion[1]
        for seat in range(2, 8):
            answers(table, "accuse", seat, seconds=0)
        assert knowledge(table, 4).suspicion[1] > 1.15 * before
