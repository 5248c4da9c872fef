"""What Prometheus is told, under the prefix `voicegame_`. Nothing here names a player or a room."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import Counter, Gauge, Histogram, start_http_server

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

HEALTHY = Gauge("voicegame_healthy", "1 if the health check passes.")
NODES = Gauge("voicegame_nodes", "Nodes that are alive, counting this one.")
CLIENTS = Gauge("voicegame_clients", "Clients that are connected.")
ROOMS = Gauge("voicegame_rooms", "Rooms on this node.")
GAMES = Gauge("voicegame_games", "Games that are running on this node.")
STALLED = Gauge("voicegame_stalled_rooms", "Rooms that cannot be saved.")
REQUESTS = Counter("voicegame_requests", "Requests from clients.")
REFUSALS = Counter("voicegame_refusals", "Requests that were refused.", ["reason"])
TAKEN = Counter("voicegame_rooms_taken", "Rooms resumed from the journal.")
DATABASE_FAILURES = Counter("voicegame_database_failures", "Transactions that failed.")
COMMIT_SECONDS = Histogram("voicegame_commit_seconds", "Time to write to the journal.", buckets=_SECONDS)
GARBAGE_SECONDS = Gauge("voicegame_garbage_seconds", "The longest pause to collect garbage.")
LAG_SECONDS = Histogram("voicegame_lag_seconds", "How late a timer fires.", buckets=_SECONDS)


@contextmanager
def served(host: str, port: int) -> Iterator[None]:
    """Serve the metrics on a port of their own: a quiet server's counts show moves at night."""
    server, _ = start_http_server(port, host)
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()
