"""The tutorial, put together from a rule set for a client that knows none."""

from voicegame.client.game.tutorial import Course, Lesson
from voicegame.protocol.messages import Plan
from voicegame.rules.ruleset import TUTORIAL

COURSE = Course(
    Plan(players=TUTORIAL.PLAYERS, settings=TUTORIAL.SETTINGS),
    TUTORIAL.ROLE,
    [Lesson(*each) for each in TUTORIAL.LESSONS],
)
