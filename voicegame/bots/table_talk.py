"""What a smart bot says to the table: what it must tell, then its answers, then what it thinks."""

from collections.abc import Iterator, Sequence
from itertools import chain

from voicegame.bots import arguments, grounds, suspects, tactics
from voicegame.bots.answers import answers
from voicegame.bots.arguments import reply
from voicegame.bots.claims import claims
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.pending_replies import PendingReplies
from voicegame.bots.remark import Remark
from voicegame.bots.strategy import Move
from voicegame.protocol.events import Event, PhaseEvent
from voicegame.protocol.messages import Choice

SPEAKERS_A_DAY = 5
WORTH_DEFENDING = 0.9  # Of the suspicion that falls on the average player.
MOST_SUSPECTS = 2  # Beyond these, it takes a strong suspicion to bring in a new name.


class TableTalk:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._view = knowledge.view
        self._pending = PendingReplies(knowledge.view, knowledge.record)
        self._said: set[Move] = set()  # By this bot, today.
        self._remarks_today = 0  # By all the bots, outside speaking turns.
        self._was_addressed = False  # In this phase.

    def hear(self, event: Event, remarks: list[Remark]) -> bool:
        """Returns whether this seat is expected to reply."""
        me = self._view.seat
        if isinstance(event, PhaseEvent):
            self._was_addressed = False
            if event.occurrence == "again":  # A discussion that resumes has room for one more.
                self._remarks_today -= 1
            if event.dark:
                self._said, self._remarks_today = set(), 0
                self._pending.clear()
        for remark in remarks:
            self._was_addressed |= self._pending.hear(remark)
            if remark.why:
                if not self._view.phase.target:
                    self._remarks_today += 1
                if remark.actor == me:
                    self._said.add(_gist(Move(remark.action, remark.args, remark.why[1:])))
        is_named = any(remark.target == me != remark.actor for remark in remarks)
        return is_named or (bool(remarks) and any(each.to == me for each in self._pending.open))

    def remark(self, choices: Sequence[Choice], *, is_wanted: bool) -> Move | None:
        """What it would like to say now, if anything. It never says the same thing twice in a day."""
        knowledge, phase = self._knowledge, self._view.phase
        if phase.poll and not self._was_addressed and self._view.seat not in (phase.target, *phase.voters):
            return None  # A poll is short, and a person needs it to answer in.
        if phase.target:
            unasked = self._speech()
        else:
            unasked = self._before_voting(choices) if self._view.is_voting else self._open_talk(is_wanted)
        replies = (move for pending in self._pending.open for move in answers(knowledge, pending))
        wishes = chain(claims(knowledge), replies, unasked)
        return next((wish for wish in wishes if _gist(wish) not in self._said), None)

    def _before_voting(self, choices: Sequence[Choice]) -> Iterator[Move]:
        """A vote that goes against its own word, or to somebody whom nobody has named, needs a reason."""
        knowledge, view = self._knowledge, self._view
        vote = next((choice for choice in choices if choice.action == "vote"), None)
        if not vote or not (name := suspects.next_vote(knowledge, names := tactics.targets(vote))):
            return
        own = declared if (declared := suspects.declared(knowledge)) in names else 0
        if vote.due and suspects.would_skip(knowledge, name):
            if own:
                yield reply("will-skip")
        elif name != own and (own or knowledge.record.leanings.get((view.seat, name))):
            yield from arguments.even_without_ground(knowledge, "accuse", name, "switch")
        elif not knowledge.record.accusers(name):
            yield from arguments.even_without_ground(knowledge, "accuse", name, "vote")

    def _speech(self) -> Iterator[Move]:
        """One remark, in its turn, in its defence, or on having nominated somebody."""
        knowledge, view, phase = self._knowledge, self._view, self._view.phase
        said = [each.action for each in view.recent_statements if each.actor == view.seat]
        if set(said) - {"defend"}:
            return
        if phase.poll:
            if view.seat in phase.voters and not self._has_said("accuse", phase.target):
                yield from arguments.even_without_ground(knowledge, "accuse", phase.target)
        elif phase.target == view.seat and phase.phase in knowledge.profile.speech_phases:
            yield from self._turn(has_pleaded=bool(said))
        elif phase.target == view.seat:
            deeds = (each for each in view.deeds if each.action == knowledge.profile.profession_action)
            yield from (reply(f"intro-{each.args[0]}") for each in deeds if each.actor == view.seat)

    def _turn(self, *, has_pleaded: bool) -> Iterator[Move]:
        knowledge, me = self._knowledge, self._view.seat
        if not has_pleaded and knowledge.is_on_trial:
            yield from arguments.even_without_ground(knowledge, "defend", me)
        elif not has_pleaded and len(knowledge.record.accusers(me)) > 1:
            yield from arguments.with_new_ground(knowledge, "defend", me)
        suspect = suspects.suspect(knowledge)
        if knowledge.is_on_trial:
            if grounds.would_insist(knowledge, suspect) or not has_pleaded:
                yield from arguments.with_ground(knowledge, "accuse", suspect)
            return
        yield from arguments.with_new_ground(knowledge, "accuse", suspect)
        yield from self._defences()
        if not suspects.discussed(knowledge):
            yield from arguments.even_without_ground(knowledge, "accuse", suspect)
        if not has_pleaded:
            is_forthcoming = knowledge.temperament.talk > 1 and suspect in suspects.discussed(knowledge)
            yield reply("wary", suspect) if is_forthcoming else reply("listening")

    def _open_talk(self, is_wanted: bool) -> Iterator[Move]:
        knowledge, view, me = self._knowledge, self._view, self._view.seat
        if (certain := self._certain_suspect()) and not self._has_said("accuse", certain):
            yield from arguments.with_ground(knowledge, "accuse", certain)
        if not is_wanted or self._remarks_today >= 4 + len(view.living) // 3:
            return
        has_answered = self._has_said("defend", me) or any(move.action == "claim" for move in self._said)
        would_answer = not (has_answered or knowledge.wants_to_be_voted_out)
        if would_answer and knowledge.record.accusers(me) and knowledge.daily_roll("answer") < 0.7:
            yield from arguments.with_new_ground(knowledge, "defend", me)
        eagerness = 3 if knowledge.wants_to_be_voted_out else knowledge.temperament.talk
        is_eager = knowledge.daily_roll("speak") * len(view.living) < SPEAKERS_A_DAY * eagerness
        talked_of = suspects.discussed(knowledge)
        if suspects.declared(knowledge) or not (is_eager or not talked_of):
            return
        if not any(move.action == "defend" and move.args != (me,) for move in self._said):
            yield from self._question()
            yield from self._defences()
        suspect = suspects.suspect(knowledge)
        if suspect in talked_of or len(talked_of) < MOST_SUSPECTS or knowledge.suspicion[suspect] > 0.5:
            yield from arguments.with_new_ground(knowledge, "accuse", suspect)
        if not talked_of and knowledge.record.dawns < 2:  # On the first day somebody has to begin.
            yield from arguments.even_without_ground(knowledge, "accuse", suspect)

    def _defences(self) -> Iterator[Move]:
        for seat in filter(self._is_wronged, sorted(suspects.discussed(self._knowledge))):
            yield from arguments.with_new_ground(self._knowledge, "defend", seat)

    def _question(self) -> Iterator[Move]:
        """Once a day, a bot draws a silent person into the talk."""
        knowledge, record = self._knowledge, self._knowledge.record
        silent = [
            seat for seat in knowledge.candidates if knowledge.is_person(seat) and seat not in record.speakers
        ]
        has_been_asked = any(remark.action == "ask" and remark.why for remark in record.today)
        if silent and record.can_hear_everybody and not has_been_asked and self._remarks_today > 1:
            yield Move("ask", (silent[int(knowledge.daily_roll("whom") * len(silent))],))

    def _has_said(self, action: str, seat: int) -> bool:
        return any(move[:2] == (action, (seat,)) for move in self._said)

    def _certain_suspect(self) -> int:
        knowledge = self._knowledge
        if not knowledge.profile.certainty_ground or not (knowledge.is_mafia or knowledge.findings):
            return 0
        suspect = knowledge.most_disliked(knowledge.candidates)
        return suspect if grounds.would_insist(knowledge, suspect) else 0

    def _is_wronged(self, seat: int) -> bool:
        knowledge = self._knowledge
        if seat not in knowledge.others or seat == suspects.suspect(knowledge):
            return False
        if seat in self._view.team and knowledge.dislike(seat) < knowledge.usual_suspicion:
            return knowledge.daily_roll("cover-up") < 0.3
        bar = WORTH_DEFENDING * knowledge.usual_suspicion * knowledge.temperament.trust
        return knowledge.dislike(seat) < bar


def _gist(move: Move) -> Move:
    """The part of a remark that makes it a repeat. To agree or to disagree adds nothing new."""
    return move._replace(
        why=move.why if move.why[3:] in (("switch",), ("vote",), ("again",)) else move.why[:2]
    )
