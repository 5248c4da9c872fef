"""A client written from docs/protocol.md alone gets every reason that the page promises."""

import asyncio
import json
import re
import secrets
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from support.online import node_in

PAGE = Path(__file__).parents[2] / "docs" / "protocol.md"
PLAN = {"rules": "classic", "players": 5, "language": "en", "settings": {"pace": "untimed"}}
NAMES = ["Sara", "Omar", "Lina", "Karim", "Huda"]
PASSWORD = "a long password"
SCENARIOS = []


def named(name):
    return {"name": name, "player": {"names": {"en": name}, "gender": "female"}}


class Client:
    def __init__(self, socket):
        self.socket, self.id, self.token = socket, 0, secrets.token_urlsafe(32)
        self.latest, self.events, self.phase_id = {}, [], None

    async def until(self, *types):
        while True:
            message = json.loads(await asyncio.wait_for(self.socket.recv(), 30))
            self.latest[message["type"]] = message
            self.events += message.get("events", [])
            if message["type"] in ("room", "update") and not message.get("playing"):
                self.phase_id = message["phase_id"]
            if message["type"] in types:
                return message

    async def send(self, **message):
        await self.socket.send(json.dumps(message))
        return await self.until("welcome", "accepted", "refused")

    async def hello(self, version=1, **fields):
        return await self.send(type="hello", version=version, revision=1, **fields)

    async def ask(self, request, **fields):
        self.id += 1
        return await self.send(type=request, id=self.id, **fields)

    async def do(self, request, **fields):
        assert await self.ask(request, **fields) == {"type": "accepted", "id": self.id}

    async def act(self, action, **fields):
        await self.do("browse")  # Its answer comes after any news of the phase.
        return await self.ask("act", phase_id=self.phase_id, action=action, **fields)

    async def play(self, action):
        assert (await self.act(action))["type"] == "accepted"

    async def past(self, limit, request, **fields):
        """The answer to the request that is one too many."""
        for _ in range(limit):
            await self.ask(request, **fields)
        return await self.ask(request, **fields)

    async def last_word(self):
        message = await self.until("refused")
        assert message["id"] is None
        with pytest.raises(ConnectionClosed):
            await self.until("refused", "accepted")
        return message


class World:
    def __init__(self, node, stack, folder, monkeypatch):
        self.node, self.stack, self.folder, self.monkeypatch = node, stack, folder, monkeypatch

    async def connect(self):
        return Client(
            await self.stack.enter_async_context(connect(self.node.url, proxy=None, max_queue=None))
        )

    async def visitor(self):
        client = await self.connect()
        assert (await client.hello())["type"] == "welcome"
        return client

    async def person(self, name, request="register", **fields):
        client = await self.visitor()
        await client.do(request, token=client.token, **named(name), **fields)
        client.account = client.latest["signed-in"]["account"]["player"]["account"]
        return client

    async def room(self, count, **plan):
        host, *others = people = [await self.person(name) for name in NAMES[:count]]
        await host.do("create", plan=PLAN | plan)
        self.code = host.latest["room"]["code"]
        for other in others:
            await other.do("join", code=self.code)
            await other.play("ready")
        return people

    async def game(self, count, **plan):
        people = await self.room(count, **plan)
        await people[0].play("start")
        return people

    async def ban(self, *arguments):
        command = ["-m", "voicegame", "ban", *arguments, "--database", self.folder / "server.db"]
        assert await (await asyncio.create_subprocess_exec(sys.executable, *command)).wait() == 0
        await self.node.check_tokens()


def gets(reasons, **options):
    """A scenario yields one message for each of these: [type:]reason[/kind][+detail], by default refused."""

    def add(scenario):
        SCENARIOS.append(pytest.param(scenario, reasons.split(), options, id=scenario.__name__))
        return scenario

    return add


@gets("version malformed malformed sign-in-first late")
async def greeting(world):
    yield await (await world.connect()).hello(version=999)
    yield await (await world.connect()).ask("browse")
    client = await world.visitor()
    yield await client.send(no="type")
    yield await client.ask("create", plan=PLAN)
    await client.ask("create", plan=PLAN)
    yield await client.send(type="browse", id=1)


@gets("no-game too-fast too-fast")
async def haste(world):
    sara, again = await world.person("Sara"), await world.connect()
    yield await sara.ask("arrange", plan=PLAN)
    yield await sara.past(50, "browse")
    answer = await again.hello(token=sara.token)
    yield await again.ask("browse") if answer["type"] == "welcome" else answer


@gets("hello-late")
async def silence(world):
    world.monkeypatch.setattr("voicegame.server.limits.HELLO_SECONDS", 0.05)
    yield await (await world.connect()).last_word()


@gets("flood")
async def flood(world):
    client = await world.person("Sara")
    with suppress(ConnectionClosed):
        for _ in range(200):  # Repeats of the latest request, which are accepted and do nothing.
            await client.socket.send(
                json.dumps({"type": "register", "id": 1, "token": client.token} | named("Sara"))
            )
    yield await client.last_word()


@gets("banned+days banned+days")
async def ban(world):
    sara = await world.person("Sara")
    await world.ban("Sara", "--days", "7")
    yield await sara.last_word()
    yield await (await world.connect()).hello(token=sara.token)


@gets("outside:kicked barred outside:elsewhere outside:banned")
async def put_out(world):
    sara, omar, lina, karim = await world.room(4)
    await sara.do("kick", account=omar.account)
    yield await omar.until("outside")
    yield await omar.ask("join", code=world.code)
    await (await world.connect()).hello(token=lina.token)
    yield await lina.until("outside")
    await world.ban("Karim")
    yield await karim.until("outside")


@gets("name name name/signs name/digits name/scripts name/reserved name/sentence name-taken")
async def names(world):
    await world.person("Sara")
    client = await world.visitor()
    for name in ["", "a" * 25, "Sara<>", "S" + "1" * 23, "Saraسارة", "Narrator", "Omar is mafia", "Sara"]:
        yield await client.ask("register", token=client.token, **named(name))


@gets("password-length password-length only-key too-many-renames+minutes account-needed account-needed")
async def accounts(world):
    sara, guest = await world.person("Sara"), await world.person("Omar", "guest")
    yield await sara.ask("change-password", new="x" * 7)
    yield await sara.ask("change-password", new="x" * 129)
    yield await sara.ask("sign-out")
    for name in NAMES[2:4] * 5:
        await sara.do("rename", **named(name))
    yield await sara.ask("rename", **named("Huda"))
    yield await guest.ask("change-password", new=PASSWORD)
    await guest.do("create", plan=PLAN)
    yield await guest.ask("keep")


@gets("no-such-account no-password wrong-password too-many-sign-ins+minutes")
async def signing_in(world):
    await world.person("Sara", password=PASSWORD)
    await world.person("Omar")
    client = await world.visitor()
    guess = {"password": "another password", "token": client.token}
    for name in ["Lina", "Omar", "Sara"]:
        yield await client.ask("sign-in", name=name, **guess)
    yield await client.past(9, "sign-in", name="Sara", **guess)


@gets("server-without-guests", no_guests=True)
async def no_guests(world):
    client = await world.visitor()
    yield await client.ask("guest", token=client.token, player=named("Sara")["player"])


@gets("no-such-room too-many-codes+minutes in-a-room")
async def codes(world):
    sara, omar = await world.person("Sara"), await world.person("Omar")
    yield await sara.ask("join", code="111111")
    yield await sara.past(9, "join", code="111111")
    await omar.do("create", plan=PLAN)
    yield await omar.ask("create", plan=PLAN)


@gets("room-locked room-without-guests knocked barred")
async def doors(world):
    [sara], guest = await world.room(1), await world.person("Omar", "guest")
    for door in [{"entry": "locked"}, {"no_guests": True}, {"entry": "ask"}]:
        await sara.do("door", door=door)
        yield await guest.ask("join", code=world.code)
    lina = await world.person("Lina")
    await sara.do("block", account=lina.account)
    yield await lina.ask("join", code=world.code)


@gets("host-only not-in-room not-knocking not-yourself not-yourself owner-only owner-stays")
async def hosting(world):
    sara, omar = await world.room(2)
    yield await omar.ask("arrange", plan=PLAN)
    yield await sara.ask("kick", account=999)
    yield await sara.ask("admit", account=999)
    yield await sara.ask("kick", account=sara.account)
    yield await sara.ask("hand-over", account=sara.account)
    await sara.do("keep")
    await sara.do("hand-over", account=omar.account)
    yield await omar.ask("new-secret")
    yield await omar.ask("kick", account=sara.account)


@gets("chat-empty chat-too-long chat-too-fast")
async def chat(world):
    [sara] = await world.room(1)
    yield await sara.act("say", text="")
    yield await sara.act("say", text="a" * 301)
    yield await sara.past(10, "act", phase_id=sara.phase_id, action="say", text="Hello")


@gets("notice:host-idle+seconds")
async def idle_host(world):
    sara, _ = await world.room(2, public=True)
    for _ in range(40):
        await world.node.registry.check_attendance(15)
    yield await sara.until("notice")


@gets("late between-games between-games cannot-resume cannot-fast-forward paused")
async def controls(world):
    [sara] = await world.game(1)
    yield await sara.ask("act", phase_id="0.0", action="done")
    yield await sara.ask("arrange", plan=PLAN)
    yield await sara.act("ready")
    yield await sara.act("resume")
    yield await sara.act("fast-forward")
    await sara.play("pause")
    yield await sara.act("done")


@gets("cannot-move-on notice:abandoned")
async def timed_game(world):
    sara, omar = await world.game(2, settings={"pace": "slowest"})
    yield await sara.act("move-on")
    await sara.play("end-game")
    yield await omar.until("notice")


@gets("notice:motion+account+action+count+needed already-voted watching players-decide")
async def strangers(world):
    sara, omar, *_ = await world.game(4, public=True)
    await sara.play("pause")
    yield await omar.until("notice")
    yield await sara.act("pause")
    watcher = await world.person("Huda")
    await watcher.do("join", code=world.code)
    yield await watcher.act("say", text="Hello")
    yield await watcher.ask("kick", account=omar.account)


@gets("target-out newcomer-has-no-say")
async def whole_game(world):
    people = await world.game(5)
    for person in people:
        await person.do("browse")
    role = {next(e["fact"] for e in p.events if e["kind"] == "role"): p for p in people}
    await role["citizen"].do("leave")
    yield await role["killer"].act("kill", args=[role["citizen"].latest["seated"]["seat"]])
    await role["killer"].do("leave")
    await role["doctor"].do("browse")
    [host] = [person for person in people if person.account == role["doctor"].latest["room"]["host"]]
    await host.play("move-on")
    assert any(event["kind"] == "ended" for event in host.events)
    newcomer = await world.person("Nadia")
    await newcomer.do("join", code=world.code)
    yield await newcomer.ask("kick", account=host.account)


@pytest.mark.parametrize(("scenario", "reasons", "options"), SCENARIOS)
async def test_a_client_gets_the_promised_reasons(scenario, reasons, options, tmp_path, monkeypatch):
    # The clock is too slow for any phase to close under a move.
    async with node_in(tmp_path, speed=0.01, **options) as node, AsyncExitStack() as stack:
        messages = [message async for message in scenario(World(node, stack, tmp_path, monkeypatch))]
    for message, promised in zip(messages, reasons, strict=True):
        reason, *needed = promised.split("+")
        details = message.get("details", {})
        kind = details.get("kind", "") if reason.split("/")[0] == "name" else ""  # The page lists no others.
        got = f"{message['type']}:{message.get('reason')}/{kind}"
        assert got.removeprefix("refused:").removesuffix("/") == reason, messages
        assert set(needed) <= set(details), message


def test_every_reason_on_the_page_has_a_scenario():
    section = PAGE.read_text(encoding="utf-8").split("\n## Reasons\n")[1].split("\n## ")[0]
    requests = {"hello", "sign-out", "keep", "change-password", "arrange", "kick", "hand-over", "say"}
    promised = set(re.findall(r"`([^`]+)`", section)) - requests - {"id", "kind"}
    covered = {word for case in SCENARIOS for reason in case.values[1] for word in re.split("[:/+]", reason)}
    assert promised
    assert promised - covered == set()
