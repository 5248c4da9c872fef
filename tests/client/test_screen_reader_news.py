"""The core, with a model of NVDA: it speaks its own queue, and forgets it at a key or a restart."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.core import CorePlayer
from voicegame.client import effects, inputs
from voicegame.protocol import events as ev

TABLE = [("Noor", "نور", "female"), ("Omar", "عمر", "male"), ("Layla", "ليلى", "female")]
TICK = 0.125
ESTIMATE_SECONDS = 1


class Nvda(CorePlayer):
    """A passage is estimated at a second. It really takes `pace` times that."""

    def __init__(self, pace=1.0, **changes):
        super().__init__(speech="screen-reader", device={"has_screen_reader": True}, **changes)
        self.is_held, self.is_running, self.pace = True, True, pace
        self.finished, self._queue = [], []
        self.seat(*TABLE)
        self.run(20)
        self.finished.clear()
        self.told.clear()

    def apply(self, effect):
        super().apply(effect)
        match effect:
            case effects.Say(part=effects.Passage()):
                self._part_ends = self.now + ESTIMATE_SECONDS
                start = self._queue[-1][1] if self._queue else self.now
                if self.is_running:
                    self._queue.append((effect.part.text, start + self.pace * ESTIMATE_SECONDS))
            case effects.StopScreenReader() | effects.StopSaying(is_silent_already=False):
                self._queue = []

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.wait(TICK)
            while self._queue and self._queue[0][1] <= self.now:
                self.finished.append(self._queue.pop(0)[0])
            if not (say := self.saying):
                continue
            if isinstance(say.part, effects.SoundCue):
                self.end_part()
            elif not self.is_running:
                self.saying = None
                self.post(inputs.PassageNotRead(say.number, say.part.text))
            elif self.now >= self._part_ends:
                self.saying, last = None, self._queue[-1][1] if self._queue else self.now
                self.post(inputs.SayEnded(say.number, last - self.now + TICK))

    def touch_key(self):
        self._queue = []
        self.post(inputs.KeyTouched())

    def restart(self, seconds):
        self._queue, self.is_running = [], False
        self.run(seconds)
        self.is_running = True

    def missed(self):
        self.run(60)
        return [text for text in self.told if text not in self.finished and "cannot be reached" not in text]


def news(number):
    return ev.SaidEvent(actor=2, channel="table", text=f"line {number}")


def test_news_waits_for_a_pause_in_the_typing_and_is_read_once():
    nvda = Nvda()
    nvda.touch_key()
    nvda.feed(ev.DawnEvent())
    for _ in range(10):
        nvda.run(0.5)
        nvda.touch_key()
    assert not nvda.finished
    assert not nvda.missed()
    assert nvda.finished == nvda.told != []
    assert not nvda.shown


def test_an_answer_does_not_wait_for_the_pause_and_is_not_read_again_after_a_key():
    nvda = Nvda()
    nvda.touch_key()
    answer = nvda.type("who is alive")
    assert nvda.saying.part.text == answer
    nvda.touch_key()
    assert nvda.missed() == [answer]


def test_a_hush_is_final():
    nvda = Nvda(pace=1.5)
    nvda.feed(ev.DawnEvent(), news(1))
    nvda.run(1.25)
    nvda.touch_key()
    nvda.press("hush")
    assert nvda.missed() == nvda.told


@pytest.mark.parametrize("language", ["en", "ar"])
def test_news_from_while_the_reader_is_away_is_printed_and_then_read(language):
    nvda = Nvda(language=language)
    nvda.is_running = False
    lines = [nvda.feed(ev.DawnEvent()), nvda.run(1), nvda.feed(news(1))][::2]
    nvda.restart(10)
    nvda.run(10)
    assert nvda.finished == lines
    assert set(lines) < set(nvda.shown)
    nvda.feed(news(2))
    assert nvda.told[-1] not in nvda.shown


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(["key", "key", "wait", "wait", "dawn", "answer", "restart"]), max_size=25),
    st.sampled_from([0.75, 1, 1.5]),
)
def test_no_news_is_lost_whenever_keys_and_restarts_come(steps, pace):
    nvda, dawns = Nvda(pace), []
    for step in steps:
        if step == "dawn":
            dawns.append(nvda.feed(ev.DawnEvent()))
        elif step == "restart":
            nvda.restart(1)
        elif step != "wait":
            nvda.touch_key()
        if step == "answer":
            nvda.type("who is alive")
        nvda.run(0.375)
    nvda.run(90)
    assert sum(text in dawns for text in nvda.finished) >= len(dawns)
