"""What a line of chat asks of another player: a question, a greeting, a reason to weigh, or a kill.

`chat_meaning.py` finds its opinions, and keeps silent when in doubt. A question that is misread costs only an
odd answer, so here a single cue is enough. `locales/en/cues/conversation.yaml` explains them.
"""

from collections.abc import Collection, Iterator

from voicegame.words.chat_meaning import FINDINGS, ChatMeaning
from voicegame.words.cues import Cue, Seats, Stretch, lexicon

REASONS_WITH_A_PLAYER = ("has-defended", "has-voted", "has-accused")
REASONS = ("is-silent", "has-switched", "has-claimed", *REASONS_WITH_A_PLAYER)
FIRST_WORD, CLEARLY_ADDRESSED = 2, 3
_ASKED = ("ask", "why")


def by_day(text: str, speaker: int, seats: Seats, found: list[ChatMeaning]) -> list[ChatMeaning]:
    """The meanings that were `found` in a line to the table, with what it asks. A question comes last."""
    line = _Line(lexicon("conversation").read(text, seats), speaker)
    stated = [each for each in found if each.action not in _ASKED]
    if line.is_confession():
        return [ChatMeaning("confess")]
    if question := line.question(is_plain_talk=bool(stated)):
        about = {seat for seat in question.args if isinstance(seat, int)}
        return [
            *(each for each in stated if each.action not in FINDINGS or each.args[0] not in about),
            question,
        ]
    accused = [int(each.args[0]) for each in stated if each.action == "accuse"]
    return [*found, *line.reason(accused[0])] if len(accused) == 1 else found or list(line.small_talk())


def at_night(
    text: str, speaker: int, seats: Seats, found: list[ChatMeaning], team: Collection[int]
) -> list[ChatMeaning]:
    """To the mafia, a name from outside the team is a wish to kill, and most other lines ask for one."""
    line = _Line(lexicon("conversation").read(text, seats), speaker)
    if wishes := [each for each in found if each.action == "accuse" and each.args[0] not in team]:
        return wishes[:1]
    outsiders = {seat for seat in line.names if seat not in team}
    partners = [seat for seat in line.names if seat in team and seat != speaker]
    if len(outsiders) == 1 and line.has("killing") and not line.has("not", "if", "except", "instead"):
        return [ChatMeaning("accuse", tuple(outsiders))]
    return (
        [ChatMeaning("ask", tuple(partners[:1]))]
        if line.is_asking() or partners or line.has("killing")
        else []
    )


def is_question_to_the_table(text: str, speaker: int, seats: Seats) -> bool:
    """Whether a typed line is plainly meant for a player, or proposes a skip, and so is no command."""
    line = _Line(lexicon("conversation").read(text, seats), speaker)
    return (line.is_addressed() and line.is_asking()) or (line.has("skip") and " " in text.strip())


class _Line:
    def __init__(self, stretches: list[Stretch], speaker: int) -> None:
        self._stretches, self._speaker = stretches, speaker
        self._cues = [cue for stretch in stretches for cue in stretch.cues]
        self._kinds = {kind for cue in self._cues for kind in cue.kinds}
        self.names = [cue.seat for cue in self._cues if cue.is_a("name")]
        calls = sorted(self._calls(), reverse=True)
        call, _, addressee = next((each for each in calls if each[0] > 0), (0.0, 0, 0))
        self._call: float = call
        self._addressee: int = addressee
        is_personal = self.has("who", "card", "findings") or (self.has("you") and self.has("role"))
        if len(set(self.names)) == 1 and is_personal and not self.has("why") and speaker not in self.names:
            self._addressee = self.names[0]  # As in "who are you voting for Omar".
        self._subject = next((seat for seat in self.names if seat != self._addressee), 0)

    def has(self, *kinds: str) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def is_addressed(self) -> bool:
        is_called = self._call >= (FIRST_WORD if self.has("why") else CLEARLY_ADDRESSED)
        return bool(self._addressee) and (is_called or self.has("you", "killing"))

    def is_asking(self) -> bool:
        return self.has("asks", "who", "why") or any(
            stretch.has_question_mark or _opens_as_question(stretch.cues) for stretch in self._stretches
        )

    def question(self, *, is_plain_talk: bool) -> ChatMeaning | None:
        to, subject = self._addressee, self._subject
        if self.has("skip"):
            return _meaning("question", to or subject, "skipping")
        has_topic = self.has("findings", "card", "vote", "suspect") or (
            self.has("unsure") and self.has("side")
        )
        if not (self.is_asking() or (to and has_topic and not (is_plain_talk or self.has("me")))):
            return None
        if self.has("why"):
            return _meaning("why", to, subject or (self._speaker if self.has("me") else 0))
        if self.has("findings"):
            return _meaning("question", to, "your-findings")
        if subject or self.has("of-me"):
            return _meaning("ask-about", subject or self._speaker, to)
        if self.has("card", "vote"):
            return _meaning("question", to, "your-role" if self.has("card") else "your-vote")
        if self.has("who", "anybody", "suspect"):
            return _meaning("ask", to)
        if self.has("side", "quality") and self._call == FIRST_WORD and not self.has("you", "unsure"):
            return _meaning("ask-about", to)
        if self.has("role", "side", "quality") and (to or self.has("you")):
            return _meaning("question", to, "your-role")
        return _meaning("ask", to) if self.has("opinion") else None

    def is_confession(self) -> bool:
        return not self.has("if", "unsure") and any(
            cue.is_a("confess")
            and not any(
                each.is_a("not", "report", "question", "who", "why", "opinion", "about")
                for each in stretch.cues[:at]
            )
            for stretch in self._stretches
            if not stretch.has_question_mark
            for at, cue in enumerate(stretch.cues)
        )

    def reason(self, accused: int) -> Iterator[ChatMeaning]:
        """What the accused is said to have done, and to whom."""
        for at, cue in enumerate(self._cues):
            kind = next((kind for kind in REASONS if cue.is_a(kind)), "")
            doers = [
                each.seat for each in self._cues[:at] if each.is_a("name") and each.seat != self._addressee
            ]
            is_denied = any(each.is_a("not", "i") for each in self._cues[max(at - 1, 0) : at])
            if kind and not is_denied and doers[-1:] in ([], [accused]):
                after = next(
                    (each for each in self._cues[at + 1 :] if each.kinds - {"filler", "about"}), Cue()
                )
                other = self._speaker if after.is_a("me") else after.seat if after.is_a("name") else 0
                is_object = kind in REASONS_WITH_A_PLAYER and other not in (accused, self._addressee)
                yield _meaning("reason", accused, kind, other if is_object else 0)
                return

    def small_talk(self) -> Iterator[ChatMeaning]:
        """Where what is said of a player is not clear, whoever is spoken to can still speak of them."""
        to = self._addressee
        if self.has("greet", "thank") and not (to and self._subject):
            yield _meaning("thank" if self.has("thank") else "greet", to or self._subject)
        elif to and self._subject:
            yield _meaning("address", to, self._subject)
        elif to and self.has("side", "quality", "role", "vote", "not"):
            is_own_case = self.has("i", "me") and not self.has("you")
            yield _meaning("address", to, self._speaker if is_own_case else to)
        elif self.is_addressed():
            yield _meaning("address", to)

    def _calls(self) -> Iterator[tuple[float, int, int]]:
        """For each name: how much it sounds like a call to that player, its place, and their seat."""
        for number, (cues, is_asked) in enumerate(self._stretches):
            for at, cue in enumerate(cues):
                if not cue.is_a("name") or cue.seat == self._speaker:
                    continue
                before, after = (cues[at - 1] if at else Cue()), next(iter(cues[at + 1 :]), Cue())
                if before.is_a("vocative"):
                    strength = CLEARLY_ADDRESSED + 1.0
                elif before.is_a("about") or (before.is_prefix and before.is_a("filler")) or after.is_a("is"):
                    strength = -1
                elif all(each is cue or each.kinds == {"filler"} for each in cues):
                    strength = CLEARLY_ADDRESSED + (0 if number or is_asked else 0.5)
                elif all(each.kinds == {"filler"} for each in cues[:at]):
                    strength = FIRST_WORD
                elif at == len(cues) - 1:
                    strength = 1
                else:
                    strength = 0.5 if len(set(self.names)) > 1 or self.has("you") else 0
                yield strength, number, cue.seat


def _opens_as_question(cues: list[Cue]) -> bool:
    """A name or a filler may come first, but in "Omar is lying" the "is" asks nothing."""
    words = [cue for cue in cues if not cue.is_a("name") and cue.kinds != {"filler"}]
    return (
        bool(words)
        and words[0].is_a("question")
        and (words[0] is cues[0] or not words[0].is_a("is", "filler"))
    )


def _meaning(action: str, *args: int | str) -> ChatMeaning:
    return ChatMeaning(action, tuple(filter(None, args)))
