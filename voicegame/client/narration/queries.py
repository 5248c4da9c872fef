"""Answers to the player's questions about the table."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from voicegame.client.narration.events import narrate, team
from voicegame.client.narration.standings import standings
from voicegame.client.narration.wording import ANYBODY, WATCHING, Wording, first_seat


class TimeLeft(NamedTuple):
    seconds: float | None  # None when the phase is untimed.
    is_paused: bool


def answer(query: str, wording: Wording, time_left: TimeLeft) -> str:
    """`query` is one of `QUERIES`."""
    return " ".join(filter(None, QUERIES[query](wording, time_left)))


def _time(wording: Wording, time_left: TimeLeft) -> list[str]:
    words, view, left = wording.words, wording.view, time_left.seconds
    phase = words("phase-now", phase=words.term("phase", view.phase.phase), day=view.phase.day or 1)
    if view.phase.target:
        phase += f" {wording.seat(view.phase.target)}."
    if view.ending:
        return [words("refused-game-over")]
    time = words("no-time-limit") if left is None else words("time-left", time=words.duration(left))
    return [phase, time, words("event-paused") if time_left.is_paused else ""]


def _alive(wording: Wording, _: TimeLeft) -> list[str]:
    view = wording.view
    out = [seat for seat in range(1, len(view.players) + 1) if seat not in view.living]
    return [
        wording.words("alive", count=len(view.living)),
        *(f"{wording.seat(seat)}." for seat in view.living),
        *(_shown(wording, seat) for seat in view.living if seat in view.shown),
        who_is_out(wording, out) if out else "",
    ]


def _shown(wording: Wording, seat: int) -> str:
    return wording.about("event-shown", target=seat, fact=wording.role(wording.view.shown[seat], seat))


def who_is_out(wording: Wording, seats: list[int]) -> str:
    """Names these players as out, each with their role if it is public."""
    shown = wording.view.shown
    names = (wording.roles_of({seat: shown[seat]}) if seat in shown else wording.name(seat) for seat in seats)
    return wording.words("out", names=wording.words.listing(names))


def _votes(wording: Wording, _: TimeLeft) -> list[str]:
    words, view = wording.words, wording.view
    tally = standings(wording)
    ranked = sorted(view.counts.items(), key=lambda each: -each[1])
    counts = [wording.about("event-counted", target=seat, count=count) for seat, count in ranked if count]
    if not view.is_voting:
        return [words("last-ballot"), *(counts or tally)] if counts or tally else [words("no-votes")]
    is_open_to_all = view.phase.poll or not view.phase.target
    voters = [seat for seat in view.living if seat not in view.phase.aside] if is_open_to_all else []
    undecided = [seat for seat in voters if seat not in view.ballots]
    return [
        *(tally or [words("no-votes")]),
        words("votes-needed", n=view.phase.needed or 0),
        words("yet-to-vote", names=wording.names(undecided)) if undecided and view.ballots else "",
        *([words("earlier-polls"), *counts] if counts else []),
    ]


def _role(wording: Wording, _: TimeLeft) -> list[str]:
    words, view = wording.words, wording.view
    if view.seat == WATCHING:
        return [words("room-watching")]
    held = [
        pick for action, pick in view.lasting_picks.items() if (view.seat, action) not in view.secret_picks
    ]
    deeds = [deed for deed in view.deeds if deed.private]
    secrets = [*view.findings, *view.marks, *deeds, *held, *view.secret_picks.values()]
    return [
        words("event-role", fact=wording.role(view.role), seat=view.seat),
        "" if view.is_alive else words("you-are-out"),
        team(wording) if view.team else "",
        *(line.text for secret in secrets for line in narrate(secret, wording)),
    ]


def _claims(wording: Wording, _: TimeLeft) -> list[str]:
    said = [wording.statement(event) for event in wording.view.statements if event.action == "claim"]
    # A move on no other player tells something of its actor. The latest one stands.
    told = {(deed.actor, deed.action): deed for deed in wording.view.deeds if not first_seat(deed.args)}
    said += [line.text for deed in told.values() for line in narrate(deed, wording)]
    return list(dict.fromkeys(said)) or [wording.words("no-claims")]


def _lineup(wording: Wording, _: TimeLeft) -> list[str]:
    words, counts = wording.words, Counter(wording.view.lineup).items()
    return [
        words("lineup"),
        *(words("role-count", role=wording.role(role, ANYBODY), count=n) for role, n in counts),
    ]


QUERIES: dict[str, Callable[[Wording, TimeLeft], list[str]]] = {
    "time": _time,
    "alive": _alive,
    "votes": _votes,
    "role": _role,
    "claims": _claims,
    "lineup": _lineup,
}
