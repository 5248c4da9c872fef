"""The action table: for each action, the mode that handles it, its handler, its traits and its menus.

An action that has no row is a move of some game, and has the traits of `MOVE`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any, Generic, cast

from voicegame.client.intent import (
    BARE_VALUE,
    GO_TO,
    LABEL,
    POLL_LIST,
    ROOM_ACTIONS,
    TAKEN_BACK,
    TEXT,
    Intent,
)
from voicegame.client.memory.questions import ABOUT_A_PLAYER, ABOUT_THE_GAME
from voicegame.client.modes.base import M, Mode, TableMode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.home import HomeMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode
from voicegame.client.modes.server import ServerMode


class Trait(Flag):
    NONE = 0
    TIMELESS = auto()  # It means the same in any phase, so it is done even if begun in the one before.
    KEEPS_QUESTION = auto()  # Any other action closes an open question, so that no stray "yes" answers it.
    INTERRUPTS_TEXT = auto()  # It is still a command while a name or a message is being asked for.
    HARMLESS = auto()  # It is done even when heard doubtfully.
    HARD_TO_UNDO = auto()  # Speech alone never does it without a question.
    HARD_TO_UNDO_WITH_ARGS = auto()  # The same, but alone it only opens a menu.
    READS_SECRET = auto()  # In a shared room, speech alone never does it without a question.
    READS_MENU = auto()  # The same, if the open menu is a secret.
    REPEATS = auto()  # In a shared room, speech alone never repeats a secret with it.
    IF_OFFERED = auto()  # It is listened for only while the server or the open menu offers it.
    NEVER_SUGGESTED = auto()  # It is left out of the transcript's choices, and is never given as an example.
    NEVER_IN_MENU = auto()  # No menu is built to look for its item, which would delay the answer.
    NOT_IN_BROWSER = auto()
    ANSWERED_EARLY = auto()  # Spoken, it is done at the first pause, since it only tells or shows something.


class Place(Flag):
    """The menus that list it, in the order of the rows. `root_menu.py` puts them together."""

    NONE = 0
    HOME = auto()
    TABLE_END = auto()  # The end of a lobby's or a game's menu.
    VOICE_CHAT = auto()
    ROOM = auto()
    HOST = auto()
    PEOPLE = auto()
    TABLE = auto()
    MEMORY = auto()
    HISTORY = auto()
    MANUAL = auto()


@dataclass(frozen=True)
class Action(Generic[M]):
    name: str
    mode: type[M]  # The innermost mode of this kind handles it.
    handle: Callable[[M, Intent], object]
    traits: Trait = Trait.TIMELESS
    place: Place = Place.NONE
    is_listed: Callable[[M, str], bool] | None = None  # None if its menus always list it.
    question: Callable[[M, Intent], str] | None = None  # What is asked first, however it was put.

    @property
    def affects_others(self) -> bool:
        return self.mode in (Mode, RoomMode)


ANY_TIME = Trait.TIMELESS | Trait.KEEPS_QUESTION
NAVIGATION = ANY_TIME | Trait.INTERRUPTS_TEXT
BROWSING = NAVIGATION | Trait.ANSWERED_EARLY
QUERY = Trait.TIMELESS | Trait.ANSWERED_EARLY
ANY_TIME_QUERY = ANY_TIME | QUERY
ANY_TIME_SECRET = ANY_TIME_QUERY | Trait.READS_SECRET
MENU_ANSWER = Trait.IF_OFFERED | Trait.KEEPS_QUESTION
DESKTOP_ONLY = Trait.TIMELESS | Trait.NOT_IN_BROWSER
EVERYWHERE = Place.HOME | Place.TABLE_END
_COMMON_QUESTIONS = ("catch-up", "last-night", "about", "voters", "voters-today", "voters-yesterday")


def _move(name: str, traits: Trait = Trait.NONE) -> Action[Mode]:
    return Action(
        name,
        Mode,
        lambda mode, intent: mode.move(intent),
        traits | Trait.IF_OFFERED,
        question=lambda mode, intent: mode.question_before(intent),
    )


def _ask_memory(game: GameMode, intent: Intent) -> None:
    game.memory.questions.answer(intent)


def _is_suggested(move: Intent) -> bool:
    return not has_trait(move.action, Trait.NEVER_SUGGESTED)


def _is_listening_offer(root: RootMode, name: str) -> bool:
    return name == root.listening.offered_action


def _is_voice_chat_offer(room: RoomMode, name: str) -> bool:
    return name in room.voice_chat.offered_actions


def _is_host_offer(room: RoomMode, name: str) -> bool:
    return room.host_controls.is_offered(name)


def _can_arrange(room: RoomMode, _: str) -> bool:
    return room.can_arrange


# fmt: off
_ROWS = (
    # The open menu. The pipeline picks its items, so some of these run only when there is no such item.
    Action("up", RootMode, lambda root, _: root.move_cursor(-1), BROWSING | Trait.NEVER_IN_MENU),
    Action("down", RootMode, lambda root, _: root.move_cursor(1), BROWSING | Trait.NEVER_IN_MENU),
    Action("pick", RootMode, lambda root, _: root.pick_nothing(), NAVIGATION & ~Trait.TIMELESS),
    Action("back", RootMode, lambda root, _: root.back(), BROWSING),
    Action("yes", RootMode, lambda root, _: root.refuse("nothing-to-confirm"), Trait.IF_OFFERED),
    Action("no", RootMode, lambda root, _: root.decline(), MENU_ANSWER),
    Action(LABEL, RootMode, lambda root, _: root.refuse("heard-unclear"), MENU_ANSWER),
    Action(TAKEN_BACK, RootMode, lambda root, _: root.say_cancelled(), MENU_ANSWER | Trait.TIMELESS),
    Action(TEXT, RootMode, lambda root, intent: root.take_text(intent.text), MENU_ANSWER),
    Action(BARE_VALUE, RootMode, lambda root, intent: root.take_number(int(intent.args[0])), MENU_ANSWER),

    # The narrator.
    Action("hush", RootMode, lambda root, _: root.hush(),
           ANY_TIME_QUERY | Trait.HARMLESS | Trait.NEVER_IN_MENU),
    Action("help", RootMode, lambda root, _: root.say_what_is_possible(_is_suggested),
           BROWSING | Trait.HARMLESS | Trait.READS_MENU),
    Action("repeat", RootMode, lambda root, _: root.repeat(), BROWSING | Trait.HARMLESS | Trait.REPEATS),
    Action("slower", RootMode, lambda root, _: root.settings_menu.change_rate(-1),
           ANY_TIME | Trait.NEVER_IN_MENU),
    Action("faster", RootMode, lambda root, _: root.settings_menu.change_rate(1),
           ANY_TIME | Trait.NEVER_IN_MENU),
    Action("language", RootMode, lambda root, intent: root.settings_menu.set_language(*map(str, intent.args)),
           Trait.TIMELESS | Trait.HARD_TO_UNDO_WITH_ARGS),
    Action("earlier", RootMode, lambda root, _: root.history.step(-1), ANY_TIME_SECRET, Place.HISTORY),
    Action("later", RootMode, lambda root, _: root.history.step(1), ANY_TIME_SECRET, Place.HISTORY),
    Action("first", RootMode, lambda root, _: root.history.first(), ANY_TIME_SECRET, Place.HISTORY),
    Action("last", RootMode, lambda root, _: root.history.last(), ANY_TIME_SECRET, Place.HISTORY),
    Action("next-history", RootMode, lambda root, _: root.history.switch(1), ANY_TIME, Place.HISTORY),
    Action("previous-history", RootMode, lambda root, _: root.history.switch(-1), ANY_TIME, Place.HISTORY),

    # Questions about the table, and the game's memory.
    Action("time", GameMode, GameMode.answer_query, ANY_TIME_QUERY, Place.TABLE),
    Action("alive", TableMode, lambda table, _: table.say_who_is_there(), ANY_TIME_QUERY, Place.TABLE),
    Action("votes", GameMode, GameMode.answer_query, ANY_TIME_QUERY, Place.TABLE),
    Action("role", GameMode, GameMode.answer_query, ANY_TIME_SECRET, Place.TABLE),
    Action("claims", GameMode, _ask_memory, ANY_TIME_QUERY, Place.TABLE),
    Action("lineup", GameMode, GameMode.answer_query, ANY_TIME_QUERY, Place.TABLE),
    *(Action(name, GameMode, _ask_memory, QUERY, Place.MEMORY) for name in _COMMON_QUESTIONS),
    Action("notes", GameMode, lambda game, _: game.memory.read_notes(),
           QUERY | Trait.READS_SECRET, Place.MEMORY),
    Action("note", GameMode, lambda game, intent: game.memory.note(intent.text), place=Place.MEMORY),
    Action("mark", GameMode, lambda game, intent: game.memory.mark(intent), place=Place.MEMORY),
    Action("unmark", GameMode, lambda game, intent: game.memory.unmark(intent), place=Place.MEMORY),
    Action("story", GameMode, _ask_memory,
           place=Place.MEMORY, is_listed=lambda game, _: not game.is_running),
    *(Action(name, GameMode, _ask_memory, QUERY, Place.MEMORY)
      for name in (*ABOUT_A_PLAYER, *ABOUT_THE_GAME) if name not in _COMMON_QUESTIONS),

    # The program.
    Action("tutorial", HomeMode, lambda home, _: home.teach(), place=Place.HOME),
    Action("past-games", RootMode, lambda root, _: root.past_games.open(), QUERY, Place.HOME),
    Action("wins", RootMode, lambda root, _: root.past_games.say_wins(), QUERY, Place.HOME),
    Action("rules", RootMode, lambda root, _: root.manual.read_rules(root.home.game_spec),
           QUERY, Place.HOME | Place.MANUAL),
    Action("roles", RootMode, lambda root, _: root.manual.open_roles(root.home.game_spec),
           QUERY, Place.HOME | Place.MANUAL),
    Action("explain", RootMode, lambda root, it: root.manual.explain(it.args[0], root.home.game_spec), QUERY),
    Action("keys", RootMode, lambda root, _: root.manual.read_keys(), QUERY, Place.HOME | Place.MANUAL),
    Action("settings", RootMode, lambda root, _: root.settings_menu.open(), QUERY, EVERYWHERE),
    Action("my-voice", RootMode, lambda root, _: root.lesson.open(), DESKTOP_ONLY),
    Action("teach-voice", RootMode, lambda root, _: root.teach_voice(), DESKTOP_ONLY),
    Action("forget-voice", RootMode, lambda root, _: root.lesson.forget(), DESKTOP_ONLY,
           question=lambda root, _: root.lesson.question_before_forgetting()),
    Action("listen", RootMode, lambda root, _: root.listening.toggle_invitation(),
           ANY_TIME, EVERYWHERE, _is_listening_offer),
    Action("start-listening", RootMode, lambda root, _: root.listening.wake(),
           ANY_TIME, EVERYWHERE, _is_listening_offer),
    Action("stop-listening", RootMode, lambda root, _: root.stop_listening(),
           NAVIGATION, EVERYWHERE, _is_listening_offer),
    Action("muted", RootMode, lambda root, _: root.say_whether_muted(),
           ANY_TIME, Place.VOICE_CHAT, lambda root, _: bool(root.microphone and root.microphone.floor)),
    Action("leave", HomeMode, lambda home, _: home.leave(),
           place=Place.TABLE_END, question=lambda home, _: home.question_before_leaving()),
    Action(GO_TO, HomeMode, lambda home, intent: home.go_to(intent.text), Trait.TIMELESS | Trait.IF_OFFERED,
           question=lambda home, _: home.question_before_leaving()),
    Action("quit", HomeMode, lambda home, _: home.quit_saving_game(),
           NAVIGATION | Trait.HARD_TO_UNDO | Trait.NOT_IN_BROWSER, EVERYWHERE,
           question=lambda home, _: home.question_before_quitting()),

    # A room with other people.
    *(Action(name, RoomMode, RoomMode.act_on_person, place=Place.ROOM, is_listed=_is_host_offer)
      for name in ("let-in", "turn-away")),
    Action("code", RoomMode, lambda room, _: room.say_code(), QUERY, Place.ROOM),
    Action("members", RoomMode, lambda room, _: room.say_who_is_there(), QUERY, Place.ROOM),
    Action("invite", ServerMode, lambda server, _: server.invitations.open(), place=Place.ROOM),
    Action("copy-link", ServerMode, lambda server, _: server.invitations.copy()),
    Action("share-link", ServerMode, lambda server, _: server.invitations.share()),
    Action("spell-link", ServerMode, lambda server, _: server.invitations.spell()),
    Action("qr-code", ServerMode, lambda server, _: server.invitations.show_qr_code()),
    Action("score", RoomMode, lambda room, _: room.say_score(), QUERY, Place.ROOM),
    Action("make-account", ServerMode, lambda server, _: server.make_account(),
           place=Place.ROOM, is_listed=lambda server, _: server.is_guest),
    Action("hand-over", RoomMode, RoomMode.act_on_person, place=Place.HOST, is_listed=_is_host_offer),
    *(Action(name, RoomMode, lambda room, intent: room.host_controls.perform(intent.action),
             Trait.TIMELESS | Trait.HARD_TO_UNDO, Place.HOST, _is_host_offer,
             lambda room, intent: room.host_controls.question_before(intent.action))
      for name in ROOM_ACTIONS),
    Action("plan", RoomMode, lambda room, _: room.open_settings(), place=Place.ROOM),
    Action("add-bot", RoomMode, lambda room, _: room.settings.resize(1),
           place=Place.ROOM, is_listed=_can_arrange),
    Action("remove-bot", RoomMode, lambda room, _: room.settings.resize(-1),
           place=Place.ROOM, is_listed=_can_arrange),
    *(Action(name, RoomMode, RoomMode.act_on_person, place=Place.PEOPLE)
      for name in ("louder", "quieter", "mute", "unmute", "block", "unblock", "kick")),
    # Opening is not timeless, since the new phase may have another audience.
    Action("microphone", RoomMode, lambda room, _: room.voice_chat.microphone.toggle(), Trait.KEEPS_QUESTION),
    Action("open-microphone", RoomMode, lambda room, _: room.voice_chat.microphone.open(),
           Trait.NONE, Place.VOICE_CHAT, _is_voice_chat_offer),
    Action("close-microphone", RoomMode, lambda room, _: room.voice_chat.microphone.close(),
           NAVIGATION | Trait.HARMLESS, Place.VOICE_CHAT, _is_voice_chat_offer),
    Action("talking", RoomMode, lambda room, _: room.voice_chat.say_who_is_talking(),
           place=Place.VOICE_CHAT, is_listed=_is_voice_chat_offer),

    # Moves that every server may offer.
    _move("pause", Trait.TIMELESS | Trait.NEVER_SUGGESTED),
    _move("resume", Trait.TIMELESS),
    _move("fast-forward", Trait.TIMELESS | Trait.HARD_TO_UNDO),
    _move("end-game", Trait.TIMELESS | Trait.HARD_TO_UNDO | Trait.NEVER_SUGGESTED),
    _move("move-on", Trait.HARD_TO_UNDO | Trait.NEVER_SUGGESTED),
    *(_move(name, Trait.NEVER_SUGGESTED) for name in ("say", "unsay", POLL_LIST)),
    *(_move(name, Trait.NEVER_SUGGESTED)
      for name in ("not-ready", "spectate", "take-seat", "referee", "loudspeaker")),
)
# fmt: on
ACTIONS = {row.name: row for row in cast("tuple[Action[Any], ...]", _ROWS)}
ROWS_BY_PLACE = {place: [row for row in ACTIONS.values() if place in row.place] for place in Place}
MOVE = _move("")


def row_of(action: str) -> Action[Any]:
    return ACTIONS.get(action, MOVE)


def has_trait(action: str, trait: Trait) -> bool:
    return trait in row_of(action).traits


def with_trait(trait: Trait) -> tuple[str, ...]:
    return tuple(name for name in ACTIONS if has_trait(name, trait))


def free_actions(*, in_room: bool) -> tuple[str, ...]:
    """The actions that are understood without being offered. A game's are even outside one, to be refused."""
    rows = (row for row in ACTIONS.values() if Trait.IF_OFFERED not in row.traits)
    return tuple(row.name for row in rows if in_room or row.mode not in (RoomMode, ServerMode))


def suggestions(table: TableMode) -> Iterator[str]:
    """The moves that could be typed now."""
    return map(table.line, filter(_is_suggested, table.simple_moves()))
