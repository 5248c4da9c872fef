"""Carries out a member's requests, each within the rate that its account is allowed."""

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.rooms import hosting
from voicegame.server.rooms.lobby import ACTIONS as LOBBY_ACTIONS
from voicegame.server.rooms.match import CONTROLS, RoomMatch
from voicegame.server.rooms.room import GameRoom
from voicegame.words.folding import as_phrase, plain


def handle(room: GameRoom, account: int, request: wire.RoomRequest) -> None:
    """Raises `RefusedError`."""
    room.refuse_if_stalled()
    if room.lobby.members[account].held:
        room.set_held_by_bot(account, is_held=False)
        room.publish(lobby_changed=True)
    match request:
        case wire.Act():
            _act(room, account, request)
        case wire.Hand():
            if request.up:
                room.count(limits.CHANGES, account)
            room.relay.raise_hand(account, is_up=request.up)
        case wire.Caption():
            _caption(room, account, request.turn, _checked_chat(room, account, request.text))
        case wire.Kick():
            hosting.kick(room, account, request.account)
        case _:
            hosting.handle(room, account, request)


def _act(room: GameRoom, account: int, act: wire.Act) -> None:
    if (match := room.running_match) and match.is_behind:
        room.tick()
    if act.phase_id != room.phase_id_for(account):
        raise RefusedError("late")
    if act.action == "say":
        text = _checked_chat(room, account, act.text)
    elif act.text and not act.args:  # The narrator will read these words as part of its own sentence.
        text = _checked_chat(room, account, as_phrase(act.text), wire.MAX_PHRASE_LENGTH)
    else:
        text = ""
    act = replace(act, text=text)
    if not (match := room.running_match):
        _act_between_games(room, account, act)
    elif act.action in LOBBY_ACTIONS:
        raise RefusedError("between-games")
    elif act.action in CONTROLS:
        _use_control(room, account, act.action)
    else:
        _move(room, match, account, act)


def _move(room: GameRoom, match: RoomMatch, account: int, act: wire.Act) -> None:
    if act.action != "say" and not match.is_due(account, act.action):
        room.count(limits.CHANGES, account)
    match.move(account, act)
    room.publish()


def _use_control(room: GameRoom, account: int, action: str) -> None:
    if action == "pause":
        room.count(limits.CHANGES, account)
    if standing := room.controls.use(account, action):
        room.notify(standing)
    room.publish(past=action == "fast-forward")


def _act_between_games(room: GameRoom, account: int, act: wire.Act) -> None:
    action = act.action
    if all(choice.action != action for choice in room.choices(account)):
        raise RefusedError(_why_not(room, action))
    if action == "start":
        room.deal()
    elif action == "say":
        _chat_between_games(room, account, act.text)
    else:
        room.count(limits.CHANGES, account)
        room.lobby.change_participation(account, action)
        room.publish(lobby_changed=True)


def _caption(room: GameRoom, account: int, turn: int, text: str) -> None:
    audience, match = room.relay.caption_audience(account, turn), room.running_match
    # Somebody who has died since they spoke may know too much, and so may anybody after a whole night.
    is_in_time = match and audience.game == match.header.id and match.table.state.half <= audience.half + 1
    if match and is_in_time:
        is_gone = match.seat(account) and not match.is_living(account)
        if is_gone and not audience.seats.isdisjoint(match.table.state.living):
            raise RefusedError("caption-late")
        match.caption(account, audience.channel, audience.seats, text)
        room.publish()
    elif not match and audience.channel == voice.TABLE:
        _chat_between_games(room, account, text, is_caption=True)
    else:
        raise RefusedError("caption-late")


def _chat_between_games(room: GameRoom, account: int, text: str, *, is_caption: bool = False) -> None:
    said = wire.Said(room.lobby.members[account].with_nickname, text, is_caption)
    for link in room.links.values():
        room.outbox.post(link.send, said)


def _why_not(room: GameRoom, action: str) -> str:
    if action == "start":
        return "host-only"
    if action in (*LOBBY_ACTIONS, *CONTROLS):
        return room.lobby.why_not(action)
    return "game-over" if room.match else "not-begun"


def _checked_chat(room: GameRoom, account: int, text: str, most: int = wire.MAX_CHAT_LENGTH) -> str:
    if not (text := plain(text)):
        raise RefusedError("chat-empty")
    if len(text) > most:
        raise RefusedError("chat-too-long", most=most)
    room.limiters.count(limits.CHAT, account)
    return text
