"""Voice chat between real clients on virtual sound cards: delay, a stall, echo and processor time."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import psutil

from support import synthetic_speech
from support.online import ServerProcess
from support.sound_card import RATE, Recorder, sound_card
from support.table_of_cards import TableOfCards
from voicegame_audio.device import OutputDevice
from voicegame_audio.listening.microphone import Microphone
from voicegame_audio.mixer import Mixer

TEXT = (
    "Take Peter. Pick Katie. Keep talking to Patty. Take two. Check it, Kate. Put it back, Tom. Pack it up."
)
# The card's own loop: the same streams as the game's, with the input copied straight to the output.
WIRE = """
import collections, sys, sounddevice as sd
blocks = collections.deque(maxlen=2)
def play(out, *_): out[:] = blocks.popleft() if blocks else 0
options = dict(samplerate=48000, channels=1, blocksize=480)
with sd.InputStream(latency=0.1, callback=lambda block, *_: blocks.append(block.copy()), **options):
    with sd.OutputStream(latency=0.03, callback=play, **options):
        sys.stdin.read()
"""


def envelope(recorder, start, seconds):
    """By the millisecond, on the clock that all recorders share."""
    levels = np.zeros(round(seconds * 1000))
    for at, samples, _ in recorder._since(start):
        moments = ((at - start) * 1000 - np.arange(len(samples))[::-1] * 1000 / RATE).astype(int)
        inside = (moments >= 0) & (moments < len(levels))
        np.maximum.at(levels, moments[inside], np.abs(samples[inside]))
    return np.convolve(levels, np.hanning(25), "same")


def delay(spoken, heard, start, seconds=1.0):
    """In milliseconds, for what was said in those seconds."""
    said, came = envelope(spoken, start, seconds), envelope(heard, start, seconds + 1.2)
    windows = np.lib.stride_tricks.sliding_window_view(came, len(said))
    windows = windows - windows.mean(axis=1, keepdims=True)
    return int((windows @ (said - said.mean()) / (np.linalg.norm(windows, axis=1) + 1e-9)).argmax())


def delays(source, sink, speech, during=lambda: None):
    with Recorder(source, "mouth.monitor", 2) as spoken, Recorder(sink, milliseconds=2) as heard:
        start = time.monotonic()
        (talking := threading.Thread(target=synthetic_speech.play, args=(source, speech))).start()
        during()
        talking.join()
        time.sleep(1.2)
    return [delay(spoken, heard, start + second) for second in range(len(speech) // RATE)]


def summary(values):
    return f"median {np.median(values):.0f} ms, from {min(values)} to {max(values)}"


def stall(server):
    time.sleep(3)
    os.kill(server.process.pid, signal.SIGSTOP)
    time.sleep(1)
    os.kill(server.process.pid, signal.SIGCONT)


def share_of_a_core(seat, talkers, speech):
    process = psutil.Process(seat.program.process.pid)
    threads = [threading.Thread(target=synthetic_speech.play, args=(each.card, speech)) for each in talkers]
    process.cpu_percent()
    for thread in threads:
        thread.start()
    time.sleep(len(speech) / RATE)
    share = process.cpu_percent()
    for thread in threads:
        thread.join()
    return f"{share:.0f}% of a core"


def clients(folder, speech):
    with (
        sound_card() as card,
        subprocess.Popen([sys.executable, "-c", WIRE], env=card, stdin=subprocess.PIPE),
    ):
        time.sleep(2)
        print("The card's own loop:", summary(delays(card, card, speech)))
    with TableOfCards() as table:
        server = table.enter_context(ServerProcess(folder / "server.db"))
        sara, omar, *others = table.seat(folder, 4, url=server.url)
        print("A client in a quiet room:", share_of_a_core(omar, [], speech[: 5 * RATE]))
        sara.type("open my microphone", "is open")
        time.sleep(1)
        print("Mouth to ear:", summary(delays(sara.card, omar.card, np.tile(speech, 2))))
        after = delays(sara.card, omar.card, speech, lambda: stall(server))
        print(f"Before a stall of one second: {after[1]} ms. In each second after it:", *after[4:8])
        for seat in (omar, *others):
            seat.type("open my microphone", "is open")
        print("With its microphone open and three talking:", share_of_a_core(omar, [sara, *others], speech))


def echo(speech):
    """Before noise suppression and the gate, which take out more."""
    with sound_card() as card:
        os.environ.update(card)
        synthetic_speech.loop_speaker_into_microphone(card)
        output = OutputDevice(mixer := Mixer())
        with Microphone(mixer) as microphone, Recorder(card, "microphone", 30) as raw:
            mixer.new_track("speech", lambda: None).write(speech, RATE)
            cleaned = microphone.samples(len(speech))
        output.close()
    for name, part in (("first 2 seconds", slice(2 * RATE)), ("rest", slice(2 * RATE, None))):
        print(f"Echo, {name}: down {20 * np.log10(raw.samples()[part].std() / cleaned[part].std()):.0f} dB")


if __name__ == "__main__":
    recording = synthetic_speech.speech(TEXT)
    with tempfile.TemporaryDirectory() as home:
        clients(Path(home), recording)
    echo(recording)
