"""Which nodes there are. Each keeps renewing a lease, in the database's time, that covers all its rooms."""

import secrets
from typing import NamedTuple

import sqlalchemy as sa

from voicegame.server.storage.database import Database, SqlStore, transaction
from voicegame.server.storage.schema import Now, nodes

LEASE_SECONDS = 5
DOUBTFUL_SECONDS = 2.5  # Nobody is sent to a node that has been silent for this long.

is_alive = nodes.c.lease > Now()
is_answering = nodes.c.lease > Now() + (LEASE_SECONDS - DOUBTFUL_SECONDS)


class Peer(NamedTuple):
    url: str
    crowds: dict[str, int]  # The client addresses with many connections, and how many.
    id: str = ""  # Only the nodes know it, so it also serves as a key.


class NodeStore(SqlStore):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.id = secrets.token_hex(8)
        row = database.insert(nodes).values(id=self.id, lease=Now() + LEASE_SECONDS)
        self._renewal = row.on_conflict_do_update(
            index_elements=["id"], set_={name: row.excluded[name] for name in ("lease", "crowds")}
        )

    @transaction
    def replace_node_at(self, db: sa.Connection, url: str) -> None:
        """Forget the node that had this address before. It must be gone, so its lease need not run out."""
        db.execute(nodes.delete().where((nodes.c.url == url) | ~is_alive))

    @transaction
    def renew(self, db: sa.Connection, own: Peer) -> list[Peer]:
        """Renew this node's lease. Returns the other live nodes."""
        db.execute(self._renewal, {"url": own.url, "crowds": own.crowds})
        others = sa.select(nodes.c.url, nodes.c.crowds, nodes.c.id).where(is_alive, nodes.c.id != self.id)
        return [Peer(*row) for row in db.execute(others)]

    @transaction
    def resign(self, db: sa.Connection) -> None:
        db.execute(nodes.delete().where((nodes.c.id == self.id) | ~is_alive))
