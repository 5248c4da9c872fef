"""Carries a room's voices to those whom the rules let hear them.

A member's turn lasts for as long as the phase and their audience stay the same. A frame or a caption names
the turn in which it was spoken, so it can never reach the audience of a later one.
"""

import secrets
import time
from typing import TYPE_CHECKING, NamedTuple

from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.rules import talk
from voicegame.rules.commands import RefusedError
from voicegame.server.link import Link
from voicegame.server.rooms.table import SPECTATOR
from voicegame.server.voice.speaking_queue import SpeakingQueue
from voicegame.server.voice.voice_socket import Voice, framed

if TYPE_CHECKING:
    from voicegame.server.rooms.room import Room

CAPTION_SECONDS = 15  # One takes a while to make, so it may be for a turn that is over.
NOTICE_SECONDS = 0.5


class _Audience(NamedTuple):
    phase_id: str
    channel: str
    game: str = ""
    seats: frozenset[int] = frozenset()
    half: int = 0


class _Speaker:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.socket = link.voice
        self.floor = wire.Floor(
            secrets.randbelow(voice.TURNS)
        )  # So that an old socket's turns are not its own.
        self.audience = _Audience("", "")
        self.captioned: dict[int, tuple[_Audience, float]] = {}  # By turn, with the time of its last frame.
        self.hearers: list[Voice] = []
        self.noticed_at = 0.0


class Relay:
    def __init__(self, room: "Room") -> None:
        self.have_spoken: set[int] = set()  # To the whole room, since the caller last cleared it.
        self._room = room
        self._speakers: dict[int, _Speaker] = {}
        self._queue = SpeakingQueue(self.refresh)

    def refresh(self) -> None:
        """Call this whenever the room has changed, before any more frames are taken."""
        room, old = self._room, self._speakers
        self._speakers = {
            account: old[account] if account in old and old[account].socket is link.voice else _Speaker(link)
            for account, link in room.links.items()
            if link.voice and not room.is_closed
        }
        audiences = {account: self._audience(account) for account in self._speakers}
        has_queue = room.lobby.plan.queue
        self._queue.keep({each for each in audiences if has_queue and audiences[each].channel == voice.TABLE})
        for account, audience in audiences.items():
            self._set_floor(account, audience, has_queue and audience.channel == voice.TABLE)

    def forward(self, account: int, link: Link, frame: bytes) -> None:
        speaker, packet = self._speakers.get(account), frame[voice.SPOKEN.size :]
        if not speaker or speaker.link is not link or not 0 < len(packet) <= voice.MAX_PACKET_BYTES:
            return
        turn, is_captioned = voice.SPOKEN.unpack_from(frame)
        lacks_captions = self._room.lobby.plan.talk == "captions" and not is_captioned
        if turn != speaker.floor.turn or lacks_captions or not speaker.floor.is_open_to(account):
            return
        if is_captioned:
            speaker.captioned[turn] = speaker.audience, time.monotonic()
        is_private = speaker.floor.channel != voice.TABLE
        heard = framed(voice.HEARD.pack(account, is_private) + packet)
        for hearer in speaker.hearers:
            hearer.send(heard)
        if not is_private and time.monotonic() > speaker.noticed_at + NOTICE_SECONDS:
            speaker.noticed_at = time.monotonic()
            self.have_spoken.add(account)
            if match := self._room.running:
                match.hear_voice()

    def raise_hand(self, account: int, *, is_up: bool) -> None:
        (self._queue.join if is_up else self._queue.leave)(account)
        self.refresh()

    def caption(self, account: int, turn: int, text: str) -> None:
        """Raises `RefusedError`."""
        room, speaker = self._room, self._speakers.get(account)
        audience, spoken_at = speaker.captioned.get(turn, (None, 0)) if speaker else (None, 0)
        if not audience or time.monotonic() > spoken_at + CAPTION_SECONDS:
            raise RefusedError("caption-late")
        # After a whole night, the speaker may be dead and know too much.
        if (
            (match := room.running)
            and audience.game == match.header.id
            and match.table.state.half <= audience.half + 1
        ):
            match.caption(account, audience.channel, audience.seats, text)
            room.publish()
        elif not match and audience.channel == voice.TABLE:
            for link in room.links.values():
                room.scribe.post(link.send, wire.Said(room.lobby.members[account].as_heard, text, True))
        else:
            raise RefusedError("caption-late")

    def _audience(self, account: int) -> _Audience:
        room = self._room
        if room.lobby.plan.talk == "text":
            return _Audience(room.phase_id, "")
        if not (match := room.running):
            return _Audience(room.phase_id, voice.TABLE)
        state, seat = match.table.state, match.seat(account)
        if seat == SPECTATOR and not match.is_referee(account):
            return _Audience(room.phase_id, "")
        return _Audience(
            room.phase_id,
            talk.channel(state, seat) or "",
            match.header.id,
            talk.hearers(state, seat),
            state.half,
        )

    def _set_floor(self, account: int, audience: _Audience, has_queue: bool) -> None:
        speaker, match = self._speakers[account], self._room.running
        # Turns are counted for each member, since a gap in a shared count would show that something happened.
        turn, speaker.audience = (speaker.floor.turn + (audience != speaker.audience)) % voice.TURNS, audience
        oldest = time.monotonic() - CAPTION_SECONDS
        speaker.captioned = {each: heard for each, heard in speaker.captioned.items() if heard[1] > oldest}
        speaker.hearers = [
            other.socket
            for each, other in self._speakers.items()
            if each != account
            and other.socket
            and (audience.channel == voice.TABLE or (match and match.seat(each) in audience.seats))
        ]
        floor = wire.Floor(turn, audience.channel, self._queue.accounts if has_queue else None)
        if floor != speaker.floor:
            speaker.floor = floor
            self._room.scribe.post(speaker.link.send, floor)
