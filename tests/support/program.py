"""The real program, in a pseudo-terminal."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import psutil

from support.sound_card import wait_for

UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE, TAB = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b", "\t"
F1, F2, F3, F4, F5, F6, F7, F8, F9 = (
    "\x1bOP",
    "\x1bOQ",
    "\x1bOR",
    "\x1bOS",
    "\x1b[15~",
    "\x1b[17~",
    "\x1b[18~",
    "\x1b[19~",
    "\x1b[20~",
)
PAGE_UP, HOME, END, CONTROL_UP, CONTROL_C = (
    "\x1b[5~",
    "\x1b[H",
    "\x1b[F",
    "\x1b[1;5A",
    "\x03",
)
IDLE_SECONDS = 2  # Longer than the pause that ends an utterance.


def silent(folder):
    """An environment with no sound device."""
    folder.mkdir(exist_ok=True)
    (folder / "alsa.conf").write_text("pcm.default { type hw card 31 }")
    return {**os.environ, "ALSA_CONFIG_PATH": str(folder / "alsa.conf"), "PULSE_SERVER": "unix:/nonexistent"}


class Transcript:
    def __init__(self, path):
        self.path = Path(path)
        self._records = []

    def records(self):
        lines = self.path.read_bytes().split(b"\n")[:-1] if self.path.exists() else []
        known = self._records
        self._records = records = [*known, *map(json.loads, lines[len(known) :])]
        return records

    def texts(self):
        return [record["text"] for record in self.records()]

    def wait_for(self, part, after=0):
        """The first record, from that position on, whose text holds `part`."""
        try:
            return wait_for(lambda: [each for each in self.records()[after:] if part in each["text"]])[0]
        except TimeoutError:
            raise AssertionError(f"{part!r} was never told: {self.texts()[after:]}") from None

    def wait_for_phase(self, phase):
        wait_for(lambda: any(each["phase"] == phase for each in self.records()[-1:]))


class Program(Transcript):
    def __init__(self, home, env, *arguments, python=sys.executable, folder=None, columns=120):
        super().__init__(Path(home) / "transcript.jsonl")
        self.path.unlink(missing_ok=True)
        self.screen = ""
        self.process = pexpect.spawn(
            python,
            ["-m", "voicegame", *arguments, "--transcript", str(self.path)],
            env={**env, "VOICEGAME_HOME": str(home), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
            cwd=folder,
            encoding="utf-8",
            dimensions=(40, columns),
        )
        self.process.delaybeforesend = None
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self):
        # Keys would be echoed and line-buffered until the program takes the terminal over.
        wait_for(lambda: not self.process.getecho() and self.records())
        return self

    def __exit__(self, *_):
        self.process.send(CONTROL_C)
        self._reader.join(60)
        self.process.close(force=True)
        self._reader.join()
        assert not (self.path.parent / "fault.log").exists(), (self.path.parent / "fault.log").read_text()
        assert "Traceback" not in self.screen, self.screen[-3000:]
        assert "leaked" not in self.screen, self.screen[-3000:]

    def _read(self):
        try:
            while True:
                self.screen += self.process.read_nonblocking(65536, None)
        except (pexpect.EOF, ValueError, OSError):
            pass

    def press(self, keys):
        """Returns the first thing that the player is told next."""
        before = len(self.records())
        self.process.send(keys)
        return self.wait_for("", before)["text"]

    def send_and_wait_for_change(self, keys):
        """Waits for a record with another phase or other choices."""
        *earlier, last = self.records()
        self.process.send(keys)
        wait_for(lambda: any(_situation(each) != _situation(last) for each in self.records()[len(earlier) :]))

    def wait_while_recognising(self, until=lambda: False):
        """Waits until `until()`, or until the game's workers have gone idle, however slow the machine is.

        Speech that the game ignores leaves no other trace.
        """
        workers, used, busy_at = psutil.Process(self.process.pid).children(), None, 0

        def is_idle():
            nonlocal used, busy_at
            before, used = used, list(map(_worker_cpu_times, workers))
            if used != before:
                busy_at = time.monotonic()
            return time.monotonic() > busy_at + IDLE_SECONDS

        wait_for(lambda: until() or is_idle(), interval=0.05)


def _worker_cpu_times(child):
    """None for pactl, which is no worker, and for a child that has ended."""
    with suppress(psutil.NoSuchProcess):
        return None if child.name() == "pactl" else child.cpu_times()


def _situation(record):
    return record["phase"], record["choices"]
