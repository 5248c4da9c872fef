"""A database with guests, a kept room and a paused game opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from support.client import until
from support.online import Person, nodes_on
from voicegame.protocol import messages as wire
from voicegame.server.storage.copying import copy
from voicegame.server.storage.moderation import ModerationStore

FIXTURE = Path(__file__).parent / "fixtures" / "server-3.sql"


async def test_it_opens_as_a_file_and_when_moved_to_postgresql(database, tmp_path):
    file = tmp_path / "server.db"
    with closing(sqlite3.connect(file)) as db, db:
        db.executescript(FIXTURE.read_text(encoding="utf-8"))
        db.execute("UPDATE nodes SET lease = 0")
        for table in ("accounts", "tokens", "rooms"):  # Or they would lapse, once the file is old enough.
            db.execute(f"UPDATE {table} SET used = strftime('%s')")
    if database != str(file):
        copy(str(file), database)
    async with (
        nodes_on(database, 1) as (node,),
        Person(node.url, "Sara") as sara,
        Person(node.url, "Khaled", "k" * 43) as guest,
    ):
        await until(lambda: guest.events)
        assert (guest.account.guest, guest.view.role, guest.view.is_paused) == (True, "citizen", True)
        assert await sara.sign_in("open sesame") == "accepted"
        assert await sara.ask(wire.Join, sara.account.kept) == "accepted"
        room = sara.room
        assert (room.code, room.secret, room.door) == (
            "812114",
            "ygbiuvhbzervadjk",
            wire.Door("locked", True),
        )
        assert (room.plan.rules, room.plan.settings["talk_time"]) == ("wink", "long")
        store = ModerationStore(node.accounts.store.database)
        assert [each.name for each in await store.by_name("Omar")] == ["Tarek"]
        assert [each.name for each in await store.everybody() if each.banned_until] == ["Ziad"]
