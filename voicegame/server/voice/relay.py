"""Forwards a room's voice frames to those whom the rules let hear them.

The room says who may hear whom, in `update`. A member's turn lasts for as long as the phase and their
audience stay the same. A frame or a caption names the turn in which it was spoken, so it can never reach
the audience of a later one.
"""

import secrets
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.rules.commands import RefusedError
from voicegame.server.voice.speaking_queue import SpeakingQueue
from voicegame.server.voice.voice_socket import VoiceSocket, framed

CAPTION_SECONDS = 15  # A caption takes a while to make, so it may be for a turn that is over.
REPORT_SECONDS = 0.5  # How often the room is told that somebody is speaking.


class VoiceAudience(NamedTuple):
    phase_id: str
    channel: str  # Empty if nobody would hear.
    game: str = ""
    seats: frozenset[int] = frozenset()
    half: int = 0  # Days and nights begun.


class VoiceMember(NamedTuple):
    socket: VoiceSocket
    seat: int
    audience: VoiceAudience


class _SpeakerState:
    def __init__(self, socket: VoiceSocket) -> None:
        self.socket = socket
        # A random start, so that the turns of an earlier socket are not taken for this one's.
        self.floor = wire.Floor(secrets.randbelow(voice.TURNS))
        self.audience = VoiceAudience("", "")
        self.captioned_turns: dict[int, tuple[VoiceAudience, float]] = {}  # With the last frame's time.
        self.hearers: list[VoiceSocket] = []
        self.reported_at = 0.0


class VoiceRelay:
    def __init__(
        self, send_floor: Callable[[int, wire.Floor], None], on_public_speech: Callable[[int], None]
    ) -> None:
        """Both callbacks are given an account."""
        self._send_floor = send_floor
        self._on_public_speech = on_public_speech
        self._members: Mapping[int, VoiceMember] = {}
        self._plan = wire.Plan()
        self._speakers: dict[int, _SpeakerState] = {}
        self._queue = SpeakingQueue(self._update_floors)

    def update(self, members: Mapping[int, VoiceMember], plan: wire.Plan) -> None:
        """Call this whenever the room has changed, before any more frames are taken."""
        self._members, self._plan, old = members, plan, self._speakers
        self._speakers = {
            account: old[account]
            if account in old and old[account].socket is member.socket
            else _SpeakerState(member.socket)
            for account, member in members.items()
        }
        self._update_floors()

    def forward(self, account: int, socket: VoiceSocket, frame: bytes) -> None:
        speaker, packet = self._speakers.get(account), frame[voice.SPOKEN.size :]
        if not speaker or speaker.socket is not socket or not 0 < len(packet) <= voice.MAX_PACKET_BYTES:
            return
        turn, is_captioned = voice.SPOKEN.unpack_from(frame)
        lacks_captions = self._plan.talk == "captions" and not is_captioned
        if turn != speaker.floor.turn or lacks_captions or not speaker.floor.is_open_to(account):
            return
        if is_captioned:
            speaker.captioned_turns[turn] = speaker.audience, time.monotonic()
        is_private = speaker.floor.channel != voice.TABLE
        heard = framed(voice.HEARD.pack(account, is_private) + packet)
        for hearer in speaker.hearers:
            hearer.send(heard)
        if not is_private and time.monotonic() > speaker.reported_at + REPORT_SECONDS:
            speaker.reported_at = time.monotonic()
            self._on_public_speech(account)

    def raise_hand(self, account: int, *, is_up: bool) -> None:
        if is_up:
            self._queue.join(account)
        else:
            self._queue.leave(account)
        self._update_floors()

    def caption_audience(self, account: int, turn: int) -> VoiceAudience:
        """Who heard that turn. Raises `RefusedError` if it is too late for its caption."""
        speaker = self._speakers.get(account)
        audience, spoken_at = speaker.captioned_turns.get(turn, (None, 0)) if speaker else (None, 0)
        if not audience or time.monotonic() > spoken_at + CAPTION_SECONDS:
            raise RefusedError("caption-late")
        return audience

    def _update_floors(self) -> None:
        must_queue = {
            account
            for account, member in self._members.items()
            if self._plan.queue and member.audience.channel == voice.TABLE
        }
        self._queue.keep_only(must_queue)
        for account, member in self._members.items():
            self._update_floor(account, member.audience, must_queue=account in must_queue)

    def _update_floor(self, account: int, audience: VoiceAudience, *, must_queue: bool) -> None:
        speaker, turn = self._speakers[account], self._speakers[account].floor.turn
        # Turns are counted for each member, since a gap in a shared count would show that something happened.
        if audience != speaker.audience:
            turn, speaker.audience = (turn + 1) % voice.TURNS, audience
        oldest = time.monotonic() - CAPTION_SECONDS
        speaker.captioned_turns = {
            each: heard for each, heard in speaker.captioned_turns.items() if heard[1] > oldest
        }
        speaker.hearers = [
            other.socket
            for each, other in self._members.items()
            if each != account and (audience.channel == voice.TABLE or other.seat in audience.seats)
        ]
        floor = wire.Floor(turn, audience.channel, self._queue.accounts if must_queue else None)
        if floor != speaker.floor:
            speaker.floor = floor
            self._send_floor(account, floor)
