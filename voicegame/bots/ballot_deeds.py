"""What a ballot that has just closed shows of each voter."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from voicegame.bots.remark import Remark
from voicegame.protocol.view import TableView

Deed = tuple[str, int, int]  # Its id, its actor, and its target or 0.


def deeds_in_ballot(view: TableView, today: Sequence[Remark], suspects: Mapping[int, int]) -> Iterator[Deed]:
    """`suspects` has whom each speaker accused last."""
    phase = view.phase
    if phase.poll:
        yes_voters = view.voters(("yes", (phase.target,)))
        was_close = len(yes_voters) >= max(2, (phase.needed or 0) - 1)
        for voter in view.ballots if was_close else yes_voters:
            yield "voted" if voter in yes_voters else "saved", voter, phase.target
    elif phase.target:
        yield from (("saved", voter, phase.target) for voter in phase.voters if voter not in view.ballots)
    else:
        yield from _in_vote_among_names(view, today, suspects)


def _in_vote_among_names(
    view: TableView, today: Sequence[Remark], suspects: Mapping[int, int]
) -> Iterator[Deed]:
    votes = {voter: int(args[0]) for voter, (_, args) in view.ballots.items() if args}  # Oldest first.
    tally = Counter(votes.values())
    leader, most = next(iter(tally.most_common(1)), (0, 0))
    is_first_ballot = not view.phase.seats
    accusations = {(remark.actor, remark.target) for remark in today if remark.leaning > 0}
    for voter in view.living:
        if voter not in view.ballots and is_first_ballot:
            yield "abstained", voter, 0
        elif voter in view.ballots and most > 1 and votes.get(voter) != leader:
            yield "spared", voter, leader
    places: Counter[int] = Counter()
    for voter, name in votes.items():
        yield "voted", voter, name
        places[name] += 1
        if not is_first_ballot:
            continue
        if any(remark[:2] == (voter, "vote") and remark.target != name for remark in today):
            yield "switched", voter, name
        elif tally[name] == 1 and most > 1:
            yield "alone", voter, name
        elif places[name] == 1 < tally[name]:
            yield "led", voter, name
        elif places[name] > 2 and (voter, name) not in accusations:
            yield "followed", voter, name
        if (voter, name) not in accusations and suspects.get(voter, voter) != voter:
            yield "strayed", voter, suspects[voter]
