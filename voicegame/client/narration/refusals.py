"""Puts a server's refusal into words."""

from collections.abc import Mapping

from voicegame.client.line import Line, secret
from voicegame.client.narration.wording import Wording
from voicegame.protocol.actions import Arg
from voicegame.words.phrasebook import Phrasebook


def refusal(reason: str, details: Mapping[str, Arg], words: Phrasebook) -> Line:
    """A refusal that tells something of a role is a secret, and has a message `cover-refused-REASON`."""
    try:
        text = words(refusal_key(words, reason, details), **details)
    except LookupError:  # Only a newer server knows this reason.
        text = words("refused-not-now")
    if cover := words.first(f"cover-refused-{reason}"):
        return Line(text, "private", cue="error", privacy=secret(words(cover)))
    return Line(text, cue="error")


def refusal_key(words: Phrasebook, reason: str, details: Mapping[str, Arg]) -> str:
    """A `kind` among the details may have a message of its own."""
    return words.first(f"refused-{reason}-{details.get('kind')}") or f"refused-{reason}"


def refusal_in_game(reason: str, details: Mapping[str, Arg], wording: Wording) -> Line:
    if isinstance(target := details.get("target"), int):
        details = {**details, "target": wording.name(target), "targetGender": wording.gender(target)}
    return refusal(reason, details, wording.words)
