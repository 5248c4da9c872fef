"""Reads a command that is put in the player's own words, by the cues in it.

Only a plain order in known words, with an exact name, is sure. Whatever is negated, reported or asked as a
question is no move at all. `locales/en/cues` explains the kinds of cue.
"""

from typing import NamedTuple

from voicegame.client.intent import BARE_VALUE, POLL_ANSWERS
from voicegame.client.scene import Context
from voicegame.protocol.actions import OPINIONS
from voicegame.words.cues import Cue, Stretch, cue_of, lexicon, split_at

MOST_WORDS = 30
MOST_UNKNOWN_WORDS = 2  # Beside a word such as "done". With more, it is likelier to be talk.
MOST_UNKNOWN_IN_QUESTION = 4
_WITHOUT_A_PLAYER = ("skip", "retract", "done", "more-time", "start", "leave")
_CALLS_FOR_HELP = ("repeat", "help")
_PLAIN = ("filler", "seat", "name", "action", "myself", "nobody", "and", "stop")
_STOP = cue_of("stop")


class Guess(NamedTuple):
    actions: tuple[str, ...]  # The one that is possible now is meant.
    seat: int = 0
    is_sure: bool = False


NAMELESS_VOTE = Guess(("vote",))


def guess(line: str, context: Context) -> Guess | None:
    stretches = _read(line, context) if len(line.split()) <= MOST_WORDS else []
    if any(_has(each.cues, "polite") for each in stretches):  # Its question mark may come after a "please".
        stretches = [
            each._replace(has_question_mark=each.has_question_mark and not _is_idle(each))
            for each in stretches
        ]
    asked = next(filter(None, map(_topic, reversed(stretches))), None)
    if any(each.has_question_mark and _is_question(each) for each in stretches):
        return asked
    if (context.is_question or "aye" in context.actions) and (answer := _answer(line, context)):
        return answer
    if any(map(_is_question, stretches)):
        return asked
    move = _move([cue for stretch in stretches for cue in (*stretch.cues, _STOP)], context)
    return asked if asked and move in (None, NAMELESS_VOTE) else move


def is_all_known(line: str, context: Context) -> bool:
    return all(cue.kinds for stretch in _read(line, context) for cue in stretch.cues)


def is_taken_back(line: str, context: Context) -> bool:
    """Whether the line ends in a second thought, as "vote for Omar, no wait" does."""
    cues = [cue for stretch in _read(line, context) for cue in stretch.cues]
    return bool(cues) and cues[-1].is_a("correction") and not cues[0].is_a("correction")


def has_verb(line: str, context: Context) -> bool:
    """Whether the line has a verb that orders a move, and is no opinion."""
    cues = [cue for stretch in _read(line, context) for cue in stretch.cues if not cue.is_a("slip")]
    return any(set(cue.actions) - {*OPINIONS, BARE_VALUE} for cue in cues)


def _read(line: str, context: Context) -> list[Stretch]:
    return lexicon("commands").read(line, context.spellings)


def _has(cues: list[Cue], *kinds: str) -> bool:
    return any(cue.is_a(*kinds) for cue in cues)


def _unknown(cues: list[Cue]) -> int:
    return sum(not cue.kinds for cue in cues)


def _is_question(stretch: Stretch) -> bool:
    """A word such as "should" opens one only as the very first. "Who" may come after fillers, or last."""
    first, *_, last = [*stretch.cues, *stretch.cues[-1:]]
    opening = next((cue for cue in stretch.cues if not cue.is_a("filler")), Cue())
    is_worded_so = first.is_a("question") or any(
        cue.kinds - {"topic"} == {"question"} for cue in (opening, last)
    )
    return (stretch.has_question_mark or is_worded_so) and not _has(stretch.cues, "polite")


def _is_idle(stretch: Stretch) -> bool:
    return all(cue.is_a("filler") for cue in stretch.cues)


def _topic(stretch: Stretch) -> Guess | None:
    cues, topics = stretch.cues, {cue.topic for cue in stretch.cues}
    if not (topic := next((each for each in lexicon("commands").topics if each in topics), "")):
        return None
    has_question_word = any(cue.is_a("question", "polite") and not cue.is_a("filler", "not") for cue in cues)
    if not (_is_question(stretch) or has_question_word or topic in _CALLS_FOR_HELP):
        is_remark = _has(cues, "report", "not", "name") or _unknown(cues) > MOST_UNKNOWN_WORDS
        return None if is_remark else Guess((topic,), is_sure=not _unknown(cues))
    if _unknown(cues) > MOST_UNKNOWN_IN_QUESTION:
        return None
    seat = next((cue.seat for cue in cues if cue.is_a("name")), 0)
    if seat and not _is_question(stretch) and any(cue.actions for cue in cues):
        return None
    is_about_a_player = seat and topic not in ("votes", *_CALLS_FOR_HELP)
    return Guess(("about",), seat, is_sure=True) if is_about_a_player else Guess((topic,), is_sure=True)


def _answer(line: str, context: Context) -> Guess | None:
    """A yes or a no, to the open question or the poll."""
    whole = [cue for stretch in lexicon("answers").read(line, context.spellings) for cue in stretch.cues]
    corrections = [at for at, cue in enumerate(whole) if cue.is_a("correction")]
    cues = whole[corrections[-1] + 1 :] if corrections and whole[-1].is_a("yes", "no", "filler") else whole
    rest, is_no = [cue for cue in cues if not cue.is_a("yes", "no")], _has(cues, "no")
    is_in_doubt = _has(rest, "unsure", "if") or (not is_no and _has(rest, "not", "correction", "but"))
    is_a_move = bool(context.choices) and _has(rest, "name")
    opens_with_it = _has(cues[:1], "yes", "no")
    most_unknown = MOST_UNKNOWN_IN_QUESTION if opens_with_it else MOST_UNKNOWN_WORDS
    if rest == cues or is_in_doubt or is_a_move or _unknown(rest) > most_unknown:
        return None
    answer = "no" if is_no else "yes"
    is_plain = not _has(whole, "slip") and all(
        cue.is_a(answer) or (cue in rest and cue.is_a("filler")) for cue in whole
    )
    return Guess((answer,), is_sure=is_plain) if context.is_question else Guess((POLL_ANSWERS[answer],))


def _move(cues: list[Cue], context: Context) -> Guess | None:
    """The move that a line orders. A clause may correct an earlier one, or leave its verb or name out."""
    verb: tuple[str, ...] = ()
    found: list[Guess] = []
    is_plain = all(cue.is_a(*_PLAIN) and not _is_doubtful(cue) for cue in cues)
    said = split_at(cues, "because")[0] if cues else []
    for whole in split_at(_with_seats_named(said, context), "stop", "correction", "but"):
        clause = _without_the_rejected(whole)
        if whole[0].is_a("correction") or (found and _is_only_no(clause)):
            found, clause = [], clause[1:]
        own_verb = _verb(clause)
        verb = verb if verb and own_verb == (BARE_VALUE,) else own_verb or verb
        if (
            own_verb
            and own_verb[0] not in _WITHOUT_A_PLAYER
            and _is_affirmed(clause)
            and not _has(clause, "name")
        ):
            found = [Guess(verb, each.seat) for each in found if each.seat]  # As in "Huda, save her".
        found += _orders(clause, verb)
    move = _likeliest(found)
    is_lone = len(found) == 1 and sum(cue.is_a("name") for cue in cues) <= bool(found[0].seat)
    return move and move._replace(is_sure=move.is_sure and is_plain and is_lone)


def _likeliest(found: list[Guess]) -> Guess | None:
    """An order counts for more than a name that is only mentioned, and the last order for most."""
    orders = [each for each in found if each.is_sure]
    if orders or len({each.seat for each in found if each.seat}) == 1:
        return (orders or [each for each in found if each.seat])[-1]
    nameless = [each for each in found if not each.seat]
    return min(nameless, key=lambda each: each == NAMELESS_VOTE, default=None)


def _is_doubtful(cue: Cue) -> bool:
    is_also_a_word = cue.is_a("name") and len(cue.kinds) > 1
    return (
        cue.is_a("slip", "correction", "because", "instead")
        or is_also_a_word
        or (cue.is_a("not") and not cue.is_a("nobody"))
    )


def _is_affirmed(clause: list[Cue]) -> bool:
    doubts = ("not", "unsure", "if", "except", *(["instead"] if _has(clause, "name") else []))
    return not any(
        (cue.is_a(*doubts) and not cue.is_a("filler", "nobody", "action"))
        or cue.topic == "repeat"  # Such as "I didn't say".
        or (cue.is_a("report") and not cue.actions)
        for cue in clause
    )


def _with_seats_named(cues: list[Cue], context: Context) -> list[Cue]:
    """A number is a seat unless a word after it says what it counts. Beside a name, it needs a verb too."""
    named = []
    for before, cue, after in zip([_STOP, *cues], cues, [*cues[1:], _STOP], strict=False):
        is_placed = before.is_a("action", "correction") if _has(cues, "name") else bool(before.kinds)
        if cue.is_a("myself") and context.seat:
            named.append(cue._replace(kinds=cue.kinds | {"name"}, seat=context.seat))
        elif cue.is_a("number") and cue.seat and is_placed and after.kinds and not after.topic:
            named.append(cue_of("name", seat=cue.seat))
        else:
            named.append(cue)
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
    """Here `is_sure` means only that it is put as an order, with its verb first."""
    own_verb, names = _verb(clause), [cue for cue in clause if cue.is_a("name")]
    is_vote, is_for_nobody = "vote" in own_verb, _has(clause, "nobody") and set(own_verb).isdisjoint(OPINIONS)
    if (
        not names
        and not _has(clause, "report", "unsure")
        and (is_for_nobody or (is_vote and _has(clause, "not")))
    ):
        return [Guess(("skip",), is_sure=is_vote and is_for_nobody)]
    is_nameless = bool(own_verb) and own_verb[0] in _WITHOUT_A_PLAYER
    verbs = [at for at, cue in enumerate(clause) if cue.actions == own_verb != ()]
    # A name before its verb may be the one who acts.
    is_order = bool(verbs) and (is_nameless or (bool(names) and verbs[0] <= clause.index(names[0])))
    # Past the word after an order, whatever follows without a comma is likelier a new thought.
    end = (verbs[0] if is_nameless else clause.index(names[0])) + 2 if is_order else len(clause)
    if not _is_affirmed(
        [cue for cue in clause[:end] if not (is_order and cue.is_a("if") and cue is not clause[0])]
    ):
        return []
    if is_nameless:
        is_talk = _unknown(clause[:end]) > MOST_UNKNOWN_WORDS or (names and own_verb[0] != "retract")
        return [] if is_talk else [Guess(own_verb, is_sure=True)]
    if len({name.seat for name in names}) != 1:
        return [NAMELESS_VOTE] if is_vote and not names and _has(clause, "together") else []
    actions = verb if verb and verb[0] not in _WITHOUT_A_PLAYER else (BARE_VALUE,)
    return [Guess(actions, names[0].seat, is_sure=is_order)]
