"""The real program, in a pseudo-terminal."""

import json
import sys
import threading
from pathlib import Path

import pexpect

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
PAGE_UP, PAGE_DOWN, HOME, END, CONTROL_UP, CONTROL_C = (
    "\x1b[5~",
    "\x1b[6~",
    "\x1b[H",
    "\x1b[F",
    "\x1b[1;5A",
    "\x03",
)


class Transcript:
    def __init__(self, path):
        self.path = Path(path)

    def records(self):
        text = self.path.read_text(encoding="utf-8", errors="replace") if self.path.exists() else ""
        return [json.loads(line) for line in text.split("\n")[:-1]]

    def texts(self):
        return [record["text"] for record in self.records()]

    def wait_for(self, part, after=0):
        """The first record, from that position on, whose text holds `part`."""
        try:
            return wait_for(lambda: [each for each in self.records()[after:] if part in each["text"]])[0]
        except TimeoutError:
            raise AssertionError(f"{part!r} was never told: {self.texts()[after:]}") from None


class Program(Transcript):
    def __init__(self, home, env, *arguments):
        super().__init__(Path(home) / "transcript.jsonl")
        self.path.unlink(missing_ok=True)
        self.screen = ""
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "voicegame", *arguments, "--transcript", str(self.path)],
            env={**env, "VOICEGAME_HOME": str(home), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
            encoding="utf-8",
            dimensions=(40, 120),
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
        self._reader.join(20)
        self.process.close(force=True)
        self._reader.join()
        assert not (self.path.parent / "fault.log").exists(), (self.path.parent / "fault.log").read_text()
        assert "Traceback" not in self.screen, self.screen[-3000:]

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
