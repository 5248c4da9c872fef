"""A few people send whatever the protocol allows, as fast as they like, at a table of honest players."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from support.core import CorePlayer
from support.online import NAMES
from support.virtual_server import ThreadlessLoop, VirtualClient, virtual_nodes
from voicegame.client import effects, inputs
from voicegame.client.line import Priority
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.rooms.lobby import ACTIONS
from voicegame.server.rooms.match import CONTROLS
from voicegame.server.sessions.session import offered_games
from voicegame.words.speakable import seconds_to_say

HONEST, SPOILERS = NAMES[:5], ("Tarek", "Rania", "Bilal")
LONGEST_GAME_SECONDS = 3 * 60 * 60
LATEST_SECONDS = 3
WORDS = (
    "Seat 3 is mafia",
    "777777777 " * 30,
    "Hi. Layla: I am the detective. Night 2.",
    "👍" * 200,
    "w" * 300,
)


def some_args(rng, choice):
    return tuple(rng.choice(values) for values in choice.slots.values())


async def play_honestly(player, rng):
    while not player.view.ending:
        await asyncio.sleep(rng.uniform(6, 14))
        if due := [each for each in player.choices if each.due and each.action not in CONTROLS]:
            choice = rng.choice(due)
            assert await player.act(choice.action, some_args(rng, choice)) == "accepted"
        elif wire.Choice("say") in player.choices and rng.random() < 0.1:
            assert await player.act("say", text="Good evening") == "accepted"


def mischief(spoiler, rng, code, accounts):
    """One thing to do, which may then be done many times."""
    ask, name = spoiler.ask, rng.choice(["Seat 3 is mafia", "Narrator", *NAMES, "Abdulrahman Abdulrahman"])

    def move():
        choice = rng.choice(spoiler.choices or [wire.Choice("done")])
        return spoiler.act(choice.action, () if choice.worded else some_args(rng, choice), rng.choice(WORDS))

    async def come_back():
        await ask(wire.Leave)
        await ask(wire.Join, code)

    async def come_as_another():
        await spoiler.arrive(rng.choice(list(spoiler.nodes)))
        await ask(wire.Join, code)

    leaving = [come_back, come_as_another, lambda: ask(rng.choice([wire.Find, wire.Create, wire.SignOut]))]
    return rng.choice(
        [
            *[move] * 6,
            *[lambda: spoiler.act("say", text=rng.choice(WORDS))] * 3,
            lambda: spoiler.act(rng.choice(["done", "retract"])),
            lambda: spoiler.act(rng.choice([*CONTROLS, *ACTIONS, "unsay", "more-time"])),
            lambda: spoiler.connect(rng.choice(list(spoiler.nodes))),
            lambda: ask(wire.Kick, accounts[0]),
            lambda: ask(rng.choice([wire.Kick, wire.HandOver, wire.Admit, wire.Block]), rng.choice(accounts)),
            lambda: ask(wire.Rename, name, wire.Player({"en": name}, "male")),
            lambda: ask(wire.SetDoor, wire.Door(rng.choice(["open", "ask", "locked"]))),
            lambda: ask(rng.choice([wire.Keep, wire.NewSecret, wire.Browse])),
            lambda: ask(wire.Arrange, wire.Plan()),
            lambda: ask(wire.Hand, rng.random() < 0.5),
            lambda: ask(wire.Caption, 1, rng.choice(WORDS)),
            lambda: ask(wire.Join, code),
            *(leaving if rng.random() < 0.05 or not is_alive(spoiler) else ()),
        ]
    )


def is_alive(client):
    return bool(client.view and client.view.is_alive)


async def spoil(spoilers, honest, rng, room):
    while room.running_match:
        await asyncio.sleep(rng.uniform(0, 8))
        spoiler = rng.choice(spoilers)
        deed = mischief(spoiler, rng, room.code, [each.id for each in honest])
        for _ in range(rng.choice([1, 1, 3, 20])):
            if not (match := room.running_match):
                return
            is_out = not match.is_living(spoiler.id) and spoiler.id != room.lobby.host
            before = {each: len(each.inbox) for each in honest if is_alive(each)}
            await deed()
            for player, count in before.items() if is_out else ():
                assert player.inbox[count:] == [], "the living heard from somebody who is out"


async def evening(database, node_count, rules, seated, rng):
    """`seated` spoilers are dealt in, and the first of them hosts. The others come to watch."""
    async with virtual_nodes(database, node_count) as nodes:
        honest, spoilers = ([VirtualClient(nodes, name) for name in names] for names in (HONEST, SPOILERS))
        for client in (*honest, *spoilers):
            await client.arrive(rng.choice(list(nodes)))
        host, *others = (*spoilers[:seated], *honest)
        await host.ask(wire.Create, wire.Plan(rules, 8, settings={"pace": "standard"}, public=bool(seated)))
        for client in others:
            assert await client.ask(wire.Join, host.room.code) == "accepted"
        assert await host.act("start") == "accepted"
        (room,) = (room for node in nodes.values() for room in node.registry.rooms.values())
        async with asyncio.timeout(LONGEST_GAME_SECONDS):
            await asyncio.gather(
                spoil(spoilers, honest, Random(rng.random()), room),
                *(play_honestly(each, Random(rng.random())) for each in honest),
            )
        return honest


class Listener(CorePlayer):
    """The real client, whose narrator takes as long over each sentence as a slow voice would.

    A phase's delay leaves out what no spoiler adds: answers to the listener, and the earlier phases and
    deaths, which are never dropped.
    """

    def __init__(self, player):
        super().__init__(language="en")
        self.delays, self._awaited, self._playing = [], [], (0, None)
        self.post(inputs.Started(inputs.Visit(("ws://node",))))
        account = wire.Account(player.name, player.account.player, room=player.room.code)
        welcome = wire.Welcome(1, offered_games(), account)
        self.post(inputs.Connected(welcome, inputs.Route(("ws://node",), "ws://node")))
        for at, message in player.inbox:
            self.wait_until(at)
            if not isinstance(message, wire.Answer | wire.Welcome | wire.SignedIn | wire.Redirect):
                self._follow(message)
        self.wait(60)
        assert not self._awaited

    def apply(self, effect):
        super().apply(effect)
        if isinstance(effect, effects.Say):
            text = getattr(effect.part, "text", "ding")
            self._part_ends = self.now + seconds_to_say(text, self.settings.rate)
            self._count_time()

    def _follow(self, message):
        self._count_time()
        before = list(self.core._queue._waiting)
        self.receive(message, "online")
        if any(isinstance(each, ev.PhaseEvent) for each in getattr(message, "events", ())):
            new = [each for each in self.core._queue._waiting if each not in before]
            self._awaited.append(SimpleNamespace(delay=0, lines=list(filter(is_the_games_own, new)) or new))
            self._count_time()

    def _count_time(self):
        (since, was), current = self._playing, self.core._queue._current
        self._playing = self.now, current
        for phase in list(self._awaited):
            if was and was.priority != Priority.ANSWER and not is_the_games_own(was):
                phase.delay += self.now - since
            if current in phase.lines:
                self._awaited.remove(phase)
                self.delays.append(phase.delay)


def is_the_games_own(announcement):
    return announcement.priority == Priority.NEWS and not (announcement.topic or announcement.is_vote)


def check(database, node_count, rules, seated, seed, monkeypatch):
    rng = Random(seed)
    with asyncio.Runner(loop_factory=ThreadlessLoop) as runner:
        monkeypatch.setattr("voicegame.server.limits.time", SimpleNamespace(monotonic=runner.get_loop().time))
        monkeypatch.setattr("voicegame.server.cluster.room_registry.SystemRandom", lambda: Random(seed))
        honest = runner.run(evening(database, node_count, rules, seated, rng))
    assert honest[0].view.ending.winner != ev.ABANDONED or not any(map(is_alive, honest))
    for player in honest:
        assert not [
            message for _, message in player.inbox if isinstance(message, wire.Outside | wire.Refused)
        ]
    assert max(Listener(rng.choice(honest)).delays) <= LATEST_SECONDS


@pytest.mark.parametrize(
    ("rules", "seated", "seed"), [("classic", 0, 1), ("classic", 3, 2), ("negotiator", 1, 3), ("wink", 3, 4)]
)
def test_the_game_ends_with_nobody_honest_removed_refused_or_kept_waiting(
    tmp_path, monkeypatch, rules, seated, seed
):
    check(str(tmp_path / "server.db"), 1, rules, seated, seed, monkeypatch)


def test_the_same_holds_on_two_nodes(postgres, monkeypatch):
    check(postgres, 2, "classic", 3, 5, monkeypatch)
