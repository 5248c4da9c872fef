"""Games in one room: what the loudspeaker and each player's device give away, and the room around them."""

from itertools import pairwise
from random import Random

import pytest

from support.client import local_host, running_client, until
from support.core import CorePlayer
from support.online import NAMES, gather, node_in, people
from voicegame.client import effects
from voicegame.client.screens.plan import in_one_room
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.rules.commands import Command
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import prepare
from voicegame.server.rooms import attendance, seating
from voicegame.server.rooms.table import SPECTATOR, Table

PLAN = in_one_room(wire.Plan())
SIZE = 14
STEP_SECONDS = 0.25
PLAYERS = seating.fill((), SIZE, Random(1))


class Device(CorePlayer):
    """A core that follows one seat of a table, and notes when it makes each sound."""

    def __init__(self, table, seat, **settings):
        super().__init__(**settings)
        self.table, self.number, self.sounds, self._seen = table, seat, [], (0, None)
        setup = table.state.setup
        self.receive(wire.Seated("111111", setup.rules, seat, PLAYERS, 1, settings=setup.settings))
        self.core._announcer.is_in_one_room = True

    def observe(self, effect):
        super().observe(effect)
        if isinstance(effect, effects.Say | effects.Chime | effects.Vibrate):
            self.sounds.append((self.now, getattr(effect, "part", effect)))
        elif isinstance(effect, effects.Send):
            self.table.submit(Command(self.number, effect.request.action, effect.request.args))

    def follow(self):
        told, choices = self.table.told[self.number], self.table.choices(self.number) if self.number else ()
        if (now := (len(told), choices)) != self._seen:
            first, self._seen = self._seen[0], now
            self.receive(wire.Update(first, tuple(told[first:]), str(self.table.state.phase.number), choices))


def table_at_nightfall(rules, seed, *, has_bots=False, gone=0):
    """The deal depends on the seed. The first `gone` seats have left, where that shows no role."""
    setup = prepare(RULE_SETS[rules].SPEC, SIZE, (), PLAN.settings)
    table = Table(setup, {}, Random(seed))
    for seat in range(1, gone + 1):
        table.forfeit(seat)
    while not table.state.is_night:
        table.finish_phase()
    if has_bots:
        for seat, bot in seating.seat_bots(PLAYERS, Random(seed), setup).items():
            table.seat_bot(seat, bot)
    return table


def through_the_night(table, devices, act=lambda device: None):
    start = table.now
    for device in devices:
        device.follow()
    while table.state.is_night:
        for device in devices:
            device.follow()
            act(device)
            device.wait(STEP_SECONDS)
        table.run_until(table.now + STEP_SECONDS)
    return table.now - start


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_what_the_loudspeaker_says_at_night_and_when_is_the_same_whatever_the_deal(rules, language):
    nights = set()
    for seed in range(4):
        table = table_at_nightfall(rules, seed, has_bots=seed > 0, gone=0 if rules == "wink" else 2)
        del table.told[SPECTATOR][
            : len(table.told[SPECTATOR]) - 1 if rules == "wink" else 0
        ]  # Its angel is public.
        loudspeaker = Device(table, SPECTATOR, language=language)
        length = through_the_night(table, [loudspeaker])
        nights.add((round(length, 3), tuple(loudspeaker.sounds)))
    assert len(nights) == 1
    words = loudspeaker.game.seat.wording.words
    calls = [words(f"call-{role}") for role in loudspeaker.view.phase.roles]
    times = [at for at, part in loudspeaker.sounds if getattr(part, "text", "") in calls]
    assert len(calls) >= 3
    assert {round(later - at) for at, later in pairwise(times[1:])} == {20}  # Older news may delay the first.


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_player_gets_the_same_sounds_and_a_name_to_pick_at_every_call(rules):
    table, picks = table_at_nightfall(rules, 5), {}

    def pick(device):
        if device.game.seat.offers.asked:
            picks.setdefault(device.number, set()).add(device.game.calls._call)
            device.press("down")
            device.press("pick")

    devices = [Device(table, seat, speech="off") for seat in table.state.seats]
    for device in devices:
        device.follow()
        device.wait(5)
        device.sounds.clear()
    calls = devices[0].view.phase.roles
    through_the_night(table, devices, pick)
    assert list(picks.values()) == [set(range(len(calls)))] * SIZE
    assert len({tuple(device.sounds) for device in devices}) == 1
    assert sum(isinstance(part, effects.Vibrate) for _, part in devices[0].sounds) == len(calls)
    made = {each.action for each in table.state.past[-1].picks}
    assert made >= {"kill", "protect", "shoot"}
    assert all(request.action != "decoy" for device in devices for request in device.sent)


def test_a_decoy_that_comes_late_is_not_taken_for_a_real_move():
    table = table_at_nightfall("classic", 5)
    doctor = Device(table, table.state.roles.index("doctor") + 1)
    doctor.follow()
    while "whom will you protect" not in doctor.menu.title:
        decoy = doctor.core.view().moment
        doctor.press("down")
        doctor.wait(1)
    doctor.press("pick")
    doctor.type("3", decoy)
    assert not doctor.sent
    doctor.wait(20)
    assert "whom will you protect" in doctor.menu.title, "a slow player keeps their move"
    assert not doctor.core.overview().is_title_secret, "it would look like a decoy"


async def test_a_computer_becomes_the_loudspeaker_and_a_players_device_keeps_to_its_secrets(tmp_path):
    sara = {"name_en": "Sara", "name_ar": "سارة", "speech": "self"}
    async with (
        local_host() as host,
        running_client(tmp_path / "a", host=host, language="en", **sara) as loudspeaker,
        running_client(tmp_path / "b", language="en", **sara) as phone,
    ):
        await loudspeaker.start()
        await loudspeaker.choose("Play with friends")
        told = await loudspeaker.choose("We are all in one room")
        assert "This device is the loudspeaker" in told
        assert "Five more players are needed." in told
        assert f"/join/{loudspeaker.room.state.code}" in loudspeaker.latest(effects.ShowQrCode).text
        await phone.visit(loudspeaker.network.online.urls, wire.Join(0, loudspeaker.room.state.code))
        await phone.hears("Do you wear earphones")
        assert phone.settings.secrets == "on-request"
        await phone.type("yes")
        await loudspeaker.hears("Sara has joined.")
        assert "Four seats are empty." in await loudspeaker.type("start")
        await phone.hear_out()
        phone.heard.clear()
        await loudspeaker.type("yes")
        await phone.hears("Everybody sleeps.")
        assert [each.name("en") for each in phone.view.players if each.name("en") == "Sara"] == ["Sara"]
        assert (await phone.hear_out())[0].startswith("Your role is")
        assert not {"Night 1.", "Everybody sleeps."} & set(phone.heard)
        assert {"Night 1.", "Everybody sleeps."} <= set(await loudspeaker.hear_out())
        assert not any(each.private for each in loudspeaker.view.events)
        assert "move-on" not in [each.action for each in loudspeaker.game.choices]


async def test_a_locked_phone_keeps_its_seat_and_talk_waits_for_the_host(tmp_path):
    async with node_in(tmp_path) as node, people(node.url, *NAMES[:6]) as crowd:
        await gather(crowd, settings=PLAN.settings)
        loudspeaker, *players = crowd
        room = node.registry.rooms[loudspeaker.room.code]
        await players[0].vanish()
        await until(lambda: loudspeaker.room.members[1].away)
        await node.registry.check_attendance(attendance.LOBBY_GRACE_SECONDS + 1)
        await loudspeaker.act("start")
        room.match.use_control("move-on")
        room.publish()
        await until(lambda: players[1].told(ev.DawnEvent) and players[4].view.phase.phase == "discussion")
        for player in players[1:]:
            await player.act("done")
        for _ in range(3):
            await node.registry.check_attendance(attendance.IDLE_SECONDS * 2)
        assert not any(player.bot for player in room.match.header.players)
        assert not any(member.held for member in room.lobby.members.values())
        assert room.match.table.state.phase.name == "discussion"
        assert await loudspeaker.act("move-on") == "accepted"
