"""Winking, watching, and the inspector's look at a card."""

from voicegame.rules import events as ev
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.state import State

DELAY_SECONDS = (5, 10)
HEARTS_WINKS_FROM, ALL_WINK_FROM = 8, 10  # Players.
WINKED = "winked"  # The victim's cue, and their timer.


def choices(state: State, seat: int) -> list[LegalMove]:
    offered = (
        LegalMove("wink", {"target": state.mafia_targets()}, confirm=True, final=True, secret=True),
        LegalMove("inspect", {"target": state.others(seat)}, confirm=True, final=True, secret=True),
        LegalMove("watch", {"target": state.others(seat)}, secret=True),
    )
    return [each for each in offered if each.slots["target"] and not _why_barred(state, seat, each.action)]


def why_not(state: State, command: Command) -> str | None:
    if command.action not in ("wink", "inspect", "watch"):
        return None
    is_teammate = state.are_teammates(command.seat, command.args)
    return _why_barred(state, command.seat, command.action) or ("teammate" if is_teammate else None)


def wink(writer: EventWriter, winker: int, victim: int) -> None:
    state = writer.state
    if (WINKED, victim) not in state.timers:
        writer.tell([victim], ev.Marked(victim, WINKED))
        writer.set_timer(WINKED, victim, writer.rng.uniform(*DELAY_SECONDS))
    # A watch holds until its player picks another.
    watched = {
        seat: target
        for phase in (*state.past, state.phase)
        for seat, target in phase.targets("watch").items()
    }
    for watcher in state.others(victim):  # A victim may not give the winker away.
        if watched.get(watcher) == winker:
            writer.tell([watcher], ev.Found(winker, "mafia", "watch"))


def _why_barred(state: State, seat: int, action: str) -> str | None:
    role, size, settings = state.role(seat), len(state.seats), state.setup.settings
    match action:
        case "watch":
            return "not-your-power" if seat in state.mafia else None
        case "wink" if seat not in state.mafia:
            return "not-your-power"
        case "wink" if size < HEARTS_WINKS_FROM or settings["winks"] == "0":
            return "no-winks"
        case "wink" if size < ALL_WINK_FROM and role != "hearts":
            return "hearts-only"
        case "wink" if state.times_done(seat, "wink") >= int(settings["winks"]):
            return "winks-spent"
        case "inspect" if role != "inspector" or settings["inspector"] != "day":
            return "not-your-power"
        case "inspect" if state.times_done(seat, "inspect", state.day):
            return "inspection-spent"
    return None if state.phase.name == "discussion" else "power-in-discussion"
