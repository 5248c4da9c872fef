"""The tables as they are now. Any change needs a migration, and a test holds the two together."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

DAY_SECONDS = 24 * 60 * 60

metadata = sa.MetaData()

accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("folded_name", sa.Text, nullable=False, unique=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("password_hash", sa.Text),
    sa.Column("banned", sa.Boolean, nullable=False),
    sa.Column("banned_until", sa.Double),  # With none, a ban is for good.
    sa.Column("guest", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("used", sa.Double, nullable=False, server_default="0"),  # To within a day.
    sqlite_autoincrement=True,  # Rooms remember ids, so a deleted account's must not come round again.
)
tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("account", sa.ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("used", sa.Double, nullable=False, server_default="0"),
)
heard_names = sa.Table(
    "heard_names",
    metadata,
    sa.Column("account", sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("folded_name", sa.Text, primary_key=True, index=True),  # In any language, and earlier ones too.
    sa.Column("taken", sa.Double, nullable=False),
)
blocks = sa.Table(
    "blocks",
    metadata,
    sa.Column("account", sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("blocked", sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True, index=True),
)
attempts = sa.Table(
    "attempts",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("subject", sa.Text, nullable=False, index=True),
    sa.Column("expires", sa.Double, nullable=False),
)
rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("lobby", sa.Text, nullable=False),
    sa.Column("public", sa.Boolean, nullable=False),
    sa.Column("playing", sa.Boolean, nullable=False),
    sa.Column("seeking", sa.Text, index=True),  # Whom "find a game" may send here, if anybody.
    sa.Column("owner", sa.Text, nullable=False, index=True),  # A node, which may be gone.
    sa.Column("epoch", sa.Integer, nullable=False),
    sa.Column("people", sa.Integer, nullable=False, server_default="1"),  # With none, it is put away.
    sa.Column("origin", sa.Text, nullable=False, server_default=""),  # A digest of its opener's address.
    sa.Column("kept_by", sa.Integer, index=True),  # An account.
    sa.Column("used", sa.Double, nullable=False, server_default="0"),
)
nodes = sa.Table(
    "nodes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("lease", sa.Double, nullable=False),
    sa.Column("crowds", sa.JSON, nullable=False),  # The addresses with many connections, and how many.
)
# These have no foreign keys: a write that broke one would stall its room for ever.
members = sa.Table(
    "members",
    metadata,
    sa.Column("account", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("room", sa.Text, nullable=False, index=True),
    sa.Column("client", sa.Text, nullable=False),
    sa.Column("request", sa.Integer, nullable=False),
)
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("room", sa.Text, nullable=False),
    sa.Column("began", sa.Double, nullable=False, index=True),
    sa.Column("header", sa.Text, nullable=False),
)
journal = sa.Table(
    "journal",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("first", sa.Integer, primary_key=True),
    sa.Column("events", sa.Text, nullable=False),
)
practice_games = sa.Table(  # The unfinished games against bots of those who play in a browser.
    "practice_games",
    metadata,
    sa.Column("browser", sa.Text, primary_key=True),  # A digest of its key.
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("used", sa.Double, nullable=False, index=True),
)


class Now(FunctionElement[float]):
    """Seconds since 1970 by the database's clock, which is the only one that all nodes share."""

    type = sa.Double()
    inherit_cache = True


@compiles(Now, "sqlite")
def _now_in_sqlite(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(Now, "postgresql")
def _now_in_postgresql(*_: Any, **__: Any) -> str:
    return "extract(epoch from statement_timestamp())::float8"
