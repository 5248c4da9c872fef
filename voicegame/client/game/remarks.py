"""Puts a public statement into words."""

from voicegame.client.game.wording import Wording
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.protocol.messages import Event
from voicegame_audio.voices.base import Persona


def lines(event: Event, wording: Wording) -> list[Line]:
    statement = wording.deed("stated", Intent(event.action, event.args), event.actor)
    return [Line(statement, "chat")] if statement else []


def persona(seat: int, wording: Wording) -> Persona:
    gender = wording.gender(seat)
    return Persona(gender == "female", sum(wording.gender(earlier) == gender for earlier in range(1, seat)))
