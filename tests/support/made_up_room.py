"""The client core in an online game whose messages the test makes up."""

from support.core import CorePlayer
from voicegame.client import inputs
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.sessions.session import offered_games

PEOPLE = tuple(
    wire.Player({"en": en, "ar": ar}, "female", account=account)
    for account, (en, ar) in enumerate([("Sara", "سارة"), ("Noor", "نور"), ("Huda", "هدى")], 1)
)
TALK = (wire.Choice("say"), wire.Choice("done", due=True), wire.Choice("accuse", {"target": (1, 3)}))
VOTE = (wire.Choice("say"), wire.Choice("vote", {"target": (1, 3)}, due=True))


class OnlinePlayer(CorePlayer):
    """Noor, in the discussion of a made-up online game, with the floor open to her."""

    def __init__(self, **settings):
        super().__init__(device={"ready_models": {"small"}}, **{"language": "en", **settings})
        url, members = "ws://127.0.0.1:1", tuple(map(wire.Member, PEOPLE))
        self.post(inputs.Started(inputs.Visit((url,))))
        account = wire.Account("Noor", PEOPLE[1], room="123456")
        self.post(inputs.Connected(wire.Welcome(1, offered_games(), account), inputs.Route((url,), url)))
        self.receive(wire.Room("123456", 1, members, wire.Plan("classic"), "1.0", playing=True, ticket="t"))
        self.receive(wire.Seated("123456", "classic", 2, PEOPLE, 1, "game"))
        self.feed(ev.RoleEvent(target=2, role="doctor", private=True))
        self.begin("discussion", TALK)
        self.receive(wire.Floor(1, "table"))

    def receive(self, message, source="online"):
        return super().receive(message, source)

    def begin(self, phase, choices, **fields):
        self.feed(ev.PhaseEvent(phase=phase, day=1, **fields), choices=choices)

    def across(self, way, words, change):
        """Begin the words, let `change` happen, and finish them."""
        if way == "typed":
            begun = self.core.view().moment
            change()
            return self.type(words, begun)
        self.press("listen")
        begun = self.begin_speaking()
        change()
        return self.say(words, begun=begun)

    def into_vote(self, way, words):
        return self.across(way, words, lambda: self.begin("vote", VOTE, needed=2))
