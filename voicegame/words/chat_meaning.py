"""What the table takes a line of chat for: a claim, an accusation, a defence or a question.

Being silent is far better than taking the opposite, so a negation whose reach is not clear leaves its
clause with no meaning. `locales/en/cues` explains the kinds of cue.
"""

from collections.abc import Iterator
from typing import NamedTuple

from voicegame.words.cues import Cue, Seats, Stretch, cue_of, lexicon, split_at

MOST_MEANINGS = 3
FINDINGS = {"accuse": "mafia", "defend": "not-mafia"}
MOST_UNKNOWN_WORDS = 3  # Between a name and what is said of it.
LONGEST_WHY = LONGEST_CLAIM = 4
_SIDES, _QUALITIES = ("bad-side", "good-side"), ("bad", "good")
_VERBS = ("against", "favour", "doubt")
_LINKS = ("filler", "think", "not", "seat", "them")


class ChatMeaning(NamedTuple):
    action: str
    args: tuple[int | str, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, (self.action, *self.args)))


def meanings(text: str, speaker: int, seats: Seats) -> list[ChatMeaning]:
    """What a line of chat is taken for, with any claim first. A speaker who has no seat is 0."""
    stretches = lexicon("chat").read(text, seats)
    named = {cue.seat for stretch in stretches for cue in stretch.cues if cue.is_a("name")}
    is_addressed = len(named) == 1 and all(cue.is_a("name", "filler") for cue in stretches[-1].cues)
    reader = _Reader(speaker, named.pop() if is_addressed else 0)  # As in "I believe you, Sara".
    found = [each for stretch in stretches for each in reader.read(stretch)]
    if len(found) == 1 and found[0].action in ("ask", "why") and reader.named:
        return [found[0]._replace(args=(reader.named,))]  # The name may follow the question.
    opinions = [each for each in found if each.action in FINDINGS]
    torn = {each.args for each in opinions if _opinion(each.action != "accuse", *each.args) in opinions}
    # A confession is a joke more often than not.
    found = [each for each in found if each.args not in (*torn, (0,)) and each != ("accuse", (speaker,))]
    return _claim_first(list(dict.fromkeys(found)), speaker, has_checked=reader.has_checked)[:MOST_MEANINGS]


def without_claim(found: list[ChatMeaning], confirmed: tuple[int | str, ...]) -> list[ChatMeaning]:
    """A finding that was not confirmed as a claim is still an opinion."""
    match found:
        case [ChatMeaning("claim", (_, seat, finding) as claim), *rest] if claim != confirmed:
            return [_opinion(finding == FINDINGS["accuse"], seat), *rest]
    return [each for each in found if each.action != "claim"]


def _claim_first(found: list[ChatMeaning], speaker: int, *, has_checked: bool) -> list[ChatMeaning]:
    claim = next((each for each in found if each.action == "claim"), None)
    rest, finder = [each for each in found if each.action != "claim"], lexicon("chat").finder
    finding = next((each for each in rest if each.action in FINDINGS and each.args != (speaker,)), None)
    if finding and (claim.args == (finder,) if claim else has_checked):
        rest.remove(finding)
        claim = ChatMeaning("claim", (finder, *finding.args, FINDINGS[finding.action]))
    return [claim, *rest] if claim else rest


def _opinion(is_against: bool, seat: int | str) -> ChatMeaning:
    return ChatMeaning("accuse" if is_against else "defend", (seat,))


class _Reader:
    def __init__(self, speaker: int, named: int) -> None:
        self.named = named  # The player last named, whom "he" or "you" stands for.
        self.has_checked = False
        self._speaker = speaker
        self._is_supposing = False  # What follows an "if" hangs on it.

    def read(self, stretch: Stretch) -> Iterator[ChatMeaning]:
        opens_as_question = stretch.cues[0].is_a("question")
        for clause in _clauses(stretch.cues):
            kinds = {kind for cue in clause for kind in cue.kinds}
            named = [cue.seat for cue in clause if cue.is_a("name")]
            self._is_supposing = not kinds.isdisjoint(("if", "hearsay")) or (
                self._is_supposing and "but" not in kinds
            )
            opens_as_question &= "but" not in kinds
            is_question = stretch.has_question_mark or opens_as_question
            if asked := kinds & {"ask"} or (kinds & {"why"} if len(clause) <= LONGEST_WHY else None):
                about = next(iter(named), self.named or (self._speaker if "i" in kinds else 0))
                yield ChatMeaning(asked.pop(), (about,) if about else ())
            elif not (is_question or self._is_supposing or kinds & {"unclear", "except", "unsure"}):
                said = clause[: next((at for at, cue in enumerate(clause) if cue.is_a("report")), None)]
                self.has_checked |= any(cue.is_a("checked") for cue in said)
                yield from self._assertions(said, is_cut_short=said != clause)
            self.named = named[0] if named else self.named

    def _assertions(self, clause: list[Cue], *, is_cut_short: bool) -> Iterator[ChatMeaning]:
        if role := _claimed_role(clause):
            yield ChatMeaning("claim", (role.role,))
            clause = clause[clause.index(role) + 1 :]
        clause = self._with_pronouns_named(clause)
        while found := next(filter(None, (_verdict(clause, at) for at in range(len(clause)))), None):
            is_against, seats, end = found
            rest = clause[end:]
            # "I believe Omar said" is half a thought, and "voting Omar is a mistake" ends in its opposite.
            is_half = is_cut_short and clause[end - 1].is_a("name")
            is_undone = any(cue.is_a("not") for cue in rest) and not any(
                cue.is_a("name", "i") for cue in rest
            )
            is_refuted = is_undone and rest[-1].is_a("refuted") and sum(cue.is_a("not") for cue in rest) == 1
            if is_refuted or not (is_half or is_undone):
                yield from (_opinion(is_against != is_refuted, seat) for seat in seats)
            clause = rest

    def _with_pronouns_named(self, clause: list[Cue]) -> list[Cue]:
        if _is_own_case(clause[:-1]):  # In "I'm not mafia Omar", the name is only whom it is said to.
            clause = clause[: -1 if clause[-1].is_a("name") else None]
        if any(cue.is_a("name") for cue in clause):
            return clause
        kinds = ("them", "i") if self.named else ("i",)
        pronouns = [at for at, cue in enumerate(clause) if cue.is_a(*kinds)]
        if pronouns and not (self.named and clause[pronouns[-1]].is_a("filler") and self.has_checked):
            at = pronouns[-1]
            name = cue_of("name", seat=self._speaker if clause[at].is_a("i") else self.named)
            negation = [cue_of("not")] if clause[at].is_a("not") else []
            return [*clause[:at], name, *negation, *clause[at + 1 :]]
        is_bare = self.named and all(cue.is_a(*_LINKS, *_SIDES, *_QUALITIES, "and", "but") for cue in clause)
        return [cue_of("name", seat=self.named), *clause] if is_bare else clause


def _clauses(cues: list[Cue]) -> Iterator[list[Cue]]:
    """An "and" ends a clause, unless it only joins two names."""
    for clause in split_at(cues, "but", "because", "instead"):
        start = 0
        for at, cue in enumerate(clause):
            if at == start or not cue.is_a("and"):
                continue
            joins_names = clause[at - 1].is_a("name") and any(_is_name(clause, at + n) for n in (1, 2))
            has_own_verdict = any(each.is_a(*_SIDES, *_QUALITIES) for each in clause[at:])
            has_verb = any(each.is_a(*_VERBS) for each in clause[start:at])
            if not joins_names or (has_verb and has_own_verdict):
                yield clause[start:at]
                start = at
        if not clause[0].is_a("instead"):
            yield clause[start:]


def _is_own_case(cues: list[Cue]) -> bool:
    said = [cue for cue in cues if cue.is_a("i") or not cue.is_a("filler", "not")]
    return len(said) == 2 and said[0].is_a("i") and said[1].is_a(*_SIDES, "good")


def _is_name(clause: list[Cue], at: int) -> bool:
    return at < len(clause) and clause[at].is_a("name")


def _claimed_role(clause: list[Cue]) -> Cue | None:
    """The role in "I am the doctor", "the doctor is me" or "doctor here"."""
    if not (role := next((cue for cue in clause if cue.role), None)):
        return None
    before, after = clause[: clause.index(role)], clause[clause.index(role) + 1 :]
    if any(cue.is_a("not", "doubt", "name") for cue in before[-LONGEST_CLAIM:]) or role.is_a("bad-side"):
        return None
    speaker = max((at for at, cue in enumerate(before) if cue.is_a("i")), default=None)
    if speaker is not None:
        # In "tell me the detective result", "me" is the object of some verb.
        is_object = speaker and not before[speaker - 1].kinds and not before[speaker].is_a("filler")
        return role if _are_idle(before[speaker + 1 :]) and not is_object else None
    is_plain = _are_idle([cue for cue in (*before[-1:], *after) if not cue.is_a("i", "here")])
    return role if is_plain and any(cue.is_a("i", "here") for cue in after) else None


def _are_idle(cues: list[Cue]) -> bool:
    return all(cue.is_a("filler") and not cue.is_a("want") for cue in cues)


def _verdict(clause: list[Cue], at: int) -> tuple[bool, list[int], int] | None:
    """Whether what is said of the name at that place is against it, whom it covers, and where it ends."""
    if not clause[at].is_a("name") or any(cue.is_a("name") for cue in clause[:at]):
        return None
    end = at + 1
    while end < len(clause) and clause[end].is_a("and") and _is_name(clause, end + 1):
        end += 2
    seats = [cue.seat for cue in clause[at:end] if cue.is_a("name")]
    before, after = clause[:at], clause[end:]
    if (place := _description_in(after)) is not None:
        between, word = after[:place], after[place]
        # In "I don't believe Omar is mafia", the verb only passes the statement on.
        lead = [cue_of("not") if cue.is_a("doubt") else cue for cue in before]
        if any(cue.is_a(*_VERBS) and not cue.is_a("think") for cue in lead) and _turns(
            lead, (*_LINKS, *_VERBS)
        ):
            # "Don't trust Omar he's mafia" is two statements with no comma between them.
            return _verdict(clause[at:], 0) if between and between[0].is_a("them") else None
        turns = _turns(lead, (*_LINKS, *_VERBS)), _turns(between, _LINKS)
        if None in turns or (before and before[-1].is_a("bare-no")):
            return None
        return word.is_a("bad", "bad-side") ^ (turns[0] != turns[1]), seats, end + place + 1
    if any(cue.is_a("leave") for cue in before) and after and after[0].is_a("alone"):
        return None if any(cue.is_a("not") for cue in before) else (False, seats, end + 1)
    if after and after[0].is_a("not") and not _is_name(after, 1):
        return None
    is_against = _leads_up_to(before, is_last=all(cue.is_a("filler") for cue in after))
    return None if is_against is None else (is_against, seats, end)


def _description_in(after: list[Cue]) -> int | None:
    """The place of what the name before these words is said to be."""
    unknown = 0
    for place, cue in enumerate(after):
        if cue.is_a("bad") or (cue.is_a("good") and unknown < 2) or (cue.is_a(*_SIDES) and not unknown):
            is_verb = cue.is_a(*_VERBS) and any(each.is_a("name", "i") for each in after[place:])
            return None if is_verb else place
        unknown += not cue.is_a(*_LINKS, "and")
        if cue.is_a("name", "i", *_SIDES) or unknown > MOST_UNKNOWN_WORDS:
            return None
    return None


def _leads_up_to(before: list[Cue], *, is_last: bool) -> bool | None:
    """Whether a verb or a description just before a name is against it."""
    for place in reversed(range(len(before))):
        cue, lead = before[place], before[:place]
        if cue.is_a(*_VERBS) or (is_last and cue.is_a(*_SIDES, *_QUALITIES)):
            is_by_the_mafia = cue.is_a(*_VERBS) and any(each.is_a(*_SIDES) for each in lead)
            turns = _turns(lead, (*_LINKS, "i", *_VERBS)), _turns(before[place + 1 :], _LINKS)
            if None in turns or is_by_the_mafia:
                return None
            return cue.is_a("against", "doubt", "bad", "bad-side") ^ (turns[0] != turns[1])
        if not cue.is_a("filler", "seat", "not"):
            return None
    return None


def _turns(cues: list[Cue], reaches_over: tuple[str, ...]) -> bool | None:
    """Whether these words turn round what follows them. None if a negation may belong to some other word."""
    negations = [at for at, cue in enumerate(cues) if cue.is_a("not")]
    if negations and not all(cue.is_a(*reaches_over) for cue in cues[negations[0] :]):
        return None
    return len(negations) % 2 == 1
