"""A player who gives commands through the virtual microphone, and fails the test at any wrong move."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from support.sound_card import Recorder
from support.synthetic_speech import RATE, natural_speech, play, speech
from voicegame.words.folding import unvowelled

RATES = (150, 180, 165)  # One for each time that the same words may be said: three in all.
MOST_TRIES = len(RATES)


class Wording(NamedTuple):
    """What the player answers, and patterns for the start of the game's lines, without vowel marks."""

    yes: str
    no: str
    did_you_say: str
    once_more: str  # The game did nothing, and asks again.
    table_talk: str  # It can come at any time, as can the hint of a lesson, and is no reply.
    own_move: str  # The game reads back a move of the player's.


WORDINGS = {
    "en": Wording(
        yes="Yes.",
        no="No.",
        did_you_say="Did you say",
        # Until a language is chosen, the Arabic comes first.
        once_more=r".*That was not clear|.*That sounded like|Nothing was heard|Cancelled"
        r"|(.*\? .*)?Say a number\.",
        table_talk=r"\w+ says: |The others have finished|I understand you better",
        own_move=r"You (now )?(vote|skip|take back|pick|say|accuse|defend|deny|claim|ask|are (done|ready))"
        "|Protecting|Investigating|Taken back",
    ),
    "ar": Wording(
        yes="مُوَافِق.",
        no="كَلَّا.",  # Whisper follows eSpeak's «إلغاء» less than half the time.
        did_you_say="هل قلت",
        once_more="لم أفهم|كأني سمعت|قولي? رقما|ألغيت الأمر",
        table_talk=r"[يت]قول \w+: |انتهى الآخرون|أفهمك أفضل",
        own_move="صوتك|اخترت|سحبت|تراجعت|قلت|أنت تتهم|دافعت|سألت|حسنا، انتهيت",
    ),
}


class SyntheticPlayer:
    """Speak only when the table is waiting, so that any line but table talk is the game's reply."""

    def __init__(self, program, card, language, key="", interrupts=True, ignored=None):
        """`key` is pressed before each utterance. `ignored` matches further lines that are no reply."""
        self._program, self._card, self._language, self._key = program, card, language, key
        self._interrupts = interrupts
        self._wording = WORDINGS[language]
        self._table_talk = re.compile("|".join(filter(None, [self._wording.table_talk, ignored])))
        self._intended = []
        self._replied_at = 0

    def say(self, command, reply, then="", about=None):
        """Gives a command. The game's first line must hold `reply`, and a later one `then`.

        It is said again only if the game asks for that or does nothing. A "did you say" gets a yes if it
        holds `about`, which by default is the last word of the command, and otherwise a no.
        """
        wording, tries, words = self._wording, Counter(), command
        about = unvowelled(about or command.strip(".?").split()[-1]).lower()
        start = len(self._program.records())
        while True:
            assert tries[words] < MOST_TRIES, f"{words!r} was not understood: {self._program.texts()[start:]}"
            # As people do, it lets the narrator finish before its last try.
            interrupts = self._interrupts and tries[words] < MOST_TRIES - 1
            record = self._utter(words, RATES[tries[words]], interrupts)
            tries[words] += 1
            text = unvowelled(record["text"]) if record else ""
            if re.match(wording.did_you_say, text):
                words = wording.yes if about in text.lower() else wording.no
            elif re.match(wording.once_more, text):
                words = words if _is_question_open(record) else command
            elif record:
                break
            self.check_moves()
        assert unvowelled(reply) in text, f"a wrong move: {command!r} led to {record['text']!r}"
        if re.match(wording.own_move, text):
            self._intended.append(text)
        self._program.wait_for(then, self._replied_at)
        self.check_moves()

    def chatter(self, words):
        """Says something that is no command, and waits until the game has dealt with it."""
        self._speak(words, RATES[0])
        self._program.wait_while_recognising()
        self.check_moves()

    def check_moves(self):
        """Every move that has been read back must be one that the player meant. Returns them."""
        texts = (text for text in map(unvowelled, self._program.texts()) if not self._table_talk.match(text))
        made = [text for text in texts if re.match(self._wording.own_move, text)]
        assert made == self._intended, f"a wrong move: {made} were made, and {self._intended} were meant"
        return [move.partition(".")[0] for move in made]

    def _utter(self, words, rate, interrupts):
        """Returns the record of the game's reply, or None if it did nothing."""
        if not interrupts:
            for device in ("speaker.monitor", "mouth.monitor"):  # On a busy machine, the echo falls behind.
                with Recorder(self._card, device) as narrator:
                    narrator.wait_for_quiet()
        before = len(self._program.records())

        def replies():
            new = enumerate(self._program.texts()[before:], before)
            return [at for at, text in new if not self._table_talk.match(unvowelled(text))]

        self._program.process.send(self._key)
        self._speak(words, rate)
        self._program.wait_while_recognising(until=replies)
        if not replies():
            return None
        self._replied_at = replies()[0]
        return self._program.records()[self._replied_at]

    def _speak(self, words, rate):
        play(self._card, np.pad(player_speech(words, self._language, rate), (RATE // 3, RATE // 3)))


def player_speech(words, language="en", rate=RATES[0]):
    """In English the voice is unlike the narrator's, as a person's is. The only Arabic one is eSpeak."""
    return natural_speech(words, rate) if language == "en" else speech(words, language, rate)


def _is_question_open(record):
    return record["choices"][:1] in (["yes"], ["نعم"])
