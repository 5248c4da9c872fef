"""Turns each event into lines. Votes are the exception: the client merges those that arrive together."""

from dataclasses import replace

from voicegame.client.intent import Intent
from voicegame.client.line import Line, Priority, secret
from voicegame.client.narration import colour, remarks, stand_in
from voicegame.client.narration.chat_cue import chat_cue
from voicegame.client.narration.story import story
from voicegame.client.narration.wording import ANYBODY, WATCHING, Wording, first_seat
from voicegame.protocol import events as ev
from voicegame.protocol.actions import SMALL_TALK
from voicegame.words.phrasebook import Value

# Every other kind of event is narrated.
SILENT_EVENTS = (
    ev.HurriedEvent,  # It only moves the clock.
    ev.HeldEvent,  # The room tells of it.
    ev.SkippedEvent,  # It only holds a place.
    ev.UnknownEvent,
)
_CUES: dict[type[ev.Event], str] = {
    ev.DawnEvent: "dawn",
    ev.LeftEvent: "death",
    ev.EndedEvent: "end",
    ev.MarkedEvent: "turn",
    ev.TurnedEvent: "turn",
}


def narrate(event: ev.Event, wording: Wording, topic: str = "") -> list[Line]:
    """Call this after the view has taken the event in. `topic` goes on lines that die with the phase."""
    if isinstance(event, SILENT_EVENTS) or not isinstance(event, ev.KnownEvent):
        return []
    return [
        replace(line, privacy=secret(_cover(event, wording))) if line.buffer == "private" else line
        for line in _lines(event, wording, topic)
    ]


def team(wording: Wording) -> str:
    """Who the listener's partners in the mafia are."""
    partners = {seat: role for seat, role in wording.view.team.items() if seat != wording.view.seat}
    return wording.words("team", count=len(partners), members=wording.roles_of(partners))


def message_ids(event: ev.Event) -> tuple[str, ...]:
    """For an event that is told in one message, the messages that would do. The best comes first."""
    plain = f"event-{event.kind}"
    match event:
        case ev.PhaseEvent():
            return f"begin-{event.phase}-{event.occurrence}", f"begin-{event.phase}"
        case ev.FoundEvent():
            return f"{plain}-{event.action}", f"{plain}-{event.finding}", plain
    return f"{plain}-{_subject(event)}", plain


def _cover(event: ev.Event, wording: Wording) -> str:
    """What a shared room hears instead of a secret. By day, any word would show that there was one."""
    view, words = wording.view, wording.words
    is_expected = view.phase.dark or isinstance(event, ev.RoleEvent)
    is_own = view.seat in (ev.actor_of(event), ev.target_of(event))
    key = words.first(f"cover-{event.kind}")
    return words(key) if key and is_expected and is_own else ""


def _lines(event: ev.KnownEvent, wording: Wording, topic: str) -> list[Line]:
    is_mine = ev.actor_of(event) == wording.view.seat
    talk = Priority.ANSWER if is_mine else Priority.TALK
    match event:
        case ev.SaidEvent():
            return [replace(_chat(event, wording), priority=talk, cue=_talk_cue(event, wording), topic=topic)]
        case ev.MeantEvent() | ev.UnmeantEvent():
            is_worth_telling = is_mine and event.action not in (*SMALL_TALK, "reason")
            return [_meaning(event, wording)] if is_worth_telling else []
        case ev.StatedEvent():
            cue = _talk_cue(event, wording)
            return [
                replace(line, priority=talk, cue=cue, topic=topic) for line in remarks.lines(event, wording)
            ]
        case ev.PickedEvent():
            pick = wording.deed("picked", Intent(event.action, event.args), event.actor)
            return [Line(pick, "private", talk, topic=topic)] if pick else []
        case ev.ActedEvent():
            return _deed(event, wording)
        case ev.ExtendedEvent():
            return [replace(line, topic=topic) for line in _in_one_message(event, wording)]
        case ev.ReturnedEvent():
            return stand_in.report(event, wording)
        case ev.RetractedEvent(action="done"):
            return [Line(wording.about("retracted", event.actor))] if is_mine else []
        case ev.RetractedEvent():
            return [Line(wording.about("retracted", event.actor), "private", talk, topic=topic)]
        case ev.DoneEvent():
            return [Line(wording.words("you-are-done"))] if is_mine else []
        case ev.RecountEvent(needed=None):  # There is no ballot to count again.
            return []
        case ev.TeamEvent():
            return [Line(team(wording), "private", Priority.NEWS)]
        case ev.EndedEvent():
            return [
                *_in_one_message(event, wording),
                *colour.after_ending(event, wording),
                *_secrets_revealed(event, wording),
            ]
    return _in_one_message(event, wording)


def _chat(said: ev.SaidEvent, wording: Wording) -> Line:
    return Line(
        wording.about(f"said-{said.channel if said.actor else 'referee'}", said.actor, text=said.text),
        "private" if said.channel == "mafia" else "chat",
        quote=said.text,
        persona=remarks.persona(said.actor, wording),
        speaker=_speaker(said.actor, wording),
        is_caption=said.medium == "caption",
    )


def _talk_cue(talk: ev.SaidEvent | ev.StatedEvent, wording: Wording) -> str:
    view = wording.view
    if talk.actor == view.seat:
        return ""
    if isinstance(talk, ev.StatedEvent):
        return "addressed" if view.seat in talk.args else "chat"
    return chat_cue(talk.text, view.players[view.seat - 1].names.values() if view.seat > 0 else ())


def _deed(event: ev.ActedEvent, wording: Wording) -> list[Line]:
    """The line for a final move. One in another person's own words is talk like any other."""
    if not (text := wording.deed("acted", Intent(event.action, event.args, event.text), event.actor)):
        return []
    if event.actor == wording.view.seat:
        return [Line(text, _buffer(event))]
    line = Line(text, _buffer(event), Priority.NEWS)
    if event.text and event.text in text:
        quote, persona = text[text.rindex(event.text) :], remarks.persona(event.actor, wording)
        return [
            replace(
                line, priority=Priority.TALK, quote=quote, persona=persona, speaker=wording.name(event.actor)
            )
        ]
    return [line]


def _speaker(seat: int, wording: Wording) -> str:
    if seat == wording.view.seat:
        return ""
    return wording.name(seat) if seat else wording.words("member-referee", gender="male")


def _meaning(event: ev.MoveEvent, wording: Wording) -> Line:
    """Only its writer hears what a line was taken for."""
    action = "victim" if event.private and event.action == "accuse" else event.action
    key = wording.words.first(f"{event.kind}-{action}") or event.kind
    target = first_seat(event.args)
    text = wording.about(key, event.actor, target)
    return Line(text, "private" if event.private else "chat")


def _in_one_message(event: ev.KnownEvent, wording: Wording) -> list[Line]:
    """A phase or a report that only a newer server knows has no message, and is passed over."""
    words, view = wording.words, wording.view
    if not (key := words.first(*message_ids(event))):
        return []
    actor, target = ev.actor_of(event), ev.target_of(event)
    text = wording.about(
        key, actor, target, alive=len(view.living), seat=view.seat, **_values(event, wording)
    )
    cue = _CUES.get(type(event), "")
    if isinstance(event, ev.PhaseEvent):
        calls = (words(call) for role in event.roles if (call := words.first(f"call-{role}")))
        text, cue = " ".join([text, *calls]), "night" if event.phase == "night" else ""
    is_answer = actor == view.seat or isinstance(event, ev.PausedEvent | ev.ResumedEvent)
    return [Line(text.strip(), _buffer(event), Priority.ANSWER if is_answer else Priority.NEWS, cue)]


def _values(event: ev.Event, wording: Wording) -> dict[str, Value]:
    """The variables of an event's message, beside those that all of them get."""
    words, seat = wording.words, wording.view.seat
    match event:
        case ev.PhaseEvent():
            return {
                "names": words.listing(map(wording.name, event.seats), "list-or"),
                "group": wording.names(event.seats),
                "size": len(event.seats),
                "day": event.day,
                "count": event.count,
                "needed": event.needed or 0,
                "timed": "no" if event.seconds is None else "yes",
                "time": words.duration(event.seconds or 0),
            }
        case ev.RoleEvent() | ev.TurnedEvent() | ev.ShownEvent() | ev.FoundEvent():
            return {"fact": wording.role(_subject(event), event.target)}
        case ev.DawnEvent() | ev.CountedEvent() | ev.SkipSpentEvent():
            return {"count": event.count}
        case ev.ExtendedEvent():
            return {"time": words.duration(event.seconds or 0)}
        case ev.RecountEvent():
            return {"needed": event.needed or 0}
        case ev.EndedEvent():
            return {"won": "yes" if seat in event.seats else "watched" if seat == WATCHING else "no"}
    return {}


def _subject(event: ev.Event) -> str:
    """The id that tells events of one kind apart, if that kind has one."""
    match event:
        case (
            ev.RoleEvent(role=subject)
            | ev.TurnedEvent(role=subject)
            | ev.ShownEvent(role=subject)
            | ev.FoundEvent(finding=subject)
            | ev.LeftEvent(cause=subject)
            | ev.MarkedEvent(mark=subject)
            | ev.ReportEvent(report=subject)
            | ev.EndedEvent(winner=subject)
        ):
            return subject
    return ""


def _buffer(event: ev.KnownEvent) -> str:
    return "private" if event.private else "narrator"


def _secrets_revealed(ended: ev.EndedEvent, wording: Wording) -> list[Line]:
    texts = [_all_roles(ended, wording)]
    if not wording.words.brief and (nights := story(ended, wording)):
        texts += [wording.words("story-opening"), *nights]
    return [Line(text, "narrator", Priority.NEWS) for text in texts]


def _all_roles(ended: ev.EndedEvent, wording: Wording) -> str:
    """Who had each role, the mafia's and the rarer ones first."""
    holders: dict[str, list[int]] = {role: [] for role in reversed(wording.view.lineup)}
    for seat, role in enumerate(ended.roles, 1):
        holders.setdefault(role, []).append(seat)
    return " ".join(
        wording.words(
            wording.words.first(f"unmasked-{role}") or "unmasked",
            role=wording.role(role, seats[0] if len(seats) == 1 else ANYBODY),
            count=len(seats),
            gender="female" if all(wording.gender(seat) == "female" for seat in seats) else "male",
            names=wording.names(seats),
        )
        for role, seats in holders.items()
        if seats  # Its only holder may have changed sides.
    )
