"""What really happened, from the deeds that the end of a game reveals."""

from dataclasses import replace
from itertools import groupby

from voicegame.client.narration.wording import WATCHING, Wording
from voicegame.protocol.actions import Arg
from voicegame.protocol.events import EndedEvent, PhaseEvent, RevealedDeed
from voicegame.protocol.view import TableView
from voicegame.words.phrasebook import Phrasebook


def title(words: Phrasebook, moment: PhaseEvent | RevealedDeed) -> str:
    """The heading of the night or the day in which a phase or a deed falls."""
    if moment.dark and not words.has(f"chapter-{moment.phase}"):
        return words.term("phase", moment.phase)
    return words(f"chapter-{moment.phase}" if moment.dark else "chapter-day", day=moment.day or 1)


def story(ended: EndedEvent, wording: Wording) -> list[str]:
    """A text for each night, and for each day that had a secret. The listener is named like anybody."""
    wording = replace(wording, view=TableView(WATCHING, wording.view.players))
    return [
        " ".join([f"{heading}.", *filter(None, _told(list(deeds), wording))])
        for heading, deeds in groupby(ended.deeds, lambda deed: title(wording.words, deed))
    ]


def _told(deeds: list[RevealedDeed], wording: Wording) -> list[str | None]:
    """The moves, with those that were alike told as one, and then what came of them."""
    actors: dict[tuple[str, tuple[Arg, ...]], list[int]] = {}
    for deed in deeds:
        if deed.action:
            actors.setdefault((deed.action, deed.args), []).append(deed.actor)
    texts = [_move(action, args, seats, wording) for (action, args), seats in actors.items()]
    return texts + [_outcome(deed, wording) for deed in deeds if not deed.action]


def _move(action: str, args: tuple[Arg, ...], actors: list[int], wording: Wording) -> str | None:
    key, targets = wording.words.first(f"story-{action}"), [arg for arg in args if isinstance(arg, int)]
    target = targets[0] if len(targets) == len(actors) == 1 else 0
    option = wording.role(next((arg for arg in args if isinstance(arg, str)), ""), actors[0])
    return key and wording.about(
        key, actors[0], target, actors=wording.names(actors), targets=wording.names(targets), option=option
    )


def _outcome(deed: RevealedDeed, wording: Wording) -> str | None:
    key = wording.words.first(f"story-{deed.kind}", f"event-{deed.kind}-{deed.cause}")
    return key and wording.about(f"{key}.", target=deed.target)
