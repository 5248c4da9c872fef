"""Reads a room aloud: what has changed in it, and who is there."""

from collections.abc import Iterator, Sequence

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
    }


def members(words: Phrasebook, room: wire.Room) -> str:
    def entry(member: wire.Member) -> str:
        states = {"host": member.player.account == room.host, "ready": member.ready}
        states |= {
            "watching": member.watching and not member.referee,
            "referee": member.referee,
            "away": member.away,
        }
        parts = [
            words(f"member-{state}", gender=member.player.gender) for state, is_so in states.items() if is_so
        ]
        return words.listing([member.player.name(words.language), *parts], "list-slowly") + "."

    return " ".join([*map(entry, room.members), words("room-bots", count=_bots(room))])


def code(words: Phrasebook, room: wire.Room) -> str:
    return words("room-code", code=codes.spelled(words, room.code))


def introduction(words: Phrasebook, room: wire.Room, me: int, games: Sequence[wire.Game]) -> Iterator[str]:
    """What somebody hears on coming in."""
    yield code(words, room)
    if not room.playing:
        facts = plan_facts(words, room.plan, games)
        yield members(words, room)
        yield f"{facts['rules']}. {facts['pace']}."
        if room.plan.talk != "voice":
            yield f"{facts['talk']}."
        if room.plan.queue:
            yield f"{facts['queue']}."
        yield words("room-hint-host" if room.host == me else "room-hint-guest")
    for member in room.members:
        if member.player.account == me and member.watching:
            yield words("room-referees.you" if member.referee else "room-watching")


def changes(
    words: Phrasebook, old: wire.Room, new: wire.Room, me: int, games: Sequence[wire.Game]
) -> Iterator[str]:
    before, after = ({each.player.account: each for each in room.members} for room in (old, new))
    for account, member in after.items():
        if account in before:
            yield from _member_changes(
                words, before[account], member, me, is_news=not (old.playing or new.playing)
            )
        else:
            yield about(words, "room-joined", member.player, me)
    for account in before.keys() - after.keys():
        yield about(words, "room-left", before[account].player, me)
    if new.host != old.host and new.host in after:
        yield about(words, "room-new-host", after[new.host].player, me)
    was = plan_facts(words, old.plan, games)
    yield from (
        f"{fact}." for name, fact in plan_facts(words, new.plan, games).items() if fact != was.get(name)
    )
    if new.host == me and _are_ready(new) and not _are_ready(old):
        yield words("room-all-ready")


def _member_changes(
    words: Phrasebook, old: wire.Member, new: wire.Member, me: int, *, is_news: bool
) -> Iterator[str]:
    """`is_news` is false as a game starts, when everybody stops being ready."""
    player = new.player
    if (name := old.player.name(words.language)) != player.name(words.language):
        yield about(words, "room-renamed", player, me, old=name)
    if new.referee and not old.referee:
        yield about(words, "room-referees", player, me)
    elif (new.watching, new.referee) != (old.watching, old.referee):
        yield about(words, "room-spectates" if new.watching else "room-sits", player, me)
    elif new.ready != old.ready and is_news:
        yield about(words, "room-ready" if new.ready else "room-not-ready", player, me)
    if new.held != old.held and (new.held or not new.away):
        yield about(words, "room-held" if new.held else "room-back", player, me)
    if new.votes_out > old.votes_out:
        yield about(words, "room-vote-out", player, me, count=new.votes_out)


def _bots(room: wire.Room) -> int:
    return (room.plan.players or 0) - sum(not member.watching for member in room.members)


def _are_ready(room: wire.Room) -> bool:
    guests = [each for each in room.members if not each.watching and each.player.account != room.host]
    return bool(guests) and all(each.ready for each in guests)
