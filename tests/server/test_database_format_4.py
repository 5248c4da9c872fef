"""A database with a browser's unfinished game against bots opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from support.page_client import PageClient
from voicegame.cli.serving import NodeOptions, running_server
from voicegame.server.storage.copying import copy

FIXTURE = Path(__file__).parent / "fixtures" / "server-4.sql"


async def test_it_opens_as_a_file_and_when_moved_to_postgresql(database, tmp_path):
    file = tmp_path / "server.db"
    with closing(sqlite3.connect(file)) as db, db:
        db.executescript(FIXTURE.read_text(encoding="utf-8"))
        db.execute("UPDATE practice_games SET used = strftime('%s')")  # Or it would lapse.
    if database != str(file):
        copy(str(file), database)
    async with (
        running_server(NodeOptions(database, port=0)) as node,
        PageClient(node.url, "#practice", browser="b" * 48) as page,
    ):
        await page.hears("Your role is godfather.")
        assert page.latest["table"]["heading"] == "Discussion"
        assert [each["name"] for each in page.latest["table"]["people"]] == [
            "Noor",
            "Bushra",
            "Jumana",
            "Hamza",
            "Fatima",
            "Hanan",
            "Layla",
        ]
