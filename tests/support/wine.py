"""The real program on Windows' Python, in Wine's console. `scripts/test-windows` sets the environment."""

import json
import subprocess
import threading
from pathlib import Path

import pyte

from support.program import Program
from support.sound_card import wait_for

ROOT = Path(__file__).parents[2]
WINDOWS_PYTHON = str(ROOT / "scripts" / "windows-python")
COLUMNS = 50


class WindowsProgram(Program):
    def __init__(self, home, env, *arguments, python=WINDOWS_PYTHON):
        super().__init__(home, env, *arguments, python=python, columns=COLUMNS)

    def shown(self):
        """All that a terminal would have on its screen and above it, with no spaces or line breaks."""
        screen = pyte.HistoryScreen(COLUMNS, 40, history=10000)
        pyte.Stream(screen).feed(self.screen)
        above = ["".join(row[column].data for column in range(COLUMNS)) for row in screen.history.top]
        return "".join("".join([*above, *screen.display]).split())


class StandInNvda:
    def __init__(self):
        self.finished = []

    def start(self):
        command, pipe = [WINDOWS_PYTHON, ROOT / "tests" / "windows" / "stand_in_nvda.py"], subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0)
        self._answered = threading.Semaphore(0)
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        wait_for(lambda: self._answered.acquire(blocking=False))
        return self

    def stop(self, *_):
        self._process.stdin.close()
        self._reader.join()
        self._process.stdout.close()
        self._process.wait()

    __enter__, __exit__ = start, stop

    def _read(self):
        for text in map(json.loads, self._process.stdout):
            if text:
                self.finished.append(text)
            else:
                self._answered.release()

    def hear_key(self):
        self._process.stdin.write(b"\n")
        assert self._answered.acquire(timeout=60)
