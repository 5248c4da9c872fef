"""A few words of drama after the facts of a dawn or an ending. Brief detail has none."""

from itertools import takewhile

from voicegame.client.line import Line, Priority
from voicegame.client.narration.wording import Wording
from voicegame.protocol import events as ev


def after_dawn(wording: Wording) -> list[Line]:
    """Call this as the day begins, before the view takes that phase in."""
    night = takewhile(lambda event: not isinstance(event, ev.PhaseEvent), reversed(wording.view.events))
    dawn = next((event for event in night if isinstance(event, ev.DawnEvent)), None)
    return _line("death" if dawn.count else "quiet", wording) if dawn else []


def after_ending(ended: ev.EndedEvent, wording: Wording) -> list[Line]:
    return _line(ended.winner, wording)


def _line(kind: str, wording: Wording) -> list[Line]:
    """The variants come in turn, from a start that differs between games."""
    view, texts = wording.view, [] if wording.words.brief else wording.words.series(f"colour-{kind}")
    turn = sum(map(ord, wording.name(len(view.players)))) + view.phase.day
    return [Line(texts[turn % len(texts)], "narrator", Priority.NEWS)] if texts else []
