import pytest

from support.core import DATE
from voicegame.client.clock import Clock
from voicegame.client.effects import Narration, Say, StopSaying
from voicegame.client.line import Priority
from voicegame.client.outbox import Outbox
from voicegame.client.output.speech_queue import MOST_WAITING_TALK, Announcement, SpeechQueue

ANSWER, NEWS, TALK = Priority


class Speaker:
    """Plays a queue. A sentence ends only when all is heard out."""

    def __init__(self):
        self._outbox, self._clock, self._saying = Outbox(), Clock(DATE), None
        self.queue = SpeechQueue(self._outbox, self._clock)

    def add(self, priority, *sentences, topic=""):
        self.queue.add(Announcement(lambda: [Narration(text, "en") for text in sentences], priority, topic))

    def play(self):
        """Returns the sentence that is now being spoken."""
        self.queue.play_next()
        for effect in self._outbox.take_all():
            assert isinstance(effect, StopSaying if self._saying else Say)
            self._saying = None if self._saying else effect
        return self._saying and self._saying.part.text

    def hear_out(self):
        heard = []
        while (text := self.play()) or self._clock.next_ring:
            if text:
                heard.append(text)
                self.queue.end_part(self._saying.number)
                self._saying = None
            else:
                self._clock.advance(self._clock.next_ring)
        return heard


@pytest.fixture
def speaker():
    return Speaker()


def test_chat_during_the_dawn_report_follows_it_in_order(speaker):
    speaker.add(NEWS, "Dawn.", "Omar was killed.")
    assert speaker.play()
    for line in "12345":
        speaker.add(TALK, line)
    speaker.add(NEWS, "Six alive.")
    assert speaker.hear_out() == ["Dawn.", "Omar was killed.", "Six alive.", *"12345"]


def test_an_answer_interrupts_and_the_broken_sentence_resumes(speaker):
    speaker.add(NEWS, "Dawn.", "Nobody died.")
    assert speaker.play()
    speaker.add(ANSWER, "Omar, seat 2.")
    assert speaker.play() == "Omar, seat 2."
    assert speaker.hear_out() == ["Omar, seat 2.", "Dawn.", "Nobody died."]


def test_news_waits_only_for_the_end_of_a_sentence_of_talk(speaker):
    speaker.add(TALK, "One.", "Two.")
    assert speaker.play()
    speaker.add(NEWS, "Night.")
    assert speaker.hear_out() == ["One.", "Night.", "Two."]


def test_speech_works_again_after_it_is_stopped(speaker):
    speaker.add(NEWS, "Old.")
    assert speaker.play()
    speaker.queue.drop()
    for line in "123":
        speaker.add(NEWS, line)
    assert speaker.hear_out() == [*"123"]


def test_only_the_topic_that_is_out_of_date_is_dropped(speaker):
    speaker.add(NEWS, "A vote.", topic="vote")
    speaker.add(NEWS, "The result.")
    assert speaker.play()
    speaker.queue.drop(lambda each: each.topic == "vote")
    assert speaker.hear_out() == ["The result."]


def test_a_flood_of_talk_keeps_its_newest_lines(speaker):
    lines = [str(number) for number in range(50)]
    for line in lines:
        speaker.add(TALK, line)
    assert speaker.hear_out() == lines[-MOST_WAITING_TALK:]
