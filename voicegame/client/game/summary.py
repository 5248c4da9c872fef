"""What a player missed, in a few lines. The rest is in the history."""

from collections.abc import Sequence

from voicegame.client.game.countdown import Countdown
from voicegame.client.game.narration import narrate
from voicegame.client.game.queries import QUERIES, who_is_out
from voicegame.client.game.wording import Wording
from voicegame.client.line import Line
from voicegame.protocol.messages import Event
from voicegame_audio.speech import Priority

MOST_EXITS_TOLD = 3


def summarise(events: Sequence[Event], wording: Wording, clock: Countdown) -> list[Line]:
    words, view = wording.words, wording.view

    def told(*kinds: str) -> list[Line]:
        lines = (line for event in events if event.kind in kinds for line in narrate(event, wording, ""))
        return [Line(line.text, "", Priority.NEWS, cover=line.cover) for line in lines]

    def news(*texts: str) -> list[Line]:
        return [Line(text, "", Priority.NEWS) for text in texts if text]

    gone = [event.target for event in events if event.kind == "left"]
    exits = told("left", "shown") if len(gone) <= MOST_EXITS_TOLD else news(who_is_out(wording, gone))
    if view.ending:
        return exits + told("ended")
    remarks = sum(event.kind in ("said", "stated") and event.fact != "mafia" for event in events)
    return [
        *told("role", "turned", "team"),
        *exits,
        *told("found", "marked"),
        *news(words("missed-talk", count=remarks) if remarks else ""),
        *news(" ".join(filter(None, QUERIES["time"](wording, clock)))),
        *news(" ".join(filter(None, QUERIES["votes"](wording, clock))) if view.is_voting else ""),
    ]
