"""Answers to the player's questions about the table."""

from collections import Counter
from collections.abc import Callable

from voicegame.client.game import ballots, narration
from voicegame.client.game.countdown import Countdown
from voicegame.client.game.wording import ANYBODY, WATCHING, Wording
from voicegame.client.intent import Intent


def _time(wording: Wording, clock: Countdown) -> list[str]:
    words, view, left = wording.words, wording.view, clock.left()
    phase = words("phase-now", phase=words.term("phase", view.phase.phase), day=view.phase.day)
    if view.ending:
        return [words("refused-game-over")]
    time = words("no-time-limit") if left is None else words("time-left", time=words.duration(left))
    return [phase, time, words("event-paused") if clock.paused else ""]


def _alive(wording: Wording, _: Countdown) -> list[str]:
    view = wording.view
    out = [seat for seat in range(1, len(view.players) + 1) if seat not in view.living]
    return [
        wording.words("alive", count=len(view.living)),
        *(f"{wording.seat(seat)}." for seat in view.living),
        wording.words("out", names=wording.names(out)) if out else "",
    ]


def _votes(wording: Wording, _: Countdown) -> list[str]:
    words, view = wording.words, wording.view
    if not view.is_voting:
        return [words("last-ballot"), *ballots.standings(wording)] if view.ballots else [words("no-votes")]
    undecided = [] if view.phase.target else [seat for seat in view.living if seat not in view.ballots]
    return [
        *(ballots.standings(wording) or [words("no-votes")]),
        words("votes-needed", n=view.phase.needed or 0),
        words("yet-to-vote", names=wording.names(undecided)) if undecided and view.ballots else "",
    ]


def _role(wording: Wording, _: Countdown) -> list[str]:
    words, view = wording.words, wording.view
    if view.seat == WATCHING:
        return [words("room-watching")]
    secrets = [*view.findings, *view.marks, *view.night_picks.values()]
    return [
        words("event-role", fact=wording.role(view.role), seat=view.seat),
        "" if view.is_alive else words("you-are-out"),
        narration.team(wording) if view.team else "",
        *(line.text for secret in secrets for line in narration.narrate(secret, wording, "")),
    ]


def _claims(wording: Wording, _: Countdown) -> list[str]:
    claims = [event for event in wording.view.statements if event.action == "claim"]
    said = [wording.deed("stated", Intent(event.action, event.args), event.actor) or "" for event in claims]
    return said or [wording.words("no-claims")]


def _lineup(wording: Wording, _: Countdown) -> list[str]:
    words, counts = wording.words, Counter(wording.view.lineup).items()
    return [
        words("lineup"),
        *(words("role-count", role=wording.role(role, ANYBODY), count=n) for role, n in counts),
    ]


QUERIES: dict[str, Callable[[Wording, Countdown], list[str]]] = {
    "time": _time,
    "alive": _alive,
    "votes": _votes,
    "role": _role,
    "claims": _claims,
    "lineup": _lineup,
}
