"""The sound that comes before a line of chat."""

from collections.abc import Iterable

from voicegame.words.folding import fold


def chat_cue(text: str, own_names: Iterable[str]) -> str:
    words = f" {fold(text)} "
    return "addressed" if any(f" {fold(name)} " in words for name in own_names) else "chat"
