"""A private desktop: Speech Dispatcher alone, or with Orca reading a real terminal."""

import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from filelock import FileLock

from support.program import Transcript
from support.sound_card import wait_for


class Desktop(ExitStack):
    def __init__(self, card):
        super().__init__()
        # Not under pytest's folder: a socket's path must be short.
        self.home = Path(self.enter_context(TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True)))
        self.env = {name: value for name, value in card.items() if not name.startswith(("XDG_", "DBUS_"))}
        self.env |= {"HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home), "GSETTINGS_BACKEND": "memory"}

    def start(self, *command, **options):
        nowhere = subprocess.DEVNULL
        options = {"stdin": nowhere, "stdout": nowhere, "stderr": nowhere, **options}
        process = self.enter_context(
            subprocess.Popen(command, env=self.env, start_new_session=True, text=True, **options)
        )
        self.callback(self.stop, process)
        return process

    def stop(self, process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)

    def start_speech_dispatcher(self):
        socket, config = self.home / "speechd.sock", self.home / "speechd"
        config.mkdir()
        module = 'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"'
        (config / "speechd.conf").write_text(f'AudioOutputMethod "pulse"\n{module}\n')
        self.env["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
        process = self.start(
            "speech-dispatcher", "-s", "-t", "0", "-l", "5", "-C", config, "-L", config, "-S", socket
        )
        wait_for(socket.exists)
        return process

    def dispatched(self):
        """Every text that Speech Dispatcher has been asked to speak."""
        log = (self.home / "speechd" / "speech-dispatcher.log").read_text(errors="replace")
        return re.findall(r"Queueing message \|(.*)\| with priority", log)

    def start_orca(self):
        self.enter_context(FileLock(f"/tmp/voicegame-orca-{os.getuid()}.lock"))
        if any(process.info["name"] == "orca" for process in psutil.process_iter(["name"])):
            pytest.skip("Orca runs only once for each user")
        self.start_speech_dispatcher()
        screen = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        self.env["DISPLAY"] = ":" + screen.stdout.readline().strip()
        self.callback(screen.wait)
        self.callback(screen.terminate)  # So that it removes its socket.
        bus = self.start("dbus-daemon", "--session", "--nofork", "--print-address", stdout=subprocess.PIPE)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.start("openbox")
        custom = self.home / ".local/share/orca/orca-customizations.py"
        custom.parent.mkdir(parents=True)
        custom.write_text("import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n")
        self.start("orca", "--debug-file", self.home / "orca.log")
        wait_for(self.spoken)

    def spoken(self):
        """Everything that Orca has said."""
        log = self.home / "orca.log"
        text = log.read_text(errors="replace") if log.exists() else ""
        utterances = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\[?\{", text, re.DOTALL)
        return [" ".join(each.split()) for each in utterances]

    def open_terminal(self, *arguments):
        """The game starts once Orca has found the terminal, as it would for a player."""
        transcript, go = Transcript(self.home / "transcript.jsonl"), self.home / "go"
        game = shlex.join(
            [sys.executable, "-m", "voicegame", *arguments, "--transcript", str(transcript.path)]
        )
        script = self.home / "play"
        script.write_text(f"#!/bin/sh\nuntil [ -e {go} ]; do sleep 0.1; done\nexec {game}\n")
        script.chmod(0o700)
        self.start("lxterminal", "--no-remote", "--geometry=160x24", "-e", script)
        wait_for(lambda: any("frame" in each for each in self.spoken()))
        go.touch()
        return transcript

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.env, check=True)
