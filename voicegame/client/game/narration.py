"""Turns each event into lines. `ballots` reads the votes."""

from dataclasses import replace

from voicegame.client.game import remarks
from voicegame.client.game.story import story
from voicegame.client.game.wording import ANYBODY, WATCHING, Wording
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.protocol.messages import Event
from voicegame_audio.speech import Priority

_CUES = {"begin-night": "night", "event-dawn": "dawn", "event-left": "death", "event-ended": "end"}
_CUES |= dict.fromkeys(("event-marked", "event-turned"), "turn")


def narrate(event: Event, wording: Wording, topic: str) -> list[Line]:
    """Call this after the view has taken the event in. `topic` goes on lines that die with the phase."""
    lines = _lines(event, wording, topic)
    view, words = wording.view, wording.words
    # By day, even a neutral word would show that something secret has happened.
    is_expected = view.phase.dark or event.kind == "role"
    key = (
        words.first(f"cover-{event.kind}")
        if is_expected and view.seat in (event.actor, event.target)
        else None
    )
    cover = words(key) if key else ""
    return [replace(line, cover=cover) if line.buffer == "private" else line for line in lines]


def _lines(event: Event, wording: Wording, topic: str) -> list[Line]:
    is_mine = event.actor == wording.view.seat
    talk = Priority.ANSWER if is_mine else Priority.TALK
    intent = Intent(event.action, event.args, event.text)
    match event.kind:
        case "said":
            text = wording.about(
                f"said-{event.fact if event.actor else 'referee'}", event.actor, text=event.text
            )
            buffer = "private" if event.fact == "mafia" else "chat"
            return [
                Line(
                    text,
                    buffer,
                    talk,
                    topic=topic,
                    quote=event.text,
                    persona=remarks.persona(event.actor, wording),
                    is_caption=event.action == "caption",
                )
            ]
        case "stated":
            return [replace(line, priority=talk, topic=topic) for line in remarks.lines(event, wording)]
        case "picked":
            pick = wording.deed("picked", intent, event.actor)
            return [Line(pick, "private", talk, topic=topic)] if pick else []
        case "acted" if deed := wording.deed("acted", intent, event.actor):
            return [Line(deed, "private" if event.private else "narrator", min(talk, Priority.NEWS))]
        case "retracted" if event.action != "done":
            return [Line(wording.about("retracted", event.actor), "private", talk, topic=topic)]
        case "retracted" if is_mine:
            return [Line(wording.about("retracted", event.actor))]
        case "done" if is_mine:
            return [Line(wording.words("you-are-done"))]
        case "recount" if event.needed is None:
            return []
        case "team":
            return [Line(team(wording), "private", Priority.NEWS)]
        case "ended":
            nights = [] if wording.words.brief else story(event, wording)
            texts = [_unmasking(event, wording), *[wording.words("story-opening")] * bool(nights), *nights]
            return [*_plainly(event, wording), *(Line(text, "narrator", Priority.NEWS) for text in texts)]
    return _plainly(event, wording)


def team(wording: Wording) -> str:
    partners = {seat: role for seat, role in wording.view.team.items() if seat != wording.view.seat}
    return wording.words("team", count=len(partners), members=wording.roles_of(partners))


def _plainly(event: Event, wording: Wording) -> list[Line]:
    """Most events are one message, found by their kind. One that has no message is passed over."""
    words, view = wording.words, wording.view
    kind = f"begin-{event.phase}" if event.kind == "phase" else f"event-{event.kind}"
    key = words.first(f"{kind}-{event.action}", f"{kind}-{event.fact}", kind)
    if key is None:
        return []
    text = wording.about(
        key,
        event.actor,
        event.target,
        fact=wording.role(event.fact, event.target),
        names=words.listing(map(wording.name, event.seats), "list-or"),
        group=wording.names(event.seats),
        size=len(event.seats),
        day=event.day,
        count=event.count,
        alive=len(view.living),
        seat=view.seat,
        needed=event.needed or 0,
        timed="no" if event.seconds is None else "yes",
        time=words.duration(event.seconds or 0),
        won="yes" if view.seat in event.seats else "watched" if view.seat == WATCHING else "no",
    )
    if event.kind == "phase":
        text = " ".join(
            [text, *(words(call) for role in event.roles if (call := words.first(f"call-{role}")))]
        )
    is_answer = event.actor == view.seat or event.kind in ("paused", "resumed")
    buffer = "private" if event.private else "narrator"
    return [Line(text.strip(), buffer, Priority.ANSWER if is_answer else Priority.NEWS, _CUES.get(kind, ""))]


def _unmasking(ended: Event, wording: Wording) -> str:
    """Every role, the mafia's and the rarer ones first."""
    holders: dict[str, list[int]] = {role: [] for role in reversed(wording.view.lineup)}
    for seat, role in enumerate(ended.roles, 1):
        holders.setdefault(role, []).append(seat)
    return " ".join(
        wording.words(
            "unmasked",
            role=wording.role(role, seats[0] if len(seats) == 1 else ANYBODY),
            names=wording.names(seats),
        )
        for role, seats in holders.items()
        if seats  # Its only holder may have changed sides.
    )
