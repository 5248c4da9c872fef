"""`voicegame serve` in a process that starts at once, because its imports were made before the fork."""

import multiprocessing
import os
import re
import sys
import time

import voicegame.cli

_context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
_context.set_forkserver_preload(["voicegame.cli", "pytest", "voicegame.server.node"])


def _serve(log, environment, arguments):
    os.environ.update(environment)
    with log.open("w") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.argv[1:] = ["serve", *arguments]
    voicegame.cli.main()


class ForkedServer:
    def __init__(self, database, *options):
        self.port, self._options = 0, ("--database", str(database), *options)
        self._log = database.with_suffix(".log")

    def start(self):
        self._log.write_text("")
        arguments = ("--port", str(self.port), *self._options)
        self._process = _context.Process(target=_serve, args=(self._log, dict(os.environ), arguments))
        self._process.start()
        while not (found := re.search(r"Serving at (.*:(\d+))\n", self._log.read_text())):
            assert self._process.is_alive(), self._log.read_text()
            time.sleep(0.01)
        self.url, self.port = found[1], int(found[2])
        return self

    __enter__ = start

    def kill(self):
        self._process.kill()
        self._process.join()
        assert "Traceback" not in self._log.read_text()

    def __exit__(self, *_):
        self.kill()
