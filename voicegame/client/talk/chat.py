"""Voice chat in one room."""

import asyncio

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.listening.attention import Attention
from voicegame.client.online.people import People
from voicegame.client.online.room import Room
from voicegame.client.talk.captions import Captions
from voicegame.client.talk.line import VoiceLine
from voicegame.client.talk.switch import Switch
from voicegame.client.talk.voices import Voices
from voicegame.protocol import messages as wire
from voicegame_audio.mixer import Samples

TALKING_SECONDS, LATELY_SECONDS = 1, 10


class VoiceChat:
    def __init__(
        self, dialogue: Dialogue, attention: Attention, connection: Connection, room: Room, people: People
    ) -> None:
        self.switch = Switch(dialogue, attention, room, self._send, self._speak)
        self.voices = Voices(dialogue, room, people)
        self._dialogue = dialogue
        self._connection = connection
        self._room = room
        self._captions = Captions(attention, lambda turn, text: self._send(wire.Caption(0, turn, text)))
        self._line = VoiceLine(self.voices.play, self._lose_line)
        self._ticket = ""
        self._task: asyncio.Task[None] | None = None

    def follow(self) -> None:
        """Call this when the room, the seats or the settings have changed."""
        state = self._room.state
        self._dial(state.ticket if state.plan.talk != "text" else "")
        self.voices.arrange()
        self.switch.follow()

    def say_who_is_talking(self) -> None:
        words, floor = self._dialogue.words, self.switch.floor
        now, lately = map(self.voices.heard_within, (TALKING_SECONDS, LATELY_SECONDS))
        names = words.listing(player.name(words.language) for player in now or lately)
        texts = [
            words("talking-now" if now else "talking-lately" if lately else "talking-nobody", names=names)
        ]
        if floor and floor.queue:
            texts.append(words("talking-queue", names=words.listing(map(self.voices.named, floor.queue))))
        if self.switch.is_open:
            texts.append(words("on-air-table"))
        self._dialogue.answer(" ".join(texts))

    def close(self) -> None:
        self._dial("")
        self.voices.close()

    def _dial(self, ticket: str) -> None:
        if ticket == self._ticket:
            return
        if self._task:
            self._task.cancel()
        self._ticket = ticket
        self._task = asyncio.create_task(self._line.run(self._connection.node, ticket)) if ticket else None
        self._lose_line()

    def _lose_line(self) -> None:
        self._captions.forget()
        self.switch.take(None)

    def _send(self, request: wire.Request) -> None:
        if self._connection.is_open:
            self._connection.send(request)

    def _speak(self, permit: object, packet: bytes, samples: Samples) -> None:
        switch = self.switch
        if permit is switch.uplink.permit and switch.floor:
            self._line.send(switch.floor.turn, packet, is_captioned=switch.is_captioned)
            if switch.is_captioned:
                self._captions.add(switch.floor.turn, samples)
