"""Answers that are counted from what the whole table knows."""

from collections.abc import Mapping, Sequence

from voicegame.client.narration.events import narrate
from voicegame.client.narration.wording import ANYBODY, Wording
from voicegame.protocol import events as ev


def claimants(wording: Wording, role: str) -> list[str]:
    claims = (each for each in wording.view.statements if each.action == "claim" and each.args[0] == role)
    said = dict.fromkeys(map(wording.statement, claims))
    return list(said) or [wording.words("recall-no-claimant", role=wording.role(role, ANYBODY))]


def mafia_left(wording: Wording, mafia_roles: Sequence[str]) -> list[str]:
    if not mafia_roles:  # An older server does not say which roles those are.
        return [wording.words("recall-not-known")]
    view = wording.view
    known = dict(enumerate(view.ending.roles, 1)) if view.ending else view.shown
    out = [seat for seat in range(1, len(view.players) + 1) if seat not in view.living]
    dealt = sum(role in mafia_roles for role in (view.ending.roles if view.ending else view.lineup))
    left = max(dealt - sum(known.get(seat) in mafia_roles for seat in out), 0)
    is_certain = all(seat in known for seat in out)
    return [
        wording.words("recall-mafia-left" if is_certain else "recall-mafia-at-most", left=left, dealt=dealt)
    ]


def skips(wording: Wording, settings: Mapping[str, str]) -> list[str]:
    """The days that the town may still skip, and who is skipping now."""
    words, view = wording.words, wording.view
    spent = [each.count for each in view.events if isinstance(each, ev.SkipSpentEvent)]
    left = spent[-1] if spent else settings.get("skips")
    skipping = view.voters(("skip", ())) if view.is_voting else []
    return [
        words("recall-skips", left=int(left), spent=len(spent))
        if left is not None
        else words("recall-no-skips"),
        words("standing-skip", count=len(skipping), voters=wording.names(skipping)) if skipping else "",
    ]


def winner(wording: Wording) -> list[str]:
    ending = wording.view.ending
    return [narrate(ending, wording)[0].text if ending else wording.words("recall-no-winner")]
