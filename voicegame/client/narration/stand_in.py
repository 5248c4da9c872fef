"""What a bot did in the player's seat, told when the seat is theirs again."""

from itertools import takewhile

from voicegame.client.intent import Intent
from voicegame.client.line import Line, Priority
from voicegame.client.narration.story import title
from voicegame.client.narration.wording import Wording
from voicegame.protocol import events as ev

MOST_MOVES_TOLD = 6


def report(returned: ev.ReturnedEvent, wording: Wording) -> list[Line]:
    """The first line is the same whatever the bot did, since a shared room hears that one."""
    phase, moves = ev.PhaseEvent(), dict[tuple[int, str], Line]()
    is_held, phases = False, 0
    for event in takewhile(lambda each: each is not returned, wording.view.events):
        match event:
            case ev.PhaseEvent():
                phase, phases = event, phases + 1
            case ev.HeldEvent():
                is_held, moves = True, {}
            case ev.PickedEvent() | ev.ActedEvent() if (
                is_held and event.actor == wording.view.seat and event.action != "no"
            ):
                moves[phases, event.action] = _move(event, phase, wording)
    return [
        Line(wording.words("stand-in-played"), "narrator", Priority.NEWS),
        *list(moves.values())[-MOST_MOVES_TOLD:],
    ]


def _move(event: ev.MoveEvent, phase: ev.PhaseEvent, wording: Wording) -> Line:
    words = wording.words
    intent = Intent("vote", (phase.target,)) if event.action == "yes" else Intent(event.action, event.args)
    move = (intent.args and wording.deed("do", intent)) or words.term("action", intent.action)
    text = words("stand-in-move", when=title(words, phase), move=move)
    return Line(text, "private" if event.private else "narrator", Priority.NEWS)
