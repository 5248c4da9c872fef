"""A private PostgreSQL cluster, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

# PostgreSQL refuses to run as root.
OWNER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_programs():
    """Debian keeps them off the path."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.folder, self.port, self.password = folder, free_port(), secrets.token_hex(8)

    def run(self, program, *arguments):
        command = [find_programs() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=OWNER, stdout=subprocess.DEVNULL, check=True)

    def start(self):
        self.run("pg_ctl", "start", "--log", "log", "-o", f"-h 127.0.0.1 -p {self.port} -k ''")

    def stop(self, mode="immediate"):
        """By default with no checkpoint, as in a crash."""
        self.run("pg_ctl", "stop", "--mode", mode)

    def url(self, database="postgres", user="tester"):
        return f"postgresql://{user}:{self.password}@127.0.0.1:{self.port}/{database}"

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        self.execute(f"CREATE DATABASE {(name := f'test_{secrets.token_hex(4)}')}")
        return self.url(name)


@contextmanager
def running_cluster():
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(folder)
        Path(folder, "password").write_text(cluster.password)
        for path in (folder, Path(folder, "password")) if OWNER else ():
            shutil.chown(path, OWNER)
        options = (
            "--username tester --pwfile password --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync"
        )
        cluster.run("initdb", *options.split())
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
