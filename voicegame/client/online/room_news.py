"""Reads a room aloud: what has changed in it, and who is there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from voicegame.client.screens import plan as plans
from voicegame.protocol import messages as wire
from voicegame.words import codes
from voicegame.words.phrasebook import Phrasebook, Value

ANYBODY = -1  # In place of an account, for news that does not say who caused it.


class News(NamedTuple):
    text: str
    account: int = 0  # Whose doing it is, if they could do it again and again.
    cue: str = ""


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


def motion(words: Phrasebook, room: wire.Room, notice: wire.Notice, me: int) -> Iterator[News]:
    details, key = notice.details, words.first(f"motion-{notice.details.get('action')}")
    for member in room.members:
        if key and member.player.account == details.get("account"):
            standing = words("motion-count", count=details["count"], needed=details["needed"])
            yield News(f"{about(words, key, member.player, me)} {standing}", member.player.account)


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


def changes(
    words: Phrasebook, old: wire.Room, new: wire.Room, me: int, games: Sequence[wire.Game]
) -> Iterator[News]:
    yield from _comings_and_goings(words, old, new, me)
    if new.host != old.host:
        hosts = (each.player for each in new.members if each.player.account == new.host)
        yield from (News(about(words, "room-new-host", each, me), old.host) for each in hosts)
    was, now = (_settings(words, room, games) for room in (old, new))
    yield from (News(fact, new.host) for fact in now if fact not in was)
    if old.plan.in_one_room and not new.plan.in_one_room:
        yield News(words("room-apart"), new.host)
    if old.secret and new.secret not in ("", old.secret):
        yield News(words("room-new-invitation"), new.host)
    if new.host == me and _are_ready(new) and not _are_ready(old):
        yield News(words("room-all-ready"), ANYBODY)


def _settings(words: Phrasebook, room: wire.Room, games: Sequence[wire.Game]) -> list[str]:
    return [*(f"{fact}." for fact in plan_facts(words, room.plan, games).values()), *door_facts(words, room)]


def _comings_and_goings(words: Phrasebook, old: wire.Room, new: wire.Room, me: int) -> Iterator[News]:
    before, after = ({each.player.account: each for each in room.members} for room in (old, new))
    for account, member in after.items():
        if not (was := before.get(account)):
            yield News(about(words, "room-joined", member.player, me), account, "joined")
            continue
        for text in _member_changes(words, was, member, me, is_news=not (old.playing or new.playing)):
            yield News(text, account)
        if member.votes_out > was.votes_out and old.playing == new.playing:
            yield News(about(words, "room-vote-out", member.player, me, count=member.votes_out), ANYBODY)
    for account in before.keys() - after.keys():
        yield News(about(words, "room-left", before[account].player, me), account, "left")
    for player in new.knocking:
        if player not in old.knocking:
            yield News(about(words, "room-knocks", player, me), player.account)


def _member_changes(
    words: Phrasebook, old: wire.Member, new: wire.Member, me: int, *, is_news: bool
) -> Iterator[str]:
    """`is_news` is false as a game starts, when everybody stops being ready."""
    player = new.player
    if (name := old.player.name(words.language)) != player.name(words.language):
        yield about(words, "room-renamed", player, me, old=name)
    if new.loudspeaker and not old.loudspeaker:
        yield about(words, "room-loudspeaker", player, me)
    elif new.referee and not old.referee:
        yield about(words, "room-referees", player, me)
    elif (new.watching, new.referee) != (old.watching, old.referee):
        yield about(words, "room-spectates" if new.watching else "room-sits", player, me)
    elif new.ready != old.ready and is_news:
        yield about(words, "room-ready" if new.ready else "room-not-ready", player, me)
    if new.held != old.held and (new.held or not new.away):
        yield about(words, "room-held" if new.held else "room-back", player, me)


def bot_count(room: wire.Room) -> int:
    return (room.plan.players or 0) - sum(not member.watching for member in room.members)


def _are_ready(room: wire.Room) -> bool:
    return bool(_awaited(room)) and all(each.ready for each in _awaited(room))


def _awaited(room: wire.Room) -> list[wire.Member]:
    return [each for each in room.members if not each.watching and each.player.account != room.host]
