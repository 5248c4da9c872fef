"""How fast the real program answers on the virtual sound card, beside the card alone and plain pyttsx3.

scripts/bench narrator [--beside COMMIT] [--turns N] [LANGUAGE]
"""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import psutil
from huggingface_hub import hf_hub_download

from support.client import Player, running_client
from support.program import DOWN, ESCAPE, F1, F8
from support.sound_card import Recorder, sound_card, wait_for
from support.versions import comparing_parser, in_turn, ready_versions
from voicegame.client import effects, inputs
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.words.given_names import given_names
from voicegame_audio.device import LATENCY
from voicegame_audio.download import download
from voicegame_audio.voices.defaults import PIPER_REPOSITORY, piper_files

ROUNDS = 25
LAUNCHES = 15
IDLE_SECONDS = 5
PIPER = "en_US-ljspeech-medium"
VOICES = (("en", "espeak"), ("ar", "espeak"), ("en", "system"), ("en", PIPER))

BARE_CARD = f"""
import sys, sounddevice
level = 0
def fill(out, *_): out[:] = level; out[::40] = -level
with sounddevice.OutputStream(48000, channels=1, latency={LATENCY}, callback=fill):
    for line in sys.stdin: level = 0.3 * (line == "go\\n")
"""
PLAIN_PYTTSX3 = """
import os, pyttsx3, sys, threading
engine, go = pyttsx3.init(), threading.Semaphore(0)
for _ in range(2): engine.say("a"); engine.runAndWait()  # Its first runs misbehave.
def obey():
    for line in sys.stdin: go.release() if line == "go\\n" else threading.Thread(target=engine.stop).start()
    os._exit(0)
threading.Thread(target=obey).start()
while go.acquire(): engine.say("Omar in seat 2 and Layla in seat 3 vote for Huda"); engine.runAndWait()
"""


def delays(recorder, start, stop, rounds=ROUNDS, quiet=0.3):
    """Median seconds from `start` to sound, and from `stop` to silence."""
    starts, stops = [], []
    recorder.wait_for_quiet(0.6)
    for _ in range(rounds):
        time.sleep(random.uniform(0, 0.03))  # Or every try might fall at one point of the card's cycle.
        began = time.monotonic()
        start()
        starts.append(recorder.first_sound(began) - began)
        # Stop in the middle of a word, not in a pause.
        wait_for(lambda: recorder.loud_moments(time.monotonic() - 0.005), seconds=5, interval=0.002)
        began = time.monotonic()
        stop()
        recorder.wait_for_quiet(quiet)
        stops.append(max([began, *recorder.loud_moments(began)]) - began)
    return median(starts), median(stops)


def baseline(env, recorder, script, *how):
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        [sys.executable, "-c", script], env=env, stdin=pipe, stdout=nowhere, stderr=nowhere, bufsize=0
    ) as child:
        time.sleep(3)
        return delays(
            recorder, lambda: child.stdin.write(b"go\n"), lambda: child.stdin.write(b"stop\n"), *how
        )


def launch(env, recorder, case):
    language, voice, version = case
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(f"voice_{language} = '{voice}'")
        recorder.wait_for_quiet(0.3)
        began = time.monotonic()
        with version.program(home, env, "--lang", language, "--name", "Sara"):
            return recorder.first_sound(began) - began


def game(env, recorder, language, voice, version):
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(f"voice_{language} = '{voice}'")
        # With this seed the player has a night action, so the untimed game waits.
        with version.program(
            home, env, "play", "--lang", language, "--players", "25", "--seed", "1"
        ) as program:
            time.sleep(10)
            send, hush = program.process.send, lambda: program.process.send(ESCAPE)
            hush()
            item, _ = delays(recorder, lambda: send(DOWN), hush)
            _, stop = delays(recorder, lambda: send(F1), hush)
            # Each is a new sentence, and at a new rate, so it cannot be in any cache.
            new, _ = delays(recorder, lambda: send(F8), hush, rounds=5)
            assert "another has taken over" not in " ".join(program.texts()), f"{voice} did not speak"
            return item, new, stop, *footprint(program.process.pid)


def footprint(pid):
    """Megabytes, and percent of a core while idle, workers included."""
    processes = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    time.sleep(IDLE_SECONDS)
    used = sum(sum(process.cpu_times()[:2]) for process in processes) - before
    return sum(process.memory_info().rss for process in processes) / 1e6, 100 * used / IDLE_SECONDS


class AudiblePlayer(Player):
    """Speaks on the sound card, and notes when each sentence begins."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.began = {}
        self.sound.open()

    def play(self, effect):
        if isinstance(effect, effects.Say) and isinstance(effect.part, effects.Narration):
            self.began[effect.part.text] = time.monotonic()
        self.sound.apply(effect)

    def feed(self, event):
        """At a made-up table. Returns what is told of it."""
        before, phases = (
            len(self.told),
            sum(isinstance(each, ev.PhaseEvent) for each in (*self.view.events, event)),
        )
        self.post(
            inputs.Received("practice", wire.Update(len(self.view.events), (event,), f"made-up {phases}", ()))
        )
        return " ".join(self.told[before:])


async def flood(language):
    """24 others vote within 5 s, and the vote closes 3 s later. Seconds from the close to its result."""
    with tempfile.TemporaryDirectory() as home:
        async with running_client(Path(home), kind=AudiblePlayer, language=language) as player:
            players = tuple(wire.Player(each.names, each.gender) for each in given_names()[:25])
            player.post(inputs.Received("practice", wire.Seated("000000", "classic", 1, players, 1)))
            player.feed(ev.RoleEvent(target=1, role="citizen"))
            await player.press("hush")
            player.feed(ev.PhaseEvent(phase="vote", needed=13))
            for voter in (*range(2, 26), 1):
                player.feed(
                    ev.PickedEvent(actor=voter, action="vote", args=(2 if voter % 3 else 4 + voter % 7,))
                )
                await asyncio.sleep(5 / 25)
            await asyncio.sleep(3)
            closed = time.monotonic()
            result = player.feed(ev.PhaseEvent(phase="defence", target=2, count=17))
            await player.hear_out()
            await player.sound.close()
            return min(at for text, at in player.began.items() if result.startswith(text)) - closed


def time_launches(env, recorder, versions):
    """All in turn, since a launch varies with the machine's load. Earlier games have filled the caches."""
    cases = [(language, voice, version) for language, voice in VOICES for version in versions]
    for (language, voice, version), own in in_turn(cases, LAUNCHES, partial(launch, env, recorder)).items():
        print(
            f"{version.name}, {voice}, {language}: launch {median(own):.2f} s,"
            f" from {min(own):.2f} to {max(own):.2f}.",
            flush=True,
        )


def main(versions, turns):
    asyncio.run(download(PIPER_REPOSITORY, piper_files(PIPER), lambda _: None))
    for file in piper_files(PIPER):
        hf_hub_download(PIPER_REPOSITORY, file)  # A release may look it up by branch, and not by commit.
    with sound_card() as env, Recorder(env, milliseconds=2) as recorder:
        card = baseline(env, recorder, BARE_CARD, ROUNDS)
        print(f"The card alone: first sound {card[0] * 1000:.0f} ms, silence {card[1] * 1000:.0f} ms.")
        # After a stop it may never speak again, so each round has a process of its own.
        start, stop = map(
            median, zip(*(baseline(env, recorder, PLAIN_PYTTSX3, 1, 0.6) for _ in range(3)), strict=True)
        )
        print(f"Plain pyttsx3: first sound {start * 1000:.0f} ms, silence {stop * 1000:.0f} ms.")
        for language, voice in VOICES:
            for version, results in in_turn(
                versions, turns, partial(game, env, recorder, language, voice)
            ).items():
                item, new, stop, megabytes, cpu = map(median, zip(*results, strict=True))
                print(
                    f"{version.name}, {voice}, {language}:"
                    f" menu item {item * 1000:.0f} ms ({item / card[0]:.1f} times the card),"
                    f" new sentence {new * 1000:.0f} ms,"
                    f" Esc to silence {stop * 1000:.0f} ms ({stop / card[0]:.1f} times),"
                    f" {megabytes:.0f} MB, idle {cpu:.1f}% of a core.",
                    flush=True,
                )
        time_launches(env, recorder, versions)
        for language in ("en", "ar"):
            for version in versions:
                print(f"{version.name}, {version.benchmark(env, 'narrator', language)}", flush=True)


if __name__ == "__main__":
    parser = comparing_parser("How fast the narrator answers.")
    parser.add_argument("language", nargs="?", help="only time a flood of votes, on the default speaker")
    options = parser.parse_args()
    if language := options.language:
        print(f"25 votes in 5 s, {language}: result {asyncio.run(flood(language)):.1f} s after the close.")
    else:
        main(ready_versions(options.beside), options.turns)
