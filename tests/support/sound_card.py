"""The virtual sound card, and a recorder on its speaker."""

import json
import os
import subprocess
import sys
import threading
import time
from bisect import bisect_left
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

import numpy as np

SCRIPT = Path(__file__).parents[2] / "scripts" / "virtual-sound-card"
RATE = 16000
AUDIBLE = 0.004


@contextmanager
def sound_card():
    """Yields the environment in which a program uses the card."""
    holder = "import json, os, sys; print(json.dumps(dict(os.environ)), flush=True); sys.stdin.read()"
    pipe = subprocess.PIPE
    with subprocess.Popen([SCRIPT, sys.executable, "-c", holder], stdin=pipe, stdout=pipe) as card:
        yield json.loads(card.stdout.readline())


class Recorder:
    """Keeps what the speaker plays, with the moment at which each piece came out."""

    def __init__(self, env, device="speaker.monitor", milliseconds=20):
        command = ["parec", f"--device={device}", f"--latency-msec={milliseconds}", f"--rate={RATE}"]
        command += ["--format=float32le", "--channels=1"]
        self._process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE)
        self._pieces = []
        self._thread = threading.Thread(target=self._record)
        self._thread.start()
        wait_for(lambda: self._pieces)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._thread.join()
        self._process.stdout.close()
        self._process.wait()

    def _record(self):
        while data := os.read(self._process.stdout.fileno(), 4096):
            samples = np.frombuffer(data, np.float32)
            self._pieces.append((time.monotonic(), samples, np.abs(samples).max() > AUDIBLE))

    def samples(self, since=0):
        return np.concatenate([samples for _, samples, _ in self._since(since)])

    def loud_moments(self, since=0):
        return [at for at, _, is_loud in self._since(since) if is_loud]

    def _since(self, moment):
        return self._pieces[bisect_left(self._pieces, moment, key=lambda piece: piece[0]) :]

    def first_sound(self, since):
        return wait_for(lambda: self.loud_moments(since), interval=0.1)[0]

    def loud_seconds(self, since=0):
        return sum(len(samples) for _, samples, is_loud in self._since(since) if is_loud) / RATE

    def wait_for_quiet(self, seconds=0.8):
        """Counts recorded sound and not time, so that a recorder which is starved is not taken for quiet."""
        since = time.monotonic()

        def quiet_seconds():
            quiet = takewhile(lambda piece: not piece[2], reversed(self._since(since)))
            return sum(len(samples) for _, samples, _ in quiet) / RATE

        wait_for(lambda: quiet_seconds() > seconds, interval=0.05)

    def record_for(self, seconds):
        """Waits until the card has played that much more, whether sound or silence."""
        since = time.monotonic()
        wait_for(lambda: sum(len(piece[1]) for piece in self._since(since)) > seconds * RATE, interval=0.05)


def wait_for(condition, seconds=120, interval=0.01):
    """The limit is there only so that a broken test ends."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("waited in vain")
        time.sleep(interval)
    return result
