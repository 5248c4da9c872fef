"""What a test's client knows of its account, room and game, from the server's messages."""

from voicegame.protocol import messages as wire
from voicegame.protocol.view import TableView


class FollowedSeat:
    def __init__(self):
        self.account = self.room = self.view = None
        self.game = self.phase_id = ""
        self.events, self.choices = [], ()

    def follow(self, message):
        match message:
            case wire.SignedIn():
                self.account = message.account
            case wire.Room():
                self.room = message
                if not message.playing:
                    self.phase_id, self.choices = message.phase_id, message.choices
            case wire.Seated() if message.game != self.game:
                self.game, self.events, self.view = message.game, [], TableView(message.seat, message.players)
            case wire.Update():
                assert message.first == len(self.events), "an event was lost or doubled"
                self.events += message.events
                self.phase_id = message.phase_id
                self.choices = self.choices if message.choices is None else message.choices
                for event in message.events:
                    self.view.apply(event)
