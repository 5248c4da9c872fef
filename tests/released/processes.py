"""Servers and clients of any version as real processes, driven only through what is public."""

import json
import os
import subprocess
import time

WAIT_SECONDS = 90  # Only so that a broken check ends.


class Server:
    def __init__(self, program, folder, speed):
        self._command = [program, "serve", "--database", str(folder / "server.db"), "--speed", str(speed)]
        self._log = folder / "server.log"
        self.url = "ws://127.0.0.1:0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in (log := self._log.read_text(encoding="utf-8")), log

    def start(self):
        """On the port that it had before, if any."""
        with self._log.open("a") as log:
            command = [*self._command, "--port", self.url.rpartition(":")[2]]
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, encoding="utf-8")
        serving = self._process.stdout.readline()
        assert serving.startswith("Serving at"), self._log.read_text(encoding="utf-8")
        self.url = serving.split()[-1]

    def kill(self):
        self._process.kill()
        self._process.stdout.close()
        self._process.wait()


class Client:
    """Takes lines through a pipe, and is watched through its transcript."""

    def __init__(self, program, home, language, arguments, sound_card):
        home.mkdir()
        self.language, self._home = language, home
        self._transcript = home / "transcript.jsonl"
        self._transcript.touch()
        own = {"VOICEGAME_HOME": str(home), "VOICEGAME_PASSWORD": "correct horse"}
        with (home / "errors.log").open("w") as errors:
            self._process = subprocess.Popen(
                [
                    program,
                    "play",
                    "--lang",
                    language,
                    "--speech",
                    "off",
                    "--transcript",
                    self._transcript,
                    *arguments,
                ],
                env={**(sound_card or without_sound(home)), **own},
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                encoding="utf-8",
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()
        for log in self._home.glob("*.log"):
            assert "Traceback" not in (text := log.read_text(encoding="utf-8")), text

    def records(self):
        return [json.loads(line) for line in self._transcript.read_bytes().split(b"\n")[:-1]]

    def type(self, line):
        print(line, file=self._process.stdin, flush=True)

    def wait_for(self, is_wanted, after=0):
        """The first such record, from that position on."""
        deadline = time.monotonic() + WAIT_SECONDS
        while not (found := next(filter(is_wanted, self.records()[after:]), None)):
            assert self._process.poll() is None, f"the client has ended: {self.records()[-5:]}"
            assert time.monotonic() < deadline, f"it was never told: {self.records()[-5:]}"
            time.sleep(0.03)
        return found

    def hears(self, part, after=0):
        return self.wait_for(lambda record: part in record["text"], after)


def without_sound(home):
    (home / "alsa.conf").write_text("pcm.default { type hw card 31 }")
    return {**os.environ, "ALSA_CONFIG_PATH": str(home / "alsa.conf"), "PULSE_SERVER": "unix:/nonexistent"}
