"""What one bot does at a table of ten that is made up event by event. It sits in seat 1."""

from collections import Counter
from random import Random

from support.tables import table_of, told
from voicegame.bots.smart_strategy import SmartStrategy
from voicegame.bots.strategy import Move, TableRules
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice, Player
from voicegame.protocol.view import TableView

LINEUP = ("citizen",) * 5 + ("detective", "doctor", "jester", "killer", "godfather")
OTHERS = tuple(range(2, 11))
TEAM = ev.TeamEvent(seats=(1, 2), roles=("godfather", "killer"))
DAY = (ev.DawnEvent(), ev.PhaseEvent(phase="discussion", day=1))
VOTE = ev.PhaseEvent(phase="vote", day=1, needed=0)
NIGHT = ev.PhaseEvent(phase="night", day=2, dark=True)
TRIES = 40


def claim(actor, *args):
    return ev.StatedEvent(actor=actor, action="claim", args=args, why=("bold",))


def moves(role, events, action, strength="hard"):
    """What it does over many tries, and how often. For `accuse`, that is its first remark."""
    tally = Counter()
    for seed in range(TRIES):
        view = TableView(1, (Player({}, "male", bot=True),) * len(LINEUP))
        strategy = SmartStrategy(view, Random(seed), TableRules("classic", {"bots": strength}))
        opening = (
            ev.GameEvent(roles=LINEUP),
            ev.RoleEvent(role=role),
            ev.PhaseEvent(phase="night", dark=True),
        )
        for event in (*opening, *events):
            strategy.hear(event)
            view.apply(event)
        seats = tuple(
            seat for seat in OTHERS if seat in view.living and (action != "kill" or seat not in view.team)
        )
        choices = [Choice(action, {"target": seats}, due=True)]
        move = strategy.remark(choices, is_wanted=True) if action == "accuse" else strategy.move(choices)
        tally[move and move._replace(why=())] += 1
    return tally


def test_a_detective_tells_of_mafia_at_once_and_keeps_an_innocent_to_itself():
    guilty, innocent = (ev.FoundEvent(target=4, finding=fact) for fact in ("mafia", "not-mafia"))
    assert moves("detective", [guilty, *DAY], "accuse") == {Move("claim", ("detective", 4, "mafia")): TRIES}
    assert all(move.action != "claim" for move in moves("detective", [innocent, *DAY], "accuse") if move)
    assert Move("investigate", (4,)) not in moves("detective", [innocent, *DAY, NIGHT], "investigate")


def test_the_town_follows_a_finding_and_the_doctor_protects_the_finder():
    day = [*DAY, claim(5, "detective", 4, "mafia")]
    assert moves("citizen", [*day, VOTE], "vote") == {Move("vote", (4,)): TRIES}
    assert moves("doctor", [*day, NIGHT], "protect") == {Move("protect", (5,)): TRIES}


def test_an_easy_bot_is_less_sure_to_follow_it():
    assert (
        0
        < moves("citizen", [*DAY, claim(5, "detective", 4, "mafia"), VOTE], "vote", "easy")[
            Move("vote", (4,))
        ]
        < TRIES
    )


def test_whoever_would_not_vote_against_a_known_suspect_is_suspected_next():
    ballots = [
        ev.PickedEvent(actor=seat, action="vote", args=(5 if seat in (4, 7) else 4,)) for seat in OTHERS
    ]
    events = [
        *DAY,
        claim(5, "detective", 4, "mafia"),
        VOTE,
        *ballots,
        ev.LeftEvent(target=4, cause="vote"),
        NIGHT,
    ]
    assert moves("citizen", [*events, *DAY, VOTE], "vote").most_common(1)[0][0] == Move("vote", (7,))


def test_the_mafia_counter_claim_or_give_up_a_teammate_who_is_caught():
    day = [TEAM, *DAY, claim(5, "detective", 2, "mafia")]
    assert 0 < moves("godfather", day, "accuse")[Move("claim", ("detective",))] < TRIES
    assert 0 < moves("godfather", [*day, VOTE], "vote")[Move("vote", (2,))] < TRIES


def test_the_mafia_go_for_a_detective_but_not_for_one_whose_death_would_expose_them():
    day = [TEAM, *DAY, claim(5, "detective", 3, "not-mafia")]
    assert moves("godfather", [*day, NIGHT], "kill").most_common(1)[0][0] == Move("kill", (5,))
    assert Move("kill", (5,)) not in moves("godfather", [*day, claim(2, "detective"), NIGHT], "kill")


def test_the_jester_courts_the_vote():
    assert any(move and move.action == "claim" for move in moves("jester", DAY, "accuse"))
    day = [*DAY, claim(5, "detective", 4, "mafia"), VOTE]
    assert moves("jester", day, "vote")[Move("vote", (4,))] < TRIES


def test_a_wish_to_nominate_does_not_keep_a_bot_from_its_secret_move():
    tables = [table_of(10, seed, "wink") for seed in range(10)]
    for table in tables:
        table.finish_game()
    made = [
        {move.action for seat in table.told for move in told(table, ev.MoveEvent, seat)} for table in tables
    ]
    for action in ("wink", "watch"):
        assert sum(action in actions for actions in made) >= 4, action
