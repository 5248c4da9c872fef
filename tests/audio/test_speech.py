import asyncio

import pytest

from support.client import Ear, until
from voicegame_audio.speaker import Sentence
from voicegame_audio.speech import MOST_WAITING_TALK, Priority, SpeechQueue, Utterance

ANSWER, NEWS, TALK = Priority


@pytest.fixture
def ear():
    ear = Ear()
    ear.free.clear()
    return ear


@pytest.fixture
async def queue(ear):
    queue = SpeechQueue(ear.play)
    task = asyncio.create_task(queue.run())
    yield queue
    task.cancel()


def say(queue, priority, *sentences, topic=""):
    queue.say(Utterance(lambda: [Sentence(text, "en") for text in sentences], priority, topic))


async def all_heard(queue, ear):
    ear.free.set()
    await queue.finished()
    return ear.heard


async def test_chat_during_the_dawn_report_follows_it_in_order(queue, ear):
    say(queue, NEWS, "Dawn.", "Omar was killed.")
    await until(lambda: ear.started)
    for line in "12345":
        say(queue, TALK, line)
    say(queue, NEWS, "Six alive.")
    assert await all_heard(queue, ear) == ["Dawn.", "Omar was killed.", "Six alive.", *"12345"]


async def test_an_answer_interrupts_and_the_broken_sentence_resumes(queue, ear):
    say(queue, NEWS, "Dawn.", "Nobody died.")
    await until(lambda: ear.started)
    say(queue, ANSWER, "Omar, seat 2.")
    await until(lambda: len(ear.started) == 2)
    assert await all_heard(queue, ear) == ["Omar, seat 2.", "Dawn.", "Nobody died."]


async def test_news_waits_only_for_the_end_of_a_sentence_of_talk(queue, ear):
    say(queue, TALK, "One.", "Two.")
    await until(lambda: ear.started)
    say(queue, NEWS, "Night.")
    assert await all_heard(queue, ear) == ["One.", "Night.", "Two."]


async def test_speech_works_again_after_it_is_stopped(queue, ear):
    say(queue, NEWS, "Old.")
    await until(lambda: ear.started)
    queue.drop()
    for line in "123":
        say(queue, NEWS, line)
    assert await all_heard(queue, ear) == [*"123"]


async def test_only_the_topic_that_is_out_of_date_is_dropped(queue, ear):
    say(queue, NEWS, "A vote.", topic="vote")
    say(queue, NEWS, "The result.")
    await until(lambda: ear.started)
    queue.drop(lambda utterance: utterance.topic == "vote")
    assert await all_heard(queue, ear) == ["The result."]


async def test_a_flood_of_talk_keeps_its_newest_lines(queue, ear):
    lines = [str(number) for number in range(50)]
    for line in lines:
        say(queue, TALK, line)
    assert await all_heard(queue, ear) == lines[-MOST_WAITING_TALK:]
