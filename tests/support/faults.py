"""People who play through anything, and a check of what they were told against the journal."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from support.client import until
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.rooms.journal import read_page
from voicegame.server.storage.database import opened
from voicegame.server.storage.schema import journal

MOVES = (ev.PickedEvent, ev.DoneEvent, ev.SaidEvent, ev.StatedEvent)


class Tireless:
    """Plays game after game until told to stop, and notes every command that was acknowledged."""

    def __init__(self, person, rng):
        self.person, self.rng = person, rng
        self.acknowledged, self.heard = {}, {}
        self.must_stop = False
        self._remarks = count()

    async def play(self):
        person = self.person
        for remark in self._remarks:
            self.heard[person.game] = person.view.seat, person.events
            if person.view.ending and self.must_stop:
                return
            person.changed.clear()
            due = [each for each in person.choices if each.due]
            if not due or person.phase_id.endswith(".0") != bool(person.view.ending):
                with suppress(TimeoutError):
                    async with asyncio.timeout(0.2):
                        await person.changed.wait()
                continue
            choice = due[0]
            if wire.Choice("say") in person.choices and not person.view.ending and self.rng.random() < 0.5:
                choice = wire.Choice("say")
            args = tuple(self.rng.choice(slot[:2]) for slot in choice.slots.values())
            game, text = person.game, f"remark {person.id}-{remark}" if choice.action == "say" else ""
            answer = await person.act(choice.action, *args, text=text)
            if answer == "accepted" and choice.action != "start":
                self.acknowledged.setdefault(game, []).append((choice.action, args, text))
            await asyncio.sleep(self.rng.uniform(0, 0.15))


async def inflict(faults, server, crowd, rng, others=()):
    """Each fault is a kill of the server, or a cut of half of the lines. `others` can be cut too."""
    for fault in faults:
        # Just after some message, when others are most likely to be on their way.
        waits = [asyncio.create_task(person.changed.wait()) for person in crowd]
        await asyncio.wait(waits, timeout=1, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.sleep(rng.expovariate(10))
        if fault == "kill":
            server.kill()
            await asyncio.to_thread(server.start)
        else:
            for each in rng.sample(everybody := [*crowd, *others], (len(everybody) + 1) // 2):
                each.cut()
        await until(lambda: all(person.connection.is_open for person in crowd))
        for wait in waits:
            wait.cancel()


async def stored_games(database):
    async with opened(str(database)) as db:
        rows = await db.run(lambda c: c.execute(sa.select(journal).order_by(journal.c.first)).all())
    games = {}
    for row in rows:
        assert row.first == len(games.setdefault(row.game, []))
        games[row.game] += read_page(row.events)
    return games


def as_stored(event):
    return replace(event, deeds=()) if isinstance(event, ev.EndedEvent) else replace(event, private=False)


def as_command(move):
    if isinstance(move, ev.SaidEvent):
        return "say", (), move.text
    return ("done", (), "") if isinstance(move, ev.DoneEvent) else (move.action, move.args, "")


async def finish_and_audit(players, tasks, database):
    """Returns how many commands were checked."""
    for player in players:
        player.must_stop = True
    async with asyncio.timeout(200):
        await asyncio.gather(*tasks)
        # Somebody may have stopped just as their host dealt again.
        while late := [each for each in players if each.person.room.playing or not each.person.view.ending]:
            await asyncio.gather(*(player.play() for player in late), asyncio.sleep(0.1))
    games, checked = await stored_games(database), 0
    for player in players:
        for game, (seat, heard) in player.heard.items():
            own = (event.fact for event in games[game] if seat in event.audience)
            stored = [ev.event_from_json(msgspec.to_builtins(fact)) for fact in own]
            assert isinstance(stored[-1], ev.EndedEvent)
            assert list(map(as_stored, heard)) == stored[: len(heard)]
            made = [as_command(each) for each in stored if isinstance(each, MOVES) and each.actor == seat]
            assert Counter(made) == Counter(player.acknowledged.get(game, []))
            checked += len(made)
    return checked
