"""Puts a room as it stands into words: its code, plan, door, members and score."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from voicegame.client.screens import plan as plans
from voicegame.protocol import messages as wire
from voicegame.words import codes
from voicegame.words.phrasebook import Phrasebook, Value


def about(words: Phrasebook, key: str, player: wire.Player, me: int, /, **values: Value) -> str:
    form = ".you" if player.account == me else ""
    return words(key + form, actor=player.name(words.language), actorGender=player.gender, **values)


def plan_facts(words: Phrasebook, plan: wire.Plan, games: Sequence[wire.Game]) -> dict[str, str]:
    return {
        **plans.facts(words, plan, plans.game_of(plan.rules, games)),
        "public": words("room-public" if plan.public else "room-private"),
        "talk": words(f"room-{plan.talk}"),
        "queue": words("room-queue" if plan.queue else "room-no-queue"),
        **({"place": words("room-one-room")} if plan.in_one_room else {}),
    }


def member_states(words: Phrasebook, room: wire.Room, member: wire.Member) -> list[str]:
    states = {
        "host": member.player.account == room.host,
        "ready": member.ready,
        "watching": member.watching and not (member.referee or member.loudspeaker),
        "loudspeaker": member.loudspeaker,
        "referee": member.referee,
        "away": member.away,
        "guest": member.guest,
    }
    return [words(f"member-{state}", gender=member.player.gender) for state, is_so in states.items() if is_so]


def members(words: Phrasebook, room: wire.Room) -> str:
    def entry(member: wire.Member) -> str:
        parts = member_states(words, room, member)
        return words.listing([member.player.name(words.language), *parts], "list-slowly") + "."

    key = "room-seats-free" if room.plan.in_one_room and not room.playing else "room-bots"
    return " ".join([*map(entry, room.members), words(key, count=bot_count(room))])


def door_facts(words: Phrasebook, room: wire.Room) -> list[str]:
    return [
        words(f"door-{room.door.entry}"),
        words("door-no-guests" if room.door.no_guests else "door-guests"),
        words("room-kept" if room.owner else "room-not-kept"),
    ]


def score(words: Phrasebook, room: wire.Room, me: int) -> str:
    rows = [
        about(words, "score-row", each.player, me, wins=each.wins, games=each.games) for each in room.score
    ]
    return " ".join([words("score-title"), *rows]) if rows else words("score-none")


def not_ready(room: wire.Room) -> list[wire.Player]:
    return [each.player for each in _awaited(room) if each.away or not each.ready]


def code(words: Phrasebook, room: wire.Room) -> str:
    return words("room-code", code=codes.spelled(words, room.code))


def introduction(words: Phrasebook, room: wire.Room, me: int, games: Sequence[wire.Game]) -> Iterator[str]:
    """What somebody hears on coming in."""
    yield code(words, room)
    if not room.playing:
        facts = plan_facts(words, room.plan, games)
        yield members(words, room)
        yield f"{facts['rules']}. {facts['pace']}."
        usual_game = plan_facts(words, replace(room.plan, settings={}), games)
        settings = plans.game_of(room.plan.rules, games).defaults
        yield from (f"{facts[name]}." for name in settings if facts[name] != usual_game[name])
        if room.plan.in_one_room:
            yield f"{facts['place']}."
        if room.plan.talk != ("text" if room.plan.in_one_room else "voice"):
            yield f"{facts['talk']}."
        if room.plan.queue:
            yield f"{facts['queue']}."
        usual = door_facts(words, replace(room, door=wire.Door(), owner=0))
        yield from (fact for fact in door_facts(words, room) if fact not in usual)
        yield words("room-hint-host" if room.host == me else "room-hint-guest")
    for member in room.members:
        if member.player.account == me and member.loudspeaker:
            yield words("room-loudspeaker.you")
        elif member.player.account == me and member.watching:
            yield words("room-referees.you" if member.referee else "room-watching")


def bot_count(room: wire.Room) -> int:
    return (room.plan.players or 0) - sum(not member.watching for member in room.members)


def are_ready(room: wire.Room) -> bool:
    return bool(_awaited(room)) and all(each.ready for each in _awaited(room))


def _awaited(room: wire.Room) -> list[wire.Member]:
    return [each for each in room.members if not each.watching and each.player.account != room.host]
