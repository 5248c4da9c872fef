"""Guests, bans for a time, expiry, every name that an account has had, and rooms that are kept."""

import json
import time
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from voicegame.words.folding import name_key

revision = "3"
down_revision = "2"


def upgrade() -> None:
    # Columns are only added: SQLite would otherwise make `accounts` anew, and delete the tokens with it.
    op.add_column("accounts", sa.Column("banned_until", sa.Double))
    op.add_column("accounts", sa.Column("guest", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("rooms", sa.Column("people", sa.Integer, nullable=False, server_default="1"))
    op.add_column("rooms", sa.Column("origin", sa.Text, nullable=False, server_default=""))
    op.add_column("rooms", sa.Column("kept_by", sa.Integer))
    op.create_index("ix_rooms_kept_by", "rooms", ["kept_by"])
    for table in ("accounts", "tokens", "rooms"):
        op.add_column(table, sa.Column("used", sa.Double, nullable=False, server_default="0"))
        op.execute(sa.table(table, sa.column("used")).update().values(used=time.time()))
    heard_names = op.create_table(
        "heard_names",
        sa.Column("account", sa.Integer, sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("folded_name", sa.Text, primary_key=True, index=True),
        sa.Column("taken", sa.Double, nullable=False),
    )
    rows = [{"account": account, "folded_name": name, "taken": 0} for account, name in _names(op.get_bind())]
    op.bulk_insert(heard_names, rows)


def _names(db: sa.Connection) -> set[tuple[int, str]]:
    """Each account's present names, and those under which it played the games that are still stored."""
    accounts = {
        account: json.loads(player)
        for account, player in db.exec_driver_sql("SELECT id, player FROM accounts")
    }
    found = {
        (account, name_key(name)) for account, player in accounts.items() for name in player["names"].values()
    }
    for (header,) in db.exec_driver_sql("SELECT header FROM games"):
        with suppress(ValueError, KeyError):  # One damaged game must not stop the server.
            people = (each for each in json.loads(header)["players"] if each.get("account") in accounts)
            found |= {(each["account"], name_key(name)) for each in people for name in each["names"].values()}
    return found
