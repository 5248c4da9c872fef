"""Puts what has changed in a room into words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicegame.client.online.room_facts import about, are_ready, door_facts, plan_facts
from voicegame.protocol import messages as wire
from voicegame.words.phrasebook import Phrasebook

ANYBODY = -1  # In place of an account, for news that does not say who caused it.


class News(NamedTuple):
    text: str
    account: int = 0  # Whose doing it is, if they could do it again and again.
    cue: str = ""


def motion(words: Phrasebook, room: wire.Room, notice: wire.Notice, me: int) -> Iterator[News]:
    details, key = notice.details, words.first(f"motion-{notice.details.get('action')}")
    for member in room.members:
        if key and member.player.account == details.get("account"):
            standing = words("motion-count", count=details["count"], needed=details["needed"])
            yield News(f"{about(words, key, member.player, me)} {standing}", member.player.account)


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
    if new.host == me and are_ready(new) and not are_ready(old):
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
