"""The other people's voices, each at its own place from left to right."""

import time

from voicegame.client.dialogue import Dialogue
from voicegame.client.online.people import People
from voicegame.client.online.room import Room
from voicegame.protocol.messages import Player
from voicegame_audio.talk.jitter_buffer import JitterBuffer

WIDEST = 0.7  # Somebody who hears with one ear still hears everybody.


class Voices:
    def __init__(self, dialogue: Dialogue, room: Room, people: People) -> None:
        self._dialogue = dialogue
        self._mixer = dialogue.sound.mixer
        self._room = room
        self._people = people
        self._members: dict[int, Player] = {}
        self._playouts: dict[int, JitterBuffer] = {}

    def arrange(self) -> None:
        """Call this when people or seats have changed."""
        self._members = {member.player.account: member.player for member in self._room.state.members}
        self._playouts = {each: playout for each, playout in self._playouts.items() if each in self._members}
        others = [player.account for player in self._room.players if player.account != self._room.me]
        for index, account in enumerate(others):
            if account in self._playouts and len(others) > 1:
                self._playouts[account].place = WIDEST * (2 * index / (len(others) - 1) - 1)
        self._mixer.live = tuple(self._playouts.values())

    def play(self, account: int, is_private: bool, packet: bytes) -> None:
        player = self._members.get(account)
        if not player or self._people.is_ignored(player):
            return
        if is_private and self._dialogue.settings.secrets == "on-request":
            return
        if account not in self._playouts:
            self._playouts[account] = JitterBuffer(self._mixer)
            self.arrange()
        playout = self._playouts[account]
        playout.gain = self._people.volume(player) / 100
        playout.write(packet)

    def heard_within(self, seconds: float) -> list[Player]:
        since = time.monotonic() - seconds
        return [self._members[each] for each, playout in self._playouts.items() if playout.heard_at > since]

    def named(self, account: int) -> str:
        return self._members[account].name(self._dialogue.words.language) if account in self._members else ""

    def close(self) -> None:
        self._mixer.live = ()
