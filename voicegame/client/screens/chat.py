"""Chat, in a lobby or in a game."""

from collections.abc import Callable
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.menu import Item, Menu


def offer_phrases(dialogue: Dialogue, move: Callable[[Intent], object], *, is_to_mafia: bool = False) -> None:
    """Typed words with no `say` are asked about first, so that a mistyped command never reaches the table."""

    def build() -> Menu:
        phrases = [
            *(dialogue.words.series("night-phrase") if is_to_mafia else ()),
            *dialogue.words.series("phrase"),
        ]
        items = [Item(text, partial(move, Intent("say", text=text))) for text in phrases]
        return Menu(dialogue.words("ask-say"), items, dictation="chat")

    dialogue.open(build, fleeting=True)
