"""Follows each utterance from its first sound to an attempt, unless it is talk or was not understood."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from voicegame.client import inputs
from voicegame.client.actions import Place, row_of
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Chime, Recognise, SoundCue
from voicegame.client.input.early_answers import may_answer_early
from voicegame.client.input.pipeline import Attempt, Pipeline
from voicegame.client.input.retries import Retries
from voicegame.client.input.snapshots import Snapshots
from voicegame.client.intent import LABEL, Intent
from voicegame.client.listening_state import ListeningState
from voicegame.client.modes.base import TableMode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.root import RootMode
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.scene import Scene
from voicegame.client.screens.listening_setup import ListeningSetup
from voicegame.protocol.messages import Player

# Both include the quiet around the speech.
ONE_WORD_SECONDS, SHORT_SECONDS = 1.4, 2.5


class UtteranceContext(NamedTuple):
    """How things stood when the player began to speak."""

    scene: Scene
    moment: inputs.Moment
    is_invited: bool
    may_be_stray: bool
    is_talk: bool  # The table can hear it, so it can only be the wake word.
    is_asleep: bool  # It can only be the command that wakes.
    answered: Sequence[Intent] = ()  # What was done at a pause in it.


@dataclass
class SpokenCommands:
    _announcer: Announcer
    _dialogue: Dialogue
    _outbox: Outbox
    _listening: ListeningState
    _setup: ListeningSetup
    _root: RootMode
    _snapshots: Snapshots
    _retries: Retries
    _pipeline: Pipeline
    _utterances: dict[int, UtteranceContext] = field(default_factory=dict)
    _is_second_try: bool = False

    def begin(self, utterance: int) -> None:
        listening, snapshots = self._listening, self._snapshots
        if not (
            (is_invited := listening.take_invitation())
            or listening.is_hands_free
            or self._root.lesson.needs_no_key
        ):
            return
        is_talk, is_asleep = listening.is_on_air and not is_invited, listening.is_asleep and not is_invited
        if is_talk:
            scene = snapshots.scene_on_air()
        else:
            scene = snapshots.scene_asleep() if is_asleep else snapshots.scene()
        game = self._root.find(GameMode)
        may_be_stray = bool(game and game.late_answers.is_up) or (
            listening.was_just_cut_off and not is_invited
        )
        self._utterances[utterance] = UtteranceContext(
            scene, snapshots.moment(), is_invited, may_be_stray, is_talk, is_asleep
        )
        if not is_talk:
            listening.commands.add(utterance)
        self._outbox.put(Recognise(utterance, scene, is_talk, ducks=not (is_talk or is_asleep)))

    def pause(self, paused: inputs.UtterancePaused) -> None:
        """Answers what is harmless. Anything else only gets a sound, so that "no wait" can still stop it."""
        began, intents = self._utterances.get(paused.utterance), paused.understood.intents
        if not began or began.is_talk or began.is_asleep or self._setup.needs_headphones:
            return
        if not intents or intents == began.answered:
            return
        if may_answer_early(paused.understood, began.scene):
            self._utterances[paused.utterance] = began._replace(answered=intents)
            self._submit(inputs.UtteranceHeard(paused.utterance, paused.understood, 0), began)
        elif not (began.scene.dictation or any(each.text and each.action != LABEL for each in intents)):
            self._outbox.put(Chime(SoundCue("heard")))

    def end(self, ended: inputs.UtteranceEnded) -> None:
        if not (began := self._utterances.get(ended.utterance)):
            return
        if began.is_talk and not self._listening.is_on_air:
            self._listening.set_on_air(False, is_cut_off=True)  # They talked on, and may not have noticed.
        is_unanswered = began.is_invited and not began.answered
        if is_unanswered and ended.how == "echo":
            self._listening.await_command()
        elif is_unanswered:
            self._announcer.speak_cue("microphone-closed")
        if ended.how != "spoken":
            self._forget(ended.utterance)
        if ended.how == "too-long" and (began.is_invited or began.scene.dictation):
            self._dialogue.refuse("speech-too-long", most=ended.longest_seconds)

    def hear(self, heard: inputs.UtteranceHeard) -> None:
        if not (began := self._utterances.get(heard.utterance)):
            return
        listening, actions = self._listening, {intent.action for intent in heard.understood.intents}
        if began.is_talk:
            is_woken = heard.understood.sure and actions == {LABEL}
            if is_woken and listening.is_on_air and not listening.is_taking_command:
                listening.toggle_invitation()
        elif listening.is_asleep and not began.is_invited:
            if actions & {"start-listening", "listen"}:
                listening.wake()
        elif began.scene.dictation == "lesson" and not (heard.understood.sure and actions == {LABEL}):
            if began.moment == self._snapshots.moment():
                self._root.lesson.hear(heard)
        elif began.answered and heard.understood.intents in (began.answered, []):
            actions = {intent.action for intent in began.answered}
        elif actions:
            self._submit(heard, began)
        elif not self._setup.needs_headphones:  # Or it might answer the screen reader without end.
            is_in_menu = self._dialogue.depth or not self._root.find(TableMode)
            is_awaited = is_in_menu and heard.seconds < SHORT_SECONDS
            if began.is_invited or heard.understood.almost or is_awaited:
                self._retries.ask_again(is_invited=began.is_invited)
        if listening.is_on_air and not began.is_talk:
            self._stay_off_air_if_unfinished(began, is_understood=bool(actions))
        self._forget(heard.utterance)

    def _submit(self, heard: inputs.UtteranceHeard, began: UtteranceContext) -> None:
        intents, setup, context = heard.understood.intents, self._setup, began.scene.context
        is_move = any(row_of(each.action).affects_others for each in intents)
        if setup.needs_headphones and (is_move or not setup.is_asking_about_headphones):
            self._announcer.drop_answers()
            setup.ask_about_headphones()
            return
        if heard.understood.sure and intents[0].action != "no":
            self._retries.reset()
        if intents[0].action == "say" and not context.allows(intents[0]):
            intents = [Intent("say")]  # The server tells why not, and needs no words for that.
        table = self._root.find(TableMode)
        if table and not (intents := _renumbered(intents, context.players, table.players)):
            self._dialogue.refuse("refused-not-in-room")
            return
        may_be_stray = began.may_be_stray or (heard.is_overlapped and heard.seconds < ONE_WORD_SECONDS)
        learn = partial(self._root.lesson.learn_confirmed, heard.utterance, heard.understood.phrase)
        self._pipeline.submit(
            Attempt(
                "spoken", intents, heard.understood.sure, began.moment, began.is_invited, may_be_stray, learn
            )
        )

    def _stay_off_air_if_unfinished(self, began: UtteranceContext, *, is_understood: bool) -> None:
        """The answer to a question, or a second try, is no more for the table than the command was."""
        top = self._dialogue.top
        has_asked = self._dialogue.depth and top.number != began.moment.menu
        must_repeat = not has_asked and (top.asking or not is_understood)
        self._is_second_try = must_repeat and not self._is_second_try
        if has_asked or self._is_second_try:
            self._listening.toggle_invitation()

    def _forget(self, utterance: int) -> None:
        del self._utterances[utterance]
        self._listening.commands.discard(utterance)


def _renumbered(intents: list[Intent], before: Sequence[Player], now: Sequence[Player]) -> list[Intent]:
    """A person's number changes when somebody leaves a lobby, or a game begins. One who left is dropped."""
    numbers = {player.account: number for number, player in enumerate(now, 1)}
    kept = []
    for intent in intents:
        is_on_person = Place.PEOPLE in row_of(intent.action).place and 0 < intent.seat <= len(before)
        if not is_on_person:
            kept.append(intent)
        elif number := numbers.get(before[intent.seat - 1].account):
            kept.append(intent._replace(args=(number,)))
    return kept
