"""Sets this device up for its part in one room: the loudspeaker, or a player's own."""

from dataclasses import dataclass

from voicegame.client.output.announcer import Announcer
from voicegame.client.secrets_guard import SecretsGuard
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import messages as wire


@dataclass
class OneRoomDevice:
    _announcer: Announcer
    _settings: SettingsStore
    _secrets: SecretsGuard
    _part: str = ""

    def follow(self, room: wire.Room, me: int, *, has_game: bool) -> None:
        """Call this whenever the room has changed."""
        announcer, settings, own = self._announcer, self._settings, _member(room, me)
        announcer.is_in_one_room = is_on = room.plan.in_one_room
        has_loudspeaker = any(each.loudspeaker and not each.away and each is not own for each in room.members)
        can_hear_it = settings.current.table_talk == "voice"
        announcer.is_beside_loudspeaker = has_game and has_loudspeaker and can_hear_it
        was, self._part = self._part, _part_of(own) if is_on and own else ""
        if self._part == was:
            return
        if self._part == "player":
            self._secrets.hold_in_one_room(asks_now=not room.playing)
        elif self._part and (settings.current.speech == "off" or "speech" not in settings.answered):
            settings.override(speech="self")

    def close(self) -> None:
        self._announcer.is_in_one_room = self._announcer.is_beside_loudspeaker = False
        self._part = ""


def _part_of(member: wire.Member) -> str:
    if member.loudspeaker:
        return "loudspeaker"
    return "" if member.watching else "player"


def _member(room: wire.Room, account: int) -> wire.Member | None:
    return next((each for each in room.members if each.player.account == account), None)
