"""Reads a command that is put in the player's own words, by the cues in it.

Only a plain order in known words, with an exact name, is sure. Whatever is negated, reported or asked as a
question is no move at all. `locales/en/cues` explains the kinds of cue.
"""

from typing import NamedTuple

from voicegame.client.intent import BARE_VALUE, POLL_ANSWERS
from voicegame.client.scene import Context
from voicegame.protocol.actions import OPINIONS
from voicegame.words.cues import Cue, Stretch, cue_of, has_question_mark, lexicon, split_at

MOST_WORDS = 30
MOST_UNKNOWN_WORDS = 2  # Beside a word such as "done". With more, it is likelier to be talk.
_WITHOUT_A_PLAYER = ("skip", "retract", "done", "more-time", "start", "leave")
_CALLS_FOR_HELP = ("repeat", "help")
_PLAIN = ("filler", "seat", "name", "action", "myself", "nobody", "and")
_STOP = cue_of("stop")


class Guess(NamedTuple):
    actions: tuple[str, ...]  # The one that is possible now is meant.
    seat: int = 0
    is_sure: bool = False


def guess(line: str, context: Context) -> Guess | None:
    stretches = _read(line, context) if len(line.split()) <= MOST_WORDS else []
    cues = [cue for stretch in stretches for cue in (*stretch.cues, _STOP)]
    if not cues:
        return None
    is_question = any(map(_is_question, stretches))
    asked = _topic(cues, is_question=is_question)
    if has_question_mark(line) and is_question:
        return asked
    awaits_answer = context.is_question or "aye" in context.actions
    if answer := _answer(line, context) if awaits_answer else None:
        return answer
    if is_question:
        return asked
    return _move(_without_reasons(cues), context) or asked


def is_all_known(line: str, context: Context) -> bool:
    return all(cue.kinds for stretch in _read(line, context) for cue in stretch.cues)


def has_verb(line: str, context: Context) -> bool:
    return any(set(_verb(stretch.cues)) - {*OPINIONS, BARE_VALUE} for stretch in _read(line, context))


def _read(line: str, context: Context) -> list[Stretch]:
    return lexicon("commands").read(line, context.spellings)


def _is_question(stretch: Stretch) -> bool:
    if any(cue.is_a("polite") for cue in stretch.cues):
        return False
    # "Should" opens a question only as the first word. "Who" is one anywhere.
    has_question_word = any(
        cue.is_a("question") and not cue.is_a("filler", "not", "action") for cue in stretch.cues
    )
    return stretch.has_question_mark or has_question_word or stretch.cues[0].is_a("question")


def _topic(cues: list[Cue], *, is_question: bool) -> Guess | None:
    topics, unknown = {cue.topic for cue in cues}, _unknown(cues)
    topic = next((each for each in lexicon("commands").topics if each in topics), "")
    is_asking = is_question or topic in _CALLS_FOR_HELP
    is_told = not is_asking and any(cue.is_a("report") for cue in cues)  # As in "I killed him".
    if not topic or is_told or unknown > (MOST_UNKNOWN_WORDS + 1 if is_asking else 1):
        return None
    if names := [cue.seat for cue in cues if cue.is_a("name")]:
        about = Guess((topic,)) if topic == "votes" else Guess(("about",), names[0])
        return about._replace(is_sure=True) if is_question else None
    is_denied = any(cue.is_a("not") for cue in cues) and not is_asking
    return None if is_denied else Guess((topic,), is_sure=is_asking or not unknown)


def _without_reasons(cues: list[Cue]) -> list[Cue]:
    first, *reasons = split_at(cues, "because")
    return [*first, cue_of("hedge")] if reasons else first


def _answer(line: str, context: Context) -> Guess | None:
    """A yes or a no, to the open question or the poll."""
    whole = [cue for stretch in lexicon("answers").read(line, context.spellings) for cue in stretch.cues]
    corrections = [at for at, cue in enumerate(whole) if cue.is_a("correction")]
    cues = whole[corrections[-1] + 1 :] if corrections and whole[-1].is_a("yes", "no", "filler") else whole
    rest, is_no = [cue for cue in cues if not cue.is_a("yes", "no")], any(cue.is_a("no") for cue in cues)
    doubts = (
        "unsure",
        *(() if is_no else ("not", "correction", "but")),
        *(("name",) if context.choices else ()),
    )
    if rest == cues or any(cue.is_a(*doubts) for cue in rest) or _unknown(rest) > MOST_UNKNOWN_WORDS:
        return None
    answer = "no" if is_no else "yes"
    is_plain = all(cue.is_a(answer) or (cue in rest and cue.is_a("filler")) for cue in whole)
    return Guess((answer,), is_sure=is_plain) if context.is_question else Guess((POLL_ANSWERS[answer],))


def _unknown(cues: list[Cue]) -> int:
    return sum(not cue.kinds for cue in cues)


def _move(cues: list[Cue], context: Context) -> Guess | None:
    """Clause by clause. A later one may correct an earlier one, or leave its verb out."""
    verb: tuple[str, ...] = ()
    found: list[Guess] = []
    for whole in split_at(_with_seats_named(cues, context), "stop", "correction", "but"):
        clause = _without_the_rejected(whole)
        if whole[0].is_a("correction") or (found and _is_only_no(clause)):
            found, clause = [], clause[1:]
        if any(cue.is_a("unsure", "except") for cue in clause):
            return None
        is_vague = verb and _verb(clause) == (BARE_VALUE,)
        verb = verb if is_vague else _verb(clause) or verb
        found += _orders(clause, verb)
    on_players = [each for each in found if each.seat]
    moves = [each for each in found if "retract" not in each.actions or not on_players]
    if len({each.seat for each in on_players}) > 1 or not moves:
        return None
    move = (on_players or moves)[-1]
    if len({each.actions for each in moves if not each.seat and each.actions != ("vote",)}) > 1:
        return None
    if not move.seat and _unknown(cues) > MOST_UNKNOWN_WORDS:
        return None
    is_plain = all(cue.is_a(*_PLAIN, "stop") and not _is_doubtful(cue) for cue in cues)
    return move._replace(is_sure=move.is_sure and is_plain and len(found) == 1)


def _is_doubtful(cue: Cue) -> bool:
    return cue.is_a("slip", "correction") or (cue.is_a("not") and not cue.is_a("nobody"))


def _with_seats_named(cues: list[Cue], context: Context) -> list[Cue]:
    """A number is a seat only where nobody is named, and no unknown word says what it counts."""
    has_name = any(cue.is_a("name") for cue in cues)
    named = []
    for cue, following in zip(cues, [*cues[1:], _STOP], strict=True):
        is_seat = cue.is_a("number") and not has_name and following.kinds and not following.topic
        if cue.is_a("myself") and context.seat:
            named.append(cue._replace(kinds=cue.kinds | {"name"}, seat=context.seat))
        else:
            named.append(cue_of("name", seat=cue.seat) if is_seat and cue.seat else cue)
    return named


def _without_the_rejected(clause: list[Cue]) -> list[Cue]:
    """Leaves out Omar in "Khalid instead of Omar" and in "Khalid not Omar"."""
    names = [at for at, cue in enumerate(clause) if cue.is_a("name")]
    for at in names if len(names) > 1 else ():
        marker = next((each for each in reversed(range(at)) if clause[each].kinds != {"filler"}), None)
        if (
            marker is not None
            and clause[marker].is_a("instead", "not")
            and not clause[marker].is_a("bare-no")
        ):
            return [*clause[:marker], *clause[at + 1 :]]
    return clause


def _is_only_no(clause: list[Cue]) -> bool:
    words = [cue for cue in clause if not cue.is_a("stop", "filler")]
    return bool(words) and all(cue.is_a("not") for cue in words)


def _verb(clause: list[Cue]) -> tuple[str, ...]:
    """The actions that its most telling word may stand for."""
    return min(
        (cue.actions for cue in clause if cue.actions),
        key=lambda verb: (verb[0] not in _WITHOUT_A_PLAYER, verb == (BARE_VALUE,), len(verb)),
        default=(),
    )


def _orders(clause: list[Cue], verb: tuple[str, ...]) -> list[Guess]:
    own_verb, names = _verb(clause), [cue for cue in clause if cue.is_a("name")]
    is_denied = any(cue.is_a("not", "instead") and not cue.is_a("nobody") for cue in clause)
    if any(cue.is_a("report") and not cue.actions for cue in clause):
        return []
    is_for_nobody = any(cue.is_a("nobody") for cue in clause)
    if not names and (is_denied or is_for_nobody) and ("vote" in own_verb or is_for_nobody):
        return [Guess(("skip",), is_sure=not is_denied and "vote" in own_verb)]
    if is_denied:
        return []
    if own_verb and own_verb[0] in _WITHOUT_A_PLAYER:
        return [Guess(own_verb, is_sure=True)] if own_verb[0] == "retract" or not names else []
    if not names:
        return [Guess(("vote",))] if "vote" in own_verb else []
    # A name before its verb may be the one who acts.
    first = clause.index(names[0])
    is_order = any(cue.actions for cue in clause[:first])
    if not is_order and own_verb and len(names) > 1:
        return []
    actions = verb if verb and verb[0] not in _WITHOUT_A_PLAYER else (BARE_VALUE,)
    return [Guess(actions, name.seat, is_sure=is_order and name.kinds == {"name"}) for name in names]
