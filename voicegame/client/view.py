"""What a front end shows beside the lines that it is told."""

from typing import NamedTuple

from voicegame.client.actions import suggestions
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Situation
from voicegame.client.inputs import Moment
from voicegame.client.modes.base import Mode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import RoomMode


class View(NamedTuple):
    title: str
    labels: tuple[str, ...]
    selected: int | None  # The position of the cursor.
    is_password: bool  # What is typed now must not be shown or kept.
    moment: Moment


def menu_view(dialogue: Dialogue, moment: Moment) -> View:
    menu = dialogue.current()
    position = menu.items.index(item) if (item := dialogue.selected(menu)) else None
    return View(menu.title, tuple(item.label for item in menu.items), position, menu.is_password, moment)


def situation(dialogue: Dialogue, modes: Mode) -> Situation:
    if not (game := modes.find(GameMode)):
        room = modes.find(RoomMode)
        return Situation("lobby", tuple(suggestions(room)), room.state.code) if room else Situation()
    answers = [item.intent for item in dialogue.current().items if item.intent] if dialogue.top.asking else []
    lines, table = map(game.line, answers) if answers else suggestions(game), game.seat.view
    return Situation(
        table.phase.phase, tuple(lines), game.seat.room, table.ending.winner if table.ending else None
    )
