"""All that a page shows beside the story: the menu as buttons, the phase, and the people at the table."""

from collections import Counter
from typing import Literal, NamedTuple

from voicegame.client import jumping
from voicegame.client.actions import Trait, has_trait
from voicegame.client.dialogue import Dialogue
from voicegame.client.inputs import Moment
from voicegame.client.line import Privacy
from voicegame.client.menu import Item
from voicegame.client.modes.base import TableMode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode
from voicegame.client.modes.server import ServerMode
from voicegame.client.narration.queries import TimeLeft
from voicegame.client.narration.story import title
from voicegame.client.narration.wording import Wording, first_seat
from voicegame.client.online.room_facts import member_states
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.events import EndedEvent
from voicegame.protocol.messages import Choice
from voicegame.words.phrasebook import Phrasebook

Weight = Literal["due", "plain", "minor"]


class Button(NamedTuple):
    label: str  # The item's own, by which it is tapped.
    text: str
    weight: Weight
    keys: tuple[str, ...] = ()  # Each of these jumps to it.


class Person(NamedTuple):
    name: str
    note: str = ""
    is_me: bool = False
    is_out: bool = False
    has_floor: bool = False
    votes: str = ""  # Against them.


class TableOverview(NamedTuple):
    heading: str = ""
    detail: str = ""
    people: tuple[Person, ...] = ()
    is_dark: bool = False
    has_role: bool = False
    time_left: TimeLeft = TimeLeft(None, is_paused=False)
    speed: float = 1


class Overview(NamedTuple):
    title: str
    is_title_secret: bool  # It is a question that would tell the player's role.
    buttons: tuple[Button, ...]
    moment: Moment
    asks_for: Literal["", "text", "password"]
    is_submenu: bool
    asks_speech: bool  # The player has not yet said who is to speak.
    table: TableOverview
    invitation: str
    microphone: Literal["", "open", "closed"]
    listens: bool  # Speech would be taken for a command now.


def overview(dialogue: Dialogue, settings: SettingsStore, root: RootMode, moment: Moment) -> Overview:
    def shown(text: str, privacy: Privacy) -> str:
        return privacy.cover if privacy.is_secret and settings.current.secrets == "on-request" else text

    menu, table = dialogue.current(), root.find(TableMode)
    game, room, server = root.find(GameMode), root.find(RoomMode), root.find(ServerMode)
    due = [each for each in table.choices if each.due] if table else [Choice("start")]
    has_microphone = room and room.state.plan.talk != "text" and settings.current.talk != "off"
    can_jump = jumping.is_possible(dialogue, is_at_table=bool(table))
    jumps = jumping.keys(menu, dialogue.words) if can_jump else [()] * len(menu.items)
    return Overview(
        shown(menu.title, menu.privacy),
        menu.privacy.is_secret and bool(dialogue.depth or (game and _covers_question(game))),
        tuple(
            Button(
                item.label, shown(item.label, item.privacy), _weight(item, due, dialogue.depth, game), keys
            )
            for item, keys in zip(menu.items, jumps, strict=True)
        ),
        moment,
        "password" if menu.is_password else "text" if menu.on_text else "",
        dialogue.depth > 0,
        "speech" not in settings.answered,
        _game_table(game) if game else _lobby_table(room, dialogue.words) if room else TableOverview(),
        server.invitations.link if server else "",
        ("open" if root.microphone and root.microphone.is_open else "closed") if has_microphone else "",
        root.listening.is_hands_free or root.listening.is_taking_command,
    )


def _covers_question(game: GameMode) -> bool:
    """Under a cover, a move that is left from an earlier call would be taken for a decoy."""
    return bool(game.seat.offers.asked) and not game.calls.is_overdue


def _weight(item: Item, due: list[Choice], depth: int, game: GameMode | None) -> Weight:
    """While a name is to be picked, the other moves give up their room, so that the votes can be seen."""
    action = item.intent.action if item.intent else ""
    if depth:
        return "plain"
    if action == "ready" or any(each.action == action for each in due):
        return "due"
    if game and game.seat.is_called_night and action != "done":  # A neighbour could read its label.
        return "minor"
    gives_way = any(each.slots for each in due) and action not in ("done", "retract")
    return "minor" if gives_way or item.is_minor or has_trait(action, Trait.NEVER_SUGGESTED) else "plain"


def _lobby_table(room: RoomMode, words: Phrasebook) -> TableOverview:
    state = room.state
    people = tuple(
        Person(
            each.player.name(words.language),
            words.listing(member_states(words, state, each), "list-slowly"),
            each.player.account == room.me,
        )
        for each in state.members
    )
    return TableOverview(words("page-room", code=state.code), words.term("game", state.plan.rules), people)


def _game_table(game: GameMode) -> TableOverview:
    view, wording, countdown = game.seat.view, game.seat.wording, game.seat.countdown
    words, phase = wording.words, view.phase
    cast = view.ballots.values() if view.is_voting else ()
    votes = Counter(first_seat(args) for action, args in cast if action != "no")
    people = tuple(
        Person(
            wording.name(seat),
            _note(wording, seat),
            seat == view.seat,
            seat not in view.living,
            seat == phase.target,
            words("count-votes", n=votes[seat]) if votes[seat] else "",
        )
        for seat in range(1, len(view.players) + 1)
    )
    name = words.term("phase", phase.phase)
    heading = title(words, phase) if phase.dark else name
    details = [
        "" if phase.dark or view.ending else title(words, phase),
        _outcome(wording, view.ending) if view.ending else "",
        words("page-needed", count=phase.needed) if phase.needed else "",
        words("page-paused") if countdown.is_paused else "",
    ]
    detail = words.listing(filter(None, details), "list-slowly")
    return TableOverview(
        heading, detail, people, phase.dark, bool(view.role), countdown.time_left(), countdown.speed
    )


def _outcome(wording: Wording, ending: EndedEvent) -> str:
    key = wording.words.first(f"page-ended-{ending.winner}")
    return wording.words(key) if key else ""


def _note(wording: Wording, seat: int) -> str:
    """What is written under a name. It is only what is public, since somebody may see the screen."""
    view, words, notes = wording.view, wording.words, []
    if seat not in view.living:
        notes.append(words("page-out", gender=wording.gender(seat)))
    if role := view.ending.roles[seat - 1] if view.ending else view.shown.get(seat):
        notes.append(wording.role(role, seat))
    if view.is_voting and seat in view.ballots:
        action, args = view.ballots[seat]
        key = words.first(f"page-ballot-{action}") or "page-ballot"
        notes.append(words(key, target=wording.name(first_seat(args))))
    return words.listing(notes, "list-slowly")
