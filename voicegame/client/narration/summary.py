"""What a player missed while away, in a few lines. The rest is in the history."""

from collections.abc import Sequence

from voicegame.client.line import Line, Priority
from voicegame.client.narration.events import narrate
from voicegame.client.narration.queries import TimeLeft, answer, who_is_out
from voicegame.client.narration.wording import Wording
from voicegame.protocol import events as ev

MOST_EXITS_TOLD = 3


def summarise(events: Sequence[ev.Event], wording: Wording, time_left: TimeLeft) -> list[Line]:
    """Call this after the view has taken all the events in."""
    words, view = wording.words, wording.view

    def told(*kinds: type[ev.Event]) -> list[Line]:
        lines = (line for event in events if isinstance(event, kinds) for line in narrate(event, wording))
        return [Line(line.text, "", Priority.NEWS, privacy=line.privacy) for line in lines]

    gone = [event.target for event in events if isinstance(event, ev.LeftEvent)]
    if len(gone) <= MOST_EXITS_TOLD:
        exits = told(ev.LeftEvent, ev.ShownEvent)
    else:
        exits = [_news(who_is_out(wording, gone))]
    if view.ending:
        return exits + told(ev.EndedEvent)
    lines = [*told(ev.RoleEvent, ev.TurnedEvent, ev.TeamEvent), *exits, *told(ev.FoundEvent, ev.MarkedEvent)]
    if events and isinstance(events[-1], ev.ReturnedEvent):
        lines += narrate(events[-1], wording)
    if remarks := sum(map(_is_open_talk, events)):
        lines.append(_news(words("missed-talk", count=remarks)))
    lines.append(_news(answer("time", wording, time_left)))
    if view.is_voting:
        lines.append(_news(answer("votes", wording, time_left)))
    return lines


def _news(text: str) -> Line:
    return Line(text, "", Priority.NEWS)


def _is_open_talk(event: ev.Event) -> bool:
    """The mafia's talk is not counted, since a shared room hears the count."""
    if isinstance(event, ev.SaidEvent):
        return event.channel != "mafia"
    return type(event) is ev.StatedEvent and not event.private
